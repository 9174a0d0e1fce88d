import json
from typing import Any

from rest_framework import serializers

from cards.decks.api.checks import FaultSerializer
from cards.sets.api import CardSerializer
from common.web.addresses import public_url
from common.web.api.views import Serializer
from drafting.api.settings import DeclaredSerializer
from drafting.formats.catalogue import DEFAULT_FORMAT, FORMATS
from drafting.models import LOBBY_DEFAULTS, Draft, Lobby, Pool
from drafting.setting import settings_in
from drafting.shuffles import seed_hash
from rooms.api import SeatSerializer
from rooms.live import socket_path
from stores.api.serializers import PlayerSecretSerializer

DRAFT_PHASES = [phase.value for phase in Draft.Phase]


class SizeSerializer(Serializer):
    name = serializers.CharField()
    label = serializers.CharField()  # type: ignore[assignment]
    least = serializers.IntegerField()
    most = serializers.IntegerField()
    value = serializers.IntegerField()


class FormatSerializer(Serializer):
    id = serializers.CharField()
    name = serializers.CharField()
    summary = serializers.CharField()
    sizes = SizeSerializer(many=True)
    free_cards = serializers.ListField(child=serializers.CharField())
    fewest_seats = serializers.IntegerField()
    most_seats = serializers.IntegerField()
    is_per_match = serializers.BooleanField(help_text="In an event, each match drafts afresh.")
    builds_deck = serializers.BooleanField()
    sideboarding = serializers.BooleanField()
    collates = serializers.BooleanField(help_text="Its packs have balanced colours and spread duplicates.")
    slots = serializers.CharField(help_text="Those of its packs, one on each line, or empty.")


class FormatChoiceSerializer(DeclaredSerializer):
    format = serializers.ChoiceField(list(FORMATS), required=False, help_text=f"Default: {DEFAULT_FORMAT}.")
    sizes = serializers.DictField(
        child=serializers.IntegerField(), required=False, help_text="Any of the format's `sizes`, by name."
    )
    free_cards = serializers.ListField(
        child=serializers.CharField(),
        required=False,
        help_text="Default: those of the cards' game, such as basic lands.",
    )
    card_set = serializers.IntegerField(required=False, help_text="Default: the starter set.")


class NewLobbySerializer(FormatChoiceSerializer):
    declared = settings_in(Lobby)
    defaults = {**DeclaredSerializer.defaults, **{name: json.dumps(value) for name, value in LOBBY_DEFAULTS.items()}}
    name = serializers.CharField(help_text="The host's.")
    seats = serializers.IntegerField(required=False, help_text="Default: a full table for the format.")
    card_list = serializers.CharField(required=False, help_text="CSV text, in place of a card set.")
    game_id = serializers.CharField(required=False, help_text="That of `card_list`. Default: the one that it suggests.")


class MemberSerializer(Serializer):
    id = serializers.IntegerField()
    name = serializers.CharField()


class LobbySerializer(Serializer):
    code = serializers.CharField()
    url = serializers.SerializerMethodField(help_text="The link for friends.")
    format = FormatSerializer(source="draft_format")
    card_set_name = serializers.CharField()
    seats = serializers.IntegerField()
    host = MemberSerializer()
    members = MemberSerializer(source="players", many=True, read_only=True)
    room = serializers.UUIDField(source="draft.room_id", allow_null=True, help_text="Null until the start.")
    closed_at = serializers.DateTimeField(allow_null=True)
    seed_hash = serializers.SerializerMethodField()
    socket_path = serializers.SerializerMethodField()

    def get_url(self, lobby: Lobby) -> str:
        return public_url(self.context["request"], lobby.get_absolute_url())

    def get_seed_hash(self, lobby: Lobby) -> str:
        return seed_hash(lobby.seed)

    def get_socket_path(self, lobby: Lobby) -> str:
        return socket_path(lobby.topic)


class ArrivalSerializer(PlayerSecretSerializer):
    lobby = LobbySerializer()
    player = MemberSerializer()


class SeatProgressSerializer(Serializer):
    seat = SeatSerializer()
    picks = serializers.IntegerField()
    holding = serializers.ListField(child=serializers.IntegerField(), help_text="The size of each pack at this seat.")
    has_deck = serializers.BooleanField()


class DraftSerializer(Serializer):
    room = serializers.UUIDField(source="draft.room_id")
    format = FormatSerializer(source="draft.format")
    phase = serializers.ChoiceField(DRAFT_PHASES, source="draft.phase")
    is_paused = serializers.BooleanField(source="draft.is_paused")
    build_ends_at = serializers.DateTimeField(source="draft.build_ends_at", allow_null=True)
    seats = SeatProgressSerializer(many=True)


class DeckSerializer(Serializer):
    name = serializers.CharField(help_text="By default after its commander, leader or colours.")
    main = CardSerializer(many=True)
    sideboard = CardSerializer(many=True)
    legal = serializers.BooleanField(source="is_legal")
    problems = FaultSerializer(source="faults", many=True)


class BuildSerializer(DeckSerializer):
    free_cards = CardSerializer(many=True)
    is_submitted = serializers.BooleanField(help_text="As it stands, with no change since.")
    submitted_by = serializers.ChoiceField(Pool.By.choices, source="pool.submitted_by", allow_blank=True)
    can_change = serializers.BooleanField(source="pool.draft.decks_can_change")


class MainDeckSerializer(Serializer):
    main = serializers.ListField(child=serializers.CharField(), help_text="Card names, one for each copy.")


class CardNames(serializers.ListField):
    child = serializers.CharField()

    def to_representation(self, data: Any) -> list[str]:
        return [card.name for card in data]


class OpinionSerializer(Serializer):
    agrees = serializers.BooleanField()
    cards = CardNames(help_text="Those that it would have taken or burnt. Empty if it would have passed.")


class PickSerializer(Serializer):
    seat = serializers.IntegerField(source="seat.number")
    caption = serializers.CharField()
    by = serializers.CharField(help_text="player, staff, timer or bot. Empty for cards that were dealt.")
    seen = CardNames()
    taken = CardNames()
    discarded = CardNames()
    bot = OpinionSerializer(allow_null=True, help_text="What a bot would have done. Only in a seat's own picks.")


class PullSerializer(Serializer):
    card = serializers.CharField(source="card.name")
    owners = serializers.ListField(child=serializers.CharField())


class SecondsSerializer(Serializer):
    seconds = serializers.IntegerField()


class BotPlaysSerializer(Serializer):
    bot_plays = serializers.BooleanField()


class ShuffleSerializer(Serializer):
    version = serializers.IntegerField()
    seed_hash = serializers.CharField(help_text="SHA-256 of the seed.")
    seed = serializers.CharField(allow_null=True, help_text="Null, and the lists empty, until play is over.")
    cards = serializers.ListField(child=serializers.DictField())
    deals = serializers.ListField(child=serializers.DictField())
