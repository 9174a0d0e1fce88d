"""Counts a deck by whatever its game's players look at."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from cards.sets.queries.search import facet_values
from rules.cards import Card
from rules.game import Game


class Chart(NamedTuple):
    label: str
    bars: Mapping[str, int]

    @property
    def most(self) -> int:
        return max([1, *self.bars.values()])


def charts_of(cards: Sequence[Card], game: Game) -> Iterator[Chart]:
    for column, label in game.facets.items():
        if counts := Counter(value for card in cards for value in facet_values(card, column)):
            yield Chart(label, dict(sorted(counts.items())))
