"""The staff's pages for a store's events."""

from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone

from rooms.live import socket_path
from rooms.queries import room_topic
from rules.wording import fold
from stores.links import public_url
from stores.pages import errors_into, submitted
from stores.queries import get_store
from stores.visitors import actor_of
from tournaments.forms import EventForm
from tournaments.models import Event, Match
from tournaments.queries import entries
from tournaments.queries.events import event_topic, events_of, get_event_as_staff
from tournaments.queries.history import audit_of, describe
from tournaments.queries.pairing import needs_rematch
from tournaments.queries.progress import next_step
from tournaments.queries.rounds import current_round, matches_in
from tournaments.queries.seating import FEWEST_PLAYERS, plan_seating, pods_of
from tournaments.queries.situation import situation_of
from tournaments.queries.standings import standings_of
from tournaments.services import events

_OVER = (Event.Status.FINISHED, Event.Status.CANCELLED)


def store_events(request: HttpRequest, slug: str) -> HttpResponse:
    store = get_store(actor_of(request), slug)
    context = {
        "store": store,
        "coming": events_of(store).exclude(status__in=_OVER).reverse(),
        "page": Paginator(events_of(store).filter(status__in=_OVER), 20).get_page(request.GET.get("page")),
    }
    return render(request, "tournaments/run/events.html", context)


def new_event(request: HttpRequest, slug: str) -> HttpResponse:
    actor = actor_of(request)
    store = get_store(actor, slug)
    with timezone.override(store.zone):
        form = EventForm(submitted(request), store)
        form.initial["card_set"] = request.GET.get("card_set")
        if form.is_valid():
            with errors_into(form):
                return redirect("run-event", events.create_event(actor, slug, form.cleaned_data).code)
        return render(request, "tournaments/run/new_event.html", {"store": store, "form": form})


def event_settings(request: HttpRequest, code: str) -> HttpResponse:
    actor = actor_of(request)
    event = get_event_as_staff(actor, code)
    with timezone.override(event.store.zone):
        form = EventForm(submitted(request), event.store, event)
        if form.is_valid():
            with errors_into(form):
                events.update_event(actor, code, form.cleaned_data)
                messages.success(request, "Saved.")
                return redirect("run-event", event.code)
        return render(request, "tournaments/run/settings.html", {"event": event, "form": form})


def run_event(request: HttpRequest, code: str) -> HttpResponse:
    event = get_event_as_staff(actor_of(request), code)
    topics, step, everyone = [event_topic(event)], next_step(event), list(entries.entries_of(event))
    is_signup = event.status == Event.Status.SIGNUP
    context: dict[str, Any] = {
        "event": event,
        "step": step,
        "is_automatic": not event.failure and (event.auto_start if is_signup else event.auto_pair),
        "needs_rematch": step and step.round_number and not step.blocker and needs_rematch(event, step.round_number),
        "entries": sorted(everyone, key=lambda entry: (not entry.is_active, fold(entry.name))),
        "active_count": sum(entry.is_active for entry in everyone),
        "join_url": _join_url(request, event),
    }
    if is_signup:
        seating = plan_seating(event.stage, entries.entries_to_seat(event).count())
        context |= {"seating": seating, "is_urgent": seating.player_count >= FEWEST_PLAYERS}
    elif event.status == Event.Status.DRAFTING:
        context["pods"] = pods = pods_of(event)
        topics += [room_topic(each.pod.draft.room_id) for each in pods if each.pod.draft]
    elif event.status == Event.Status.FINISHED:
        context["podium"] = standings_of(event)[:3]
    if latest := current_round(event):
        matches = list(matches_in(event, latest))
        context |= {
            "round": latest,
            "matches": matches,
            "is_running": not event.is_over and not all(match.has_result for match in matches),
            "is_urgent": any(match.status == Match.Status.DISPUTED for match in matches),
        }
    return render(request, "tournaments/run/event.html", context | {"socket_path": socket_path(*topics)})


def entry(request: HttpRequest, code: str, entry_id: int) -> HttpResponse:
    actor = actor_of(request)
    event = get_event_as_staff(actor, code)
    shown = entries.get_entry(event, entry_id)
    context = {
        "event": event,
        "entry": shown,
        "theirs": situation_of(event, shown),
        "deck": entries.deck_of(actor, event, shown),
        "socket_path": socket_path(event_topic(event)),
    }
    return render(request, "tournaments/run/entry.html", context)


def poster(request: HttpRequest, code: str) -> HttpResponse:
    event = get_event_as_staff(actor_of(request), code)
    return render(request, "tournaments/run/poster.html", {"event": event, "join_url": _join_url(request, event)})


def history(request: HttpRequest, code: str) -> HttpResponse:
    event = get_event_as_staff(actor_of(request), code)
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
