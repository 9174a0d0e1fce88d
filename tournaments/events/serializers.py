"""Serializers of an event as a whole, and of its settings."""

from typing import Any

from django.urls import reverse
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from common.web.addresses import public_url
from common.web.api.views import Serializer
from drafting.api.serializers import FormatChoiceSerializer
from drafting.formats.catalogue import DEFAULT_FORMAT
from drafting.setting import Scope, settings_in
from drafting.shuffles import seed_hash
from rooms.live import socket_path
from stores.api.serializers import ImageUrlField
from tournaments.events.queries.events import event_topic
from tournaments.events.queries.games import game_name
from tournaments.events.queries.progress import Action, next_step
from tournaments.events.queries.settings import LATER_STAGE_SETTINGS, NEW_EVENT_SETTINGS, SAME_DECKS, settings_of
from tournaments.models import Event, Stage


class _StageFieldsSerializer(FormatChoiceSerializer):
    format = serializers.CharField(  # type: ignore[assignment]
        required=False,
        help_text="From `formats/` or `deck-formats/`, or `unlisted`. "
        f"Default: {DEFAULT_FORMAT}, and in later stages `{SAME_DECKS}`.",
    )


class StageSettingsSerializer(_StageFieldsSerializer):
    declared = LATER_STAGE_SETTINGS
    defaults = dict.fromkeys(settings_in(Stage, Scope.INHERITED, Scope.WITH_DECKS), "as in the stage before") | {
        "structure": "a bracket, or a final table where all play for themselves"
    }


class SettingsSerializer(_StageFieldsSerializer):
    declared = NEW_EVENT_SETTINGS
    scoring = serializers.CharField(
        required=False, help_text="An id from `scorings/`. Default: the usual for the game and `table`."
    )


class NewEventSerializer(SettingsSerializer):
    top_cut = serializers.RegexField(
        r"^(auto|[0-9]{1,4})$",
        required=False,
        help_text="Adds a playoff for so many players, or with `auto` by attendance.",
    )


class AchievementSerializer(Serializer):
    name = serializers.CharField()
    points = serializers.IntegerField()


class NextStepSerializer(Serializer):
    action = serializers.ChoiceField(list(Action))
    round_number = serializers.IntegerField(allow_null=True)
    stage_number = serializers.IntegerField(allow_null=True)
    blocker = serializers.CharField(help_text="Why it cannot be taken yet. Empty if it can.")
    question = serializers.CharField(help_text="Why it will not be taken by itself. Usually empty.")
    key = serializers.CharField()


class EventSummarySerializer(Serializer):
    code = serializers.CharField()
    name = serializers.CharField()
    store = serializers.CharField(source="store.slug")
    starts_at = serializers.DateTimeField()
    time_zone = serializers.CharField(source="store.time_zone")
    status = serializers.ChoiceField(Event.Status.choices)
    join_url = serializers.SerializerMethodField()
    picture_url = ImageUrlField(source="picture_id")

    def get_join_url(self, event: Event) -> str:
        return public_url(self.context["request"], reverse("event", args=[event.code]))


class EventSerializer(EventSummarySerializer):
    settings = serializers.SerializerMethodField()
    game = serializers.SerializerMethodField(help_text="The setting, or else what the format and cards suggest.")
    stage = serializers.IntegerField(source="stage_number", help_text="The current one, whose settings are shown.")
    rounds_planned = serializers.IntegerField(source="stage.rounds_planned", allow_null=True)
    allows_draws = serializers.BooleanField(source="stage.allows_draws", help_text="In the current stage.")
    achievements = AchievementSerializer(source="stage.achievement_list", many=True, help_text="In the current stage.")
    next_step = serializers.SerializerMethodField()
    next_step_at = serializers.DateTimeField(allow_null=True, help_text="When it will be taken by itself.")
    lists_are_open = serializers.BooleanField()
    is_held = serializers.BooleanField()
    failure = serializers.CharField(help_text="Why the last automatic step failed.")
    paper_ends_at = serializers.DateTimeField(source="stage.paper_ends_at", allow_null=True)
    seed_hash = serializers.SerializerMethodField()
    revision = serializers.IntegerField()
    socket_path = serializers.SerializerMethodField(help_text="A WebSocket that says when the event has changed.")

    @extend_schema_field(SettingsSerializer)
    def get_settings(self, event: Event) -> Any:
        return SettingsSerializer(settings_of(event)).data

    @extend_schema_field(NextStepSerializer(allow_null=True))
    def get_next_step(self, event: Event) -> Any:
        step = next_step(event)
        return NextStepSerializer(step).data if step else None

    def get_game(self, event: Event) -> str:
        return game_name(event)

    def get_seed_hash(self, event: Event) -> str:
        return seed_hash(event.seed)

    def get_socket_path(self, event: Event) -> str:
        return socket_path(event_topic(event))


class HistoryLineSerializer(Serializer):
    at = serializers.DateTimeField()
    who = serializers.CharField()
    action = serializers.CharField()
    text = serializers.CharField()


class EventPictureSerializer(Serializer):
    picture = serializers.FileField(help_text="A JPEG, PNG, WebP, AVIF or GIF of up to 10 MB.")


class HoldSerializer(Serializer):
    step = serializers.CharField(required=False, help_text="The next step's `key`, to be refused if it has been taken.")


class MinutesSerializer(Serializer):
    minutes = serializers.IntegerField(help_text="Negative takes time off.")


class ReadyMadeSerializer(Serializer):
    id = serializers.CharField()
    game = serializers.CharField()
    name = serializers.CharField()
    how = serializers.CharField()
    settings = serializers.DictField(help_text="Add `name` and `starts_at`, and create the event with them.")
