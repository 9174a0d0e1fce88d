"""Routes for judge calls."""

from rest_framework import serializers

from common.web.api.views import Serializer
from stores.api.routes import ApiRequest, Routes
from tournaments.events.queries.events import get_event
from tournaments.judging.calls import services
from tournaments.judging.calls.queries import calls_shown_to


class CallTimeSerializer(Serializer):
    minutes = serializers.IntegerField(required=False, help_text="Default: the call's `minutes_taken`.")


class JudgeCallSerializer(Serializer):
    id = serializers.IntegerField()
    event = serializers.CharField(source="event.code")
    entry = serializers.IntegerField(source="entry_id", help_text="Who called.")
    name = serializers.CharField(source="entry.name")
    match = serializers.IntegerField(source="match_id", allow_null=True)
    table = serializers.IntegerField(source="match.table", allow_null=True)
    pod = serializers.IntegerField(source="pod.number", allow_null=True, help_text="For a call with no match.")
    called_at = serializers.DateTimeField()
    claimed_by = serializers.CharField(source="claimed_by.name", allow_null=True, help_text="The judge's name.")
    minutes_taken = serializers.IntegerField(help_text="Since the call, rounded up.")
    minutes_given = serializers.IntegerField()
    closed_at = serializers.DateTimeField(allow_null=True)


calls = Routes("events/<slug:code>/judge-calls/", JudgeCallSerializer)
calls.action("", services.call_judge, "A player: call a judge to their table. An open call is returned as it is.")
calls.action("<int:call_id>/take-back/", services.take_back_call, "The player who called: close it.")
calls.action("<int:call_id>/claim/", services.claim_call, "Staff: take it, unless another judge has it.")
calls.action("<int:call_id>/release/", services.release_call, "Staff: give up one's own claim.")
calls.action("<int:call_id>/close/", services.close_call, "Staff: close it.")
calls.action(
    "<int:call_id>/give-time/",
    services.give_time_for_call,
    "Staff: add to the table's extra time, once, and close it.",
    CallTimeSerializer,
)


@calls.get("", many=True)
def list_judge_calls(request: ApiRequest, code: str) -> object:
    """Staff: the open calls, the longest wait first. A player: that of their own table."""
    return calls_shown_to(request.actor, get_event(code))


urlpatterns = [calls.urls]
