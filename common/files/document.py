"""Detects what kind of file this is. Only the content decides, as pasted text has no name."""

import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from common.files.cube_cobra_quotes import with_quotes_doubled
from common.files.errors import Unreadable, quoted, some_of
from common.files.json_lists import read_json
from common.files.sheet import Sheet
from common.files.text import check_size, read_text
from common.files.workbook import is_workbook, read_workbook
from rules.wording import tidy

MAX_UNPACKED_MEGABYTES = 40
SHORT_LIST_UNPACKED_MEGABYTES = 5
"""For player lists."""
MAX_LINE_LENGTH = 1_000

_SPACE = r"(?>(?:\s++|//.*+|/\*[^*]*+\*/)*)"
_JSON = re.compile(rf'{_SPACE}(?:\{{{_SPACE}["}}]|\[{_SPACE}(?:["{{]|\[{_SPACE}["{{\[\]\d]|\]\s*+\Z))')
_XML = re.compile(r"\s*+<(?:\?xml|!doctype|!--|deck[\s>]|cockatrice_deck)", re.IGNORECASE)
_FENCED = re.compile(r"\s*+```\w*+(?=\n)")
_SPREADSHEET_HINT = re.compile(r'"?sep=."?|```\w*', re.IGNORECASE)


class Line(NamedTuple):
    number: int
    text: str
    """Tidied, except that a tab still parts two cells."""
    follows_gap: bool


@dataclass(frozen=True)
class Document:
    """A file's content: either text, or the sheets of a workbook or a JSON file."""

    filename: str
    text: str = ""
    sheets: Sequence[Sheet] = ()
    title: str = ""
    notes: Sequence[str] = ()

    @property
    def is_xml(self) -> bool:
        return bool(_XML.match(self.text))


def open_document(
    data: bytes, filename: str, unpacked_megabytes: int = MAX_UNPACKED_MEGABYTES, encoding: str = ""
) -> Document:
    check_size(data, filename)
    if is_workbook(data):
        document = Document(filename, sheets=read_workbook(data, filename, unpacked_megabytes))
    else:
        text, notes = read_text(data, filename, encoding)
        if _JSON.match(text := _unfenced(text)):
            sheets, title = read_json(text, filename)
            document = Document(filename, sheets=sheets, title=tidy(title), notes=notes)
        else:
            document = Document(filename, with_quotes_doubled(text), notes=notes)
    if not document.sheets and not document.text.strip():
        raise Unreadable.because("the file is empty. Save or export it again.", filename)
    return document


def lines_of(document: Document, most: int, sheet: Sheet | None = None) -> list[Line]:
    """Returns the filled lines of the text, or the rows of a sheet that has no headings."""
    lines: list[Line] = []
    previous = 0
    for number, written in _rows_as_text(sheet) if sheet else enumerate(io.StringIO(document.text), start=1):
        if written.isspace():
            continue
        if len(written.strip()) > MAX_LINE_LENGTH:
            cause = f"this line is longer than {MAX_LINE_LENGTH:,} characters. Put one entry on each line."
            raise Unreadable.because(cause, document.filename, number)
        # A spreadsheet pads short rows with separators.
        text = "\t".join(filter(None, map(tidy, written.strip().split("\t"))))
        if not text.strip(',;"\t ') or _SPREADSHEET_HINT.fullmatch(text):
            continue
        if len(lines) == most:
            raise Unreadable.because(f"the list has more than {most:,} lines. Shorten it.", document.filename, number)
        lines.append(Line(number, text, number > previous + 1))
        previous = number
    return lines


def note_unread(document: Document, read: Sequence[Sheet]) -> list[str]:
    names = [quoted(sheet.name) for sheet in document.sheets if not any(sheet is other for other in read)]
    return [f"Other sheets or lists in the file were not read: {some_of(names)}."] if names else []


def _rows_as_text(sheet: Sheet) -> Iterator[tuple[int, str]]:
    for record in sheet.records:
        for written in "\t".join(record.cells).split("\n"):  # a whole list may be pasted into one cell
            yield record.line, written


def _unfenced(text: str) -> str:
    """Strips the code fences that chat programs put around copied text, without changing the line numbers."""
    if fence := _FENCED.match(text):
        return "\n" * fence[0].count("\n") + text[fence.end() :].rstrip().removesuffix("```")
    return text
