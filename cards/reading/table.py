"""From delimited text to rows, under a header that is found by its column names."""

import csv
import io
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import islice
from typing import NamedTuple

from cards.reading.errors import BadRow, Problems, Unreadable, quoted
from rules.wording import count, fold, listing, tidy

MAX_ROWS = 50_000
MAX_COLUMNS = 200
MAX_LABEL_LENGTH = 200
MAX_TEXT_LENGTH = 4_000
MAX_NUMBER = 32_767  # the largest small integer that a database stores

_SEPARATORS = {",": "comma", ";": "semicolon", "\t": "tab", "|": "vertical bar"}
_DECLARED_SEPARATOR = re.compile(r'"?sep=([^\w\n" ])', re.IGNORECASE)
_HEADER_SEARCH_ROWS = 50
_HEADER_SEARCH_CHARACTERS = 100_000  # under the csv module's limit for one cell, so that the search cannot fail
_CODE_FENCE = "```"

# "1.000" is one in some countries and a thousand in others, so it is left out.
_NUMBER = re.compile(r"[+-]?\d+(?:[.,](?!\d{3}$)\d+)?(?:e[+-]?\d{1,2})?", re.IGNORECASE)
_YES = {"yes", "y", "x", "true", "1", "1.0", "✓", "✔"}
_NO = {"no", "n", "-", "false", "0", "0.0"}


@dataclass(frozen=True)
class Column:
    name: str
    aliases: tuple[str, ...] = ()
    """Other headings that it goes by. Where a file has several, the earliest here counts."""
    required: bool = False


@dataclass(frozen=True)
class Row:
    """A row's filled cells. Its readers raise `BadRow`."""

    line: int
    cells: Mapping[str, str]
    """By `Column.name`, and for other columns by the heading in snake case."""
    headings: Mapping[str, str]
    """As the file spells them, for messages."""

    def label(self, column: str) -> str:
        """Short text on one line, such as a name."""
        cell = self.cells.get(column, "")
        # Two stray quotes make one cell of all the rows between them.
        if "\n" in cell and any(separator in cell for separator in _SEPARATORS):
            raise self.fault(column, "which runs over several lines. Check its quotes, and put it on one line.")
        return self._within(MAX_LABEL_LENGTH, column, tidy(cell))

    def text(self, column: str) -> str:
        lines = self.cells.get(column, "").splitlines()
        return self._within(MAX_TEXT_LENGTH, column, "\n".join(map(tidy, lines)).strip())

    def number(self, column: str, lowest: int = 0, highest: int = MAX_NUMBER) -> int | None:
        value = self.label(column).replace("−", "-")
        if not value:
            return None
        if not _NUMBER.fullmatch(value) or (number := Decimal(value.replace(",", "."))) != int(number):
            raise self.fault(column, "which is not a whole number.")
        if not lowest <= number <= highest:
            raise self.fault(column, f"but it must be from {lowest:,} to {highest:,}.")
        return int(number)

    def yes_or_no(self, column: str) -> bool | None:
        value = fold(self.label(column)).removesuffix(".")
        if value and value not in _YES | _NO:
            raise self.fault(column, 'but it must be "yes" or "no".')
        return value in _YES if value else None

    def fault(self, column: str, explanation: str) -> BadRow:
        return BadRow(f"{self.headings[column]} is {quoted(self.cells[column])}, {explanation}")

    def missing(self, column: str) -> BadRow:
        return BadRow(f"{self.headings[column]} is empty. Fill it in, or delete the row.")

    def _within(self, longest: int, column: str, value: str) -> str:
        if len(value) > longest:
            raise self.fault(column, f"which is longer than {longest:,} characters. Shorten it.")
        return value


class _Record(NamedTuple):
    """A row as the csv module gives it."""

    line: int
    cells: list[str]
    """Up to the last one that is filled."""
    width: int
    """The number of cells, with the empty ones at the end."""


def read_table(text: str, filename: str, columns: Sequence[Column]) -> list[Row]:
    """The rows under the header, of which there is at least one."""
    separator, header_line = _find_header(text, filename, columns)
    records = _records(text, filename, separator, header_line)
    header = next(records)
    headings = _name_columns(header, filename, columns)
    body = list(islice(records, MAX_ROWS + 1))
    if len(body) > MAX_ROWS:
        raise Unreadable.because(f"the file has more than {MAX_ROWS:,} rows. Split it into smaller files.", filename)
    body = list(_without_repeats(header, body, filename))
    if not body:
        raise Unreadable.because("there are no rows under the headings. Add at least one.", filename, header.line)

    # Some programs end every row with a separator. When only some rows are too wide, their cells may have shifted.
    width = max(header.width, min(record.width for record in body))
    rows = []
    problems = Problems(filename)
    for record in body:
        with problems.on_line(record.line):
            if len(record.cells) > len(header.cells) or record.width > width:
                raise _too_wide(record, header, separator)
            cells = {key: cell for key, cell in zip(headings, record.cells, strict=False) if cell}
            rows.append(Row(record.line, cells, headings))
    problems.raise_if_any()
    return rows


