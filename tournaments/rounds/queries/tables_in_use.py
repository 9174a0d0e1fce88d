"""Finds the events that share a store's hall, and the tables that they use."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta

from django.db.models import Count, OuterRef, Q, QuerySet, Subquery
from django.utils import timezone

from stores.models import Store
from tournaments.models import Entry, Event, Match, Round, Stage, TableClaim

RUNNING = (Event.Status.DRAFTING, Event.Status.PLAYING)
ONE_SITTING = timedelta(hours=12)
"""An event that has been left alone for longer has gone home, finished or not."""


def is_running() -> Q:
    return Q(status__in=RUNNING, changed_at__gte=timezone.now() - ONE_SITTING)


def is_about_to_start() -> Q:
    now = timezone.now()
    return Q(status=Event.Status.SIGNUP, starts_at__range=(now - ONE_SITTING, now + ONE_SITTING))


def shares_the_hall(event: Event) -> bool:
    """Returns whether the event uses the hall's tables. A league runs over days, and a demo has no hall."""
    return not (event.store.is_house or event.is_demo or event.stage.round_days)


def events_at_tables(store: Store) -> QuerySet[Event]:
    leagues = Stage.objects.filter(event__store=store, round_days__isnull=False, number=OuterRef("stage_number"))
    return store.events.filter(is_running() | is_about_to_start(), discard_at=None).exclude(
        pk__in=leagues.values("event")
    )


@dataclass(frozen=True)
class OtherEventsTables:
    """The tables that the store's other events use, have claimed or have fixed for a player."""

    in_use: set[int]
    ranges: set[int]
    fixed: set[int]


def tables_elsewhere(event: Event) -> OtherEventsTables:
    others = events_at_tables(event.store).exclude(pk=event.pk)
    ranges = {table for claim in TableClaim.objects.filter(event__in=others) for table in claim.tables}
    unpaired = others.exclude(first_table=None).exclude(pk__in=TableClaim.objects.values("event"))
    entered = Count("entries", filter=Q(entries__status=Entry.Status.ACTIVE))
    for first, entries in unpaired.annotate(size=entered).values_list("first_table", "size"):
        ranges.update(range(first or 1, (first or 1) + (entries + 1) // 2))
    needing = Entry.objects.filter(event__in=others, status=Entry.Status.ACTIVE).values_list("fixed_table", flat=True)
    return OtherEventsTables(set(_in_use(others)), ranges, {table for table in needing.distinct() if table})


def _in_use(events: QuerySet[Event]) -> dict[int, str]:
    """Returns the tables of the events' latest rounds, previews included, each with its event's name."""
    latest = Round.objects.filter(stage__event=OuterRef("pk")).order_by("-number").values("pk")[:1]
    matches = Match.objects.filter(round__in=events.annotate(latest=Subquery(latest)).values("latest"))
    return {table: name for table, name in matches.values_list("table", "round__stage__event__name") if table}


def fixed_tables_in_use(event: Event, entries: Iterable[Entry]) -> list[tuple[Entry, str]]:
    """Returns the entries whose fixed table another event is playing at, each with that event's name."""
    needing = [entry for entry in entries if entry.fixed_table and entry.is_active]
    if not needing or not shares_the_hall(event) or not events_at_tables(event.store).filter(pk=event.pk).exists():
        return []
    in_use = _in_use(events_at_tables(event.store).exclude(pk=event.pk))
    return [(entry, in_use[entry.fixed_table]) for entry in needing if entry.fixed_table in in_use]
