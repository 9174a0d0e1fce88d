"""Puts the best of a finished event on a podium."""

from collections.abc import Sequence
from dataclasses import dataclass

from tournaments.standings.queries import Ranked

_STEPS = 3
_ROOM_ON_A_STEP = 4


@dataclass(frozen=True)
class Step:
    place: int
    rows: Sequence[Ranked]
    is_on_tiebreaks: bool = False
    """Whether the next in the standings has as many points."""


def podium_of(division: Sequence[Ranked]) -> list[Step]:
    """Returns the steps, best first. Where a playoff has no winner, those who got furthest share the top one."""
    rows = [row for row in division if not row.is_set_back]
    if not rows:
        return []
    top = rows[:1] if rows[0].has_won else [row for row in rows if row.reached == rows[0].reached]
    if len(top) > _ROOM_ON_A_STEP:
        return []
    steps = [top, *([row] for row in rows[len(top) : _STEPS])]
    return [Step(step[0].place, step, _is_level_with_next(step[0], rows)) for step in steps]


def _is_level_with_next(row: Ranked, rows: Sequence[Ranked]) -> bool:
    return not row.reached and any(
        (below.stage_number, below.standing.points) == (row.stage_number, row.standing.points)
        for below in rows[row.place : row.place + 1]
    )
