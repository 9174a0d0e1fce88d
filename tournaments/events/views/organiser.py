"""The staff's pages for a store's events."""

from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from common.web.addresses import public_url
from rooms.live import socket_path
from rooms.queries import room_topic
from stores.names import name_order
from stores.queries import get_store_as_judge
from stores.visitors import actor_of
from tournaments.decks.queries.decks import deck_stage, lists_to_check_again, registrations
from tournaments.decks.queries.looks import plays_in
from tournaments.entries.queries import entries
from tournaments.entries.queries.entries import entries_to_seat
from tournaments.entries.queries.waiting import seats_of, waiting_list
from tournaments.events.queries.events import (
    event_topic,
    events_of,
    get_event_as_judge,
    get_event_as_staff,
    has_newer_rules,
)
from tournaments.events.queries.history import audit_of, describe
from tournaments.events.queries.progress import Action, NextStep, next_step, qualifiers
from tournaments.judging.calls.queries import calls_topic
from tournaments.judging.queries.penalties import attach_game_losses
from tournaments.models import Entry, Event, Match
from tournaments.pairing.length import suggested_cut
from tournaments.results.queries.corrections import repair_of
from tournaments.rounds.queries.pairing import forced_rematches
from tournaments.rounds.queries.rounds import has_results, is_being_played, latest_round, matches_in
from tournaments.rounds.queries.tables_in_use import fixed_tables_in_use
from tournaments.stages.queries.drafts import pods_of, unfinished_drafts
from tournaments.stages.queries.groups import entries_by_division, groups_for, name_of_group, pairs_apart
from tournaments.stages.queries.seating import FEWEST_PLAYERS, rounds_with_one_more, seating_at_start
from tournaments.standings.queries import in_divisions, standings_of

# A socket's address lists its topics, and has a length limit. Further tables are kept current by the poll.
_MOST_TABLES_WATCHED = 64


def store_events(request: HttpRequest, slug: str) -> HttpResponse:
    store = get_store_as_judge(actor_of(request), slug)
    context = {
        "store": store,
        "coming": events_of(store).exclude(status__in=Event.OVER).reverse(),
        "page": Paginator(events_of(store).filter(status__in=Event.OVER), 20).get_page(request.GET.get("page")),
    }
    return render(request, "tournaments/run/events.html", context)


def run_event(request: HttpRequest, code: str) -> HttpResponse:
    actor = actor_of(request)
    event = get_event_as_judge(actor, code)
    step, everyone, running = next_step(event), list(entries.entries_of(event)), list(unfinished_drafts(event))
    topics = [event_topic(event), *(room_topic(draft.room_id) for draft in running[:_MOST_TABLES_WATCHED])]
    is_signup = event.status == Event.Status.SIGNUP
    counted = [entry for entry in everyone if entry.is_active or (event.is_over and entry.took_part)]
    context: dict[str, Any] = {
        "event": event,
        "step": step,
        "is_automatic": not event.failure and (event.auto_start if is_signup else event.auto_pair),
        "rematches": step
        and step.action == Action.PAIR
        and not step.blocker
        and forced_rematches(event, step.round_number or 0),
        "drafts": running,
        "is_paused": any(draft.is_paused for draft in running),
        "entries": sorted(
            (entry for entry in everyone if not entry.is_waiting),
            key=lambda entry: (not entry.is_active, name_order(entry.name)),
        ),
        "waiting": [] if event.is_over else waiting_list(event),
        "blocked_tables": fixed_tables_in_use(event, everyone),
        "active_count": len(counted),
        "player_count": sum(len(entry.players) for entry in counted),
        "join_url": _join_url(request, event),
        "plays": not event.is_over and plays_in(actor, event),
    }
    context |= _before_the_start(event, everyone) if is_signup else _under_way(event, step)
    if event.has_lists and not event.is_over and (is_signup or deck_stage(event).has_begun):
        rows = [row for row in registrations(event) if row.entry.is_active]
        context["unready"] = [row for row in rows if row.status in ("missing", "illegal")]
        context["undecided"] = sum(row.status == "needs_staff" for row in rows)
        context["unchecked_lists"] = sum(bool(row.deck and row.deck.is_unchecked) for row in rows)
        context["can_check_lists"] = context["unchecked_lists"] and lists_to_check_again(event).exists()
    return render(
        request,
        "tournaments/run/event.html",
        context | {"socket_path": socket_path(*topics, calls_topic(event.store_id))},
    )


def _before_the_start(event: Event, everyone: list[Entry]) -> dict[str, Any]:
    seating = seating_at_start(event)
    stage = event.stage
    unchecked = [entry.name for entry in everyone if entry.is_active and not entry.is_checked_in]
    return {
        "seating": seating,
        "groups": _groups(event) if event.has_divisions else [],
        "seats": seats_of(event),
        "is_urgent": seating.player_count >= FEWEST_PLAYERS,
        "has_newer_rules": has_newer_rules(event),
        "unchecked": unchecked if event.check_in_required else [],
        "suggested_cut": stage.table_size
        if stage.is_multiplayer
        else suggested_cut(seating.player_count // stage.entry_size),
        "short_teams": [entry for entry in everyone if entry.is_active and len(entry.players) < stage.entry_size],
    }


def _groups(event: Event) -> list[tuple[str, int]]:
    """Names and counts the groups that would be paired apart, or else the divisions."""
    entries = list(entries_to_seat(event).prefetch_related(None))
    groups = groups_for(event.stage, entries) if pairs_apart(event) else entries_by_division(event, entries).values()
    return [(name_of_group(event, group), len(group)) for group in groups if group]


def _under_way(event: Event, step: NextStep | None) -> dict[str, Any]:
    context: dict[str, Any] = {"rounds_with_one_more": rounds_with_one_more(event.stage)}
    if event.status == Event.Status.DRAFTING:
        context["pods"] = pods_of(event)
    elif event.status == Event.Status.FINISHED and has_results(event):
        context["podiums"] = [rows[:3] for rows in in_divisions(standings_of(event)).values()]
    if step and step.stage_number and not step.blocker and event.next_stage:
        context["qualifiers"] = entries_by_division(event, qualifiers(event, event.next_stage)).items()
    if latest := latest_round(event):
        matches = list(matches_in(event, latest))
        attach_game_losses(event, matches)
        context |= {
            "round": latest,
            "matches": matches,
            "is_running": latest.published_at and is_being_played(event, matches),
            "is_urgent": any(match.status == Match.Status.DISPUTED for match in matches),
            "repair": repair_of(event, latest) if latest.needs_review and not event.is_over else None,
        }
    return context


def poster(request: HttpRequest, code: str) -> HttpResponse:
    event = get_event_as_staff(actor_of(request), code)
    return render(request, "tournaments/run/poster.html", {"event": event, "join_url": _join_url(request, event)})


def history(request: HttpRequest, code: str) -> HttpResponse:
    event = get_event_as_judge(actor_of(request), code)
    page = Paginator(audit_of(event), 100).get_page(request.GET.get("page"))
    context = {
        "event": event,
        "page": page,
        "lines": describe(event, page),
        "socket_path": socket_path(event_topic(event)),
    }
    return render(request, "tournaments/run/history.html", context)


def _join_url(request: HttpRequest, event: Event) -> str:
    return public_url(request, reverse("event", args=[event.code]))
