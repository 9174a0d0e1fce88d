from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_POST

from rooms.live import socket_path
from stores.errors import Forbidden
from stores.pages import done, go_to, values_of
from stores.visitors import actor_of
from tournaments.forms import RevisionForm, ScoreForm
from tournaments.queries.events import event_topic, get_event, get_event_as_staff
from tournaments.queries.rounds import get_match
from tournaments.queries.situation import seen_by
from tournaments.services import results
from tournaments.views.frame import event_context


def report(request: HttpRequest, code: str, match_id: int) -> HttpResponse:
    actor = actor_of(request)
    if request.method == "POST":
        results.report_result(actor, code, match_id, **values_of(ScoreForm(request.POST)))
        return go_to(request, reverse("event", args=[code]))
    event = get_event(code)
    match, context = get_match(event, match_id), event_context(actor, event)
    situation = context["situation"]
    if situation is None or situation.entry not in [side.entry for side in match.sides.all()]:
        raise Forbidden("Only this match's players can report its result.")
    mine = seen_by(situation.entry, match)
    if not mine.may_report:
        return go_to(request, reverse("event", args=[event.code]))
    context |= {"match": match, "mine": mine, "sides": [mine.own, mine.opponent]}
    return render(request, "tournaments/report.html", context)


def edit(request: HttpRequest, code: str, match_id: int) -> HttpResponse:
    event = get_event_as_staff(actor_of(request), code)
    context = {"event": event, "match": get_match(event, match_id), "socket_path": socket_path(event_topic(event))}
    return render(request, "tournaments/run/match.html", context)


@require_POST
def set_result(request: HttpRequest, code: str, match_id: int) -> HttpResponse:
    given = values_of(ScoreForm(request.POST)) | values_of(RevisionForm(request.POST))
    results.set_result(actor_of(request), code, match_id, **given)
    return done(request, reverse("run-event", args=[code]))
