"""Finds the events that a TV in the hall shows."""

from base64 import b32encode
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db.models import Q
from django.utils import timezone
from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.translation import gettext as _

from common.errors import NotFound
from hall.calendar.queries import ListedEvent, coming_up
from stores.models import Store
from stores.queries import get_public_store
from tournaments.models import Event, Match, Round, Screen
from tournaments.rounds.queries.rounds import current_round, is_being_played, matches_in
from tournaments.rounds.queries.tables_in_use import ONE_SITTING, is_about_to_start, is_running

_KEY_LENGTH = 10  # 50 bits, and short enough to type with a remote control
_COMING = 6
_FINDING_SEATS = timedelta(minutes=3)
_FINAL_STANDINGS_STAY = timedelta(hours=1)


def tv_key(store: Store) -> str:
    generation = Screen.objects.filter(store=store).values_list("generation", flat=True).first() or 0
    digest = salted_hmac("tournaments.tv", f"{store.pk}:{generation}", algorithm="sha256").digest()
    return b32encode(digest).decode()[:_KEY_LENGTH].lower()


def get_store_on_tv(slug: str, key: str) -> Store:
    """Returns the store if `key` is its TV key. The key is a secret, as the TV shows unlisted events' codes."""
    store = get_public_store(slug)
    if not constant_time_compare(key.lower(), tv_key(store)):
        raise NotFound(_("This TV address is wrong or has been replaced. Staff find it under TV and announcements."))
    return store


def events_on_tv(store: Store) -> list[Event]:
    now = timezone.now()
    played_today = Round.objects.filter(stage__event__store=store, published_at__gte=now - ONE_SITTING)
    just_finished = Q(
        status=Event.Status.FINISHED,
        changed_at__gte=now - _FINAL_STANDINGS_STAY,
        pk__in=played_today.values("stage__event"),
    )
    shown = store.events.filter(is_running() | is_about_to_start() | just_finished, discard_at=None)
    return list(shown.order_by("starts_at", "pk"))


def coming_after(store: Store, shown: Sequence[Event]) -> list[ListedEvent]:
    """Returns the next listed events, besides those that the TV shows already."""
    planned = (each for each in coming_up(store) if each.event.status == Event.Status.SIGNUP)
    return [each for each in planned if each.event not in shown][:_COMING]


@dataclass(frozen=True)
class TvEvent:
    """One event's round and clocks."""

    event: Event
    round: Round | None
    matches: list[Match]

    @property
    def is_being_played(self) -> bool:
        return is_being_played(self.event, self.matches)

    @property
    def just_paired_at(self) -> datetime | None:
        """Returns when the round was paired, as long as people are looking for their seats."""
        paired_at = self.round.published_at if self.round and self.is_being_played else None
        return paired_at if paired_at and timezone.now() - paired_at < _FINDING_SEATS else None

    @property
    def open_tables(self) -> list[int | None]:
        return [match.table for match in self.matches if not match.has_result]

    @property
    def extended(self) -> list[Match]:
        return [match for match in self.matches if match.extra_minutes and match.ends_at and not match.has_result]


def tv_event_of(event: Event) -> TvEvent:
    played = current_round(event) if event.status == Event.Status.PLAYING else None
    return TvEvent(event, played, list(matches_in(event, played)))
