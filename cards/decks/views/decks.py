"""Pages for saved decks: the list, the builder and share links."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from cards.decks import services
from cards.decks.forms import DeckForm, DeckSettingsForm, ListForm, PartsForm
from cards.decks.queries import decks
from cards.decks.queries.builder import saved_builder, targets_of
from cards.decks.queries.charts import charts_of
from cards.decks.queries.verdicts import MAIN_PART, Referee, deck_download, parts_of
from cards.decks.views.checks import verdict_as_typed
from cards.formats.queries import get_deck_format
from cards.models import SavedDeck
from cards.piles import GROUPINGS
from cards.sets.queries.search import search_of
from common.web.addresses import public_url
from common.web.pages import errors_into, go_to, is_partial, submitted, values_of
from rules.decks import KINDS
from rules.decks.zones import SIDEBOARD
from stores.links import player_link_path
from stores.throttling import limit_joins
from stores.visitors import actor_of, link_held_for, remember

_FOUND_A_PAGE = 30


@limit_joins
def my_decks(request: HttpRequest) -> HttpResponse:
    actor = actor_of(request)
    form = DeckForm(submitted(request), actor)
    if form.is_valid():
        with errors_into(form):
            given = form.cleaned_data
            deck_format = get_deck_format(given["format"])
            source = services.CardSource.chosen(actor, form.chosen_set(), deck_format)
            return open_new(request, services.create_deck(actor, given["name"], deck_format, source))
    page = Paginator(decks.decks_of(actor), 20).get_page(request.GET.get("page"))
    secret = link_held_for(request, page[0].player_id) if page else None
    context = {
        "form": form,
        "page": page,
        "decks": [(deck, decks.sheet_of(deck)) for deck in page],
        "url": secret and public_url(request, player_link_path(secret)),
    }
    return render(request, "cards/decks.html", context)


def open_new(request: HttpRequest, made: services.NewDeck) -> HttpResponse:
    return remember(request, redirect("saved-deck", made.deck.pk), made.deck.player_id, made.secret)


def builder(request: HttpRequest, deck_id: UUID) -> HttpResponse:
    """Shows the deck builder. A save gets only its live part, and a search only the results."""
    actor = actor_of(request)
    deck = decks.get_own_deck(actor, deck_id)
    if request.method == "POST":
        parts = [MAIN_PART, SIDEBOARD.id, *(zone.id for zone in decks.referee_of(deck).game.zones)]
        copies = values_of(PartsForm(request.POST, parts))
        deck = services.set_copies(actor, deck_id, copies, copies.pop("piles"))
    referee = decks.referee_of(deck)
    context: dict[str, Any] = {"referee": referee, "parts": parts_of(deck.listed, referee.game, referee.checks_names)}
    if not (is_partial(request) and (request.method == "POST" or "whole" in request.GET)):
        context |= _search_context(decks.cards_id_of(deck), referee, request.GET.dict())
        if is_partial(request):
            return render(request, "cards/found.html", context)
    context |= _deck_context(deck)
    context |= {
        "builder": saved_builder(context["sheet"], referee, deck.piles),
        "charts": list(charts_of(context["sheet"].main, referee.game)),
        "save_url": request.path,
        "refresh_url": f"{request.path}?whole=yes",
    }
    return render(request, "cards/saved_deck.html", context)


def _search_context(cards_id: str, referee: Referee, asked: dict[str, Any]) -> dict[str, Any]:
    search, filters = search_of(cards_id), search_of(cards_id).filters
    bars_cards = any(KINDS[rule["rule"]].bars_cards for rule in referee.format.rules)
    keeps_to_legal = bars_cards and ("legal" in asked or "q" not in asked)  # the box is ticked at first
    if any(zone.suits and zone.id == asked.get("to") for zone in referee.zones):
        asked["zone"] = asked["to"]
    if not any(zone.cards for zone in referee.zones):
        filters.pop("zone", None)
    found = search.matching(asked, (referee.format, referee.on) if keeps_to_legal else None)
    return {
        "filters": {name: each for name, each in filters.items() if name in GROUPINGS},
        "more_filters": {name: each for name, each in filters.items() if name not in GROUPINGS},
        "targets": targets_of(referee),
        "bars_cards": bars_cards,
        "keeps_to_legal": keeps_to_legal,
        "page": Paginator(found, _FOUND_A_PAGE).get_page(asked.get("page")),
        "barred": not found and bool(search.matching(asked)),
    }


def as_text(request: HttpRequest, deck_id: UUID) -> HttpResponse:
    actor = actor_of(request)
    deck = decks.get_own_deck(actor, deck_id)
    form = ListForm(submitted(request), request.FILES or None, initial={"text": decks.sheet_of(deck).text})
    if form.is_bound and is_partial(request):
        return verdict_as_typed(request, form, lambda: decks.referee_of(deck))
    if form.is_valid():
        with errors_into(form):
            services.update_deck(actor, deck_id, file=form.required())
            return redirect("saved-deck", deck_id)
    return render(request, "cards/deck_text.html", {"deck": deck, "form": form})


def settings(request: HttpRequest, deck_id: UUID) -> HttpResponse:
    actor = actor_of(request)
    deck = decks.get_own_deck(actor, deck_id)
    form = DeckSettingsForm(submitted(request), actor, deck)
    if form.is_valid():
        with errors_into(form):
            given = form.cleaned_data
            services.update_deck(
                actor, deck_id, name=given["name"], format_id=given["format"], card_set=form.chosen_set()
            )
            return redirect("saved-deck", deck_id)
    url = deck.share_code and public_url(request, reverse("shared-deck", args=[deck.share_code]))
    return render(
        request, "cards/deck_settings.html", {"deck": deck, "form": form, "url": url, "sheet": decks.sheet_of(deck)}
    )


@require_POST
def share(request: HttpRequest, deck_id: UUID) -> HttpResponse:
    services.update_deck(actor_of(request), deck_id, is_shared="stop" not in request.POST)
    return redirect("deck-settings", deck_id)


@limit_joins
@require_POST
def copy_own(request: HttpRequest, deck_id: UUID) -> HttpResponse:
    actor = actor_of(request)
    return open_new(request, services.copy_deck(actor, decks.get_own_deck(actor, deck_id)))


@require_POST
def delete(request: HttpRequest, deck_id: UUID) -> HttpResponse:
    services.delete_deck(actor_of(request), deck_id)
    messages.success(request, _("The deck is deleted."))
    return go_to(request, reverse("my-decks"))


def download(request: HttpRequest, deck_id: UUID, layout: str) -> HttpResponse:
    deck = decks.get_own_deck(actor_of(request), deck_id)
    return deck_download(decks.sheet_of(deck), deck.name, layout)


@limit_joins
def shared(request: HttpRequest, share_code: str) -> HttpResponse:
    deck = decks.get_shared_deck(share_code)
    if request.method == "POST":
        return open_new(request, services.copy_deck(actor_of(request), deck))
    return render(request, "cards/shared_deck.html", _deck_context(deck))


def download_shared(request: HttpRequest, share_code: str, layout: str) -> HttpResponse:
    deck = decks.get_shared_deck(share_code)
    return deck_download(decks.sheet_of(deck), deck.name, layout)


def _deck_context(deck: SavedDeck) -> dict[str, Any]:
    referee = decks.referee_of(deck)
    return {"deck": deck, "format": referee.format, "sheet": referee.sheet(deck.listed)}
