"""Chooses the TV's slides and their order. Whoever looks at it is the public."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil
from typing import Any

from hall.printing.queries import by_name, pod_seats_by_name
from hall.tv.brackets import bracket_pages
from hall.tv.podium import podium_of
from hall.tv.queries import TvEvent
from tournaments.decks.queries.names import field_of
from tournaments.entries.queries.waiting import seats_of
from tournaments.models import Event
from tournaments.rounds.queries.rounds import has_results
from tournaments.standings.queries import in_divisions, public_standings

_LINES = 40


@dataclass(frozen=True)
class Slide:
    board: TvEvent
    kind: str
    lines: Sequence[Any]
    number: int = 1
    of: int = 1
    division: str = ""
    title: str = ""

    @property
    def topic(self) -> str:
        """Returns a key that all pages of one list share, and that changes with each round."""
        return f"{self.board.event.code}-{self.kind}-{self.board.round.pk if self.board.round else 0}"

    @property
    def tells_seats(self) -> bool:
        return self.kind in ("pairings", "pods", "bracket")


def slides_for(boards: Sequence[TvEvent]) -> list[Slide]:
    """Puts the newest pairings first. While people look for their seats, no event's standings are shown."""
    paired = {at: board.just_paired_at for at, board in enumerate(boards)}
    fresh = [at for _, at in sorted(((when, at) for at, when in paired.items() if when), reverse=True)]
    order = [*fresh, *(at for at in paired if at not in fresh)]
    return [slide for at in order for slide in _slides_of(boards[at], with_standings=not fresh)]


def _slides_of(board: TvEvent, with_standings: bool) -> list[Slide]:
    event = board.event
    if event.status == Event.Status.SIGNUP:
        return [Slide(board, "join", [seats_of(event)])]
    if event.status == Event.Status.DRAFTING:
        return _paged(board, "pods", pod_seats_by_name(event))
    slides, is_finished = _round_slides(board), event.status == Event.Status.FINISHED
    if not (with_standings or is_finished) or not has_results(event):
        return slides
    podiums, standings = [], []
    for division, rows in in_divisions(public_standings(event)).items():
        steps = podium_of(rows) if is_finished else []
        if steps:
            podiums.append(Slide(board, "podium", steps, division=division.name))
        if len(rows) > sum(len(step.rows) for step in steps):
            standings += [replace(page, division=division.name) for page in _paged(board, "standings", rows)]
    slides += _numbered(podiums)
    if with_standings:
        slides += _numbered(standings) + _paged(board, "field", field_of(event)[:_LINES])
    return slides


def _round_slides(board: TvEvent) -> list[Slide]:
    """Returns the pairings and the brackets. One bracket that has every table needs no list beside it."""
    pages = bracket_pages(board.event) if board.round and board.event.stage.is_elimination else []
    brackets = [Slide(board, "bracket", page.columns, division=page.division, title=page.title) for page in pages]
    says_it_all = len(pages) == 1 and pages[0].tables >= set(board.open_tables)
    pairings = by_name(board.matches) if board.is_being_played and not says_it_all else []
    return _paged(board, "pairings", pairings) + _numbered(brackets)


def _paged(board: TvEvent, kind: str, lines: Sequence[Any]) -> list[Slide]:
    """Splits the lines evenly over slides, so that the last one does not hold a single name."""
    pages = ceil(len(lines) / _LINES)
    cuts = [ceil(len(lines) * page / pages) for page in range(pages + 1)] if pages else []
    return _numbered([Slide(board, kind, lines[cuts[page] : cuts[page + 1]]) for page in range(pages)])


def _numbered(slides: Sequence[Slide]) -> list[Slide]:
    return [replace(slide, number=number, of=len(slides)) for number, slide in enumerate(slides, 1)]
