"""The marks that people put around the entries of any typed list."""

import re
from collections.abc import Sequence

from common.files.document import Line

BULLET = re.compile(r"(?:[-*+–—>]\s|[-*](?=\w)|[•◦▪▫‣·●○■□►▸➤→☐☑✓✔\uf0b7\uf0a7]\s?)(?:\[[ xX]\]\s)?|\[[ xX]\]\s")
NUMBERING = re.compile(r"#?(\d{1,5})(?:[.)]\s|[.)](?=[^\W\d]))")
COMMENT = re.compile(r"//|#(?!\d)")
RULE = re.compile(r"(?:[-=_*~¯—–─━═] ?){3,}")

_QUOTED_CELL = re.compile(r'"((?>(?:[^"]++|"")*))"')


def unpadded(text: str) -> str:
    """Strips the separators and quotes that a spreadsheet added to a line when it saved it as CSV."""
    text = text.strip(",; ")
    cell = _QUOTED_CELL.fullmatch(text)
    return cell[1].replace('""', '"').strip() if cell else text


def without(mark: re.Pattern[str], text: str) -> str:
    """Returns the text after the mark that begins it, unless the mark is all there is."""
    match = mark.match(text)
    return (text[match.end() :].strip() or text) if match else text


def is_numbered(lines: Sequence[Line]) -> bool:
    """Returns whether "1." and "2." give places in the list. Otherwise they are counts."""
    numbers = [int(match[1]) for line in lines if (match := NUMBERING.match(unpadded(line.text)))]
    steps = list(zip([0, *numbers], numbers, strict=False))
    rising = sum(number > previous for previous, number in steps)
    in_step = sum(number == previous + 1 for previous, number in steps)
    # Numbering may start again under a heading, and a deleted line leaves a gap.
    return bool(numbers) and rising + numbers[1:].count(1) == len(numbers) and in_step * 3 > len(numbers) * 2
