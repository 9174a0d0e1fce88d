"""The optional parts of a `Game` that say how its cards are filed, listed and paid for."""

import re
from collections.abc import Callable, Mapping, Sequence, Set
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from rules.cards import Card
from rules.decks import Deck, DeckFormat

Chooser = Callable[[Sequence[Card], Sequence[Card], int, Sequence[Card], Sequence[Card]], list[Card]]
"""Chooses up to that many from a player's own cards and then from others.

They suit the free resources that the player added, and all those that the deck could have.
"""

_NEVER = re.compile(r"(?!)")


@dataclass(frozen=True)
class Resources:
    """How a deck from a pool gets the cards that pay for the others."""

    suffice: Callable[[Sequence[Card]], bool]
    add: Callable[[Sequence[Card], Sequence[Card], Sequence[Card], int, Chooser], list[Card]]
    """Makes a deck of a size from the player's work, the rest of the pool and the free resources."""
    free_for: Callable[[Sequence[Card], Sequence[Card], int, bool], list[Card]]
    """Chooses free resources for drafted cards, given the deck's size and whether that is exact."""
    gives: Callable[[Card], frozenset[str]]
    """Returns the keys of the factions that a resource pays for."""
    curve: Mapping[int | None, float]
    """The share of each cost among a good deck's other cards."""


@dataclass(frozen=True)
class CardFile:
    """A public file whose rows need translating into the usual columns."""

    name: str
    signature: Set[str]
    """The columns by which it is known."""
    renamed: Mapping[str, str]
    """The usual name for a column. It wins over a column that has that name already."""
    flags: Sequence[str]
    """Columns in which an empty cell means no."""
    translate: Callable[[str, str], str]
    """Puts a cell into plain words, given its column."""
    release: Callable[[Mapping[str, str]], str]
    """Sorts the rows by age."""


class Lookup(Protocol):
    """Finds cards for a game's own reader of deck lists. With no catalogue, it finds none."""

    by_name: Mapping[str, Card]

    def matches(self, written: str) -> Sequence[str]:
        """Returns the name of every card that has this name, title, front face or code, punctuation aside."""


class ListedCard(NamedTuple):
    line: int
    copies: int
    written: str
    """The card's name if it was found, or else the line's own words for it."""
    zone: str = "main"


class OwnList(NamedTuple):
    cards: Sequence[ListedCard]
    title: str = ""
    notes: Sequence[str] = ()


class BadList(ValueError):
    """Raised for a list that is in a game's own layout, and is broken."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause)
        self.line = line


@dataclass(frozen=True)
class ListHabits:
    """What the game's players write in a deck list, besides counts and names."""

    read: Callable[[str, Lookup], OwnList | None] | None = None
    """Reads the text of a list in the game's own layouts. On None, the usual reader tries."""
    group_words: Set[str] = frozenset()
    """Those that head a group of cards, in the singular."""
    outside_headings: Set[str] = frozenset()
    """Those of cards that are no part of the deck, without spaces or capitals."""
    zone_tags: Mapping[str, re.Pattern[str]] = field(default_factory=dict, hash=False)
    """What puts a card into a zone when it is found in a tag after the name, by the zone's id."""
    is_sideboard_after_gap: Callable[[int, int], bool] = lambda above, below: above >= 60 and 2 <= below <= 15
    """Decides by the cards on each side of a list's only gap. One card apart is more likely a leader."""
    find_zones: Callable[[Deck, DeckFormat, Mapping[str, Card]], Deck] = lambda deck, deck_format, cards: deck
    """Fills the zones that a list shows only by its order, once the format is known."""
    title_of: Callable[[str], str] = lambda written: written
    """Gives what a card's copies share, for a list that is read with no catalogue."""
    preamble_end: re.Pattern[str] = _NEVER
    """A line above the cards, such that all before it describes the deck."""
    may_double: Callable[[Card], bool] = lambda card: False
    """Whether a mark can list the card twice."""
    double_before: re.Pattern[str] = _NEVER
    """Such a mark before the card's name, or before any word of it."""
    double_note: str = ""
    count_after: re.Pattern[str] = _NEVER
    """A remark that ends a line. Its one group is the count, and without that it is such a mark."""
