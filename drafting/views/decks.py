"""A seat's pages after the picks."""

from collections.abc import Callable
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from cards.decks.forms import PartsForm
from cards.decks.queries.builder import pool_builder
from cards.decks.queries.verdicts import MAIN_PART, deck_download
from common.web.pages import attachment, go_to, is_partial, values_of
from drafting.models import Draft
from drafting.queries import decks, records
from drafting.queries.drafts import get_draft, seats_of
from drafting.services import decks as deck_services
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
    owner, page = owner_of(draft.room).link(actor), reverse("builder", args=[room_id, number])
    context: dict[str, Any] = {
        "draft": draft,
        "seat": seat,
        "owner": owner,
        "is_own_seat": seat.player_id in actor.players_in(draft.room.owner_key),
        "socket_path": socket_path(room_topic(room_id, number)),
    }
    if not hasattr(seat, "pool"):
        return render(request, "drafting/sorting.html", context | {"refresh_url": f"{page}?was=sorting"})
    if is_partial(request) and request.GET.get("was") == "sorting":
        return go_to(request, page)

    pool = seat.pool
    may_build = context["is_own_seat"] or actor.is_staff(draft.room.store_id)
    is_open = may_build and draft.decks_can_change and not pool.is_short
    state = "final" if not is_open else "submitted" if pool.submitted_by else "building"
    # When the clock has submitted for the player, or the next round has begun, their place is elsewhere.
    if is_partial(request) and request.GET.get("was", state) != state:
        return go_to(request, f"{owner.url}?was=waiting")
    build = decks.build_of(pool, as_submitted=not is_open)
    context |= {"build": build, "state": state, "refresh_url": f"{page}?was={state}"}
    if not is_open:
        return render(request, "drafting/deck.html", context)
    context |= {
        "builder": pool_builder(build.game, build.main, build.sideboard, build.free_cards, pool.piles),
        "save_url": f"{reverse('set-copies', args=[room_id, number])}?was={state}",
        "lands_url": build.free_resources and f"{reverse('add-lands', args=[room_id, number])}?was={state}",
    }
    return render(request, "drafting/builder.html", context)


def _change(service: Callable[..., object], takes_copies: bool = False) -> Callable[..., HttpResponse]:
    """Makes a view that calls a service and answers with the new builder, which saves a phone a second request."""

    @require_POST
    def view(request: HttpRequest, room_id: UUID, number: int) -> HttpResponse:
        values = values_of(PartsForm(request.POST, [MAIN_PART])) if takes_copies else {}
        service(actor_of(request), room_id, number, **values)
        return builder(request, room_id, number) if is_partial(request) else redirect("builder", room_id, number)

    return view


set_copies = _change(deck_services.set_copies, takes_copies=True)
use_suggestion = _change(deck_services.use_suggestion)
add_lands = _change(deck_services.add_lands)


@require_POST
def submit(request: HttpRequest, room_id: UUID, number: int) -> HttpResponse:
    actor = actor_of(request)
    build = deck_services.submit_deck(actor, room_id, number)
    return go_to(request, owner_of(build.pool.draft.room).link(actor).url)


def deck_text(request: HttpRequest, room_id: UUID, number: int) -> HttpResponse:
    pool = decks.get_pool(actor_of(request), room_id, number)
    return attachment(decks.deck_text(pool).encode(), "deck.txt", "text/plain")


def export(request: HttpRequest, room_id: UUID, number: int) -> HttpResponse:
    pool = decks.get_pool(actor_of(request), room_id, number)
    has_changes = pool.deck is not None and not decks.build_of(pool).is_submitted
    context = {"pool": pool, "sheet": decks.sheet_of(pool), "has_changes": has_changes}
    return render(request, "drafting/export.html", context)


def download(request: HttpRequest, room_id: UUID, number: int, layout: str) -> HttpResponse:
    sheet = decks.sheet_of(decks.get_pool(actor_of(request), room_id, number))
    return deck_download(sheet, sheet.title, layout)


def pull_list(request: HttpRequest, room_id: UUID, number: int) -> HttpResponse:
    actor = actor_of(request)
    pool = decks.get_pool(actor, room_id, number)
    context = {
        "pulls": records.pulls([pool.seat]),
        "whose": pool.seat.name,
        "owner": owner_of(pool.draft.room).link(actor),
    }
    return render(request, "drafting/pull_list.html", context)
