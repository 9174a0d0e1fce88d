"""Creates an event, and changes its settings and its stages."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _

from cards.catalogues.queries import catalogue_for
from cards.sets.queries.sets import card_sets_of, cards_in, starter_set
from common.errors import Invalid
from common.web.pages import errors_into, is_partial, submitted
from drafting.formats.catalogue import BOOSTER_FORMAT
from drafting.queries.needs import describe_packs
from stores.models import Store
from stores.queries import get_store
from stores.visitors import actor_of
from tournaments.entries.queries.entries import active_entries
from tournaments.events.forms import EventForm, StageForm
from tournaments.events.queries.events import get_event_as_staff, get_stage, recent_events
from tournaments.events.queries.progress import field_size
from tournaments.events.queries.ready_made import ready_made_events, ready_made_for
from tournaments.events.services import events
from tournaments.models import Event, Stage
from tournaments.stages.queries.seating import describe_needs
from tournaments.stages.services import stages

_USUAL_PLAYERS = 8


def new_event(request: HttpRequest, slug: str) -> HttpResponse:
    actor = actor_of(request)
    store = get_store(actor, slug)
    with timezone.override(store.zone):
        ready_made = ready_made_for(store, request.GET["like"]) if request.GET.get("like") else None
        form = EventForm(submitted(request), store, ready_made=ready_made)
        form.initial.setdefault("card_set", request.GET.get("card_set"))
        if not ready_made and _has_boosters(store, request.GET.get("card_set")):
            form.initial["format"] = BOOSTER_FORMAT
        if form.is_bound and is_partial(request):
            return _needs(request, form, store, Stage(), _USUAL_PLAYERS)
        if form.is_valid():
            with errors_into(form):
                return redirect("run-event", events.create_event(actor, slug, form.settings()).code)
        context = {"store": store, "form": form, "ready_made": ready_made, "offered": ready_made_events(store)}
        return render(request, "tournaments/run/new_event.html", context | {"recent": recent_events(store)})


def event_settings(request: HttpRequest, code: str) -> HttpResponse:
    actor = actor_of(request)
    event = get_event_as_staff(actor, code)
    with timezone.override(event.store.zone):
        form = EventForm(submitted(request), event.store, event)
        if form.is_bound and is_partial(request):
            return _needs(request, form, event.store, event.stage, _attendance(event))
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
            return _needs(request, form, event.store, stage, _attendance(event), event)
        if form.is_valid():
            with errors_into(form):
                if number is None:
                    stages.add_stage(actor, code, form.settings())
                else:
                    stages.update_stage(actor, code, number, form.changes())
                return redirect("event-settings", event.code)
        return render(request, "tournaments/run/stage.html", {"event": event, "stage": stage, "form": form})


def _has_boosters(store: Store, set_id: str | None) -> bool:
    return bool(set_id) and any(str(each.pk) == set_id and each.slots for each in card_sets_of(store))


def _attendance(event: Event) -> int:
    return max(active_entries(event).count(), _USUAL_PLAYERS)


def _needs(
    request: HttpRequest,
    form: EventForm | StageForm,
    store: Store,
    stage: Stage,
    players: int,
    cut_from: Event | None = None,
) -> HttpResponse:
    """Renders the note on how many cards the half-filled form's settings need."""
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
        return render(request, "drafting/needs.html", {"fault": str(problem)})
    sentence, is_enough = describe_needs(stage, field_size(cut_from, stage, players) if cut_from else players)
    if stage.takes_lists and stage.uses_catalogue and not catalogue_for(stage.deck_format.game_id, store.pk):
        sentence += " " + _("Only their counts are checked until you get the game's catalogue, under Cards.")
    shown = None if stage.keeps_decks or stage.is_unlisted else stage.format
    context = {"format": shown, "needs" if is_enough else "fault": sentence}
    if stage.deals_cards and is_enough:
        context |= describe_packs(stage.draft_format, cards_in(stage.cards_id))
    return render(request, "drafting/needs.html", context)
