"""Handles what is particular to the files that Cube Cobra exports."""

import re
from collections.abc import Collection, Sequence

from cards.reading.headings import as_heading

SITE = "https://cubecobra.com"
HOSTS = {"cubecobra.com", "www.cubecobra.com"}

_OWN_COLUMNS = {"cmc", "cost", "color_category", "status"}
_LINK = re.compile(
    r"""
    (?:(?:https?://)?(?:www\.)?cubecobra\.com/
       (?: c | cube/(?:download|api)/\w+ | cube/(?!download/|api/|deck|(?:grid)?draft/|record/|blog/blogpost/)\w+ )/
       (?=[\w-]++(?:[/?#]|$))
     | (?=[\w-]++$)
    )([\w-]{1,100})(?:[/?#]\S*)?
    """,
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)


def cube_id_in(link: str) -> str:
    """Finds the id in the address of any of a cube's pages, or takes an id alone. A deck's address has none."""
    found = _LINK.fullmatch(link.strip().strip("<>"))
    return found[1] if found else ""


def starts_as_export(data: bytes) -> bool:
    return b"color category" in data.partition(b"\n")[0].lower()


def is_export(columns: Collection[str]) -> bool:
    return len(_OWN_COLUMNS.intersection(columns)) >= 3


def is_text_export(texts: Sequence[str]) -> bool:
    return len(texts) > 1 and texts[0].casefold() == "# mainboard" and not texts[1].startswith("#")


def starts_other_board(text: str) -> bool:
    """Says whether a line starts a board, which can have any name, and not a colour or type that was typed in."""
    heading = as_heading(text)
    return text.startswith("# ") and (heading.words == ["basics"] or not (heading.board or heading.names_a_group()))
