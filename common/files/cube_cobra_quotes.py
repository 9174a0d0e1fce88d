"""Repairs the quoting of Cube Cobra's CSV, which no CSV reader accepts as it is."""

import re

_HEADINGS = re.compile(r"name,CMC,[^\n\"]*\bColor Category,[^\n\"]*\bNotes\b[^\n\"]*(?=\n)", re.IGNORECASE)
_ROW_START = re.compile(r'\n(?="[^\n]{1,200}?",[\d.]*+,")')
_SOUND_CELL = r'(?:"(?>(?:[^"]++|"")*)"|[^,"\n]*+)'
# A quote is text unless a comma or the line's end follows it. A note may hold anything, so the cells after it decide.
_CELL = r'("(?>(?:[^"]++|"")*)"(?=,|\n|\Z)|"(?>(?:[^"\n]++|"(?!,|\n|\Z))*)"|[^,"\n]*+)'
_NOTE = r'("(?s:.{0,4000}?)"|[^,"\n]*+)'
_MOST_COLUMNS = 40


def with_quotes_doubled(text: str) -> str:
    """Doubles the quotes inside the cells of a Cube Cobra export, to make it CSV. Other text stays as it is."""
    if not (top := _HEADINGS.match(text)) or len(headings := top[0].lower().split(",")) > _MOST_COLUMNS:
        return text
    sound = re.compile(",".join([_SOUND_CELL] * len(headings)) + r"\n*+")
    as_exported = re.compile(",".join(_NOTE if each == "notes" else _CELL for each in headings) + r"(\n*+)")
    rows = _ROW_START.split(text)
    for at, row in enumerate(rows):
        if at and not sound.fullmatch(row) and (found := as_exported.fullmatch(row)):
            *cells, end = found.groups()
            rows[at] = ",".join(map(_escaped, cells)) + end
    return "\n".join(rows)


def _escaped(cell: str) -> str:
    return cell if re.fullmatch(_SOUND_CELL, cell) else '"' + cell[1:-1].replace('""', '"').replace('"', '""') + '"'
