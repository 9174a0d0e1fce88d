from collections.abc import Callable
from http import HTTPStatus
from typing import Any

from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST
from django_htmx.http import trigger_client_event

from common.errors import Forbidden
from common.web.api.views import Serializer
from common.web.pages import done, go_to, is_partial, values_of
from rooms.live import socket_path
from stores.visitors import actor_of
from tournaments.decks.queries.decks import deck_of, may_read_decks
from tournaments.entries.queries.entries import each_member
from tournaments.entries.queries.situation import seen_by
from tournaments.events.queries.events import event_topic, get_event, get_event_as_judge
from tournaments.events.views.frame import event_context, gone_match_leads_to
from tournaments.judging.queries.penalties import attach_game_losses
from tournaments.models import Event, Match
from tournaments.results.forms import ScoreForm
from tournaments.results.queries.corrections import effect_of, repair_of
from tournaments.results.queries.scores import result_text
from tournaments.results.services import results
from tournaments.results.services.scores import score_details
from tournaments.rounds.queries.rounds import get_match, latest_round


@gone_match_leads_to("event")
def report(request: HttpRequest, code: str, match_id: int) -> HttpResponse:
    actor = actor_of(request)
    if request.method == "POST":
        results.report_result(actor, code, match_id, **values_of(ScoreForm(request.POST)))
        return go_to(request, reverse("event", args=[code]))
    event = get_event(code)
    match, context = get_match(event, match_id), event_context(actor, event)
    situation = context["situation"]
    if situation is None or situation.entry not in [side.entry for side in match.sides.all()]:
        if actor.is_judge(event.store_id):
            return go_to(request, reverse("match", args=[event.code, match.pk]))
        raise Forbidden(_("Only this match's players can report its result."))
    mine = seen_by(situation.entry, match)
    if not mine.may_report:
        return go_to(request, reverse("event", args=[event.code]))
    context |= {
        "match": match,
        "mine": mine,
        "sides": match.sides.all() if match.is_multiplayer else [mine.own, mine.opponent],
    }
    return render(request, "tournaments/report.html", context)


@gone_match_leads_to("run-event")
def edit(request: HttpRequest, code: str, match_id: int) -> HttpResponse:
    actor = actor_of(request)
    event = get_event_as_judge(actor, code)
    match = get_match(event, match_id)
    attach_game_losses(event, [match])
    checked = each_member(side.entry for side in match.sides.all()) if match.deck_checked_at else []
    shown = checked if may_read_decks(actor, event, checked, insist="cards" in request.GET) else []
    context = {
        "event": event,
        "match": match,
        "can_clear": _can_clear(event, match),
        "decks": [(each.member.player, deck_of(actor, event, each)) for each in shown],
        "socket_path": socket_path(event_topic(event)),
    }
    return render(request, "tournaments/run/match.html", context)


def result_sheet(request: HttpRequest, code: str, match_id: int) -> HttpResponse:
    """Renders what a table's tile opens, which is a part of a page."""
    event = get_event_as_judge(actor_of(request), code)
    match = get_match(event, match_id)
    if not is_partial(request):
        return go_to(request, reverse("match", args=[event.code, match.pk]))
    attach_game_losses(event, [match])
    context = {"event": event, "match": match, "can_clear": _can_clear(event, match)}
    return render(request, "tournaments/run/result_sheet.html", context)


def _can_clear(event: Event, match: Match) -> bool:
    return match.status != Match.Status.OPEN and match.round == latest_round(event) and not event.is_over


def _saved_notice(event: Event, before: Match, after: Match) -> dict[str, Any]:
    """Words a saved result for the sheet. Only one that replaced nothing is undone by clearing it."""
    can_undo = before.status == Match.Status.OPEN and _can_clear(event, after)
    return {
        "text": _("Table %(table)s: %(result_text)s.") % {"table": after.table, "result_text": result_text(after)},
        "label": _("Undo") if can_undo else _("Change"),
        "undo": reverse("clear-result", args=[event.code, after.pk]) if can_undo else None,
        "revision": after.revision,
    }


def decision_button(service: Callable[..., Match], *forms: type[Form | Serializer]) -> Callable[..., HttpResponse]:
    """Builds a view that calls `service` with the forms' values. A correction to a past round leads to its effect."""

    @require_POST
    def view(request: HttpRequest, code: str, match_id: int) -> HttpResponse:
        actor = actor_of(request)
        event = get_event_as_judge(actor, code)
        before = get_match(event, match_id)
        given = {name: value for form in forms for name, value in values_of(form(data=request.POST)).items()}
        after = service(actor, code, match_id, **given)
        is_past = event.is_over or before.round != latest_round(event)
        if is_past and before.has_result and score_details(before) != score_details(after):
            return go_to(request, reverse("effect", args=[code, match_id]))
        response = done(request, reverse("run-event", args=[code]))
        if after.table and response.status_code == HTTPStatus.NO_CONTENT:
            trigger_client_event(response, "result-saved", _saved_notice(event, before, after))
        return response

    return view


@gone_match_leads_to("run-event")
def effect(request: HttpRequest, code: str, match_id: int) -> HttpResponse:
    event = get_event_as_judge(actor_of(request), code)
    match, latest = get_match(event, match_id), latest_round(event)
    context = {
        "event": event,
        "match": match,
        "effect": effect_of(event, match),
        "round": latest,
        "repair": repair_of(event, latest) if latest and latest.needs_review and not event.is_over else None,
        "socket_path": socket_path(event_topic(event)),
    }
    return render(request, "tournaments/run/effect.html", context)
