"""Suggests when a new event starts, from the store's habits."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime, time, timedelta

from django.db.models import QuerySet
from django.utils import dateformat, timezone
from django.utils.translation import gettext as _

from stores.models import Store
from tournaments.models import Event

_DAY, _WEEK = timedelta(days=1), timedelta(weeks=1)
_EVENING, _DUSK = time(19), time(17)
_LOOKED_AT, _RECENT = 60, 4


@dataclass(frozen=True)
class Start:
    label: str
    at: datetime
    is_default: bool


def next_half_hour(store: Store) -> datetime:
    """Returns the first half hour that is at least 15 minutes away, to leave time for sign-up."""
    soon = (timezone.now() + timedelta(minutes=45)).astimezone(store.zone)
    return soon.replace(minute=soon.minute // 30 * 30, second=0, microsecond=0)


def suggested_starts(store: Store, game_id: str) -> list[Start]:
    """Returns the next half hour, today and tomorrow at the usual hour, and the game's usual weekday and hour."""
    now, soon = timezone.now().astimezone(store.zone), next_half_hour(store)
    own = _held(store).filter(game_id=game_id)[:_LOOKED_AT]
    past = [_local(event, store) for event in own or _held(store)[:_LOOKED_AT]]
    slots = Counter((each.weekday(), each.time()) for each in past)
    weekday, hour = slots.most_common(1)[0][0] if slots else (now.weekday(), _EVENING)
    today = datetime.combine(now.date(), hour, store.zone)
    default = today if today > now else soon
    if own:
        default = today + (weekday - now.weekday()) % 7 * _DAY
        taken = {_local(event, store) for event in own}
        while default <= now or default in taken:
            default += _WEEK
    moments = sorted(each for each in {soon, today, today + _DAY, default} if each > now)
    return [Start(_day_name(each, now), each, each == default) for each in moments]


def recent_events(store: Store) -> list[tuple[Event, datetime]]:
    """Returns the store's latest events, one of each name, with the next free week of each, the soonest first.

    It leaves out those that repeat by themselves.
    """
    now, latest = timezone.now(), dict[str, Event]()
    held = list(_held(store).select_related("series")[:_LOOKED_AT])
    repeating = {event.name for event in held if event.series and event.series.due_at}
    taken = {(event.name, _local(event, store)) for event in held}
    for event in held:
        if event.name not in repeating and event.starts_at < now + _WEEK:
            latest.setdefault(event.name, event)
    offers = []
    for event in list(latest.values())[:_RECENT]:
        start = _local(event, store)
        while start <= now or (event.name, start) in taken:
            start += _WEEK
        offers.append((event, start))
    return sorted(offers, key=lambda offer: offer[1])


def _held(store: Store) -> QuerySet[Event]:
    return store.events.filter(discard_at=None).exclude(status=Event.Status.CANCELLED).order_by("-starts_at", "-pk")


def _local(event: Event, store: Store) -> datetime:
    """Returns the start in the store's zone, where adding days keeps the time on the clock."""
    return event.starts_at.astimezone(store.zone).replace(second=0, microsecond=0)


def _day_name(moment: datetime, now: datetime) -> str:
    days = (moment.date() - now.date()).days
    if days == 0:
        return _("Tonight") if moment.time() >= _DUSK else _("Today")
    return _("Tomorrow") if days == 1 else dateformat.format(moment, "l" if days < 7 else "D j M")
