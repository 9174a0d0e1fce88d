from datetime import UTC
from functools import lru_cache
from typing import Any
from uuid import UUID

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.response import Response

from cards.pictures.addresses import local_address
from cards.sets.api import CardSerializer
from common.web.api.views import Serializer
from rooms import queries
from rooms.models import Seat
from rooms.services import plans
from rooms.services.rooms import make_move
from rules.cards import Card
from stores.api.routes import ApiRequest, Routes


class SeatSerializer(Serializer):
    number = serializers.IntegerField(help_text="From 0, clockwise.")
    name = serializers.CharField()
    bot_plays = serializers.BooleanField()
    move_count = serializers.IntegerField(help_text="Send it as `count` with the seat's next move.")
    deadline = serializers.DateTimeField(allow_null=True, default_timezone=UTC)

    def to_representation(self, seat: Seat) -> dict[str, Any]:
        """Converts only the deadline, for speed, as every move is answered with all the seats."""
        plain = {name: getattr(seat, name) for name in self._declared_fields}
        return plain | {"deadline": seat.deadline and self.fields["deadline"].to_representation(seat.deadline)}


class RoomCardSerializer(CardSerializer):
    id = serializers.IntegerField(help_text="What moves call this card. Copies share one.")


class RoomSerializer(Serializer):
    id = serializers.UUIDField(source="room_id")
    kind = serializers.CharField()
    revision = serializers.IntegerField()
    is_over = serializers.BooleanField()
    is_paused = serializers.BooleanField()
    seats = SeatSerializer(many=True)
    seat = SeatSerializer(allow_null=True, help_text="Whose view this is. Null is a spectator's.")
    moves = serializers.ListField(child=serializers.DictField(), help_text="Every move that the seat may make now.")
    zones = serializers.SerializerMethodField(help_text="The cards that this reader may see, by where they are.")
    facts = serializers.DictField()
    wanted = serializers.ListField(child=serializers.IntegerField(), help_text="What the seat's timer should take.")
    asks_first = serializers.BooleanField(help_text="Whether the seat's queue waits when its first card has gone.")
    set_aside = serializers.ListField(child=serializers.IntegerField(), help_text="The seat's picks in its sideboard.")
    socket_path = serializers.CharField(help_text="A WebSocket that says when this view has changed.")

    @extend_schema_field(serializers.DictField(child=RoomCardSerializer(many=True)))
    def get_zones(self, room_view: queries.RoomView) -> dict[str, Any]:
        return {name: [_card_data(*card) for card in zone] for name, zone in room_view.zones.items()}


@lru_cache(maxsize=8192)  # every move is answered with a pack and all the picks
def _card_data(card_id: int, card: Card) -> dict[str, Any]:
    return {"id": card_id, **card.to_data(), "picture": local_address(card.image, card.game_id)}


# One for all moves, as copying its fields takes longer than filling them in.
_ROOM = RoomSerializer()


class MoveSerializer(Serializer):
    count = serializers.IntegerField(min_value=0, max_value=10**9, help_text="The seat's `move_count`.")
    move = serializers.DictField(help_text="One of the view's `moves`.")


class WantedSerializer(Serializer):
    cards = serializers.ListField(child=serializers.IntegerField(), help_text="Card ids, the best first, or none.")
    count = serializers.IntegerField(
        min_value=0, max_value=10**9, required=False, help_text="The seat's `move_count`. A late mark is then ignored."
    )
    asks_first = serializers.BooleanField(required=False, help_text="Has a queue wait when its first card has gone.")


class SetAsideSerializer(Serializer):
    card = serializers.IntegerField(help_text="The id of a card in the zone `picks`.")
    copies = serializers.IntegerField(min_value=0, help_text="How many of its copies are in the sideboard from now on.")


of_room = Routes("rooms/<uuid:room_id>/")


@of_room.get("", RoomSerializer)
def show_room(request: ApiRequest, room_id: UUID) -> object:
    """Anyone: your own seat's view, or else a spectator's."""
    return queries.get_room_view(request.actor, room_id)


@of_room.get("seats/<int:number>/", RoomSerializer)
def show_seat(request: ApiRequest, room_id: UUID, number: int) -> object:
    """The seat's player, or staff: that seat's view."""
    return queries.get_room_view(request.actor, room_id, number)


@of_room.post("seats/<int:number>/moves/", RoomSerializer, MoveSerializer)
def move(request: ApiRequest, room_id: UUID, number: int) -> Response:
    """The seat's player, or staff: move, and get the new view. Sending the same move again changes nothing."""
    return Response(_ROOM.to_representation(make_move(request.actor, room_id, number, **request.values())))


@of_room.post("seats/<int:number>/wanted/", RoomSerializer, WantedSerializer)
def want_cards(request: ApiRequest, room_id: UUID, number: int) -> object:
    """The seat's player, or staff: say which cards the timer should take. No other seat sees them.

    In a Rotisserie draft they are a queue: when the turn comes, the first card still there is picked at once.
    """
    return plans.set_wanted(request.actor, room_id, number, **request.values())


@of_room.post("seats/<int:number>/set-aside/", RoomSerializer, SetAsideSerializer)
def set_card_aside(request: ApiRequest, room_id: UUID, number: int) -> object:
    """The seat's player, or staff: send a pick to the sideboard, or bring it back. The deck builder starts from it."""
    return plans.set_aside(request.actor, room_id, number, **request.values())


urlpatterns = [of_room.urls]
