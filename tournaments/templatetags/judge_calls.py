from collections.abc import Iterable
from typing import Any

from django import template

from stores.visitors import actor_of
from tournaments.entries.queries.situation import Situation
from tournaments.judging.calls.queries import call_at, calls_at_own_table, open_calls, place_of
from tournaments.models import Event, JudgeCall

register = template.Library()


@register.inclusion_tag("tournaments/judging/own_call.html")
def own_judge_call(event: Event, situation: Situation) -> dict[str, Any]:
    place = place_of(event, situation)
    return {"event": event, "situation": situation, "place": place, "call": place and call_at(event, place)}


@register.filter
def open_judge_calls(event: Event) -> Iterable[JudgeCall]:
    return open_calls([event])


@register.inclusion_tag("tournaments/judging/calls.html", takes_context=True)
def judge_calls(context: Any, calls: Iterable[JudgeCall], names_events: bool = False) -> dict[str, Any]:
    actor, listed = actor_of(context["request"]), list(calls)
    at_own_table = calls_at_own_table(actor, listed)
    return {"calls": listed, "at_own_table": at_own_table, "user_id": actor.user_id, "names_events": names_events}
