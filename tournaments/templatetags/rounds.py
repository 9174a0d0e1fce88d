from collections.abc import Iterable

from django import template

from tournaments.models import Event, Round
from tournaments.rounds.queries.latest import latest_rounds

register = template.Library()


@register.filter
def with_rounds(events: Iterable[Event]) -> list[tuple[Event, Round | None]]:
    """Pairs each event with the round that it is playing."""
    listed = list(events)
    rounds = latest_rounds(listed)
    return [(event, rounds.get(event.pk)) for event in listed]
