"""Routes for the public calendar, copies and weekly events."""

from http import HTTPStatus

from django.utils import timezone
from drf_spectacular.utils import OpenApiParameter
from rest_framework import serializers

from common.web.api.views import Serializer
from hall.calendar import queries
from hall.calendar.services import repeats
from stores.api.routes import ApiRequest, Routes
from stores.queries import get_public_store, get_store
from tournaments.entries.serializers import SeatsSerializer
from tournaments.events.queries.events import get_event_as_staff
from tournaments.events.serializers import EventSerializer, EventSummarySerializer


class ListingSerializer(Serializer):
    event = EventSummarySerializer()
    description = serializers.CharField(source="event.description")
    game = serializers.CharField(source="game.key", help_text="What the calendar is filtered by.")
    game_name = serializers.CharField(source="game.name")
    format = serializers.CharField(source="format_name")
    seats = SeatsSerializer()


class CopySerializer(Serializer):
    name = serializers.CharField(required=False)
    starts_at = serializers.DateTimeField(required=False, help_text="Default: the same local time, in the coming week.")


class StopSerializer(Serializer):
    cancel_empty = serializers.BooleanField(required=False, help_text="Cancel the coming weeks that have no players.")


class SeriesSerializer(Serializer):
    pattern = serializers.CharField(source="next_code", help_text="Its next week, through which it is changed.")
    name = serializers.CharField(source="pattern.name")
    next_day = serializers.DateField(help_text="Of the first week that has not been made.")
    time_of_day = serializers.TimeField(help_text="In the store's zone.")


of_event = Routes("events/<slug:code>/", EventSerializer)
of_event.action("repeat/", repeats.repeat_weekly, "Staff: keep copies for the coming four weeks.")
of_event.action("use-for-series/", repeats.use_for_series, "Staff: make the later weeks like this one.")
of_event.action("stop-repeating/", repeats.stop_repeating, "Staff: make no more weeks.", StopSerializer)

of_store = Routes("stores/<slug:slug>/")


@of_store.get(
    "calendar/", ListingSerializer, many=True, parameters=[OpenApiParameter("game", description="Only this `game`.")]
)
def list_calendar(request: ApiRequest, slug: str) -> object:
    """Anyone: the listed events from 60 days ago on, the earliest first."""
    return queries.of_game(queries.in_the_feed(get_public_store(slug)), request.query_params.get("game", ""))


@of_store.get("weekly-events/", SeriesSerializer, many=True)
def list_weekly_events(request: ApiRequest, slug: str) -> object:
    """Staff: the events that repeat."""
    return queries.running_series(get_store(request.actor, slug))


@of_event.post("copies/", EventSerializer, CopySerializer, status=HTTPStatus.CREATED)
def add_copy(request: ApiRequest, code: str) -> object:
    """Staff: copy the event with its stages, and no players."""
    with timezone.override(get_event_as_staff(request.actor, code).store.zone):
        given = request.values()
    return repeats.copy_event(request.actor, code, **given)


urlpatterns = [of_event.urls, of_store.urls]
