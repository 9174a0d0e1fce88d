"""Reads a card set or cube, from one file or several."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import filterfalse

from cards.reading.card_rows import (
    COLUMNS,
    FIELD_COLUMNS,
    NAMELESS_COLUMNS,
    card_of,
    is_comment,
    is_totals,
    other_board,
    picture_column,
)
from cards.reading.catalogue import CardListing
from cards.reading.headings import LEFT_OUT, board_named
from cards.reading.name_list import has_unknown_headings, read_name_list
from cards.reading.printings import Printing, Printings
from common.files.document import Document, lines_of, note_unread, open_document
from common.files.errors import Problems, Unreadable, quoted, quoted_lines, some_of
from common.files.row import Row
from common.files.sheet import MAX_ROWS, Sheet
from common.files.table import Table, columns_in, find_tables, no_headings, spelling
from rules.card_habits import CardFile
from rules.cards import Card
from rules.game import Game
from rules.games import GAMES, suggest_game
from rules.wording import count, fold, listing, tidy


def read_cards(data: bytes, filename: str) -> list[Card]:
    return read_card_lists([(data, filename)]).cards


def read_card_lists(
    files: Sequence[tuple[bytes, str] | tuple[bytes, str, str]],
    add_copies: bool = False,
    name: str = "",
    game: Game | None = None,
) -> CardListing:
    """Reads files, each given as its data, its name and perhaps its encoding.

    A card in several files has the most copies that any gives it or, with `add_copies`, their sum.
    """
    by_name: dict[str, Printings] = {}
    notes: list[str] = []
    nameless = None
    for number, (data, filename, *chosen) in enumerate(files):
        reader = _FileReader(open_document(data, filename, encoding="".join(chosen)), number, by_name, add_copies)
        reader.read()
        nameless = nameless or reader.nameless
        notes += [f"{tidy(filename)}: {note}" if len(files) > 1 else note for note in dict.fromkeys(reader.notes)]
    notes += _merge_notes(list(by_name.values()), len(files), add_copies)
    cards = [printings.card for printings in by_name.values()]
    game = game or suggest_game(name or files[0][1], cards)
    if nameless and not game.card_data:
        raise nameless
    return CardListing(game.adopt(cards), notes)


class _FileReader:
    """Adds one file's printings to those of the files before it."""

    def __init__(self, document: Document, number: int, by_name: dict[str, Printings], add_copies: bool) -> None:
        self.notes = list(document.notes)
        self.nameless: Unreadable | None = None
        """What is wrong with the file unless its game has a catalogue."""
        self._document = document
        self._number = number
        self._by_name = by_name
        self._add_copies = add_copies
        self._problems = Problems(document.filename)
        self._kept = 0
        self._left_out = Counter[str]()
        self._bad_pictures: list[tuple[int, str]] = []

    def read(self) -> None:
        found = columns_in(self._document, NAMELESS_COLUMNS)
        has_only_codes = "name" not in found and found >= {"set", "collector_number"}
        if tables := find_tables(self._document, NAMELESS_COLUMNS if has_only_codes else COLUMNS):
            for table in tables:
                self._read_table(table)
            self._note_sheets([table.sheet for table in tables])
        else:
            self._read_names()
        self._problems.raise_if_any()
        if not self._kept:
            cause = "there are no cards, only headings or comments. Add a card."
            if self._left_out:
                cause = f"every card is on the {some_of(list(self._left_out))}. Move some to the main list."
            raise Unreadable.because(cause, self._document.filename)
        if self._left_out:
            boards = [count(cards, f"{board} card") for board, cards in self._left_out.items()]
            self.notes.append(f"Left out {some_of(boards)}.")
        if self._bad_pictures:
            unusable = quoted_lines(self._bad_pictures)
            self.notes.append(f"A picture needs an http or https address, so these were left out: {unusable}.")

    def _read_table(self, table: Table) -> None:
        if board_named(table.sheet.name) in LEFT_OUT:
            self._left_out["maybeboard"] += len(table.rows)
            return
        known = (file for game in GAMES.values() for file in game.card_files)
        file = next((file for file in known if table.headings.keys() >= file.signature), None)
        headings = _renamed(table.headings, file) if file else table.headings
        pictures = picture_column(table.rows)
        self.notes += [f"Read as {file.name}.", *table.notes] if file else table.notes
        self.notes += _column_notes(headings, pictures)
        if comments := [(row.line, row.cells["name"]) for row in table.rows if is_comment(row)]:
            self.notes.append(f"Left out as comments: {quoted_lines(comments)}.")
        for row in filterfalse(is_comment, table.rows):
            with self._problems.on_line(row.line, row.part):
                if row is table.rows[-1] and not file and is_totals(row):
                    advice = "Delete it, or move it up if it is a card."
                    raise row.fault("name", f"which looks like a row of totals. {advice}")
                if file:
                    self._add(_translated(row, headings, file), pictures, file.release(row.cells))
                else:
                    self._add(row, pictures)

    def _read_names(self) -> None:
        sheets = [sheet for sheet in self._document.sheets if not sheet.has_keys]
        if self._document.sheets and not sheets:
            raise no_headings(self._document, COLUMNS)
        sheet = min(sheets, key=lambda sheet: board_named(sheet.name) in LEFT_OUT, default=None)
        lines = lines_of(self._document, MAX_ROWS, sheet)
        listed = read_name_list(lines)
        if listed.has_columns or has_unknown_headings(lines):
            raise no_headings(self._document, COLUMNS)
        self.notes += listed.notes
        self._note_sheets([sheet] if sheet else [])
        for row in listed.rows:
            with self._problems.on_line(row.line):
                self._add(row)

    def _note_sheets(self, sheets: Sequence[Sheet]) -> None:
        if len(sheets) > 1:
            self.notes.append(f"Read these sheets or lists as one: {some_of([quoted(s.name) for s in sheets])}.")
        self.notes += note_unread(self._document, sheets)

    def _add(self, row: Row, pictures: str = "image", release: str | None = None) -> None:
        if board := other_board(row):
            self._left_out[board] += 1
            return
        printing = Printing(card_of(row, pictures), row, self._number, self._document.filename, release)
        self._kept += 1
        if "name" not in row.cells and not self.nameless:
            cause = "this card has a set and number but no name. Add its name, or choose a game that has a catalogue."
            self.nameless = Unreadable.because(cause, self._document.filename, row.line, row.part)
        if pictures in row.cells and not printing.card.image:
            self._bad_pictures.append((row.line, row.cells[pictures]))
        if (name := fold(printing.card.name)) in self._by_name:
            self._by_name[name].add(printing)
        elif len(self._by_name) < MAX_ROWS:
            self._by_name[name] = Printings(printing, self._add_copies)
        else:
            cause = f"there are more than {MAX_ROWS:,} different cards. Import fewer at a time."
            raise Unreadable.because(cause, self._document.filename, row.line, row.part)


