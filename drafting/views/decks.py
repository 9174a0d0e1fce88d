"""A seat's pages after the picks."""

from collections.abc import Callable
from typing import Any
from urllib.parse import urlencode
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from cards.decks.forms import CopiesForm
from cards.piles import GROUPINGS, grouping_names
from common.web.pages import attachment, go_to, is_partial, values_of
from drafting.models import Draft
from drafting.queries import decks, records
from drafting.queries.drafts import get_draft, seats_of
from drafting.services import decks as deck_services
from drafting.views import rows
from rooms.live import socket_path
from rooms.queries import room_topic, seat_to_view
from rooms.registry import owner_of
from stores.visitors import actor_of


def builder(request: HttpRequest, room_id: UUID, number: int) -> HttpResponse:
    """Shows the builder while the deck can change, and the finished deck after that."""
    actor, draft = actor_of(request), get_draft(room_id)
    seat = seat_to_view(actor, draft.room, seats_of(draft), number)
    if draft.phase == Draft.Phase.PICKING:
        return go_to(request, reverse("seat", args=[room_id, number]))
    owner = owner_of(draft.room).link(actor)
    context: dict[str, Any] = {
        "draft": draft,
        "seat": seat,
        "owner": owner,
        "is_own_seat": seat.player_id in actor.players_in(draft.room.owner_key),
        "socket_path": socket_path(room_topic(room_id, number)),
    }
    if not hasattr(seat, "pool"):
        return render(request, "drafting/sorting.html", context)

    pool = seat.pool
    may_build = context["is_own_seat"] or actor.is_staff(draft.room.store_id)
    is_open = may_build and draft.decks_can_change and not pool.is_short
    state = "final" if not is_open else "submitted" if pool.submitted_by else "building"
    # When the clock has submitted for the player, or the next round has begun, their place is elsewhere.
    if is_partial(request) and request.GET.get("was", state) != state:
        return go_to(request, f"{owner.url}?was=waiting")
    choices = {
        "group": request.GET["group"] if request.GET.get("group") in GROUPINGS else "faction",
        "show": "sideboard" if request.GET.get("show") == "sideboard" else "deck",
    }
    build = decks.build_of(pool, as_submitted=not is_open)
    listings = rows.listings(build, choices["group"], request.GET)
    query = urlencode(choices | {"was": state})
    with_rows = f"{query}&{urlencode({name: rows.flags(build, listing) for name, listing in listings.items()})}"
    context |= {
        **choices,
        **listings,
        "build": build,
        "on_offer": [*build.main, *build.sideboard, *build.free_cards],
        "groupings": grouping_names(build.game),
        "query": query,
        "copies_url": f"{reverse('set-copies', args=[room_id, number])}?{with_rows}",
        "refresh_url": f"{reverse('builder', args=[room_id, number])}?{with_rows}",
    }
    return render(request, "drafting/builder.html" if is_open else "drafting/deck.html", context)


def _change(service: Callable[..., object], form: type[CopiesForm] | None = None) -> Callable[..., HttpResponse]:
    """Makes a view that calls a service and answers with the new builder, which saves a phone a second request."""

    @require_POST
    def view(request: HttpRequest, room_id: UUID, number: int) -> HttpResponse:
        service(actor_of(request), room_id, number, **(values_of(form(request.POST)) if form else {}))
        return builder(request, room_id, number) if is_partial(request) else redirect("builder", room_id, number)

    return view


set_copies = _change(deck_services.set_copies, CopiesForm)
use_suggestion = _change(deck_services.use_suggestion)


@require_POST
def submit(request: HttpRequest, room_id: UUID, number: int) -> HttpResponse:
    actor = actor_of(request)
    build = deck_services.submit_deck(actor, room_id, number)
    return go_to(request, owner_of(build.pool.draft.room).link(actor).url)


def deck_text(request: HttpRequest, room_id: UUID, number: int) -> HttpResponse:
    pool = decks.get_pool(actor_of(request), room_id, number)
    return attachment(decks.deck_text(pool).encode(), "deck.txt", "text/plain")


def pull_list(request: HttpRequest, room_id: UUID, number: int) -> HttpResponse:
    actor = actor_of(request)
    pool = decks.get_pool(actor, room_id, number)
    context = {
        "pulls": records.pulls([pool.seat]),
        "whose": pool.seat.name,
        "owner": owner_of(pool.draft.room).link(actor),
    }
    return render(request, "drafting/pull_list.html", context)
