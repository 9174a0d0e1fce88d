"""Turns a card, and the cards that a drafter holds, into the numbers that a pick is scored by."""

from collections.abc import Mapping, Sequence
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from drafting.bots.traits import Floats, cost_of, traits_of
from drafting.bots.weights import default_weights
from rules.cards import Card, count_factions
from rules.games import game_of
from rules.machine import CardId

Indices = NDArray[np.intp]

_MOST_FACTIONS = 8
_WHOLE_DRAFT = 45
_FIRM, _LOOSE = 1.0, 0.3
"""How much a held card adds to the log odds of the decks that could play it. People commit at both speeds."""
_LEAST_CHANCE = 0.05
"""People take some cards that they will not play."""
_FAVOUR = 0.7
"""How much more a strong card commits its holder than a weak one."""
_SPLASH = 0.3


class Features:
    """Holds what can be worked out once for a card list. A deck has two factions, or one where there are only two."""

    def __init__(self, cards: Sequence[Card], defaults: Mapping[str, float] | None = None) -> None:
        self.cards, self.traits = cards, traits_of(cards)
        self.is_rated = bool(self.traits["rating"].any())
        self.defaults = defaults or default_weights(self.is_rated)
        self.factions = [faction for faction, _ in count_factions(cards).most_common(_MOST_FACTIONS)]
        in_a_deck = 2 if len(self.factions) > 2 else len(self.factions[:1])
        decks = list(map(set, combinations(self.factions, in_a_deck)))
        resources = game_of(cards).resources
        served = [resources.gives(card) if resources and card.is_resource else card.factions for card in cards]
        members = _table([[faction in own for faction in self.factions] for own in served], len(self.factions))
        self._fits = _table(
            [[_fit(card, own, deck) for deck in decks] for card, own in zip(cards, served, strict=True)], len(decks)
        )
        self._resource, counts = self.traits["resource"], members.sum(axis=1)
        self._coloured = (counts > 0) * (1 - self._resource)
        self._dual = (counts > 1) * self._resource
        self._first_chance = np.clip(
            self._fits.mean(axis=1), 1 / len(decks), in_a_deck / len(self.factions) if in_a_deck else 1
        )
        # A resource for every faction fits any pool, which must not make it a first pick.
        self._head_start = self._fits.mean(axis=1) - 1 / len(decks)
        costs = list(map(cost_of, cards))
        levels = sorted({cost for cost in costs if cost is not None})
        self._costs = _table([[cost == level for level in levels] for cost in costs], len(levels))
        usual_costs = self._costs.sum(axis=0) / max(self._costs.sum(), 1)

        pull = (counts > 0) * 2 * squashed(_FAVOUR * self.power(self.defaults))
        parts = [
            np.ones((len(cards), 1)),
            self._fits * pull[:, None],
            members * (pull / np.maximum(counts, 1))[:, None],
            self._costs - self._costs.sum(axis=1, keepdims=True) * usual_costs,
        ]
        self._tallies = np.hstack(parts)
        ends = np.cumsum([part.shape[1] for part in parts])
        self._of_decks, self._of_factions, self._of_costs = map(slice, ends, ends[1:])

    def power(self, weights: Mapping[str, float]) -> Floats:
        return sum((weights[name] * trait for name, trait in self.traits.items()), np.zeros(len(self.cards)))

    def tally(self, held: Sequence[CardId]) -> Floats:
        """Sums up a pool in one row."""
        return np.asarray(self._tallies.take(np.array(held, dtype=np.intp), axis=0).sum(axis=0))

    def leanings(self, tallies: Floats) -> Floats:
        """Returns how far each pool leans to each faction, where 0 is an even share."""
        held = tallies[:, self._of_factions]
        total = held.sum(axis=1, keepdims=True)
        return np.asarray((held - total / max(len(self.factions), 1)) / (total + 2))

    def in_context(self, tallies: Floats, pools: Indices | slice, offered: Indices) -> dict[str, Floats]:
        """Measures how each card suits a pool. `pools` has the row of `tallies` for each, unless there is one row."""
        support = tallies[:, self._of_decks]
        fits = self._fits.take(offered, axis=0)
        chance, loose_chance = (dot(_softmax(speed * support)[pools], fits) for speed in (_FIRM, _LOOSE))
        late = np.minimum(tallies[:, 0] / _WHOLE_DRAFT, 1)[pools]
        coloured, resource = self._coloured[offered], self._resource[offered]
        playable, loosely = (
            np.log((each + _LEAST_CHANCE) / (self._first_chance[offered] + _LEAST_CHANCE)) * coloured
            for each in (chance, loose_chance)
        )
        rating = self.traits["rating"][offered]
        return {
            "playable": playable,
            "playable, late": playable * late,
            "loosely playable": loosely,
            "several factions, late": self.traits["several factions"][offered] * late,
            "rating if playable": rating * chance,
            "rating, late": rating * late,
            "resource fits": (chance - self._head_start[offered]) * self._dual[offered],
            "resource, late": resource * late,
            "no faction, late": self.traits["no faction"][offered] * late,
            "rare but unplayable, late": self.traits["rarity"][offered] * (1 - chance) * late,
            "cost, late": self.traits["cost"][offered] * late,
            "surplus at its cost": dot(tallies[:, self._of_costs][pools], self._costs.take(offered, axis=0)) / 3,
        }


def squashed(powers: Floats) -> Floats:
    """Maps powers to between 0 and 1, with the median at a half."""
    return 1 / (1 + np.exp(np.median(powers) - powers)) if len(powers) else powers


def _fit(card: Card, factions: frozenset[str], deck: set[str]) -> float:
    """Rates from 0 to 1 how well a deck of these factions could use the card."""
    if card.is_resource:
        return float(len(factions & deck) >= min(len(factions), 2))
    if not factions or card.is_payable_with(deck):
        return 1.0
    return _SPLASH if len(factions & deck) > 1 else 0.0


def _table(rows: Sequence[Sequence[float]], width: int) -> Floats:
    return np.array(rows, dtype=float).reshape(len(rows), width)


def _softmax(scores: Floats) -> Floats:
    odds = np.exp(scores - scores.max(axis=1, keepdims=True))
    return np.asarray(odds / odds.sum(axis=1, keepdims=True))


def dot(left: Floats, right: Floats) -> Floats:
    return np.asarray(np.einsum("ij,ij->i", left, right))
