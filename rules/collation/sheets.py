"""Finds the cards that can fill each slot, and says whether there are enough."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from rules.cards import Card
from rules.collation.slots import Alternative, BadSlots, Condition, Slot, Slots, size_of
from rules.decks.selectors import cell
from rules.machine import CardId
from rules.wording import fold, listing

_SEVERAL, _NONE = "multicolour", "colourless"
_SPELLINGS = {"multicolor": _SEVERAL, "colorless": _NONE, "mythic rare": "mythic"}
_MOST_EXAMPLES = 12


class Sheet(NamedTuple):
    """The cards of one alternative of a slot."""

    odds: Fraction
    cards: frozenset[CardId]


class Shortage(NamedTuple):
    slots: Sequence[Slot]
    needed: int
    there: int


@dataclass(frozen=True)
class Sheets:
    slots: Slots
    by_slot: Sequence[Sequence[Sheet]]
    fits: Sequence[int]
    """For each card, a bit for every slot that it can fill."""

    @property
    def pack_size(self) -> int:
        return size_of(self.slots)

    def shortage(self, copies: Mapping[CardId, int], packs: int) -> Shortage | None:
        """Finds the fewest slots that cannot be filled together. Without any, all can be (Hall's theorem)."""
        kinds = Counter[int]()
        for card, number in copies.items():
            kinds[self.fits[card]] += number
        for bits in sorted(range(1, 1 << len(self.slots)), key=int.bit_count):
            slots = [slot for at, slot in enumerate(self.slots) if bits >> at & 1]
            there = sum(number for fits, number in kinds.items() if fits & bits)
            if (needed := packs * size_of(slots)) > there:
                return Shortage(slots, needed, there)
        return None

    def boxes_for_odds(self, copies: Mapping[CardId, int], packs: int) -> int:
        """Returns how many boxes hold twice what each sheet expects, so that luck does not empty one."""
        if all(len(sheets) == 1 for sheets in self.by_slot):
            return 1
        wanted = (
            ceil((2 * packs * size_of([slot]) * sheet.odds + 4) / there)
            for slot, sheets in zip(self.slots, self.by_slot, strict=True)
            for sheet in sheets
            if (there := sum(copies.get(card, 0) for card in sheet.cards))
        )
        return min(max(wanted, default=1), packs)


def sheets_for(slots: Slots, cards: Sequence[Card]) -> Sheets:
    return _sheets(slots, tuple(cards))


@lru_cache(maxsize=32)  # pages ask what an event needs many times over
def _sheets(slots: Slots, cards: tuple[Card, ...]) -> Sheets:
    by_slot = []
    for slot in slots:
        sheets = [Sheet(each.odds, cards_of(each, cards)) for each in slot.alternatives if each.odds]
        if others := [cards_of(each, cards) for each in slot.alternatives if not each.odds]:
            sheets.append(Sheet(Fraction(1) - sum(each.odds for each in sheets), frozenset().union(*others)))
        by_slot.append(sheets)
    fits = [
        sum(1 << at for at, sheets in enumerate(by_slot) if any(card in sheet.cards for sheet in sheets))
        for card in range(len(cards))
    ]
    return Sheets(slots, by_slot, fits)


def cards_of(alternative: Alternative, cards: Sequence[Card]) -> frozenset[CardId]:
    return frozenset(
        at
        for at, card in enumerate(cards)
        if all(_has(card, each) != each.is_negated for each in alternative.conditions)
    )


def check_slots(slots: Slots, cards: Sequence[Card]) -> None:
    """Refuses an alternative that no card fits, which is most likely misspelt."""
    for slot in slots:
        for alternative in slot.alternatives:
            if not any(cards[at].is_dealt and cards[at].copies for at in cards_of(alternative, cards)):
                hints = (_hint(each, cards) for each in alternative.conditions if not each.is_negated)
                raise BadSlots(
                    f"No card fits “{alternative.text}” in the slot “{slot}”.{next(filter(None, hints), '')}"
                )


def cell_of(card: Card, column: str) -> str:
    """Returns all that a slot reads of a column. A shuffle record restores it as an attribute."""
    return card.attributes.get(column) or cell(card, column) or (cell(card, "tags") if column == "tag" else "")


def colour_of(card: Card) -> str:
    """Returns the group that packs balance: a faction, several, or none. It reads nothing but the faction."""
    return _colour(card.of, card.faction)


@lru_cache(maxsize=1024)
def _colour(read: Callable[[Card], Card], faction: str) -> str:
    factions = read(Card("", faction)).factions
    return _SEVERAL if len(factions) > 1 else min(factions, default=_NONE)


def _has(card: Card, condition: Condition) -> bool:
    wanted = _key(condition.value)
    if condition.column == "faction":
        own = type(card)("", card.faction).factions
        named = type(card)("", condition.value).factions or {wanted}
        return wanted == colour_of(card) or wanted in own or named <= own
    text = cell_of(card, condition.column)
    if condition.column in ("type", "class"):
        return any(re.search(rf"(?<!\w){re.escape(each)}(?!\w)", _key(text)) for each in _singulars(wanted))
    return not _values(text).isdisjoint(_singulars(wanted))


def _singulars(word: str) -> set[str]:
    return {word, word.removesuffix("s"), re.sub("ies$", "y", word)} - {""}


@lru_cache(maxsize=4096)
def _key(value: str) -> str:
    folded = fold(value.replace("_", " "))
    return _SPELLINGS.get(folded, folded)


@lru_cache(maxsize=4096)
def _values(text: str) -> frozenset[str]:
    return frozenset(map(_key, [text, *re.split("[|;,]", text)]))


def _hint(condition: Condition, cards: Sequence[Card]) -> str:
    if any(_has(card, condition) for card in cards):
        return ""
    cells = (cell_of(card, condition.column) for card in cards)
    values = Counter(value for text in cells for part in re.split("[|;,]", text) if (value := part.strip()))
    if not values:
        return f" The cards have nothing under “{condition.column}”. Name a column as in “2 tags: removal”."
    examples = [f"“{value}”" for value, _ in values.most_common(_MOST_EXAMPLES)]
    return f" Under “{condition.column}” there is {listing(examples + ['more'] * (len(values) > _MOST_EXAMPLES))}."
