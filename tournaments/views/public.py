"""What anyone with the event's code may see."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from stores.visitors import actor_of
from tournaments.queries.events import get_event
from tournaments.queries.rounds import current_round, get_round, matches_in, rounds_of
from tournaments.queries.standings import results_of, standings_of
from tournaments.scoring.tiebreaks import TIEBREAKS
from tournaments.views.players import event_context


def pairings(request: HttpRequest, code: str, number: int | None = None) -> HttpResponse:
    event = get_event(code)
    shown = current_round(event) if number is None else get_round(event, number)
    matches = list(matches_in(event, shown)) if shown else []
    context = {
        "round": shown,
        "rounds": rounds_of(event),
        "matches": matches,
        "is_running": not event.is_over and not all(match.has_result for match in matches),
    }
    return render(request, "tournaments/pairings.html", event_context(actor_of(request), event) | context)


def standings(request: HttpRequest, code: str) -> HttpResponse:
    event = get_event(code)
    results = results_of(event)
    context = {
        "rows": standings_of(event, results) if results else [],
        "round": current_round(event),
        "tiebreaks": [TIEBREAKS[name] for name in event.stage.scoring.tiebreaks],
    }
    return render(request, "tournaments/standings.html", event_context(actor_of(request), event) | context)
