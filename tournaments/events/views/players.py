"""A player's own pages."""

from functools import cache
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from common.web.addresses import is_local_network, phones_can_reach, public_url
from common.web.pages import errors_into, go_to, is_partial, submitted
from drafting.queries.decks import build_of
from drafting.queries.drafts import has_deck
from rooms.live import socket_path
from rooms.queries import room_topic
from stores.queries import moved_away, usual_name
from stores.throttling import limit_joins
from stores.visitors import actor_of, remember
from tournaments.decks.queries.decks import is_registration_open, registration_of
from tournaments.decks.queries.illegal_lists import why_left_out
from tournaments.details.forms import EventJoinForm
from tournaments.details.queries.asks import DIVISION
from tournaments.details.queries.details import offered_to
from tournaments.details.queries.divisions import divisions_of
from tournaments.entries.queries import entries
from tournaments.entries.queries.record import record_of
from tournaments.entries.queries.situation import Phase, Situation, situation_of
from tournaments.entries.queries.waiting import place_in_queue, seats_of
from tournaments.entries.services.entries import join as join_event
from tournaments.events.queries.events import entry_topic, event_topic, get_event, players_topic
from tournaments.events.queries.news import news_in, store_topic
from tournaments.events.views.frame import event_context, player_page
from tournaments.events.views.shared_answers import shared_names, shared_outlooks, shared_places, shared_step
from tournaments.models import Entry, Event
from tournaments.rounds.queries.rounds import current_round
from tournaments.stages.queries.groups import pairs_apart
from tournaments.stages.queries.seating import done_before
from tournaments.stages.queries.ways import way_of
from tournaments.standings.result_cards import result_card

_NOT_SEATED = (Entry.Status.ABSENT, Entry.Status.WAITING)


def now(request: HttpRequest, code: str) -> HttpResponse:
    """Shows a player what to do now, or the sign-up form. The event's QR code leads here."""
    actor, event = actor_of(request), get_event(code)
    context = event_context(actor, event)
    situation, context["lent_away"] = context["situation"], moved_away(actor, event.owner_key)
    if situation is None and context["lent_away"]:
        return render(request, "tournaments/lent_away.html", context | {"refresh_url": f"{request.path}?was=waiting"})
    if situation is None and event.status == Event.Status.SIGNUP:
        return go_to(request, request.path) if is_partial(request) else join(request, code)
    if situation is None:
        return render(request, "tournaments/closed.html", context)
    others = entries.own_entries(actor, event)[1:] if len(actor.players_in(event.owner_key)) > 1 else []
    topics = [players_topic(event), *(entry_topic(entry.pk) for entry in (situation.entry, *others))]
    if (seat := situation.seat) and not (seat.room.draft.ready_at or seat.room.draft.closed_at):
        topics.append(room_topic(seat.room_id, seat.number))  # a bot may give the seat back
    if situation.phase == Phase.FINISHED:
        topics = [event_topic(event)]
    context |= _own_results(request, event, situation)
    if event.has_lists:
        context |= _own_list(event, situation.entry)
    if situation.phase == Phase.WAITING_LIST:
        context |= {"place": place_in_queue(situation.entry), "seats": seats_of(event)}
    if situation.phase in (Phase.WAITING, Phase.WAITING_LIST) and len(situation.entry.players) < event.stage.entry_size:
        context["team_path"] = f"{reverse('join', args=[event.code])}?team={situation.entry.team_code}"
        context["url"] = public_url(request, context["team_path"])
    context |= {
        # The template calls these, and only in the phases that show them.
        "step": lambda: shared_step(event),
        "current_round": cache(lambda: current_round(event)),
        "player_count": lambda: event.members.filter(entry__status=Entry.Status.ACTIVE).count(),
        "other_entries": others,
        # Most phones are on this page when a round is paired, so it saves them a second request.
        "news": news_in(event, [situation, *(situation_of(event, entry) for entry in others)]),
        "socket_path": socket_path(*topics, store_topic(event.store)),
    }
    return player_page(request, "tournaments/now.html", context)


def _own_results(request: HttpRequest, event: Event, situation: Situation) -> dict[str, Any]:
    """Returns the player's record, their way through a bracket, and at the end their place and its card."""
    entry, record = situation.entry, record_of(event, situation)
    way = way_of(event, situation, shared_outlooks(event), lambda: shared_names(event))
    results: dict[str, Any] = _own_place(event, situation) | {"record": record, "way": way}
    if situation.phase == Phase.FINISHED and results["own"] and entry.status != Entry.Status.DISQUALIFIED:
        url = public_url(request, reverse("store-page", args=[event.store.slug]))
        works_outside = phones_can_reach(url) and not is_local_network(url)
        results["card"] = result_card(
            event, entry, results["own"], results["field"], record, url if works_outside else ""
        )
    return results


def _own_place(event: Event, situation: Situation) -> dict[str, Any]:
    """Returns how the player did, once the event is over, or their division's part of it."""
    if situation.phase == Phase.FINISHED or (event.has_divisions and situation.phase == Phase.KNOCKED_OUT):
        places = shared_places(event)
        own = places.get(situation.entry.pk)
        rivals = (
            [row for row in places.values() if row.division == own.division] if own and own.division.name else places
        )
        return {"field": len(rivals), "own": own}
    if situation.phase == Phase.BETWEEN_ROUNDS and pairs_apart(event) and (played := current_round(event)):
        return {"is_done": situation.entry.pk in done_before(event, event.stage, played.number)}
    return {}


@limit_joins
def join(request: HttpRequest, code: str) -> HttpResponse:
    actor, event = actor_of(request), get_event(code)
    context = event_context(actor, event)
    team = entries.entries_of(event).filter(team_code=request.GET["team"]).first() if "team" in request.GET else None
    own = context["situation"] and context["situation"].entry
    name = "" if own else usual_name(actor, event.store_id)
    if own and team and own != team and len(own.players) == 1:  # they signed up first, and scanned the code after
        name, context["situation"] = own.name, None
    offered = offered_to(actor, event, name)
    if team and not divisions_of(event).go_by_age:
        offered[DIVISION] = team.division
    form = EventJoinForm(submitted(request), event, {"name": name, **offered})
    if form.is_valid():
        with errors_into(form):
            admission = join_event(actor, code, team=request.GET.get("team", ""), **form.values())
            return remember(request, redirect("event", event.code), admission.entry.member.player_id, admission.secret)
    return render(request, "tournaments/join.html", context | {"form": form, "team": team, "seats": seats_of(event)})


def deck(request: HttpRequest, code: str) -> HttpResponse:
    actor, event = actor_of(request), get_event(code)
    entry = entries.require_own_entry(actor, event)
    context = event_context(actor, event)
    context["socket_path"] = socket_path(players_topic(event), entry_topic(entry.pk))
    if event.has_lists and (event.stage.is_constructed or not context["situation"].seat):
        return player_page(request, "tournaments/own_list.html", context | _own_list(event, entry))
    seat = context["situation"].seat
    context["build"] = build_of(seat.pool, as_submitted=True) if seat and has_deck(seat) else None
    return player_page(request, "tournaments/deck.html", context)


def _own_list(event: Event, entry: Entry) -> dict[str, object]:
    return {
        "registration": cache(lambda: registration_of(event, entry)),
        "may_register": is_registration_open(event),
        "why_left_out": cache(lambda: why_left_out(event, entry) if entry.status in _NOT_SEATED else ""),
    }
