from collections.abc import Sequence
from typing import Any

from django import template

from records.names.mentions import leftovers_in
from records.players.claims import open_claims
from records.prizes.queries import amount_text, pool_of
from records.seasons.queries import seasons_shown_to, seasons_with
from records.statistics.queries import counts_shown_to
from stores.access import STRANGER
from stores.models import Store
from stores.visitors import actor_of
from tournaments.models import Event

register = template.Library()
register.filter(amount_text)


@register.filter
def has_public_seasons(store: Store) -> bool:
    return seasons_shown_to(STRANGER, store).exists()


@register.simple_tag(takes_context=True)
def after_links(context: template.Context, event: Event) -> dict[str, Any]:
    """Finds an event's prizes, seasons and statistics. It costs nothing while the event is played."""
    if event.status != Event.Status.FINISHED or event.store.is_house or event.is_demo:
        return {}
    actor = actor_of(context["request"])
    return {
        "is_staff": actor.is_staff(event.store_id),
        "has_prizes": pool_of(event) is not None,
        "seasons": seasons_with(actor, event),
        "subjects": counts_shown_to(actor, event.store, event.code).values_list("subject", "name"),
    }


@register.simple_tag(takes_context=True)
def erased_names_left(context: template.Context, store: Store) -> int:
    """Counts, for staff, the erased names that the store's texts still have."""
    return len(leftovers_in(store)) if actor_of(context["request"]).is_staff(store.pk) else 0


@register.simple_tag(takes_context=True)
def claims_to_answer(context: template.Context, event: Event) -> Sequence[object]:
    actor = actor_of(context["request"])
    return open_claims(actor, event) if actor.is_staff(event.store_id) and not event.is_over else []
