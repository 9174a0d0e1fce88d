"""Filters for a table's tile and its result sheet."""

import json
from collections.abc import Iterable

from django import template
from django.utils import timezone

from tournaments.entries.queries.situation import score_text
from tournaments.models import Match, Stage
from tournaments.results.keys import NO_WINNER, score_keys

register = template.Library()
_BY_URGENCY = ("disputed", "overtime", "open", "done")


@register.filter
def table_state(match: Match) -> str:
    """Returns "disputed", "overtime", "open" or "done"."""
    if match.has_result:
        return "done"
    if match.status == Match.Status.DISPUTED:
        return "disputed"
    return "overtime" if match.ends_at and match.ends_at <= timezone.now() else "open"


@register.filter
def tables_that_are(matches: Iterable[Match], states: str) -> list[Match]:
    """Returns the matches in these states, the most urgent first."""
    chosen = (match for match in matches if table_state(match) in states.split())
    return sorted(chosen, key=lambda match: _BY_URGENCY.index(table_state(match)))


@register.filter
def names_at(match: Match) -> str:
    """Returns the names by which a table is found: its entries' and their players'."""
    entries = [side.entry for side in match.sides.all()]
    names = [entry.name for entry in entries] + [player.name for entry in entries for player in entry.players]
    return " ".join(dict.fromkeys(names))


@register.filter
def wins_at_time(stage: Stage) -> list[tuple[int, int]]:
    """Returns the usual score of a match that is won on time, where there is one."""
    return [(1, 0)] if stage.best_of in (2, 3) and not stage.is_too_short([1, 0]) else []


@register.filter
def usual_draw(stage: Stage) -> dict[str, str] | None:
    """Returns the draw of a match whose last game was not finished, in words and for `hx-vals`."""
    if stage.best_of < 3 or not stage.allows_draws:
        return None
    first, second, draws = score_keys(stage.best_of)[NO_WINNER]
    values = json.dumps({"first": first, "second": second, "draws": draws})
    return {"text": score_text([first, second], draws), "values": values}
