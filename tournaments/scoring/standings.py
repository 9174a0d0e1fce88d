"""Ranking players by points, then by each tiebreak in turn."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Generic

from tournaments.scoring.results import Outcome, P, Result
from tournaments.scoring.systems import Scoring
from tournaments.scoring.tally import Tally
from tournaments.scoring.tiebreaks import TIEBREAKS


@dataclass(frozen=True)
class Standing(Generic[P]):
    """A row of the table. In the match record a bye is a win, and a missed round is a loss."""

    rank: int
    player: P
    points: int
    wins: int
    losses: int
    draws: int
    tiebreaks: dict[str, Fraction]


def standings(players: Sequence[P], results: Iterable[Result[P]], scoring: Scoring) -> list[Standing[P]]:
    """A row for each of `players`, whose order is the last tiebreak.

    Anyone else in `results` gets no row, but still counts as an opponent.
    """
    return ranked(players, Tally(players, results, scoring))


def ranked(players: Sequence[P], tally: Tally[P]) -> list[Standing[P]]:
    records = tally.records
    columns = {name: tally.column(TIEBREAKS[name].rate, TIEBREAKS[name].depth) for name in tally.scoring.tiebreaks}
    # Sorting is stable even in reverse, so each pass keeps the order of the lesser keys among those who tie on it.
    order = list(players)
    for column in reversed(columns.values()):
        order.sort(key=column.numerators.__getitem__, reverse=True)
    order.sort(key=lambda player: records[player].points, reverse=True)
    return [
        Standing(
            rank=rank,
            player=player,
            points=records[player].points,
            wins=records[player].outcomes.count(Outcome.WIN),
            losses=records[player].outcomes.count(Outcome.LOSS),
            draws=records[player].outcomes.count(Outcome.DRAW),
            tiebreaks={name: column[player] for name, column in columns.items()},
        )
        for rank, player in enumerate(order, start=1)
    ]