def _renamed(cells: Mapping[str, str], file: CardFile) -> dict[str, str]:
    kept = {key: value for key, value in cells.items() if key not in file.renamed}
    return kept | {new: cells[old] for old, new in file.renamed.items() if old in cells}


def _translated(row: Row, headings: Mapping[str, str], file: CardFile) -> Row:
    cells = {column: file.translate(column, cell) for column, cell in _renamed(row.cells, file).items()}
    row = Row(row.line, cells, headings, row.part)
    cells |= {flag: "yes" if row.yes_or_no(flag) else "no" for flag in file.flags if flag in headings}
    return row


def _column_notes(headings: Mapping[str, str], pictures: str) -> Iterator[str]:
    fields = {key: "image" if key == pictures else key for key in headings if key in FIELD_COLUMNS or key == pictures}
    if "name" not in headings:
        fields |= {key: key for key in ("set", "collector_number")}
    yield f"Columns read: {listing(_read_as(headings[key], field) for key, field in fields.items())}."
    if others := [_read_as(heading, key) for key, heading in headings.items() if key not in fields]:
        yield f"Kept as attributes, where filled: {listing(others)}."


def _read_as(heading: str, key: str) -> str:
    return quoted(heading) if spelling(heading) == spelling(key) else f"{quoted(heading)} as {key}"


def _merge_notes(cards: Sequence[Printings], files: int, add_copies: bool) -> Iterator[str]:
    if merged := [quoted(printings.card.name) for printings in cards if printings.rows > 1]:
        yield f"Merged the printings of {count(len(merged), 'card')} listed more than once: {some_of(merged)}."
        if files > 1:
            yield f"A card in several files has {'the sum' if add_copies else 'the largest'} of their copies."
    if customised := [quoted(printings.card.name) for printings in cards if printings.is_customised]:
        yield f"Where copies have different colours, costs or types, the first counts: {some_of(customised)}."
    if reworded := [quoted(printings.card.name) for printings in cards if printings.is_reworded]:
        yield f"Where reprints differ, the newest counts: {some_of(reworded)}."
