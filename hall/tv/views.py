"""Draws the TV, and the store's page that has its address."""

from collections.abc import Sequence

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from common.web.addresses import public_url
from hall.announcements.queries import announcements_for, announcements_of
from hall.calendar.queries import ListedEvent, running_series
from hall.tv import queries
from hall.tv.slides import slides_for
from rooms.live import socket_path
from stores.models import Store
from stores.queries import get_store
from stores.visitors import actor_of
from tournaments.events.queries.events import event_topic, get_event
from tournaments.events.queries.news import store_topic
from tournaments.models import Event
from tournaments.rounds.queries.tables_in_use import RUNNING

_ANNOUNCEMENTS_ON_TV = 2  # the latest; more would leave no room for the names


def store_hall(request: HttpRequest, slug: str) -> HttpResponse:
    store = get_store(actor_of(request), slug)
    context = {
        "store": store,
        "tv_url": public_url(request, reverse("store-tv", args=[slug, queries.tv_key(store)])),
        "page_url": public_url(request, reverse("store-page", args=[slug])),
        "announcements": announcements_of(store),
        "series": running_series(store),
    }
    return render(request, "hall/store_hall.html", context)


def store_tv(request: HttpRequest, slug: str, key: str) -> HttpResponse:
    store = queries.get_store_on_tv(slug, key)
    events = queries.events_on_tv(store)
    is_idle = not any(event.status in RUNNING for event in events)
    return _tv(request, store, events, queries.coming_after(store, events) if is_idle else [])


def event_tv(request: HttpRequest, code: str) -> HttpResponse:
    event = get_event(code)
    return _tv(request, event.store, [event], [])


def _tv(request: HttpRequest, store: Store, events: Sequence[Event], coming: Sequence[ListedEvent]) -> HttpResponse:
    boards = [queries.tv_event_of(event) for event in events]
    context = {
        "store": store,
        "boards": [(board, public_url(request, reverse("event", args=[board.event.code]))) for board in boards],
        "slides": slides_for(boards),
        "coming": coming,
        "site_url": public_url(request, "/").rstrip("/"),
        "page_url": public_url(request, reverse("store-page", args=[store.slug])),
        "announcements": announcements_for(store, events)[:_ANNOUNCEMENTS_ON_TV],
        "socket_path": socket_path(store_topic(store), *map(event_topic, events)),
    }
    return render(request, "hall/tv/screen.html", context)
