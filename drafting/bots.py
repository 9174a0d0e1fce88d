"""Picks for bots and for players who run out of time, from the seat's view alone."""

from collections.abc import Sequence

from rules.cards import Card
from rules.dice import Dice
from rules.machine import Move, View

# Attack plus defense of an ordinary creature that is free, and what each point of cost adds to that.
_FREE_STATS, _STATS_PER_COST = 4, 10
_FACTION_PULL = 1.5
_PICKS_TO_COMMIT = 8
_WHIM = 0.3


def choose_pick(view: View, moves: Sequence[Move], cards: Sequence[Card], dice: Dice) -> Move:
    factions = [cards[card_id].faction_key for card_id in view.zones["picks"]]

    def appeal(move: Move) -> float:
        card = cards[move["pick"]]
        fit = factions.count(card.faction_key) / max(len(factions), _PICKS_TO_COMMIT)
        return _strength(card) + _FACTION_PULL * fit + _WHIM * dice.below(100) / 100

    return max(moves, key=appeal)


def _strength(card: Card) -> float:
    """About 1 for an ordinary card."""
    abilities = min(len(card.text.splitlines()) + len(card.discard_pile_text.splitlines()), 3)
    if card.attack is None or card.defense is None:
        body = 1.0
    else:
        body = min((card.attack + card.defense) / (_FREE_STATS + _STATS_PER_COST * max(card.cost or 0, 0)), 1.5)
    return 0.6 * body + 0.2 * abilities + 0.2 * card.one_copy
