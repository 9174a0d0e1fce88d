"""What anyone with the event's code may see."""

import json

from django.http import HttpRequest, HttpResponse

from stores.pages import attachment
from stores.visitors import actor_of
from tournaments.models import Event
from tournaments.queries.drafts import pods_of, shuffle_of
from tournaments.queries.events import get_event
from tournaments.queries.rounds import current_round, get_round, is_being_played, matches_in, rounds_of
from tournaments.queries.standings import results_of, standings_of
from tournaments.scoring.tiebreaks import TIEBREAKS
from tournaments.views.frame import event_context, framed


def pairings(request: HttpRequest, code: str, number: int | None = None) -> HttpResponse:
    event = get_event(code)
    shown = current_round(event) if number is None else get_round(event, number)
    matches = list(matches_in(event, shown)) if shown else []
    context = {
        "round": shown,
        "rounds": rounds_of(event),
        "matches": matches,
        "pods": pods_of(event) if event.status == Event.Status.DRAFTING else [],
        "is_running": is_being_played(event, matches),
    }
    return framed(request, "tournaments/pairings.html", event_context(actor_of(request), event) | context)


def standings(request: HttpRequest, code: str) -> HttpResponse:
    event = get_event(code)
    results = results_of(event)
    context = {
        "rows": standings_of(event, results) if results else [],
        "round": current_round(event),
        "tiebreaks": [TIEBREAKS[name] for name in event.stage.scoring.tiebreaks],
    }
    return framed(request, "tournaments/standings.html", event_context(actor_of(request), event) | context)


def shuffle_file(request: HttpRequest, code: str) -> HttpResponse:
    return attachment(json.dumps(shuffle_of(get_event(code))).encode(), "shuffle.json", "application/json")
