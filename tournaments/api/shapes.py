"""What the API answers with."""

from typing import Any

from django.urls import reverse
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from cards.api import CardSerializer
from rooms.api import SeatSerializer
from rooms.live import socket_path
from stores.api.endpoint import Shape
from stores.links import player_link_path, public_url
from tournaments.api.inputs import SettingsSerializer
from tournaments.models import Entry, Event, Match
from tournaments.queries.events import event_topic, settings_of
from tournaments.queries.progress import Action, next_step
from tournaments.queries.situation import Phase
from tournaments.services.entries import Admission


class NextStepSerializer(Shape):
    action = serializers.ChoiceField(list(Action))
    round_number = serializers.IntegerField(allow_null=True)
    blocker = serializers.CharField(help_text="Why it cannot be taken yet. Empty if it can.")


class EventSummarySerializer(Shape):
    code = serializers.CharField()
    name = serializers.CharField()
    store = serializers.CharField(source="store.slug")
    starts_at = serializers.DateTimeField()
    time_zone = serializers.CharField(source="store.time_zone")
    status = serializers.ChoiceField(Event.Status.choices)
    join_url = serializers.SerializerMethodField()

    def get_join_url(self, event: Event) -> str:
        return public_url(self.context["request"], reverse("event", args=[event.code]))


class EventSerializer(EventSummarySerializer):
    settings = serializers.SerializerMethodField()
    rounds_planned = serializers.IntegerField(source="stage.rounds_planned", allow_null=True)
    next_step = serializers.SerializerMethodField()
    next_step_at = serializers.DateTimeField(allow_null=True, help_text="When it will be taken by itself.")
    is_held = serializers.BooleanField()
    failure = serializers.CharField(help_text="Why the last automatic step failed.")
    revision = serializers.IntegerField()
    socket_path = serializers.SerializerMethodField(help_text="A WebSocket that says when the event has changed.")

    @extend_schema_field(SettingsSerializer)
    def get_settings(self, event: Event) -> Any:
        return SettingsSerializer(settings_of(event)).data

    @extend_schema_field(NextStepSerializer(allow_null=True))
    def get_next_step(self, event: Event) -> Any:
        step = next_step(event)
        return NextStepSerializer(step).data if step else None

    def get_socket_path(self, event: Event) -> str:
        return socket_path(event_topic(event))


class EntrySerializer(Shape):
    id = serializers.IntegerField()
    name = serializers.CharField()
    status = serializers.ChoiceField(Entry.Status.choices)
    is_checked_in = serializers.BooleanField()


class AdmissionSerializer(Shape):
    event = serializers.CharField(source="entry.event.code")
    entry = EntrySerializer()
    token = serializers.CharField(
        source="secret", allow_null=True, help_text="The player's bearer token, shown once. Null if they had one."
    )
    link = serializers.SerializerMethodField(help_text="The same secret as a private link.")

    def get_link(self, admission: Admission) -> str | None:
        return public_url(self.context["request"], player_link_path(admission.secret)) if admission.secret else None


class FaultSerializer(Shape):
    code = serializers.CharField()
    message = serializers.CharField()


class DeckSerializer(Shape):
    main = CardSerializer(many=True)
    sideboard = CardSerializer(many=True)
    legal = serializers.BooleanField(source="is_legal")
    problems = FaultSerializer(source="faults", many=True)


class PodSeatSerializer(Shape):
    seat = SeatSerializer()
    packs = serializers.IntegerField(help_text="How many wait at this seat.")
    picks = serializers.IntegerField()


class PodSerializer(Shape):
    number = serializers.IntegerField(source="pod.number")
    room = serializers.UUIDField(source="pod.draft.room_id", allow_null=True)
    is_done = serializers.BooleanField(source="pod.is_done")
    seats = PodSeatSerializer(many=True)


class RoundSerializer(Shape):
    number = serializers.IntegerField()
    published_at = serializers.DateTimeField(allow_null=True)
    ends_at = serializers.DateTimeField(allow_null=True)
    time_was_called = serializers.BooleanField()


class SideSerializer(Shape):
    entry = serializers.IntegerField(source="entry_id")
    name = serializers.CharField(source="entry.name")
    games_won = serializers.IntegerField()
    place = serializers.IntegerField(allow_null=True)


class MatchSerializer(Shape):
    id = serializers.IntegerField()
    round = RoundSerializer()
    table = serializers.IntegerField(allow_null=True)
    pod = serializers.IntegerField(source="pod.number", allow_null=True)
    kind = serializers.ChoiceField(Match.Kind.choices)
    status = serializers.ChoiceField(Match.Status.choices)
    sides = SideSerializer(many=True)
    draws = serializers.IntegerField()
    reported_by = serializers.IntegerField(source="reported_by_id", allow_null=True)
    revision = serializers.IntegerField()


class SituationSerializer(Shape):
    entry = EntrySerializer()
    phase = serializers.ChoiceField(list(Phase))
    room = serializers.UUIDField(source="room_id", allow_null=True)
    seat = serializers.IntegerField(source="pod_seat.number", allow_null=True)
    match = MatchSerializer(source="now.match", allow_null=True)


class StandingSerializer(Shape):
    rank = serializers.IntegerField(source="standing.rank")
    entry = EntrySerializer()
    points = serializers.IntegerField(source="standing.points")
    wins = serializers.IntegerField(source="standing.wins")
    losses = serializers.IntegerField(source="standing.losses")
    draws = serializers.IntegerField(source="standing.draws")
    tiebreaks = serializers.DictField(source="standing.tiebreaks", child=serializers.FloatField())


class HistoryLineSerializer(Shape):
    at = serializers.DateTimeField()
    who = serializers.CharField()
    action = serializers.CharField()
    text = serializers.CharField()
