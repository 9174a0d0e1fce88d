"""Views for the front page, a player's private link and the demo."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from cards.sets.queries.sets import cards_in, starter_set
from common.errors import NotFound
from common.web.pages import submitted
from drafting.queries.lobbies import lobbies_joined, lobbies_to_return_to
from rules.games import GAMES
from stores.access import Actor
from stores.forms import DeviceForm
from stores.queries import has_stores, identify, known_players, link_with, stores_of
from stores.services.links import get_link
from stores.throttling import limit_joins
from stores.visitors import actor_of, keep_link
from tournaments.entries.queries.situation import situation_of
from tournaments.entries.services.links import open_private_link
from tournaments.events.forms import CodeForm
from tournaments.events.queries.events import events_entered, get_event
from tournaments.events.services.demos import start_demo

_RECENT_EVENTS = 5


def home(request: HttpRequest) -> HttpResponse:
    actor = actor_of(request)
    form = CodeForm(request.GET if "code" in request.GET else None)
    if form.is_valid():
        try:
            return redirect("event", get_event("".join(filter(str.isalnum, form.cleaned_data["code"]))).code)
        except NotFound as problem:
            form.add_error("code", str(problem))
    if not form.is_bound and (store := stores_of(actor).first()):
        return redirect("store", store.slug)
    showpieces = {card.faction: card for card in cards_in(starter_set().cards_id) if card.one_copy and card.is_creature}
    context = {
        "form": form,
        "events": events_entered(actor)[:_RECENT_EVENTS],
        "lobbies": lobbies_to_return_to(actor, _RECENT_EVENTS),
        "online_games": [game.name for game in GAMES.values() if game.engine],
        "has_stores": has_stores(),
        "sample_cards": showpieces.values(),
    }
    return render(request, "tournaments/home.html", context)


def player_link(request: HttpRequest, secret: str) -> HttpResponse:
    """Moves the secret from the address into a cookie, so that it is in no later page's address or referrer.

    A link that opens once asks first, or a chat app would spend it on its preview.
    """
    actor, form, wanted = actor_of(request), DeviceForm(submitted(request)), request.GET.get("to", "")
    own_secret = form.cleaned_data["secret"] if form.is_valid() else ""
    if link_with(own_secret):  # the second tap
        secret = own_secret
    elif not link_with(secret) and wanted in (pages := _pages_of(actor)):  # the device that spent it
        return redirect(pages[wanted], wanted)
    elif request.method == "POST":
        secret = open_private_link(actor, secret, own_secret)
    elif (link := get_link(secret)).opens_once:
        return render(request, "tournaments/open_link.html", {"link": link, "form": form})
    holder = identify(link_secrets=[secret])
    pages = _pages_of(holder)
    code = wanted if wanted in pages else next(iter(pages), None)
    elsewhere = "my-decks" if known_players(holder.player_ids, None) else "me"
    response = redirect(f"{reverse(pages[code], args=[code])}?was=waiting" if code else elsewhere)
    keep_link(request, response, secret)
    return response


def _pages_of(actor: Actor) -> dict[str, str]:
    """Returns the route name for each of the actor's events and lobbies by code, the most pressing first."""
    events = list(events_entered(actor))
    coming = sorted((event for event in events if not event.is_over), key=lambda event: event.starts_at)
    return {event.code: "event" for event in (*coming, *events)} | {
        each.code: "lobby" for each in lobbies_joined(actor)
    }


@limit_joins
@require_POST
def demo(request: HttpRequest) -> HttpResponse:
    admission = start_demo(actor_of(request))
    response = redirect("room", situation_of(admission.entry.event, admission.entry).room_id)
    if admission.secret:
        keep_link(request, response, admission.secret)
    return response
