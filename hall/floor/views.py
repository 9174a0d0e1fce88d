from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from common.web.pages import is_partial
from hall.floor.queries import floor_of, players_at_no_table
from rooms.live import socket_path
from stores.queries import get_store_as_judge
from stores.visitors import actor_of
from tournaments.events.queries.events import event_topic
from tournaments.judging.calls.queries import calls_topic

# A socket's address lists its topics, and has a length limit. Further events are kept current by the poll.
_MOST_EVENTS_WATCHED = 64


def floor(request: HttpRequest, slug: str) -> HttpResponse:
    store = get_store_as_judge(actor_of(request), slug)
    shown = floor_of(store)
    elsewhere = players_at_no_table(shown)
    topics = [event_topic(each.event) for each in shown.events[:_MOST_EVENTS_WATCHED]]
    context = {
        "store": store,
        "floor": shown,
        "boards": [(each, elsewhere.get(each.event.pk, [])) for each in shown.events],
        "socket_path": socket_path(calls_topic(store.pk), *topics),
    }
    return render(request, "hall/floor/live.html" if is_partial(request) else "hall/floor/page.html", context)
