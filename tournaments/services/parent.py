"""An event, as its rooms see it."""

from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet
from django.urls import reverse

from rooms.models import Seat
from rooms.registry import Link
from stores.access import Actor
from stores.prepared import prepared
from tournaments.models import Event
from tournaments.queries.online import end_of_match_in
from tournaments.services.changes import lock_by_id
from tournaments.services.entries import reissue_link


@prepared
def _events_numbered(event_id: Any) -> QuerySet[Event]:
    return Event.objects.filter(pk=event_id)


@dataclass(frozen=True)
class EventAsParent:
    id: int

    def lock(self) -> None:
        lock_by_id(self.id)

    def link(self, actor: Actor) -> Link:
        event = self._event()
        runs_it = actor.is_staff(event.store_id) and not event.members.filter(player__in=actor.player_ids).exists()
        url, news_url = (reverse(page, args=[event.code]) for page in ("run-event" if runs_it else "event", "news"))
        return Link(event.name, url, event.code, news_url="" if runs_it else news_url, time_limit=end_of_match_in)

    def runner(self, actor: Actor) -> Actor | None:
        return actor if (actor.roles or actor.is_system) and actor.is_staff(self._event().store_id) else None

    def is_over(self) -> bool:
        return self._event().is_over

    def new_link(self, actor: Actor, seat: Seat) -> str:
        event = self._event()
        member = event.members.get(player=seat.player_id or 0)
        return reissue_link(actor, event.code, member.entry_id, member.player_id).secret or ""

    def _event(self) -> Event:
        return _events_numbered(self.id)[0]
