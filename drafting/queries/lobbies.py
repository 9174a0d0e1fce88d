from django.db.models import Q, QuerySet

from drafting.models import Lobby
from drafting.queries.drafts import must_build, seats_held
from rooms.queries import may_move
from stores.access import Actor
from stores.models import AuditEntry, Player

_MOST_GOING = 20


def lobbies_joined(actor: Actor) -> QuerySet[Lobby]:
    own = Q(members__player__in=actor.player_ids) | Q(pk__in=actor.borrowed(Lobby.KIND))
    return Lobby.objects.filter(own).distinct().select_related("host").order_by("-pk")


def lobbies_to_return_to(actor: Actor, most_finished: int) -> list[tuple[Lobby, bool]]:
    """Lists every draft that is still going and the latest others, each with whether it waits for the actor."""
    joined = lobbies_joined(actor)
    going = list(joined.filter(closed_at=None, draft__isnull=False, draft__ready_at=None)[:_MOST_GOING])
    others = joined.exclude(pk__in=[lobby.pk for lobby in going])[:most_finished]
    waits = sorted(((lobby, _waits_for(actor, lobby)) for lobby in going), key=lambda pair: not pair[1])
    return [*waits, *((lobby, False) for lobby in others)]


def _waits_for(actor: Actor, lobby: Lobby) -> bool:
    seats = seats_held(lobby.owner_key, actor.players_in(lobby.owner_key))
    return any(must_build(seat) or may_move(seat) for seat in seats)


def moved_seats(lobby: Lobby) -> list[str]:
    """Names the players whose seats the host has moved. The new device sees their cards, so the table is told."""
    moves = AuditEntry.objects.filter(owner_key=lobby.owner_key, action="seat.moved").values_list("details", flat=True)
    return list(Player.objects.filter(pk__in=[move["player"] for move in moves]).values_list("name", flat=True))
