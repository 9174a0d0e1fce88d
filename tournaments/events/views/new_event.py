"""Leads to a new event: the game, the kind of night, and then the time."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _

from common.errors import NotFound
from common.web.pages import errors_into, is_partial, submitted
from rules.games import GAMES
from stores.models import Store
from stores.queries import get_store
from stores.visitors import actor_of
from tournaments.events.new_event_form import NewEventForm
from tournaments.events.queries.ready_made import night_for, nights_of, ready_made_for
from tournaments.events.queries.times import recent_events
from tournaments.events.services.events import create_event_once
from tournaments.events.views.settings import USUAL_PLAYERS, needs_of
from tournaments.models import Stage


def new_event(request: HttpRequest, slug: str) -> HttpResponse:
    actor = actor_of(request)
    store = get_store(actor, slug)
    key = request.GET.get("like")
    night = ready_made_for(store, key) if key else night_for(store, request.GET.get("card_set", ""))
    if night is None and request.method != "POST":
        return _choose(request, store)
    with timezone.override(store.zone):
        form = NewEventForm(submitted(request), store, night)
        if form.is_bound and is_partial(request):
            needs = needs_of(form, store, Stage(), USUAL_PLAYERS)
            return render(request, "tournaments/run/new_event/changes.html", needs | {"form": form})
        if form.is_valid():
            with errors_into(form):
                event, is_new = create_event_once(actor, slug, form.settings())
                if not is_new:
                    messages.warning(request, _("This event was just created. For a second one, use another name."))
                return redirect("run-event", event.code)
        return render(request, "tournaments/run/new_event/form.html", {"store": store, "form": form, "night": night})


def _choose(request: HttpRequest, store: Store) -> HttpResponse:
    own, asked = [game for game in GAMES.values() if game.id in store.games], request.GET.get("game")
    if asked and asked not in GAMES:
        raise NotFound(_("There is no such game."))
    game = GAMES[asked] if asked else own[0] if len(own) == 1 else None
    shown = own or list(GAMES.values())
    if game and game not in shown:
        shown.append(game)
    context = {
        "store": store,
        "recent": [] if asked else recent_events(store),
        "games": shown,
        "other_games": [each for each in GAMES.values() if each not in shown],
        "game": game,
        "nights": nights_of(store, game) if game else {},
    }
    return render(request, "tournaments/run/new_event/choose.html", context)
