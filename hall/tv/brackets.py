"""Cuts a stage's brackets down to what can be read across a shop."""

from collections.abc import Sequence
from dataclasses import dataclass

from stores.access import Actor
from tournaments.models import Event, Stage
from tournaments.stages.queries.brackets import DrawnHalf, DrawnTie, drawings_of

_COLUMNS = 4
_TIES_IN_A_COLUMN = 8


@dataclass(frozen=True)
class Column:
    title: str
    ties: Sequence[DrawnTie]
    merges: bool

    @property
    def has_names(self) -> bool:
        return any(player.entry for tie in self.ties for player in tie.players)


@dataclass(frozen=True)
class BracketPage:
    division: str
    title: str
    columns: Sequence[Column]

    @property
    def tables(self) -> set[int | None]:
        matches = (tie.match for column in self.columns for tie in column.ties)
        return {match.table for match in matches if match and not match.has_result}


def bracket_pages(event: Event) -> list[BracketPage]:
    """Returns a page for each side of each division's bracket, once it has someone on it."""
    pages = []
    for drawing in drawings_of(Actor(), event, event.stage):
        halves = list(drawing.halves)
        if event.stage.structure == Stage.Structure.DOUBLE and len(halves) > 1 and not halves[-1].title:
            finals = halves.pop()
            halves[0] = DrawnHalf(halves[0].title, [*halves[0].columns, *finals.columns])
        for half in halves:
            columns = _around_the_current_round(half)
            if any(column.has_names for column in columns):
                pages.append(BracketPage(drawing.divisions, half.title, columns))
    return pages


def _around_the_current_round(half: DrawnHalf) -> list[Column]:
    columns = [Column(*column) for column in half.drawn_columns if len(column[1]) <= _TIES_IN_A_COLUMN]
    begun = [at for at, column in enumerate(columns) if any(tie.match for tie in column.ties)]
    first = max(min(max(begun, default=0) - 1, len(columns) - _COLUMNS), 0)
    return columns[first : first + _COLUMNS]
