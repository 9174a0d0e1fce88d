"""Adapts an event to the `RoomOwner` interface that its rooms use."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet
from django.urls import reverse

from common.db.prepared import prepared
from rooms.models import Room, Seat
from rooms.registry import Link
from stores.access import Actor
from tournaments.decks.queries.looks import require_look
from tournaments.entries.services.links import lend_seat
from tournaments.events.services.changes import lock_by_id
from tournaments.models import Event
from tournaments.play.queries.online import end_of_match_in


@prepared
def _events_numbered(event_id: Any) -> QuerySet[Event]:
    return Event.objects.filter(pk=event_id)


@dataclass(frozen=True)
class EventAsOwner:
    id: int

    def lock(self) -> None:
        lock_by_id(self.id)

    def link(self, actor: Actor) -> Link:
        event = self._event()
        runs_it = actor.is_judge(event.store_id) and not event.members.filter(
            player__in=actor.players_in(event.owner_key)
        )
        url, news_url = (reverse(page, args=[event.code]) for page in ("run-event" if runs_it else "event", "news"))
        judge_url = "" if runs_it or event.is_over or event.is_demo else f"{url}#judge-call"
        return Link(event.name, url, event.code, "" if runs_it else news_url, judge_url, end_of_match_in)

    def runner(self, actor: Actor) -> Actor | None:
        return actor if (actor.roles or actor.is_system) and actor.is_judge(self._event().store_id) else None

    def is_over(self) -> bool:
        return self._event().is_over

    def require_look(self, actor: Actor, room: Room, seats: Sequence[Seat]) -> None:
        require_look(actor, self._event(), [seat.player_id for seat in seats], room.pk.hex)

    def new_link(self, actor: Actor, seat: Seat) -> str:
        event = self._event()
        member = event.members.get(player=seat.player_id or 0)
        return lend_seat(actor, event.code, member.entry_id, member.player_id).secret or ""

    def _event(self) -> Event:
        return _events_numbered(self.id)[0]
