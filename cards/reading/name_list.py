"""Reads a cube or card set typed as one name a line, which includes Cube Cobra's text."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from cards.reading import cube_cobra
from cards.reading.bare_headings import find_bare_headings
from cards.reading.headings import Board, as_heading
from common.files import marks
from common.files.document import Line
from common.files.errors import quoted_lines
from common.files.row import Row

_HEADINGS = {"name": "the name", "copies": "the count", "set": "the set", "number": "the number", "board": "the board"}
_COUNT_FIRST = re.compile(r"(?P<copies>\d++)(?:\s?[x×*](?=\s)|[.)](?=\s))?(?:\s|[,;](?!\d))\s?(?P<name>.+)", re.I)
_COUNT_LAST = re.compile(r"(?P<name>.+?)(?:\s\(?[x×]\s?|\s\((?=\d{1,2}\))|[\t;]\s?|,(?!\d{3}$))(?P<copies>\d++)\)?")
_SET_CODE = re.compile(
    r" (?:\((\w{2,6})\) ([\w★-]++)|\(([A-Z][A-Z\d]{1,4}|\d[A-Z\d][A-Z])\)|\[(\w{2,6})\])(?: \*\w\*)?$"
)
_YEAR = re.compile(r"(?:19|20)\d\d ")
_CELL_BOUNDARY = re.compile(r"[\t;|]|,(?! |\d{3}\b)|,.*,.*,")
_BARE_BOARDS = re.compile(r"(?:main|side|maybe) ?(?:board|deck)|deck", re.IGNORECASE)
_MOST_TITLE_LINES = 3


@dataclass
class NameList:
    rows: list[Row] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def has_columns(self) -> bool:
        """Says whether this is really a table whose headings are missing, and whose rows would become names."""
        split = sum(bool(_CELL_BOUNDARY.search(row.cells["name"])) for row in self.rows)
        return split * 2 > len(self.rows) or any("\t" in row.cells["name"] for row in self.rows)


def has_unknown_headings(lines: Sequence[Line]) -> bool:
    """Says whether the first line looks like headings in unknown words. Under "Nom;Coût", "Ox;2" has no count."""
    texts = [marks.unpadded(line.text) for line in lines[:2]]
    if len(texts) < 2 or marks.BULLET.match(texts[0]) or marks.NUMBERING.match(texts[0]):
        return False
    return all(map(_CELL_BOUNDARY.search, texts)) and "copies" not in _cells(texts[0])


def read_name_list(lines: Sequence[Line]) -> NameList:
    is_numbered = marks.is_numbered(lines)
    texts = [marks.without(marks.BULLET, marks.unpadded(line.text)) for line in lines]
    entries = [_cells(marks.without(marks.NUMBERING, text) if is_numbered else text) for text in texts]
    title_lines = _title_lines(lines, entries)
    listed = NameList()
    left_out: list[tuple[int, str]] = []
    tokens: list[tuple[int, str]] = []
    other_boards: list[tuple[int, str]] = []
    is_maybe = among_tokens = on_other_board = False
    is_export = cube_cobra.is_text_export(texts)
    bare_headings, doubtful = find_bare_headings(lines)
    is_double_spaced = all(line.follows_gap for line in lines[1:])
    for index, (line, text, cells) in enumerate(zip(lines, texts, entries, strict=True)):
        if marks.RULE.fullmatch(line.text):
            continue
        if line.follows_gap and not is_double_spaced and tokens and tokens[-1][0] == lines[index - 1].number:
            among_tokens = False
        if index < title_lines or index in bare_headings or _is_heading(text, index, lines):
            left_out.append((line.number, text))
            board = as_heading(text).board
            if is_export and line.follows_gap and text.startswith("# "):
                on_other_board, is_maybe = cube_cobra.starts_other_board(text), False
            among_tokens = board is Board.TOKENS
            if board and not among_tokens:
                is_maybe = board is Board.MAYBE
        elif on_other_board:
            other_boards.append((line.number, text))
        elif among_tokens and not is_maybe:
            tokens.append((line.number, text))
        else:
            listed.rows.append(Row(line.number, cells | {"board": "maybeboard"} if is_maybe else cells, _HEADINGS))
    listed.notes.extend(_notes(listed.rows, left_out, tokens, doubtful))
    if other_boards:
        listed.notes.append(f"Left out, as they are not on the mainboard: {quoted_lines(other_boards)}.")
    return listed


def _notes(
    rows: Sequence[Row],
    left_out: Sequence[tuple[int, str]],
    tokens: Sequence[tuple[int, str]],
    like_headings: Sequence[Line],
) -> Iterator[str]:
    yield "Read as a list of names, one to a line."
    counted = [(row.line, row.cells["name"]) for row in rows if "copies" in row.cells]
    if 0 < len(counted) < len(rows):
        yield f"A number was read as the count, not as part of the name, for {quoted_lines(counted)}."
    if left_out:
        yield f"Left out as titles, headings or comments: {quoted_lines(left_out)}."
    kept = {row.line for row in rows}
    if alike := [(line.number, line.text) for line in like_headings if line.number in kept]:
        yield f"Read as cards: {quoted_lines(alike)}. If they are headings, end them with a colon."
    if tokens:
        yield f"Left out as tokens: {quoted_lines(tokens)}. If they are cards, reword their heading."


def _cells(text: str) -> dict[str, str]:
    counted = None if _YEAR.match(text) else _COUNT_FIRST.fullmatch(text)
    if not counted and text[-1:] in "0123456789)":
        counted = _COUNT_LAST.fullmatch(text)
    cells = counted.groupdict() if counted else {"name": text}
    cells["name"] = marks.unpadded(cells["name"])
    if code := _SET_CODE.search(cells["name"]):
        cells |= {"name": cells["name"][: code.start()], "set": code[1] or code[3] or code[4]}
        cells |= {"number": code[2]} if code[2] else {}
    return cells


def _title_lines(lines: Sequence[Line], entries: Sequence[dict[str, str]]) -> int:
    """Counts the title's lines. With no cards to compare with, a title must stand apart from an otherwise even list."""
    uncounted = len(list(takewhile(lambda cells: "copies" not in cells, entries)))
    rest = entries[uncounted:]
    if uncounted <= _MOST_TITLE_LINES and len(rest) > uncounted + 1 and all("copies" in cells for cells in rest):
        return uncounted
    gaps = [index for index, line in enumerate(lines) if index and line.follows_gap]
    return int(gaps == [1] and len(lines) > _MOST_TITLE_LINES and "copies" not in entries[0])


def _is_heading(text: str, index: int, lines: Sequence[Line]) -> bool:
    is_underlined = index + 1 < len(lines) and marks.RULE.fullmatch(lines[index + 1].text)
    if marks.COMMENT.match(text) or (is_underlined and (index == 0 or lines[index].follows_gap)):
        return True
    heading = as_heading(text)
    is_board_in_phrase = heading.board and not heading.exact_board and not text[0].isdecimal()
    if heading.is_set_apart or _BARE_BOARDS.fullmatch(heading.label) or is_board_in_phrase:
        return True
    if heading.stated_count is None:
        return False
    return heading.is_total or (text.endswith(")") and heading.names_a_group())
