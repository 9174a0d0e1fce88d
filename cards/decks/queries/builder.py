"""What the deck builder shows, for a saved deck or a deck from a pool."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from django.utils.translation import gettext as _

from cards.decks.queries.charts import Chart
from cards.decks.queries.verdicts import MAIN_PART, CheckedDeck, Referee
from cards.piles import COLUMNS, Pile, columns_of
from rules.cards import Card, count_factions
from rules.decks.zones import MAIN, SIDEBOARD, Zone
from rules.game import Game

Placings = Mapping[str, Mapping[str, str]]
"""The piles that a player has put cards in: for each grouping, a `pile_id` by card name."""


class Area(NamedTuple):
    """A zone on the page. Zones that cards find by their type share the main deck's part."""

    zone: Zone
    part: str
    by: str
    """Its grouping, until the player chooses another."""
    takes_cards: bool = True


@dataclass(frozen=True)
class Builder:
    game: Game
    areas: Sequence[Area]
    parts: Mapping[str, Counter[str]]
    main: Sequence[Card]
    """The cards that the curve and the counts are of."""
    cards: Sequence[Card]
    """Every card that the page draws."""
    placings: Placings
    homes: Mapping[str, str] = field(default_factory=dict)
    """The zone of each card in the main part."""
    free_cards: Sequence[Card] = ()
    is_pool: bool = False
    """Cards only move between the deck and the sideboard."""

    @property
    def state(self) -> str:
        return json.dumps({"parts": self.parts, "piles": self.placings, "homes": self.homes})

    @cached_property
    def blanks(self) -> list[Card]:
        """Returns a nameless card of each cost in its range, so that a pile can be chosen while it is empty."""
        costs = [card.cost for card in self.cards if card.cost is not None and not card.is_resource]
        if not costs:
            return []
        lowest, highest = self.game.card_type.cost_range
        last = min(max(costs) + (max(costs) > 1), highest)
        steps = range(max(lowest, min(1, *costs)), max(lowest, last) + 1)
        return [self.game.card_type("", cost=cost, game_id=self.game.id) for cost in steps]

    @property
    def curve(self) -> Chart | None:
        """Counts each card but the lands at the cost of the pile that it is in."""
        placed = self.placings.get("cost", {})
        known = {pile_id(card, "cost") for card in (*self.cards, *self.blanks)}
        sizes = Counter(
            placed[card.name] if placed.get(card.name) in known else pile_id(card, "cost")
            for card in self.main
            if not card.is_resource
        )
        bars = {pile.label: sizes[pile_id(pile.cards[0][0], "cost")] for pile in columns_of(self.blanks)}
        return Chart(self.game.words.cost, bars) if bars else None

    @property
    def factions(self) -> list[tuple[str, int]]:
        """Counts a card under each of its factions, and leaves out lands."""
        spells = [card for card in self.main if not card.is_resource]
        names = {card.word_key(name): name for card in spells for name in card.faction_names}
        return [(names.get(key, key), number) for key, number in count_factions(spells).most_common()]

    @property
    def kinds(self) -> list[tuple[str, int]]:
        """Counts creatures, other spells and lands, where its cards have such."""
        resources = sum(card.is_resource for card in self.main)
        creatures = sum(card.is_creature and not card.is_resource for card in self.main)
        has_creatures = any(card.is_creature for card in self.cards)
        kinds = [
            (_("Creatures"), creatures, has_creatures),
            (_("Other") if has_creatures else _("Cards"), len(self.main) - creatures - resources, True),
            (_(self.game.card_type.resources_title), resources, any(card.is_resource for card in self.cards)),
        ]
        return [(label, number) for label, number, is_shown in kinds if is_shown]


def pool_builder(
    game: Game, main: Sequence[Card], sideboard: Sequence[Card], free_cards: Sequence[Card], placings: Placings
) -> Builder:
    has_curve = len({card.cost for card in (*main, *sideboard)} - {None}) > 2
    areas = [Area(MAIN, MAIN_PART, "cost" if has_curve else "faction"), Area(SIDEBOARD, SIDEBOARD.id, "faction")]
    parts = {MAIN_PART: Counter(card.name for card in main), SIDEBOARD.id: Counter(card.name for card in sideboard)}
    cards = list(dict.fromkeys([*main, *sideboard, *free_cards]))
    return Builder(game, areas, parts, main, cards, placings, free_cards=free_cards, is_pool=True)


def saved_builder(sheet: CheckedDeck, referee: Referee, placings: Placings) -> Builder:
    zones = {zone: cards for zone, cards in sheet.zones.items() if zone.is_in(referee.format.rules)}
    if referee.format.allows_sideboard and all(zone.id != SIDEBOARD.id for zone in zones):
        zones |= {zone: [] for zone in referee.zones if zone.id == SIDEBOARD.id}
    targets = {zone.id for zone, _part in targets_of(referee)}
    areas = [
        Area(zone, zone.id if zone.id in sheet.parts else MAIN_PART, sheet.game.deck_piles, zone.id in targets)
        for zone in zones
    ]
    homes = {card.name: area.zone.id for area in areas if area.part == MAIN_PART for card in zones[area.zone]}
    cards = list(dict.fromkeys(card for cards in zones.values() for card in cards))
    return Builder(sheet.game, areas, sheet.parts, sheet.main, cards, placings, homes)


def targets_of(referee: Referee) -> list[tuple[Zone, str]]:
    """Lists the zones that a player adds cards to, the main deck first, each with its part."""
    closed = () if referee.format.allows_sideboard else (SIDEBOARD.id,)
    targets = {zone.id: zone for zone in referee.zones if not zone.cards and zone.id not in closed}
    return [(targets.pop(MAIN.id), MAIN_PART), *((zone, part) for part, zone in targets.items())]


def pile_id(card: Card, by: str) -> str:
    """Names a card's own pile. The page also sorts piles by it."""
    return json.dumps(COLUMNS[by].key(card))


class PileHead(NamedTuple):
    by: str
    id: str
    pile: Pile
    is_spare: bool
    """The deck shows it even while it is empty."""


def pile_heads(cards: Sequence[Card], blanks: Sequence[Card] = ()) -> list[PileHead]:
    """Lists every pile that the cards can make. A blank makes only a pile of its cost."""
    return [
        PileHead(by, pile_id(pile.cards[0][0], by), pile, any(card in blanks for card, _copies in pile.cards))
        for by in COLUMNS
        for pile in columns_of(cards, by, blanks if by == "cost" else ())
    ]


def with_placings(had: Placings, changes: Placings, names: Sequence[str]) -> dict[str, dict[str, str]]:
    """Applies changes, and keeps only what concerns the named cards. An empty id puts a card back in its own pile."""
    kept = set(names)
    merged = {by: {**had.get(by, {}), **changes.get(by, {})} for by in COLUMNS}
    return {
        by: placed
        for by, piles in merged.items()
        if (placed := {name: pile for name, pile in piles.items() if pile and name in kept})
    }
