"""Reads a game's public card files as a stream, and merges each card's printings."""

import io
import pickle
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from tempfile import TemporaryFile
from typing import IO, Any, NamedTuple

from pydantic import ValidationError

from common.files.errors import Unreadable, quoted, some_of
from common.files.records import Found, RecordFile, find_records
from common.files.streams import Meter, Stream, unzipped
from rules.cards import CARD_FIELDS, Card, Printing
from rules.catalogue import CardData, CardRecord, Printed, Record
from rules.game import Game
from rules.games import GAMES
from rules.wording import count, fold, listing, tidy

MAX_CARDS = 100_000
_PACKED = [name for name in CARD_FIELDS if name not in ("legalities", "printings")]
_RECORDS_FOR_EACH_SLIP = 20
"""With more slips than that, the file's layout has changed."""


@dataclass(frozen=True)
class CardListing:
    cards: list[Card]
    """In the files' order, each name once, as cards of the game that they suggest."""
    notes: list[str]
    """How the files were read and what was left out, for a preview."""
    files: Sequence[str] = ()
    """The names of the public card files among them."""


class CardStream(NamedTuple):
    """A `CardListing` whose cards come one at a time."""

    game: Game
    cards: Iterator[Card]
    notes: list[str]
    files: Sequence[str]
    set_names: Mapping[str, str]


def read_catalogue(
    streams: Sequence[Stream], on_read: Callable[[int], None] = lambda total: None
) -> CardListing | None:
    """Returns None if no file is a game's public card file. `on_read` gets the number of bytes unpacked so far."""
    read = _stream(streams, on_read, io.BytesIO())
    return CardListing(list(read.cards), read.notes, read.files) if read else None


@contextmanager
def stream_catalogue(streams: Sequence[Stream], on_read: Callable[[int], None]) -> Iterator[CardStream | None]:
    """Works as `read_catalogue`, but the cards wait on disk, as those in use may be in memory too."""
    with TemporaryFile() as shelf:
        yield _stream(streams, on_read, shelf)


def _stream(streams: Sequence[Stream], on_read: Callable[[int], None], shelf: IO[bytes]) -> CardStream | None:
    games = {kind: game for game in GAMES.values() if game.card_data for kind in game.card_data.records}
    signatures = {kind: kind.signature for kind in games}
    with unzipped(streams) as members:
        found = [(member, find_records(member, signatures)) for member in members]
        if not (files := [file for _, file in found if file]):
            return None
        game = games[files[0].kind]
        if other := next((file for file in files if games[file.kind] is not game), None):
            cause = f"these are cards of {games[other.kind].name}, and the others of {game.name}. Choose one game."
            raise Unreadable.because(cause, other.name)
        assert game.card_data
        read = _Reader(game, game.card_data, Meter(on_read), shelf).read(files)
    if unread := [quoted(member.name) for member, file in found if not file]:
        read.notes.append(f"Not read, as they hold no card data of {game.name}: {some_of(unread)}.")
    return read


class _Shelved(NamedTuple):
    """A card that waits for its other printings."""

    position: int
    """Of its other fields, in the shelf's file."""
    legalities: Mapping[str, str]
    """Stands apart, as cards share it."""
    printings: Sequence[Printing]
    """Stand apart, as a basic land's hundreds would be packed again for each."""
    released: str

    @classmethod
    def of(cls, card: Card, released: str, shelf: IO[bytes]) -> "_Shelved":
        values = [getattr(card, name) for name in _PACKED]
        position = shelf.seek(0, io.SEEK_END)
        pickle.dump((type(card), values), shelf)
        return cls(position, card.legalities, card.printings, released)

    def printed(self, shelf: IO[bytes]) -> Printed:
        shelf.seek(self.position)
        kind, values = pickle.load(shelf)  # noqa: S301  (its own bytes)
        card = kind(**dict(zip(_PACKED, values, strict=True)), legalities=self.legalities, printings=self.printings)
        return Printed(card, self.released)


