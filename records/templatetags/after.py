from typing import Any

from django import template

from records.prizes.queries import pool_of
from records.seasons.queries import seasons_with
from records.statistics.queries import counts_shown_to
from stores.visitors import actor_of
from tournaments.models import Event

register = template.Library()


@register.inclusion_tag("records/event_links.html", takes_context=True)
def after_links(context: template.Context, event: Event) -> dict[str, Any]:
    """From an event to its prizes, seasons and statistics. It costs nothing while the event is played."""
    if event.status != Event.Status.FINISHED or event.store.is_house:
        return {}
    actor = actor_of(context["request"])
    return {
        "event": event,
        "is_staff": actor.is_staff(event.store_id),
        "has_prizes": pool_of(event) is not None,
        "seasons": seasons_with(event),
        "subjects": counts_shown_to(actor, event.store).filter(counted=event.pk).values_list("subject", "name"),
    }
