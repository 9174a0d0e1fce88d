"""Ranking players by points, then by each tiebreak in turn."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Generic

from tournaments.scoring.records import Record
from tournaments.scoring.results import Outcome, P, Result
from tournaments.scoring.systems import Scoring
from tournaments.scoring.tiebreaks import TIEBREAKS, Tally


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
    records = _records(players, results, scoring)
    tally = Tally(records, scoring.win, scoring.floor)
    columns = {name: TIEBREAKS[name].compute(tally) for name in scoring.tiebreaks}
    tiebreaks = {player: {name: column[player] for name, column in columns.items()} for player in players}
    # Sorting is stable even in reverse, so those who tie on everything keep their order.
    ranked = sorted(players, key=lambda player: (records[player].points, *tiebreaks[player].values()), reverse=True)
    return [
        Standing(
            rank=rank,
            player=player,
            points=records[player].points,
            wins=records[player].outcomes.count(Outcome.WIN),
            losses=records[player].outcomes.count(Outcome.LOSS),
            draws=records[player].outcomes.count(Outcome.DRAW),
            tiebreaks=tiebreaks[player],
        )
        for rank, player in enumerate(ranked, start=1)
    ]


def _records(players: Sequence[P], results: Iterable[Result[P]], scoring: Scoring) -> dict[P, Record[P]]:
    records: dict[P, Record[P]] = defaultdict(Record, {player: Record() for player in players})
    for result in results:
        for side, outcome, points in zip(result.sides, result.outcomes(), scoring.match_points(result), strict=True):
            records[side.player].add(result, side, outcome, points)
    return records
