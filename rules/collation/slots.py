"""Reads a pack's slots from the lines that an organiser types, such as "1 rare or mythic (1 in 8)"."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from rules.decks.selectors import column_key
from rules.wording import count, fold, tidy

RARITY = "rarity"
LONGEST_TEXT = 2000
LARGEST_PACK = 30
_MOST_SLOTS = 10
_ANYTHING = re.compile(r"anything|any(?: cards?)?|wild ?cards?|cards?")
_NUMBER = re.compile(r"(?:(\d{1,4})(?: ?[x×](?= ))?|(?:the )?rest:?) (.+)", re.IGNORECASE)
_ODDS = re.compile(r"(.+?) ?\((?:(\d{1,4}) ?(?:in|/) ?([1-9]\d{0,3})|(\d{1,3}(?:[.,]\d{1,3})?) ?%)\)", re.IGNORECASE)
_OUTSIDE_QUOTES = r'(?=(?:[^"]*"[^"]*")*[^"]*$)'


class BadSlots(ValueError):
    """Raised for slots that cannot be used. The message is for the organiser."""


class Condition(NamedTuple):
    column: str
    value: str
    is_negated: bool


@dataclass(frozen=True)
class Alternative:
    text: str
    conditions: tuple[Condition, ...]
    """All must hold."""
    odds: Fraction | None
    """Those without odds form one pool, which has what the others leave."""


@dataclass(frozen=True)
class Slot:
    number: int | None
    """None for the rest of the pack."""
    alternatives: tuple[Alternative, ...]

    def __str__(self) -> str:
        return f"{self.number or 'rest'} {' or '.join(each.text for each in self.alternatives)}"


Slots = tuple[Slot, ...]


@lru_cache(maxsize=256)
def read_slots(text: str) -> Slots:
    """Reads a slot from each line, or from between semicolons."""
    if len(text) > LONGEST_TEXT:
        raise BadSlots(f"The slots may have at most {LONGEST_TEXT} characters.")
    lines = [part for line in re.sub("[“”„]", '"', text).splitlines() for part in _split(";", line)]
    slots = tuple(_slot(line) for line in map(tidy, lines) if line)
    if len(slots) > _MOST_SLOTS:
        raise BadSlots(f"A pack has at most {_MOST_SLOTS} slots, and these are {len(slots)}.")
    if sum(slot.number is None for slot in slots) > 1:
        raise BadSlots("Only one slot can take the rest of the pack.")
    if size_of(slots) > LARGEST_PACK:
        raise BadSlots(f"The slots make a pack of {size_of(slots)}, and the largest has {LARGEST_PACK} cards.")
    return slots


def write_slots(slots: Sequence[Slot]) -> str:
    return "\n".join(map(str, slots))


def size_of(slots: Sequence[Slot]) -> int:
    """Counts the cards in a pack, without a slot for the rest."""
    return sum(slot.number or 0 for slot in slots)


def has_rest(slots: Sequence[Slot]) -> bool:
    return any(slot.number is None for slot in slots)


def filled_to(slots: Slots, size: int) -> Slots:
    """Gives the slot for the rest its number, in a pack of this size."""
    if not has_rest(slots):
        return slots
    if (rest := size - size_of(slots)) < 0:
        raise BadSlots(f"The slots take {count(size_of(slots), 'card')}, and a pack has only {size}.")
    return tuple(replace(slot, number=slot.number or rest) for slot in slots if slot.number or rest)


def columns_of(slots: Sequence[Slot]) -> list[str]:
    return sorted({each.column for slot in slots for option in slot.alternatives for each in option.conditions})


def _split(separator: str, text: str) -> list[str]:
    return re.split(separator + _OUTSIDE_QUOTES, text, flags=re.IGNORECASE)


def _slot(line: str) -> Slot:
    found = _NUMBER.fullmatch(line)
    if not found or (found[1] and not int(found[1])):
        raise BadSlots(f"Begin “{line}” with a number of cards, as in “3 uncommon”, or with “rest”.")
    alternatives = tuple(_alternative(text, line) for text in _split(" or ", found[2]))
    given = [each.odds for each in alternatives if each.odds]
    if len(given) == len(alternatives) and sum(given) != 1:
        raise BadSlots(f"The odds in “{line}” do not add up to 100%. Leave one kind without odds, to have the rest.")
    if len(given) < len(alternatives) and sum(given) >= 1:
        raise BadSlots(f"The odds in “{line}” leave nothing for the kind that has none. Lower them.")
    return Slot(int(found[1]) if found[1] else None, alternatives)


def _alternative(text: str, line: str) -> Alternative:
    words, odds = text, None
    if found := _ODDS.fullmatch(text):
        words = found[1]
        odds = Fraction(found[4].replace(",", ".")) / 100 if found[4] else Fraction(int(found[2]), int(found[3]))
    if odds == 0 or re.search(r"\([^()]*\d[^()]*\)$|\d ?%$|\d in \d+$", words):
        raise BadSlots(f"Write the odds in “{line}” as in “mythic (1 in 8)” or “mythic (12.5%)”.")
    parts = [part for part in _split(" and ", words) if not _ANYTHING.fullmatch(fold(part))]
    return Alternative(text, tuple(_condition(part, line) for part in parts), odds)


def _condition(text: str, line: str) -> Condition:
    found = re.fullmatch(r'(not )?(?:([^:"]+): ?)?(.*)', text, re.IGNORECASE)
    assert found
    if not (value := found[3].strip('" ')):
        raise BadSlots(f"A value is missing in “{line}”. Write it as in “2 tags: removal”.")
    return Condition(column_key(found[2] or RARITY), value, bool(found[1]))
