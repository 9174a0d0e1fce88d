"""Scores picks with a conditional logit: a card's own power, plus how it suits the cards that are held."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import cast

import numpy as np

from drafting.bots.features import Features, dot, squashed
from drafting.bots.traits import Floats
from rules.cards import Card
from rules.machine import CardId

_SAMPLE = 48
_SPREAD = 1.5
"""Spreads the strengths of a rated set about evenly from 0 to 1."""


@dataclass(frozen=True)
class Learned:
    """What people's picks add to the default weights, as plain JSON data. It goes by name, so the list may change."""

    weights: Mapping[str, float] = field(default_factory=dict)
    cards: Mapping[str, float] = field(default_factory=dict)
    affinities: Mapping[str, Mapping[str, float]] = field(default_factory=dict)
    """By faction and card: how much more the card is wanted by a pool that leans to the faction."""


class Taste:
    def __init__(self, features: Features, learned: Learned | None = None) -> None:
        learned, names = learned or Learned(), [card.name for card in features.cards]
        self._features = features
        self._weights = {name: weight + learned.weights.get(name, 0) for name, weight in features.defaults.items()}
        self._power = features.power(self._weights) + np.array([learned.cards.get(name, 0) for name in names])
        self._affinities = np.zeros((len(names), len(features.factions)))
        for column, faction in enumerate(features.factions):
            self._affinities[:, column] = [learned.affinities.get(faction, {}).get(name, 0) for name in names]
        self._strengths: dict[str, float] = dict(
            zip(names, squashed(_SPREAD * self._power).round(9).tolist(), strict=True)
        )
        # Stands in for the whole list, so that a pick takes no longer in a huge one.
        by_power = np.argsort(self._power.round(9), kind="stable")
        self._sample = by_power[(np.arange(_SAMPLE) * 2 + 1) * len(names) // (2 * _SAMPLE)].tolist() if names else []

    def scores(self, offered: Sequence[CardId], held: Sequence[CardId]) -> Floats:
        """Returns the log odds that a person who holds some cards takes each of the others."""
        features, cards = self._features, np.array(offered, dtype=np.intp)
        tallies = features.tally(held)[None]
        scores: Floats = self._power[cards] + dot(self._affinities.take(cards, axis=0), features.leanings(tallies))
        for name, values in features.in_context(tallies, slice(None), cards).items():
            scores += self._weights[name] * values
        return scores.round(9)  # so that no processor's last bit breaks a tie

    def favourite(self, offered: Sequence[CardId], held: Sequence[CardId]) -> CardId:
        return offered[int(self.scores(offered, held).argmax())]

    def rate(self, offered: Sequence[CardId], held: Sequence[CardId]) -> list[float]:
        """Says what each offered card is worth to a drafter who holds some others. This is a `Rater`."""
        scores = self.scores([*offered, *self._sample], held)
        # Odds would make a bomb worth hundreds of cards. Softplus keeps their order, and grows only in a line.
        worths = np.logaddexp(0, scores - scores[-_SAMPLE:].mean())
        return cast(list[float], (worths[:-_SAMPLE] / worths[-_SAMPLE:].mean()).tolist())

    def strength(self, card: Card) -> float:
        """Rates a card's own power from 0 to 1, whatever is held. A card from outside the list has none."""
        return self._strengths.get(card.name, 0.0)

    def order(self) -> list[Card]:
        """Lists the cards as it would take them with its first pick."""
        cards = self._features.cards
        return [cards[at] for at in np.argsort(-self.scores(range(len(cards)), []), kind="stable")]


def taste_of(cards: Sequence[Card], learned: Learned | None = None) -> Taste:
    return Taste(Features(cards), learned)
