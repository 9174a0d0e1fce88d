"""Collects a store's running events and what needs its staff, with no query for each event, table or call."""

from collections import Counter, defaultdict
from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import lru_cache

from django.db.models import Prefetch, Q
from django.utils import timezone
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from stores.models import Store
from tournaments.entries.queries.entries import with_names
from tournaments.events.queries.progress import Action, NextStep, next_step
from tournaments.judging.calls.queries import open_calls
from tournaments.judging.queries.penalties import attach_game_losses
from tournaments.models import Entry, Event, JudgeCall, Match, Penalty, PodSeat, RegisteredDeck, Round, Side
from tournaments.rounds.queries.latest import latest_rounds
from tournaments.rounds.queries.rounds import matches_across
from tournaments.rounds.queries.tables_in_use import RUNNING, is_about_to_start


@dataclass
class FloorEvent:
    event: Event
    round: Round | None
    step: NextStep | None
    undecided_lists: int
    matches: list[Match] = field(default_factory=list)

    @property
    def open_tables(self) -> list[Match]:
        return [match for match in self.matches if not match.has_result]

    @property
    def finished_tables(self) -> list[Match]:
        return [match for match in self.matches if match.has_result]

    @property
    def disputed(self) -> list[Match]:
        return [match for match in self.matches if match.status == Match.Status.DISPUTED]

    @property
    def overtime(self) -> list[Match]:
        playing = [match for match in self.matches if match.status == Match.Status.OPEN]
        return [match for match in playing if match.ends_at and match.ends_at <= timezone.now()]

    @property
    def clock_waits(self) -> bool:
        """Returns whether tables are playing a timed round whose clock nobody has started."""
        stage = self.event.stage
        starts_itself = self.event.auto_clock and stage.drafts_each_match
        is_stopped = self.round is not None and self.round.ends_at is None
        return bool(is_stopped and self.open_tables and stage.round_time and not starts_itself)

    @property
    def step_waits(self) -> bool:
        """Returns whether the event stands still until staff act."""
        event, step = self.event, self.step
        if step is None or event.failure:
            return bool(event.failure)
        if event.status == Event.Status.SIGNUP:
            is_stuck = bool(step.blocker or step.question or not event.next_step_at)
            return is_stuck and event.starts_at <= timezone.now()
        if self.open_tables or event.next_step_at:
            return False
        if event.status == Event.Status.DRAFTING:
            ends_at = event.stage.paper_ends_at
            return not step.blocker and not (ends_at and ends_at > timezone.now())
        return True

    @property
    def step_title(self) -> str:
        if self.step is None:
            return ""
        titles = {
            Action.START: _("Start the event"),
            Action.PAIR: _("Pair %(round)s"),
            Action.PUBLISH: _("Publish %(round)s"),
            Action.ADVANCE: _("Begin the next stage"),
            Action.FINISH: _("Finish the event"),
        }
        return titles[self.step.action] % {"round": self.step.round_title.lower()}

    @property
    def needs_staff(self) -> bool:
        needs_review = self.round and self.round.needs_review
        waits = self.step_waits or self.clock_waits
        return bool(self.disputed or self.overtime or waits or self.undecided_lists or needs_review)


@dataclass(frozen=True)
class Floor:
    events: list[FloorEvent]
    calls: list[JudgeCall]

    @property
    def needs_staff(self) -> bool:
        return bool(self.calls) or any(each.needs_staff for each in self.events)


def floor_of(store: Store) -> Floor:
    """Returns the events that run, and after them those that start within 12 hours."""
    found = store.events.filter(Q(status__in=RUNNING) | is_about_to_start()).prefetch_related("stages")
    events = sorted(found, key=lambda event: (event.status == Event.Status.SIGNUP, event.starts_at, event.pk))
    rounds, undecided, shown = latest_rounds(events), _undecided_lists(events), {}
    for event in events:
        event.all_stages = sorted(event.stages.all(), key=lambda stage: stage.number)
        step = _step(event, (event.code, event.revision, event.changed_at, get_language()))
        shown[event.pk] = FloorEvent(event, rounds.get(event.pk), step, undecided[event.pk])
    for match in matches_across(rounds.values()).filter(kind=Match.Kind.PLAYED):
        shown[match.round.stage.event_id].matches.append(match)
    game_losses = Penalty.objects.filter(entry__event__in=events, kind=Penalty.Kind.GAME_LOSS)
    for event_id in set(game_losses.values_list("entry__event", flat=True)):
        attach_game_losses(shown[event_id].event, shown[event_id].matches)
    return Floor(list(shown.values()), list(open_calls(events)))


@lru_cache(maxsize=64)
def _step(event: Event, version: Hashable) -> NextStep | None:
    """Works out the step once for each change, so that a result in one event costs the others nothing."""
    return next_step(event)


def _undecided_lists(events: list[Event]) -> Counter[int]:
    decks = RegisteredDeck.objects.filter(member__event__in=events, member__entry__status=Entry.Status.ACTIVE)
    doubted = decks.exclude(faults=[]).filter(accepted_because="", is_refused=False)
    rows = doubted.values_list("member__event", "faults")
    return Counter(event_id for event_id, faults in rows if RegisteredDeck(faults=faults).needs_staff)


def players_at_no_table(floor: Floor) -> dict[int, list[tuple[Entry, str]]]:
    """Returns by event the entries that have no table in its round, each with where they are instead."""
    events = {each.event.pk: each.event for each in floor.events}
    rounds = [each.round for each in floor.events if each.round]
    seated = Side.objects.filter(round__in=rounds, match__kind=Match.Kind.PLAYED).values("entry")
    byes = set(Side.objects.filter(round__in=rounds, match__kind=Match.Kind.BYE).values_list("entry", flat=True))
    drafting = [event.stage for event in events.values() if event.status == Event.Status.DRAFTING]
    seats = Prefetch("pod_seats", PodSeat.objects.filter(pod__stage__in=drafting).select_related("pod"))
    entries = Entry.objects.filter(event__in=list(events)).exclude(pk__in=seated).prefetch_related(with_names(), seats)
    by_event = defaultdict(list)
    for entry in entries:
        if not entry.is_active:
            where = entry.get_status_display()
        elif seat := next(iter(entry.pod_seats.all()), None):
            where = _("Pod %(pod)s, seat %(seat)s") % {"pod": seat.pod.number, "seat": seat.number + 1}
        elif events[entry.event_id].status == Event.Status.SIGNUP:
            where = _("Checked in") if entry.is_checked_in else _("Signed up")
        else:
            where = _("Bye") if entry.pk in byes else _("At no table")
        by_event[entry.event_id].append((entry, where))
    return by_event
