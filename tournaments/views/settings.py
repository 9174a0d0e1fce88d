"""Creating an event, and changing its settings."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone

from stores.errors import Invalid
from stores.models import Store
from stores.pages import errors_into, is_partial, submitted
from stores.queries import get_store
from stores.visitors import actor_of
from tournaments.forms import EventForm
from tournaments.models import Event, Stage
from tournaments.queries.entries import active_entries
from tournaments.queries.events import get_event_as_staff
from tournaments.queries.seating import describe_needs
from tournaments.services import events

_USUAL_PLAYERS = 8


def new_event(request: HttpRequest, slug: str) -> HttpResponse:
    actor = actor_of(request)
    store = get_store(actor, slug)
    with timezone.override(store.zone):
        form = EventForm(submitted(request), store)
        form.initial["card_set"] = request.GET.get("card_set")
        if form.is_bound and is_partial(request):
            return _needs(request, form, store)
        if form.is_valid():
            with errors_into(form):
                return redirect("run-event", events.create_event(actor, slug, form.settings()).code)
        return render(request, "tournaments/run/new_event.html", {"store": store, "form": form})


def event_settings(request: HttpRequest, code: str) -> HttpResponse:
    actor = actor_of(request)
    event = get_event_as_staff(actor, code)
    with timezone.override(event.store.zone):
        form = EventForm(submitted(request), event.store, event)
        if form.is_bound and is_partial(request):
            return _needs(request, form, event.store, event)
        if form.is_valid():
            with errors_into(form):
                events.update_event(actor, code, form.changes())
                messages.success(request, "Saved.")
                return redirect("run-event", event.code)
        return render(request, "tournaments/run/settings.html", {"event": event, "form": form})


def _needs(request: HttpRequest, form: EventForm, store: Store, event: Event | None = None) -> HttpResponse:
    """What the half-filled form asks for."""
    form.full_clean()
    given, stage = form.settings(), event.stage if event else Stage()
    if given.get("card_set") is None:
        given.pop("card_set", None)
    try:
        if event and stage.is_constructed and given.get("format") == stage.format.id:
            given.pop("format")  # it may be the only copy left
        elif "format" not in given or not (event or "card_set" in given):
            raise Invalid("format", "Choose a format and a card set.")
        events.configure_stage(stage, store, given)
    except Invalid as problem:
        return render(request, "drafting/needs.html", {"fault": str(problem)})
    sentence, is_enough = describe_needs(stage, max(active_entries(event).count() if event else 0, _USUAL_PLAYERS))
    return render(request, "drafting/needs.html", {"format": stage.format, "needs" if is_enough else "fault": sentence})
