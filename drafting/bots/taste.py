"""Rates how much a drafter wants a card, given the picks so far."""

from collections.abc import Sequence

from drafting.bots.yardstick import AVERAGE, Yardstick, count_costs
from rules.cards import Card, count_factions
from rules.machine import CardId

FACTIONS_IN_A_DECK = 2

_SAMPLE = 41
_PICKS_TO_COMMIT = 8
_FACTION_PULL, _COST_PULL = 0.6, 0.4
_NEUTRAL_FIT = 0.6


class Taste:
    def __init__(self, cards: Sequence[Card]) -> None:
        self._cards, self._yardstick = cards, Yardstick(cards)

    def rate(self, offered: Sequence[CardId], held: Sequence[CardId]) -> list[float]:
        """Says what each offered card is worth to a drafter who holds some others. This is a `Rater`."""
        wants = _Wants(self._cards, held, offered)
        # Squared, because one card that makes the deck is worth more than two that do not.
        return [(max(wants.appeal(self._cards[card_id]), 0.01) / wants.usual_appeal) ** 2 for card_id in offered]

    def strength(self, card: Card) -> float:
        """Rates a card's own power from 0 to 1, whatever is held."""
        return self._yardstick.strength(card)


def taste_of(cards: Sequence[Card]) -> Taste:
    return Taste(cards)


class _Wants:
    def __init__(self, cards: Sequence[Card], picks: Sequence[CardId], offered: Sequence[CardId]) -> None:
        # A sample stands in for the set, so that a move takes no longer in a huge cube.
        sample = {place * len(cards) // _SAMPLE for place in range(_SAMPLE)}
        self._yardstick = Yardstick([cards[card_id] for card_id in sample.union(offered)])
        held = [cards[card_id] for card_id in picks]
        self._factions, self._costs = count_factions(held), count_costs(held)
        self._favourites = dict(self._factions.most_common(FACTIONS_IN_A_DECK))
        self._commitment = min(len(held) / _PICKS_TO_COMMIT, 1)

    @property
    def usual_appeal(self) -> float:
        return AVERAGE + self._commitment * _FACTION_PULL * AVERAGE

    def appeal(self, card: Card) -> float:
        return self._yardstick.strength(card) + self._suitability(card)

    def _suitability(self, card: Card) -> float:
        fit = min(map(self._fit, card.factions), default=_NEUTRAL_FIT)
        return self._commitment * (_FACTION_PULL * fit + _COST_PULL * self._yardstick.cost_gap(card, self._costs))

    def _fit(self, faction: str) -> float:
        """Rates a faction from 0 to 1: half for being a favourite, half for how near it is to the first."""
        return ((faction in self._favourites) + self._factions[faction] / max(self._favourites.values(), default=1)) / 2
