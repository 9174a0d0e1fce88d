"""Changes an event's settings and its stages."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _

from cards.catalogues.queries import catalogue_for
from cards.sets.queries.sets import cards_in, starter_set
from common.errors import Invalid
from common.web.pages import errors_into, is_partial, submitted
from drafting.queries.needs import describe_packs
from stores.models import Store
from stores.visitors import actor_of
from tournaments.entries.queries.entries import active_entries
from tournaments.events.forms import EventForm, StageForm
from tournaments.events.queries.events import get_event_as_staff, get_stage
from tournaments.events.queries.progress import field_size
from tournaments.events.services import events
from tournaments.models import Event, Stage
from tournaments.stages.queries.seating import describe_needs
from tournaments.stages.services import stages

USUAL_PLAYERS = 8


def event_settings(request: HttpRequest, code: str) -> HttpResponse:
    actor = actor_of(request)
    event = get_event_as_staff(actor, code)
    with timezone.override(event.store.zone):
        form = EventForm(submitted(request), event.store, event)
        if form.is_bound and is_partial(request):
            return render(request, "drafting/needs.html", needs_of(form, event.store, event.stage, _attendance(event)))
        if form.is_valid():
            with errors_into(form):
                events.update_event(actor, code, form.changes())
                messages.success(request, _("Saved."))
                return redirect("run-event", event.code)
        return render(request, "tournaments/run/settings.html", {"event": event, "form": form})


def stage_settings(request: HttpRequest, code: str, number: int | None = None) -> HttpResponse:
    """Edits a later stage, or without a `number` adds one."""
    actor = actor_of(request)
    event = get_event_as_staff(actor, code)
    stage = stages.stage_after(event.all_stages[-1]) if number is None else get_stage(event, number)
    with timezone.override(event.store.zone):
        form = StageForm(submitted(request), event.store, stage)
        if form.is_bound and is_partial(request):
            return render(request, "drafting/needs.html", needs_of(form, event.store, stage, _attendance(event), event))
        if form.is_valid():
            with errors_into(form):
                if number is None:
                    stages.add_stage(actor, code, form.settings())
                else:
                    stages.update_stage(actor, code, number, form.changes())
                return redirect("event-settings", event.code)
        return render(request, "tournaments/run/stage.html", {"event": event, "stage": stage, "form": form})


def _attendance(event: Event) -> int:
    return max(active_entries(event).count(), USUAL_PLAYERS)


def needs_of(
    form: EventForm | StageForm,
    store: Store,
    stage: Stage,
    players: int,
    cut_from: Event | None = None,
) -> dict[str, Any]:
    """Returns the context of the note on how many cards the half-filled form's settings need."""
    form.full_clean()
    given = form.settings()
    if given.get("format") in form.with_catalogue:
        given["card_set"] = starter_set().pk  # which gives way to the catalogue
    try:
        if stage.takes_lists and given.get("format") == stage.format.id:
            given.pop("format")  # it may be the only copy left
        elif "format" not in given or not (stage.cards_id or given.get("card_set")):
            raise Invalid("format", _("Choose a format and a card set."))
        stages.configure_stage(stage, store, given)
    except Invalid as problem:
        return {"fault": str(problem)}
    sentence, is_enough = describe_needs(stage, field_size(cut_from, stage, players) if cut_from else players)
    if stage.takes_lists and stage.uses_catalogue and not catalogue_for(stage.deck_format.game_id, store.pk):
        sentence += " " + _("Only their counts are checked until you get the game's catalogue, under Cards.")
    shown = None if stage.keeps_decks or stage.is_unlisted else stage.format
    context: dict[str, Any] = {"format": shown, "needs" if is_enough else "fault": sentence}
    if stage.deals_cards and is_enough:
        context |= describe_packs(stage.draft_format, cards_in(stage.cards_id))
    return context
