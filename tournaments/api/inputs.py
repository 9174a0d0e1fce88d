"""What the API takes. These check types; the services check the values."""

from rest_framework import serializers

from drafting.api.shapes import FormatChoiceSerializer
from stores.api.endpoint import Shape
from tournaments.scoring.systems import PRESETS


class SettingsSerializer(FormatChoiceSerializer):
    format = serializers.CharField(  # type: ignore[assignment]
        required=False, help_text="An id from `formats/` or `deck-formats/`. Default: pool."
    )
    name = serializers.CharField()
    starts_at = serializers.DateTimeField(help_text="Without an offset, it is in the store's time zone.")
    rounds = serializers.IntegerField(required=False, allow_null=True, help_text="Default: null, by attendance.")
    best_of = serializers.IntegerField(required=False, help_text="1, 3 or 5. Default: 3.")
    scoring = serializers.ChoiceField(list(PRESETS), required=False, help_text="Default: standard.")
    pick_seconds = serializers.IntegerField(required=False, allow_null=True, help_text="Default: 60. Null: no timer.")
    build_minutes = serializers.IntegerField(required=False, allow_null=True, help_text="Default: 10. Null: no clock.")
    on_paper = serializers.BooleanField(required=False, help_text="Only seat the players. Default: false.")
    paper_minutes = serializers.IntegerField(required=False, allow_null=True, help_text="Default: 45. Null: no clock.")
    round_minutes = serializers.IntegerField(required=False, allow_null=True, help_text="Default: 50. Null: no clock.")
    pause_seconds = serializers.IntegerField(required=False, help_text="Before an automatic round. Default: 60.")
    auto_start = serializers.BooleanField(required=False, help_text="Default: true.")
    auto_pair = serializers.BooleanField(required=False, help_text="Also finishes the event. Default: true.")
    auto_clock = serializers.BooleanField(required=False, help_text="Default: true.")
    check_in_required = serializers.BooleanField(required=False, help_text="Default: false.")
    deck_deadline = serializers.DateTimeField(required=False, allow_null=True, help_text="Default: null, the start.")
    deck_required = serializers.BooleanField(required=False, help_text="Seat only legal lists. Default: false.")
    fill_with_bots = serializers.BooleanField(required=False, help_text="Default: true.")
    play_in_pods = serializers.BooleanField(required=False, help_text="Default: true.")


class CheckInSerializer(Shape):
    is_here = serializers.BooleanField(default=True)


class ReasonSerializer(Shape):
    reason = serializers.CharField()


class HoldSerializer(Shape):
    step = serializers.CharField(required=False, help_text="The next step's `key`, to be refused if it has been taken.")


class PairSerializer(Shape):
    number = serializers.IntegerField(help_text="The round to pair, so that a repeat cannot pair two.")
    allow_rematch = serializers.BooleanField(default=False)


class MinutesSerializer(Shape):
    minutes = serializers.IntegerField(help_text="Negative takes time off.")


class RevisionSerializer(Shape):
    revision = serializers.IntegerField(required=False, help_text="The match's, to be refused if it has changed.")


class ScoreSerializer(RevisionSerializer):
    games = serializers.ListField(child=serializers.IntegerField(), help_text="Games won, in the order of `sides`.")
    draws = serializers.IntegerField(default=0)
