from rest_framework import serializers

from common.web.api.views import Serializer
from hall.floor.queries import floor_of
from stores.api.routes import ApiRequest, Routes
from stores.queries import get_store_as_judge
from tournaments.events.serializers import NextStepSerializer
from tournaments.judging.calls.api import JudgeCallSerializer
from tournaments.models import Event
from tournaments.rounds.serializers import RoundSerializer


class FloorTableSerializer(Serializer):
    id = serializers.IntegerField(help_text="Of the match.")
    table = serializers.IntegerField()
    ends_at = serializers.DateTimeField(allow_null=True, help_text="With the table's extra time.")


class FloorEventSerializer(Serializer):
    code = serializers.CharField(source="event.code")
    name = serializers.CharField(source="event.name")
    status = serializers.ChoiceField(Event.Status.choices, source="event.status")
    round = RoundSerializer(allow_null=True)
    next_step = NextStepSerializer(source="step", allow_null=True)
    next_step_at = serializers.DateTimeField(source="event.next_step_at", allow_null=True)
    failure = serializers.CharField(source="event.failure", help_text="Why the last automatic step failed.")
    step_waits = serializers.BooleanField(help_text="Whether the event stands still until staff act.")
    clock_waits = serializers.BooleanField(help_text="Whether staff have yet to start the round's clock.")
    open_tables = FloorTableSerializer(many=True)
    disputed = FloorTableSerializer(many=True)
    overtime = FloorTableSerializer(many=True)
    undecided_lists = serializers.IntegerField()
    needs_staff = serializers.BooleanField(help_text="Judge calls aside.")


class FloorSerializer(Serializer):
    calls = JudgeCallSerializer(many=True)
    events = FloorEventSerializer(many=True)


of_store = Routes("stores/<slug:slug>/")


@of_store.get("floor/", FloorSerializer)
def show_floor(request: ApiRequest, slug: str) -> object:
    """Staff: the open judge calls, and the events that run or start within 12 hours."""
    return floor_of(get_store_as_judge(request.actor, slug))


urlpatterns = [of_store.urls]
