from http import HTTPStatus

from django.utils import timezone

from common.files.uploads import File
from stores.api.routes import ApiRequest, Menu, Routes, Upload
from stores.queries import get_store, get_store_as_judge
from stores.throttling import limit_joins
from tournaments.entries.serializers import AdmissionSerializer
from tournaments.events import serializers
from tournaments.events.queries import history
from tournaments.events.queries.events import events_of, get_event, get_event_as_judge, get_event_as_staff
from tournaments.events.queries.ready_made import ready_made_events
from tournaments.events.services import events, schedule
from tournaments.events.services.demos import start_demo
from tournaments.events.services.pictures import set_picture

routes = Routes(answers=AdmissionSerializer)
routes.creation("demos/", start_demo, "Anyone: start a draft against bots.", limit=limit_joins)

of_event = Routes("events/<slug:code>/", serializers.EventSerializer)
of_event.action(
    "hold/", schedule.hold, "Staff: keep the next step from being taken by itself.", serializers.HoldSerializer
)
of_event.action("release/", schedule.release, "Staff: end a hold, or try a failed step again.")
of_event.action("cancel/", events.cancel_event, "Staff: call the event off.")
of_event.action("take-newer-rules/", events.take_newer_rules, "Staff: copy the cards and format again.")
of_event.action("break/", schedule.take_break, "Staff: before the next step.", serializers.MinutesSerializer)
of_event.deletion("picture/", set_picture, "Staff: remove the picture.")

of_store = Routes("stores/<slug:slug>/")


@of_store.get("events/", serializers.EventSummarySerializer, many=True)
def list_store_events(request: ApiRequest, slug: str) -> object:
    """Staff: the store's events, the latest first."""
    return events_of(get_store_as_judge(request.actor, slug))


@of_store.post("events/", serializers.EventSerializer, serializers.NewEventSerializer, status=HTTPStatus.CREATED)
def add_event(request: ApiRequest, slug: str) -> object:
    """Staff: create an event."""
    with timezone.override(get_store(request.actor, slug).zone):
        return events.create_event(request.actor, slug, request.values())


@of_store.get("ready-made-events/", serializers.ReadyMadeSerializer, many=True, view=Menu)
def list_ready_made_events(request: ApiRequest, slug: str) -> object:
    """Staff: each game's formats, by default all on one page."""
    return ready_made_events(get_store(request.actor, slug))


@of_event.get("", serializers.EventSerializer)
def show_event(request: ApiRequest, code: str) -> object:
    """Anyone: the event, its next step and what blocks it."""
    return get_event(code)


@of_event.patch("", serializers.EventSerializer, serializers.SettingsSerializer)
def change_event(request: ApiRequest, code: str) -> object:
    """Staff: change settings. Those that shape the draft are fixed once it starts."""
    with timezone.override(get_event_as_staff(request.actor, code).store.zone):
        return events.update_event(request.actor, code, request.values())


@of_event.post("picture/", takes=serializers.EventPictureSerializer, view=Upload)
def upload_picture(request: ApiRequest, code: str) -> object:
    """Staff: set or replace the picture."""
    get_event_as_staff(request.actor, code)
    return set_picture(request.actor, code, File.uploaded(request.values()["picture"]))


@of_event.get("history/", serializers.HistoryLineSerializer, many=True)
def list_history(request: ApiRequest, code: str) -> object:
    """Staff: the audit log, the latest first."""
    event = get_event_as_judge(request.actor, code)
    return history.describe(event, history.audit_of(event))


urlpatterns = [routes.urls, of_event.urls, of_store.urls]
