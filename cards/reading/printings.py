"""Merges the rows that share a name into one card.

A card is `one_copy` if any row says so. In columns that need not agree, the first value counts. That includes the
colour, cost and type in a Cube Cobra export, whose copies of a card may differ.
"""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from cards.reading import cube_cobra
from cards.reading.card_rows import MAX_COPIES
from cards.reading.print_codes import EACH_COPY, SET_SEPARATOR, PrintCode
from common.files.errors import BadRow, quoted
from common.files.row import Row
from rules.cards import CARD_FIELDS, Card
from rules.games import GAMES
from rules.wording import fold, tidy


class Printing(NamedTuple):
    card: Card
    row: Row
    file_number: int
    filename: str
    release: str | None = None
    """Sorts a publisher's own printings by age. Those may differ, because the newest wording holds."""


class Printings:
    """Merges the printings of one card. An empty cell contradicts nothing, so a repeat may be just the name."""

    def __init__(self, first: Printing, add_copies: bool) -> None:
        self.rows = 1
        self.is_reworded = self.is_customised = False
        self._add_copies = add_copies
        self._card = first.card
        self._first = self._newest = self._classed = first
        self._copies = Counter({first.file_number: first.card.copies})
        self._sets: dict[str, str] = {}
        self._codes: list[PrintCode] = []
        self._stated: dict[str, tuple[str, Printing]] = {}

    @property
    def card(self) -> Card:
        if self.rows == 1:
            return self._card
        sets = {"set": SET_SEPARATOR.join(self._sets.values())} if self._sets else {}
        if len(set(self._codes)) > 1 and len(self._codes) == self._total() and all(map(all, self._codes)):
            sets[EACH_COPY] = SET_SEPARATOR.join(map(str, self._codes))
        return replace(self._card, copies=self._total(), attributes={**self._card.attributes, **sets})

    def add(self, printing: Printing) -> None:
        if self.rows == 1:  # most cards have one row, and are spared this work
            self._record(self._first)
        self.rows += 1
        self._record(printing)
        if printing.release is None:
            self._copies[printing.file_number] += printing.card.copies
        else:
            self._copies[printing.file_number] = printing.card.copies
        if self._total() > MAX_COPIES:
            raise BadRow(f"{quoted(self._card.name)} comes to more than {MAX_COPIES} copies. Lower the count.")
        if printing.release is None or self._newest.release is None:
            self._card = replace(_with_gaps_filled(self._card, printing.card), subtype=self._fuller_class(printing))
        elif printing.release > self._newest.release:
            self._card, self._newest = _with_gaps_filled(printing.card, self._card), printing
        else:
            self._card = _with_gaps_filled(self._card, printing.card)

    def _total(self) -> int:
        return self._copies.total() if self._add_copies else max(self._copies.values())

    def _record(self, printing: Printing) -> None:
        if printing.release is None:
            self._codes += [PrintCode.of(printing.card.attributes)] * printing.card.copies
        for name in filter(None, printing.card.attributes.get("set", "").split(SET_SEPARATOR)):
            self._sets.setdefault(fold(name), name)
        for column, value in _rules_columns(printing.card).items():
            earlier_value, earlier = self._stated.setdefault(column, (value, printing))
            if value != earlier_value and any(cube_cobra.is_export(each.row.headings) for each in (earlier, printing)):
                self.is_customised = True  # there, each copy can be given its own colour, cost and type
            elif value != earlier_value:
                if printing.release is None or earlier.release is None:
                    raise self._contradiction(column, earlier, printing)
                self.is_reworded = True

    def _fuller_class(self, printing: Printing) -> str:
        """Returns the fuller of two printings' classes. A reprint may add one, as when "Human" becomes "Human Mage"."""
        known, new = set(fold(self._card.subtype).split()), set(fold(printing.card.subtype).split())
        if new <= known:
            return self._card.subtype
        if not known < new:
            raise self._contradiction("class", self._classed, printing)
        self._classed = printing
        return printing.card.subtype

    def _contradiction(self, column: str, earlier: Printing, later: Printing) -> BadRow:
        place = earlier.row.place
        if earlier.file_number != later.file_number:
            place += f" of {tidy(earlier.filename)}"
        return later.row.fault(
            column,
            f"but on {place} {quoted(self._card.name)} has {quoted(earlier.row.cells.get(column, ''))}. "
            "Make the rows agree, or give the cards different names.",
        )


def _with_gaps_filled(card: Card, other: Card) -> Card:
    """Returns the card, with its gaps filled from another printing."""
    gaps = {name: getattr(other, name) for name in CARD_FIELDS if _is_gap(getattr(card, name))}
    return replace(card, **gaps, attributes={**other.attributes, **card.attributes})


def _is_gap(value: object) -> bool:
    return value in (None, "") or value is False  # but not 0, which is a value


def _faction_key(word: str) -> str:
    """Normalises a faction by any game's synonyms, since a file's game is known only once it has been read."""
    return next((game.card_type.synonyms[word] for game in GAMES.values() if word in game.card_type.synonyms), word)


def _rules_columns(card: Card) -> dict[str, str]:
    """Returns the filled columns on which printings must agree, in a form that ignores spelling."""
    stats = {"cost": card.cost, "attack": card.attack, "defense": card.defense}
    values = {
        "faction": _faction_key(card.faction.casefold()),
        "type": card.type,
        **{stat: card.attributes.get(stat, "") if number is None else str(number) for stat, number in stats.items()},
        "text": card.text,
        "discard_pile_text": card.discard_pile_text,
    }
    return {column: fold(value) for column, value in values.items() if value}
