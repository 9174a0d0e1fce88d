"""Finds a store's public events and weekly series. Only listed events are public, as a code admits anyone."""

from calendar import Calendar
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from django.db.models import Count, Prefetch, Q, QuerySet
from django.utils import timezone

from rooms.timing import LONG_CLOCK_SECONDS
from stores.models import Store
from tournaments.entries.queries.waiting import Seats
from tournaments.events.queries.games import PublicGame, game_and_format, public_game
from tournaments.models import Entry, Event, Pod, RegisteredDeck, Series, Stage
from tournaments.rounds.queries.tables_in_use import ONE_SITTING, is_running

_KEPT_IN_THE_FEED = timedelta(days=60)


@dataclass(frozen=True)
class ListedEvent:
    event: Event
    format_name: str
    seats: Seats

    @property
    def game(self) -> PublicGame:
        return public_game(self.event)

    @property
    def what(self) -> str:
        return game_and_format(self.event, self.format_name)


def of_game(listings: Iterable[ListedEvent], game: str) -> list[ListedEvent]:
    """Keeps the events of the game with this key, or without a key all of them."""
    return [each for each in listings if game in ("", each.game.key)]


def _listings(store: Store, which: Q) -> list[ListedEvent]:
    events = (
        store.events.filter(which, is_listed=True, discard_at=None)
        .annotate(
            taken=Count("members", filter=Q(members__entry__status=Entry.Status.ACTIVE)),
            waiting=Count("members", filter=Q(members__entry__status=Entry.Status.WAITING)),
        )
        .prefetch_related(Prefetch("stages", Stage.objects.filter(number=1)))
    )
    return [
        ListedEvent(event, event.stages.all()[0].format_name, Seats(event.capacity, event.taken, event.waiting))
        for event in events.order_by("starts_at", "pk")
    ]


def coming_up(store: Store) -> list[ListedEvent]:
    slow_pods = Pod.objects.filter(
        stage__event__store=store, is_done=False, stage__pick_seconds__gte=LONG_CLOCK_SECONDS
    )
    drafts_for_days = Q(status=Event.Status.DRAFTING, pk__in=slow_pods.values("stage__event"))
    is_open = Q(status=Event.Status.SIGNUP, starts_at__gte=timezone.now() - ONE_SITTING)
    return _listings(store, is_running() | drafts_for_days | is_open)


def in_the_feed(store: Store) -> list[ListedEvent]:
    return _listings(store, Q(starts_at__gte=timezone.now() - _KEPT_IN_THE_FEED))


@dataclass(frozen=True)
class Day:
    date: date
    listings: list[ListedEvent]


def weeks_of(store: Store, month: date) -> list[list[Day]]:
    weeks = Calendar().monthdatescalendar(month.year, month.month)
    span = datetime.combine(weeks[0][0], time.min, store.zone), datetime.combine(weeks[-1][-1], time.max, store.zone)
    by_day: dict[date, list[ListedEvent]] = {}
    for listing in _listings(store, Q(starts_at__range=span)):
        by_day.setdefault(listing.event.starts_at.astimezone(store.zone).date(), []).append(listing)
    return [[Day(day, by_day.get(day, [])) for day in week] for week in weeks]


def running_series(store: Store) -> QuerySet[Series]:
    return Series.objects.filter(pattern__store=store).exclude(due_at=None).select_related("pattern").order_by("pk")


def coming_weeks(series: Series) -> QuerySet[Event]:
    return series.events.filter(status=Event.Status.SIGNUP, starts_at__gt=timezone.now()).order_by("starts_at")


def keeps_its_settings(week: Event, source: Event) -> bool:
    """Returns whether a week must keep its stages, as new ones would lose its players' deck lists or teams."""
    has_other_teams = week.stage.entry_size != source.all_stages[0].entry_size and week.entries.exists()
    return has_other_teams or RegisteredDeck.objects.filter(stage__event=week).exists()


def series_due(now: datetime) -> Iterable[int]:
    return Series.objects.filter(due_at__lte=now).values_list("pk", flat=True)


def wall_clock(moment: datetime, store: Store) -> datetime:
    """Returns the store's local time as a naive datetime, so that adding a week keeps the time of day."""
    return moment.astimezone(store.zone).replace(tzinfo=None)


def next_week(event: Event) -> datetime:
    """Returns the first time after both the event and now that has the event's weekday and local time."""
    start = wall_clock(event.starts_at, event.store)
    weeks = max((wall_clock(timezone.now(), event.store) - start) // timedelta(weeks=1), 0) + 1
    return (start + timedelta(weeks=weeks)).replace(tzinfo=event.store.zone)