def _find_header(text: str, filename: str, columns: Sequence[Column]) -> tuple[str, int]:
    """The separator and the line that yield the most known headings."""
    if not text.strip():
        raise Unreadable.because("the file is empty. Save or export it again.", filename)
    declared = _DECLARED_SEPARATOR.match(text)
    openings = {separator: _opening(text, separator) for separator in (declared[1] if declared else _SEPARATORS)}
    candidates = [
        (separator, record, _positions(record, columns))
        for separator, opening in openings.items()
        for record in opening
    ]
    required = [column.name for column in columns if column.required]
    separator, header, found = max(
        candidates,
        key=lambda candidate: (len(candidate[2]), len(candidate[1].cells), -candidate[1].line),
        default=("", _Record(1, [], 0), {}),
    )
    if absent := [quoted(name) for name in required if name not in found]:
        lack = "there is no column headed" if len(absent) == 1 else "there are no columns headed"
        cause = f"{lack} {listing(absent)}. The first row must name the columns, with at least: {','.join(required)}"
        raise Unreadable.because(cause, filename, header.line if found else 1)
    for record in openings[separator]:
        if record.line < header.line and _looks_like_data(record, header):
            cause = f"this row is above the headings on line {header.line}. Move the headings to the top."
            raise Unreadable.because(cause, filename, record.line)
    return separator, header.line


def _opening(text: str, separator: str) -> list[_Record]:
    """The first rows, read leniently: a title may hold any quotes, and the separator may be the wrong one."""
    lines = io.StringIO(text[:_HEADER_SEARCH_CHARACTERS])
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    records: list[_Record] = []
    line = 1
    for cells in reader:
        if record := _record(line, cells):
            records.append(record)
        if len(records) == _HEADER_SEARCH_ROWS:
            break
        line = reader.line_num + 1
    return records


def _records(text: str, filename: str, separator: str, first_line: int) -> Iterator[_Record]:
    lines = islice(io.StringIO(text), first_line - 1, None)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    line = first_line
    try:
        for cells in reader:
            if cells and (record := _record(line, cells)):
                yield record
            line = first_line + reader.line_num
    except csv.Error as error:
        cause = 'a quote (") is not closed at the end of its cell. Close it, and double any quotes inside the cell.'
        if "field limit" in str(error):
            cause = 'a cell is far too long, or its quote (") is not closed. Shorten it, or close the quote.'
        raise Unreadable.because(cause, filename, line) from None


def _record(line: int, cells: list[str]) -> _Record | None:
    """None for a row with nothing in it."""
    filled = [cell.strip() for cell in cells]
    while filled and not filled[-1]:
        filled.pop()
    return _Record(line, filled, len(cells)) if filled and filled != [_CODE_FENCE] else None


def _positions(header: _Record, columns: Sequence[Column]) -> dict[str, list[int]]:
    """Where each known column is, under the best of its names that the header has."""
    by_spelling: dict[str, list[int]] = {}
    for position, heading in enumerate(header.cells[:MAX_COLUMNS]):
        by_spelling.setdefault(_spelling(heading), []).append(position)
    found = {}
    for column in columns:
        spellings = (_spelling(name) for name in (column.name, *column.aliases))
        if positions := next((by_spelling[spelling] for spelling in spellings if spelling in by_spelling), None):
            found[column.name] = positions
    return found


def _name_columns(header: _Record, filename: str, columns: Sequence[Column]) -> dict[str, str]:
    """Each column's key in `Row.cells` and its heading, from left to right."""
    if len(header.cells) > MAX_COLUMNS:
        cause = f"there are more than {MAX_COLUMNS} columns. Delete those that are not needed."
        raise Unreadable.because(cause, filename, header.line)
    known = {}
    for name, (position, *others) in _positions(header, columns).items():
        if others:
            cause = f"more than one column is headed {quoted(header.cells[position])}. Rename or delete the others."
            raise Unreadable.because(cause, filename, header.line)
        known[position] = name
    headings: dict[str, str] = {}
    for position, cell in enumerate(header.cells):
        heading = tidy(cell[:MAX_LABEL_LENGTH]) or f"column {position + 1}"
        key = known.get(position) or _snake_case(heading) or heading
        while key in headings:
            key += f"_{position + 1}"
        headings[key] = heading
    return headings


def _snake_case(heading: str) -> str:
    return "_".join(re.findall(r"[^\W_]+", tidy(heading[:MAX_LABEL_LENGTH]).casefold()))


def _spelling(heading: str) -> str:
    """The same for "Card name", "card_name" and "CardName"."""
    return fold(_snake_case(heading)).replace("_", "")


def _without_repeats(header: _Record, body: list[_Record], filename: str) -> Iterator[_Record]:
    """Printed pages and joined files have the headings more than once."""
    spellings = [_spelling(heading) for heading in header.cells]
    for record in body:
        if len(record.cells) == len(spellings) and _spelling(record.cells[0]) in spellings:
            again = [_spelling(cell) for cell in record.cells]
            if again == spellings:
                continue
            if sorted(again) == sorted(spellings):
                cause = f"the headings of line {header.line} come again in another order. Keep to one order."
                raise Unreadable.because(cause, filename, record.line)
        yield record


def _looks_like_data(record: _Record, header: _Record) -> bool:
    """Unlike a title or a note such as "Players,12". Sorting a sheet can leave such rows above its headings."""
    filled = [cell for cell in record.cells if cell]
    return len(filled) > 2 and record.width >= len(header.cells) and any(cell.isdecimal() for cell in filled)


def _too_wide(record: _Record, header: _Record, separator: str) -> BadRow:
    cells = record.width if record.width > header.width else len(record.cells)
    mark = _SEPARATORS.get(separator, quoted(separator))
    return BadRow(
        f"this row has {cells} cells, but line {header.line} has {count(len(header.cells), 'heading')}. "
        f"Put quotes around any cell that holds a {mark}, and give every column a heading."
    )
