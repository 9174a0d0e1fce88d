"""Describes a game. Each folder in `rules.games` defines one."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from rules.card_habits import CardFile, ListHabits, Resources
from rules.cards import Card
from rules.catalogue import CardData
from rules.collation.boosters import Booster
from rules.decks import Deck, DeckFormat, Verdict, judge
from rules.decks.counting import RuleKind
from rules.decks.layouts import Layout
from rules.decks.naming import name_by_factions
from rules.decks.zones import MAIN, SIDEBOARD, Zone
from rules.engine import Engine
from rules.event_program import EventProgram
from rules.players import USUAL_DIVISIONS, Divisions, PlayerId
from rules.scorepads.catalogue import PadKind
from rules.table_kinds import COMMON_TABLES, TableKind


@dataclass(frozen=True)
class ReadyMade:
    """Holds the settings for a kind of event, over the game's `event_defaults`."""

    id: str
    name: str
    how: str
    """`{format}` stands for the summary of its draft format."""
    settings: Mapping[str, Any]
    takes_any_cards: bool = False
    """The event is then of whichever game its cards are."""


def with_boosters(format_id: str, minutes: int, **sizes: int) -> dict[str, Any]:
    """Returns the settings for drafting or opening real boosters, with so many minutes to have a deck ready."""
    return {"format": format_id, "on_paper": True, "paper_minutes": minutes, "sizes": sizes}


@dataclass(frozen=True)
class StarterSet:
    """Names cards that come with Drafthall, in the file `starter-set.csv` of a package."""

    name: str
    """An upgrade finds the stored set by it, so it never changes."""
    package: str


@dataclass(frozen=True)
class Words:
    """The words that the game's players use for things."""

    faction: str = "faction"
    cost: str = "cost"
    free_cards: str = "Free cards"


@dataclass(frozen=True)
class Game:
    id: str
    """Stored with card sets, formats, decks and events, so it never changes."""
    name: str
    recognises: Callable[[str, Sequence[Card]], bool] = lambda name, cards: False
    """Says whether a card list with this name looks like the game's. Only an import asks."""
    words: Words = field(default_factory=Words)
    player_id: PlayerId = field(default_factory=PlayerId)
    """What its publisher knows a player by."""
    divisions: Divisions = USUAL_DIVISIONS
    """Those of an event that has divisions and names none."""

    starter_set: StarterSet | None = None
    """A game with an engine needs one, for its ready-made decks."""
    card_type: type[Card] = Card
    card_data: CardData | None = None
    """Its public catalogue, which a store downloads or uploads."""
    boosters: Sequence[Booster] = ()
    """The usual packs of a set from its catalogue. The first that suits the set is taken."""
    is_on_cube_cobra: bool = False
    """Cubes that are fetched from there are this game's."""
    facets: Mapping[str, str] = field(default_factory=dict, hash=False)
    """Further columns by which the builder filters cards and charts a deck, each with its label."""
    deck_piles: str = "faction"
    """What its players sort a constructed deck by: "faction", "cost" or "type"."""
    card_files: Sequence[CardFile] = ()
    free_cards: Sequence[Card] = ()
    """Those that a deck from a pool may add in any number."""
    resources: Resources | None = None

    zones: Sequence[Zone] = (MAIN, SIDEBOARD)
    """In the order in which a deck is shown. `MAIN` is always among them."""
    deck_formats: Sequence[DeckFormat] = ()
    rule_kinds: Mapping[str, RuleKind] = field(default_factory=dict)
    """Kinds of deck rule that only its formats use. Formats store their keys, so each begins with the game's id."""
    deck_name: Callable[[Deck, Mapping[str, Card]], str] = name_by_factions
    """Names a deck after its commander, leader or colours. The cards may lack some of its names."""
    deck_word: str = ""
    """What `deck_name` goes by. With one, statistics group constructed decks by that name and not by faction."""
    is_copy_limit_firm: bool = False
    """No card allows more copies than a format does, so copies can be checked without card data."""
    judge: Callable[[Deck, DeckFormat, Mapping[str, Card], str], Verdict] = judge
    format_note: Callable[[DeckFormat], str] = lambda deck_format: ""
    """Gives a remark to show under a format's rules."""
    list_habits: ListHabits = field(default_factory=ListHabits)
    deck_layouts: Mapping[str, Layout] = field(default_factory=dict)
    """Further layouts for export, by the ending of their address."""
    engine: Engine | None = None
    """Referees it online."""
    label: str = ""
    """Names its ratings and seasons, if not `name`. Stores' ratings are kept under it, so it never changes."""
    tables: Sequence[TableKind] = COMMON_TABLES
    scorings: Sequence[Mapping[str, Any]] = ()
    """Its own scoring presets, as a stage stores them."""
    event_defaults: Mapping[str, Any] = field(default_factory=dict, hash=False)
    """The settings in which its events differ from plain Swiss."""
    format_defaults: Mapping[str, Mapping[str, Any]] = field(default_factory=dict, hash=False)
    """The settings in which a format's events differ from the game's others, by the format's id."""
    cut_defaults: Mapping[str, Any] = field(default_factory=dict, hash=False)
    """The settings in which a bracket differs from the rounds before it."""
    lead_wins_at_time: bool = True
    """If not, and the event has no draws, both lose a match that neither has finished winning."""
    ready_made: Sequence[ReadyMade] = ()
    scorepad: PadKind | None = None
    event_program: EventProgram | None = None
    """Its publisher's own tournament program."""

    def defaults_for(self, format_id: str) -> dict[str, Any]:
        return {**self.event_defaults, **self.format_defaults.get(format_id, {})}

    def adopt(self, cards: Iterable[Card]) -> list[Card]:
        """Reads the cards as this game's."""
        return [self.card_type.of(card, game_id=self.id) for card in cards]
