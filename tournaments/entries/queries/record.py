"""Adds up a player's record from the matches that their page has loaded already."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from common.nouns import count
from tournaments.entries.queries.situation import OwnMatch, Situation
from tournaments.models import Event, Match
from tournaments.scoring.results import Result, Side
from tournaments.scoring.systems import Scoring


@dataclass(frozen=True)
class OwnRound:
    played: OwnMatch
    points: int | None
    """None without a result, and in a playoff."""

    @property
    def against(self) -> str:
        return self.played.against or self.played.match.get_kind_display()

    @property
    def note(self) -> str:
        return self.played.match.round.name if self.points is None else count(self.points, "point")


@dataclass(frozen=True)
class OwnRecord:
    """The figures are those of the standings. Someone who played only a playoff has its matches, and no points."""

    rounds: Sequence[OwnRound]
    wins: int
    losses: int
    draws: int
    points: int | None
    is_before_cut: bool


def record_of(event: Event, situation: Situation) -> OwnRecord:
    scoring = event.stage.scoring
    rounds = [
        OwnRound(played, _points(scoring, played))
        for played in situation.matches
        if played is not situation.now or played.match.status != Match.Status.OPEN
    ]
    stages = [played.match.round.stage for played in situation.matches]
    for_points = [stage for stage in stages if not stage.is_playoff]
    since = max((stage.first_round or 1 for stage in for_points if not stage.keeps_points), default=1)
    counted = [each for each in rounds if each.points is not None and each.played.match.round.number >= since]
    verdicts = Counter(
        each.played.verdict for each in (counted if for_points else rounds) if each.played.match.has_result
    )
    points = sum(each.points or 0 for each in counted) if for_points else None
    is_before_cut = bool(for_points) and stages[-1].is_playoff
    return OwnRecord(rounds, verdicts["won"], verdicts["lost"], verdicts["drew"], points, is_before_cut)


def _points(scoring: Scoring, played: OwnMatch) -> int | None:
    match, stage = played.match, played.match.round.stage
    if stage.is_playoff or not match.has_result:
        return None
    sides = tuple(
        Side(each.entry_id, each.games_won, each.points, each.place) for each in (played.own, *played.opponents)
    )
    result = Result(match.round.number, sides, match.draws, all(side.place == 2 for side in sides), stage.full_table)
    listed = stage.achievement_list if played.own.achievements else []
    return scoring.match_points(result)[0] + sum(
        each.points for at, each in enumerate(listed) if at in played.own.achievements
    )
