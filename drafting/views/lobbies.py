"""Pages for drafts with friends or against bots."""

import json
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _

from cards.decks.forms import UPLOAD
from cards.models import CardSet
from cards.sets.queries.sets import card_sets_open_to, cards_in
from cards.sets.services.own_lists import filled_for
from common.errors import Invalid
from common.nouns import count
from common.web.pages import attachment, errors_into, go_to, is_partial, submitted
from drafting.formats.catalogue import BOOSTER_FORMAT, FORMATS
from drafting.forms import LobbyForm
from drafting.models import Draft, Lobby
from drafting.queries.drafts import get_draft, must_build, progress_of, seats_of
from drafting.queries.lobbies import moved_seats
from drafting.queries.needs import (
    check_packs,
    describe_needs,
    describe_packs,
    format_with,
    most_seats,
    seats_fault,
    table_fault,
)
from drafting.queries.records import shuffle_record
from drafting.services import lobbies
from drafting.setting import apply_settings
from drafting.shuffles import Deal, seed_hash
from rooms.lobbies.queries import get_lobby, own_player
from rooms.lobbies.views import join_page, waiting_context, welcome
from rooms.queries import own_seat, room_topic
from stores.access import Actor
from stores.forms import JoinForm
from stores.queries import moved_away, usual_name
from stores.throttling import limit_joins
from stores.visitors import actor_of

_WARNINGS_SHOWN = 5


def _is_being_filled_in(request: HttpRequest) -> bool:
    """Says whether the page only asks what its form needs so far. A script also sends the finished form."""
    return is_partial(request) and request.headers.get("HX-Trigger") != "new-lobby"


@limit_joins.unless(_is_being_filled_in)
def new_lobby(request: HttpRequest) -> HttpResponse:
    actor = actor_of(request)
    card_sets = card_sets_open_to(actor)
    form = LobbyForm(submitted(request), card_sets, usual_name(actor, None), request.FILES or None)
    asked = next((each for each in card_sets if str(each.pk) == request.GET.get("card_set")), None)
    if asked and not form.is_bound:
        form.initial.update(_settings_for(asked))
    is_valid = form.is_valid()
    if form.is_bound and _is_being_filled_in(request):
        return render(request, "drafting/needs.html", _needs(actor, form))
    if is_valid:
        with errors_into(form):
            settings = form.settings()
            arrival = lobbies.create_lobby(actor, settings["name"], settings, settings["secret"])
            if settings.get("file"):
                _warn_of_unknown_names(request, actor, arrival.lobby)
            if "against_bots" not in request.POST:
                return welcome(request, arrival)
            draft = lobbies.start_lobby(Actor(player_ids=(arrival.player.pk,)), arrival.lobby.code).draft
            return welcome(request, arrival, reverse("room", args=[draft.room_id]) if draft else "")
    return render(request, "drafting/new_lobby.html", {"form": form})


def _settings_for(card_set: CardSet) -> dict[str, Any]:
    """Starts a store's own set as a booster draft, at the largest usual table that it can fill."""
    booster = FORMATS[BOOSTER_FORMAT]
    deal = Deal(booster, cards_in(card_set.cards_id), [booster.usual_seats], card_set.usual_boxes)
    seats = None if card_set.is_bundled else most_seats(deal)
    return {"card_set": card_set.pk} | ({"format": booster.id, "seats": seats} if seats else {})


def _warn_of_unknown_names(request: HttpRequest, actor: Actor, lobby: Lobby) -> None:
    warnings = list(filled_for(actor, cards_in(lobby.cards_id)).matches.warnings)
    if rest := len(warnings[_WARNINGS_SHOWN:]):
        warnings[_WARNINGS_SHOWN:] = [_("And %(more_names)s.") % {"more_names": count(rest, "more name")}]
    if warnings:
        messages.warning(request, " ".join(warnings))


def _needs(actor: Actor, form: LobbyForm) -> dict[str, Any]:
    """Returns the context that says what the half-filled form's draft would need."""
    given = form.settings()
    card_set = card_sets_open_to(actor).filter(pk=given.get("card_set") or 0).first()
    cards = cards_in(card_set.cards_id) if card_set else ()
    try:
        chosen = format_with(given.get("format", ""), cards, given.get("sizes", {}), given.get("free_cards"))
        lobby = Lobby(format_data=chosen.to_data(), set_slots=card_set.slots if card_set else "")
        apply_settings(lobby, given)
        check_packs(lobby, cards or None)
        chosen = lobby.draft_format
    except Invalid as problem:
        return {"fault": str(problem)}
    seats = given.get("seats") or chosen.usual_seats
    if fault := seats_fault(chosen, seats):
        return {"format": chosen, "fault": fault}
    if form.data.get("card_set") == UPLOAD or card_set is None:
        return {"format": chosen, "needs": _("Your list is checked against these sizes when you upload it.")}
    deal = Deal(chosen, cards, [seats], given.get("boxes"))
    if fault := table_fault(deal):
        return {"format": chosen, "fault": fault}
    return {"format": chosen, "needs": describe_needs(deal), **describe_packs(chosen, cards)}


@limit_joins
def lobby(request: HttpRequest, code: str) -> HttpResponse:
    actor, shown = actor_of(request), get_lobby(Lobby, code)
    me = own_player(actor, shown)
    if request.method == "POST" or not (me or shown.draft_id or shown.closed_at):
        form = JoinForm(submitted(request), initial={"name": usual_name(actor, None)})
        return join_page(request, shown, form, lobbies.join_lobby, "drafting/join_lobby.html")
    context = waiting_context(request, actor, shown, *([room_topic(shown.draft.room_id)] if shown.draft else []))
    context |= {
        "empty_seats": shown.seats - len(context["members"]),
        "me": me,
        "is_borrowed": me and me.pk not in actor.player_ids,
        "lent_away": moved_away(actor, shown.owner_key),
        "seed_hash": seed_hash(shown.seed),
    }
    if shown.draft is None:
        context["refresh_url"] = f"{request.path}?was=waiting"
    else:
        draft = get_draft(shown.draft.room_id)
        seat = own_seat(actor, seats_of(draft))
        is_needed = seat and (draft.phase == Draft.Phase.PICKING or must_build(seat))
        if is_needed and "was" in request.GET:
            return go_to(request, reverse("room", args=[draft.room_id]))
        context |= {"table": progress_of(draft), "draft": draft, "seat": seat, "is_needed": is_needed}
        context["moved"] = moved_seats(shown)
    return render(request, "drafting/lobby.html", context)


def shuffle_file(request: HttpRequest, code: str) -> HttpResponse:
    shown = get_lobby(Lobby, code)
    record = shuffle_record(shown.owner_key, shown.seed, shown.closed_at is not None)
    return attachment(json.dumps(record).encode(), "shuffle.json", "application/json")
