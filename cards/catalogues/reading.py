"""Reads files as one game's catalogue, ready to be stored."""

import hashlib
import json
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from cards.catalogues.storage import pack
from cards.reading.catalogue import CardStream, stream_catalogue
from common.files.errors import Unreadable, quoted, some_of
from common.files.streams import Stream, unpacked_size
from rules.cards import Card
from rules.game import Game

_LONGEST_EMPTY_LIST = 1000


@dataclass(frozen=True)
class Edition:
    content: bytes
    card_count: int
    columns: list[str]
    notes: list[str]
    set_names: Mapping[str, str]

    @property
    def digest(self) -> str:
        return hashlib.sha256(self.content).hexdigest()


def read_edition(
    game: Game, files: Mapping[Path, str], on_progress: Callable[[float], None], needs_all: bool = False
) -> Edition:
    """Raises `Unreadable`. With `needs_all` it does so for a file without card data too, which is otherwise noted."""
    total = sum(map(unpacked_size, files)) or 1
    streams = [Stream.at(path, name) for path, name in files.items()]
    with stream_catalogue(streams, lambda size: on_progress(min(size / total, 1))) as read:
        return _edition(game, files, read, needs_all)


def _edition(game: Game, files: Mapping[Path, str], read: CardStream | None, needs_all: bool) -> Edition:
    if read is None:
        names = some_of([quoted(name) for name in files.values()])
        advice = "Its layout may have changed." if needs_all else "A cube or a list of your own goes under Card sets."
        raise Unreadable(f"There is no public card data of {game.name} in {names}. {advice}")
    if read.game.id != game.id:
        raise Unreadable(f"These are cards of {read.game.name}, not of {game.name}.")
    for path, name in files.items() if needs_all else ():
        if not (any(f"{each}, ".startswith(f"{name}, ") for each in read.files) or _is_empty_list(path)):
            raise Unreadable.because("it is broken, or its layout has changed.", name)
    columns, identities = set[str](), set[str]()

    def counted() -> Iterator[Card]:
        for card in read.cards:
            columns.update(card.attributes)
            identities.add(card.identity)
            yield card

    return Edition(pack(counted()), len(identities), sorted(columns), read.notes, read.set_names)


def _is_empty_list(path: Path) -> bool:
    """Says whether this is the file of a set that has been announced and has no cards yet."""
    try:
        data = json.loads(path.read_bytes()) if path.stat().st_size <= _LONGEST_EMPTY_LIST else None
    except (ValueError, RecursionError):
        return False
    return data == [] or (isinstance(data, dict) and any(data.get(key) == [] for key in ("data", "cards", "results")))