@dataclass
class _Reader:
    game: Game
    data: CardData
    meter: Meter
    shelf: IO[bytes]
    newest: dict[str, _Shelved] = field(default_factory=dict)
    reworded: dict[str, None] = field(default_factory=dict)
    set_names: dict[str, str] = field(default_factory=dict)
    slips: list[str] = field(default_factory=list)
    left_out: int = 0

    def read(self, files: Sequence[RecordFile[type[Record]]]) -> CardStream:
        card_files = [file for file in files if issubclass(file.kind, CardRecord)]
        others = [each for file in files if file not in card_files for each in self._each(file, lambda each: each)]
        try:
            context = self.data.context(others)
        except ValueError as error:
            raise Unreadable.because(str(error), files[0].name) from None
        for file in card_files:
            for printed in self._each(file, lambda record: record.printed(context)):
                self._add(printed, file.name)
        if not self.newest:
            raise Unreadable.because("there are no cards in it. Add the files that hold the cards.", files[0].name)
        layouts = listing(dict.fromkeys(file.kind.layout_name for file in files))
        notes = [f"Read as {layouts}.", *self._notes()]
        return CardStream(self.game, self._cards(), notes, [file.name for file in files], self.set_names)

    def _cards(self) -> Iterator[Card]:
        cards = (self.data.complete(self.newest.pop(key).printed(self.shelf).card) for key in list(self.newest))
        for card in self.data.finish(list(cards)) if self.data.finish else cards:
            yield from self.game.adopt([card])

    def _each(self, file: RecordFile[type[Record]], convert: Callable[[Any], Any]) -> Iterator[Any]:
        slips, total = [], 0
        for found in file.read(self.meter):
            total += 1
            try:
                yield convert(file.kind.model_validate(found.fields))
            except ValueError as error:
                slips.append(f"{tidy(file.name)}, {_slip(found, error)}")
        if len(slips) > max(1, total // _RECORDS_FOR_EACH_SLIP):
            raise Unreadable(f"{slips[0]}. {len(slips):,} of its {total:,} records have such problems.")
        self.slips += slips

    def _add(self, printed: Printed | None, filename: str) -> None:
        if printed is None:
            self.left_out += 1
            return
        for code, name in printed.set_names.items():
            # A gallery or a special edition shares its set's code, and adds to its name.
            if name and (code not in self.set_names or len(name) < len(self.set_names[code])):
                self.set_names[tidy(code)] = tidy(name)
        if shelved := self.newest.get(key := fold(printed.key or printed.card.name)):
            known = shelved.printed(self.shelf)
            newer, older = (printed, known) if printed.released > known.released else (known, printed)
            if newer.card.text.split() != older.card.text.split():
                self.reworded[newer.card.name] = None
            self.newest[key] = _Shelved.of(self._merged(newer.card, older.card), newer.released, self.shelf)
        elif len(self.newest) < MAX_CARDS:
            self.newest[key] = _Shelved.of(printed.card, printed.released, self.shelf)
        else:
            raise Unreadable.because(f"there are more than {MAX_CARDS:,} different cards.", filename)

    def _merged(self, newer: Card, older: Card) -> Card:
        attributes = dict(newer.attributes)
        for name in self.data.joined:
            values = (value for card in (newer, older) for value in card.attributes.get(name, "").split("|") if value)
            if joined := "|".join(dict.fromkeys(values)):
                attributes[name] = joined
        fields = {
            "attributes": attributes,
            "image": newer.image or older.image,
            "printings": tuple(dict.fromkeys([*newer.printings, *older.printings])),
            "codes": tuple(dict.fromkeys([*newer.codes, *older.codes])),
        }
        changes: dict[str, Any] = fields | dict(self.data.merge(newer, older))
        return replace(newer, **changes)

    def _notes(self) -> Iterator[str]:
        if self.left_out:
            yield f"Left out {count(self.left_out, 'record')} of tokens and others that go in no deck."
        if self.reworded:
            yield f"Where reprints differ, the newest counts: {some_of(list(map(quoted, self.reworded)))}."
        if self.slips:
            yield f"Left out {count(len(self.slips), 'record')} with a slip: {some_of(self.slips)}."


def _slip(found: Found, error: ValueError) -> str:
    if not isinstance(error, ValidationError):
        return f"{found.place}: {error}"
    first = error.errors()[0]
    key = quoted(".".join(map(str, first["loc"])))
    if first["type"] == "missing":
        return f"{found.place}: {key} is missing"
    holder = f"{key} holds" if first["loc"] else "it is"
    return f"{found.place}: {holder} {quoted(str(first['input']))}, which cannot be used"
