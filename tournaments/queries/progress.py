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


def next_step(event: Event) -> NextStep | None:
    if event.is_over:
        return None
    if event.status == Event.Status.SIGNUP:
        return NextStep(Action.START, plan_seating(event.stage, entries_to_seat(event).count()).blocker)
    if event.status == Event.Status.DRAFTING:
        drafting = list(event.stage.pods.filter(is_done=False).values_list("number", flat=True))
        return NextStep(Action.PAIR, f"The draft is still running in {_numbered('pod', drafting)}.", round_number=1)
    latest = current_round(event)
    played, blocker = (latest.number, _missing_results(latest)) if latest else (0, "")
    if played >= (event.stage.rounds_planned or 0) or active_entries(event).count() < FEWEST_PLAYERS:
        return NextStep(Action.FINISH, blocker)
    return NextStep(Action.PAIR, blocker, played + 1)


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
