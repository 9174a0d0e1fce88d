"""Reads which printing a row of a card list names, and finds it in a catalogue."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from rules.cards import Card, Printing
from rules.wording import fold

NUMBER_COLUMNS = ("collector_number", "collectors_number", "card_number", "number", "collector_no", "no", "num", "cn")
SET_SEPARATOR = " | "
EACH_COPY = "printings"
"""The attribute that gives each copy's set and number, where they differ."""

_WRITTEN = re.compile(r"(.+?)[ _#-]+([^ _#]+)")
_LEADING_ZEROS = re.compile(r"(?<!\d)0+(?=\d)")


class PrintCode(NamedTuple):
    set: str = ""
    number: str = ""

    @classmethod
    def of(cls, cells: Mapping[str, str]) -> "PrintCode":
        number = next((cells[column] for column in NUMBER_COLUMNS if cells.get(column)), "")
        return cls(cells.get("set", "").partition(SET_SEPARATOR)[0], number.removesuffix(".0"))

    @classmethod
    def read(cls, written: str) -> "PrintCode":
        return cls(*parts.groups()) if (parts := _WRITTEN.fullmatch(written)) else cls()

    def __str__(self) -> str:
        return f"{self.set.upper()} {self.number}"

    @property
    def key(self) -> tuple[str, str]:
        """Gives the same for the numbers "7", "007", "#7", "7/120" and "ABC007" of the set ABC."""
        code, number = fold(self.set), fold(self.number).partition("/")[0]
        return code, _LEADING_ZEROS.sub("", number.removeprefix("" if code.isdecimal() else code).lstrip("#-"))


def printings_of(wanted: Iterable[PrintCode], cards: Iterable[Card]) -> dict[tuple[str, str], tuple[Card, Printing]]:
    """Indexes the printings of the wanted sets by their `key`."""
    sets = {fold(code.set).upper() for code in wanted}
    found: dict[tuple[str, str], tuple[Card, Printing]] = {}
    for card in cards:
        for each in card.printings:
            if each.set in sets and each.number:
                found.setdefault(PrintCode(each.set, each.number).key, (card, each))
    return found
