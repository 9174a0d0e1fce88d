"""An event's next step and what blocks it. Pages show it, and Celery takes it."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from rules.wording import listing
from tournaments.models import Event, Match, Round
from tournaments.queries.entries import active_entries, entries_to_seat
from tournaments.queries.rounds import current_round, open_tables
from tournaments.queries.seating import FEWEST_PLAYERS, plan_seating


class Action(StrEnum):
    START = "start"
    PAIR = "pair"
    FINISH = "finish"


@dataclass(frozen=True)
class NextStep:
    action: Action
    blocker: str
    round_number: int | None = None
    question: str = ""
    """Why it is left to the staff, even in an event that runs itself."""

    @property
    def key(self) -> str:
        return f"{self.action}:{self.round_number}" if self.round_number else self.action


def next_step(event: Event) -> NextStep | None:
    if event.is_over:
        return None
    if event.status == Event.Status.SIGNUP:
        return NextStep(Action.START, plan_seating(event.stage, entries_to_seat(event).count()).blocker)
    latest = current_round(event)
    played, blocker = (latest.number, _missing_results(latest)) if latest else (0, _unfinished_pods(event))
    if played >= (event.stage.rounds_planned or 0):
        return NextStep(Action.FINISH, blocker)
    if active_entries(event).count() < FEWEST_PLAYERS:
        question = "Too few players are left for another round. Put someone back in, or finish here."
        return NextStep(Action.FINISH, blocker, question=question)
    return NextStep(Action.PAIR, blocker, played + 1)


def _unfinished_pods(event: Event) -> str:
    drafting = list(event.stage.pods.filter(is_done=False).exclude(draft=None).values_list("number", flat=True))
    return f"The draft is still running in {_numbered('pod', drafting)}." if drafting else ""


def _missing_results(played: Round) -> str:
    tables = open_tables(played)
    silent = [table for table, status in tables if status == Match.Status.OPEN]
    disputed = [table for table, status in tables if status == Match.Status.DISPUTED]
    sentences = [
        f"No result yet from {_numbered('table', silent)}." if silent else "",
        f"The result is disputed at {_numbered('table', disputed)}." if disputed else "",
    ]
    return " ".join(filter(None, sentences))


def _numbered(noun: str, numbers: Sequence[object]) -> str:
    return f"{noun}{'' if len(numbers) == 1 else 's'} {listing(numbers)}"
