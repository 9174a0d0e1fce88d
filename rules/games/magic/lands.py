"""Gives a deck from a pool the lands that its spells need."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from rules.card_habits import Chooser, Resources
from rules.cards import Card
from rules.games.magic.cards import BASIC_LANDS, COLOURS, as_magic, colour_words

_SPELL_SHARE = 23 / 40
_MOST_DRAFTED_LANDS = 0.4
_FEWEST_LANDS, _FEWEST_LANDS_ADDED, _MOST_LANDS = 0.3, 0.35, 0.45
_CASTABLE_SHARE = 0.8
"""Below 1, as a player may have plans for a few cards that their lands cannot pay for."""
_FEWEST_SOURCES = {0: 3, 3: 4, 6: 6}
"""By how many symbols of the colour a deck has at least."""
_CURVE: Mapping[int | None, float] = {1: 0.1, 2: 0.27, 3: 0.25, 4: 0.19, 5: 0.12, 6: 0.07}
_FOR_ANY_COLOUR = re.compile(r"mana of (?:any|the chosen) (?:one )?color(?! among)|library for a basic land card", re.I)
_FOR_MORE_MANA = re.compile(r"\{\d\}, \{T\}[^:\n]*: Add[^\n]*")
_SEARCH = re.compile(r"search your library for [^.,]*(?:, \w+)*[^.,]* card", re.I)


def _gives(land: Card) -> frozenset[str]:
    card = as_magic(land)
    if _FOR_ANY_COLOUR.search(_FOR_MORE_MANA.sub("", card.text)) and "only" not in card.text:
        return frozenset(colour_words(COLOURS.keys()))
    named = " ".join([card.front.type, *_SEARCH.findall(card.text)])
    by_type = {basic.faction for basic in BASIC_LANDS if basic.name in named}
    return card.factions.union(colour_words(card.colour_identity | by_type))


def _has_its_lands(deck: Sequence[Card]) -> bool:
    spells, lands = _spells_and_lands(deck)
    colours = frozenset().union(*map(_gives, lands))
    castable = sum(card.is_payable_with(colours) for card in spells)
    has_both = _FEWEST_LANDS * len(deck) <= len(lands) <= (1 - _FEWEST_LANDS_ADDED) * len(deck)
    return has_both and castable >= _CASTABLE_SHARE * len(spells)


def _spells_and_lands(cards: Sequence[Card]) -> tuple[list[Card], list[Card]]:
    return [card for card in cards if not card.is_resource], [card for card in cards if card.is_resource]


def _with_lands(
    work: Sequence[Card], rest: Sequence[Card], basics: Sequence[Card], size: int, best: Chooser
) -> list[Card]:
    (own_spells, own_lands), (other_spells, other_lands) = _spells_and_lands(work), _spells_and_lands(rest)
    own_basics = [card for card in own_lands if card in basics]
    drafted = [card for card in own_lands if card not in basics] if work else other_lands
    room = round(size * _SPELL_SHARE)
    fewest_lands = _FEWEST_LANDS if len(own_lands) >= size * _FEWEST_LANDS else _FEWEST_LANDS_ADDED
    if is_cut_down := len(own_spells) <= size - round(size * fewest_lands):
        room = max(len(own_spells), min(room, size - min(len(own_lands), round(size * _MOST_LANDS))))
    spells = best(own_spells, other_spells, room, own_basics, [*basics, *drafted])
    demand, room = _demand(spells), size - len(spells)
    if work and is_cut_down:
        kept = [card for card in own_basics if card.faction_key in demand]
        deck = spells + drafted[:room] + _basic_lands(spells, drafted[:room], basics, room - len(drafted), kept)
        if _has_its_lands(deck):
            return deck
    # In a deck that still holds most of the pool, a land may be nobody's choice.
    useful = [card for card in drafted if len(_gives(card).intersection(demand)) >= min(len(_gives(card)) or 1, 2)]
    useful = sorted(useful, key=lambda card: -len(_gives(card).intersection(demand)))
    useful = useful[: int(room * _MOST_DRAFTED_LANDS)]
    return spells + useful + _basic_lands(spells, useful, basics, room - len(useful))


def _basics_for(drafted: Sequence[Card], basics: Sequence[Card], size: int, is_exact: bool) -> list[Card]:
    """Fills the deck if that gives it a usual share of lands, and otherwise adds the usual share."""
    spells, lands = _spells_and_lands(drafted)
    wanted = size - len(spells)
    if wanted > round(size * _MOST_LANDS) or (is_exact and wanted < round(size * _FEWEST_LANDS_ADDED)):
        wanted = size - round(size * _SPELL_SHARE)
    elif wanted < round(size * _FEWEST_LANDS_ADDED):
        wanted = round(len(spells) / _SPELL_SHARE) - len(spells)
    return _basic_lands(spells, lands, basics, wanted - len(lands))


def _demand(spells: Sequence[Card]) -> dict[str, float]:
    """Counts the coloured symbols. A hybrid one counts for the colour that the other symbols ask for most."""
    needs = [need for card in spells for need in card.needs]
    demand = defaultdict[str, float](float)
    for need in sorted(needs, key=len):
        demand[max(sorted(need), key=lambda colour: demand.get(colour, 0))] += 1
    return dict(demand)


def _basic_lands(
    spells: Sequence[Card], drafted: Sequence[Card], basics: Sequence[Card], number: int, own: Sequence[Card] = ()
) -> list[Card]:
    """Picks the player's `own` basic lands, then enough to support each colour, then in proportion to the costs."""
    demand = _demand(spells)
    weights = {land: demand[land.faction_key] for land in basics if land.faction_key in demand}
    weights = weights or dict.fromkeys(basics, 1)
    sources = Counter(colour for land in drafted for colour in _gives(land))
    wanted, added = Counter(own), Counter[Card]()

    def urgency(land: Card) -> tuple[bool, int, float]:
        held = sources[land.faction_key] + added[land]
        fewest = max(least for symbols, least in _FEWEST_SOURCES.items() if weights[land] >= symbols)
        # A land that searches needs a basic one to find.
        lacking = max(fewest - held, not added[land])
        return added[land] < wanted[land], lacking, weights[land] / (2 * held + 1)

    for _ in range(number):
        added[max(weights, key=urgency)] += 1
    return list(added.elements())


LANDS = Resources(_has_its_lands, _with_lands, _basics_for, _gives, _CURVE)
