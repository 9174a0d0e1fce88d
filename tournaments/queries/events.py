from collections.abc import Iterable
from datetime import datetime
from typing import Any

from django.db.models import Count, Q, QuerySet

from cards.queries.formats import find_deck_format
from stores.access import Actor, require_staff
from stores.errors import NotFound
from stores.models import Store
from tournaments.models import Entry, Event

# Where each of an event's settings is stored. The rest are copied: the format, card_set and scoring.
EVENT_SETTINGS = (
    *("name", "starts_at", "check_in_required", "deck_required", "deck_deadline"),
    *("auto_start", "auto_pair", "auto_clock", "pause_seconds"),
)
STAGE_SETTINGS = {
    **{
        name: name for name in ("boxes", "fill_with_bots", "pick_seconds", "build_minutes", "on_paper", "paper_minutes")
    },
    **{name: name for name in ("best_of", "round_minutes", "play_in_pods")},
    "rounds": "rounds_wanted",
}
FORMAT_SETTINGS = ("format", "sizes", "free_cards")
FIXED_AT_START = frozenset(
    {
        "starts_at",
        "check_in_required",
        "deck_required",
        "deck_deadline",
        "auto_start",
        "card_set",
        *FORMAT_SETTINGS,
        *STAGE_SETTINGS,
    }
    - {"rounds", "round_minutes"}
)


def get_event(code: str, rows: QuerySet[Event] | None = None) -> Event:
    """Whoever has the code may see an event."""
    rows = Event.objects.all() if rows is None else rows
    event = rows.select_related("store").filter(code=code.upper()).first() if code.isalnum() else None
    if event is None:
        raise NotFound("No event has that code. Check it against the poster.")
    return event


def get_event_as_staff(actor: Actor, code: str) -> Event:
    event = get_event(code)
    require_staff(actor, event.store_id)
    return event


def events_of(store: Store) -> QuerySet[Event]:
    playing = Count("entries", filter=Q(entries__status=Entry.Status.ACTIVE) | Q(entries__took_part=True))
    return store.events.annotate(player_count=playing).order_by("-starts_at", "-pk")


def events_entered(player_ids: Iterable[int]) -> QuerySet[Event]:
    entered = Event.objects.filter(members__player__in=player_ids).distinct()
    return entered.select_related("store").order_by("-created_at")


def settings_of(event: Event) -> dict[str, Any]:
    stage = event.stage
    return {
        **{name: getattr(event, name) for name in EVENT_SETTINGS},
        **{name: getattr(stage, field) for name, field in STAGE_SETTINGS.items()},
        "format": stage.format.id,
        "sizes": {} if stage.is_constructed else {size.name: size.value for size in stage.draft_format.sizes},
        "free_cards": [] if stage.is_constructed else list(stage.draft_format.free_cards),
        "card_set": stage.card_set_id,
        "scoring": stage.scoring.id,
    }


def has_newer_rules(event: Event) -> bool:
    """Whether the store has changed the cards or the format since the event took its copy."""
    stage = event.stage
    newest = find_deck_format(stage.format.id, event.store) if stage.is_constructed else None
    has_new_format = newest is not None and newest.to_data() != stage.deck_format.to_data()
    return has_new_format or bool(stage.card_set and stage.card_set.cards_id != stage.cards_id)


def events_with_a_step_due(now: datetime) -> Iterable[int]:
    return Event.objects.filter(next_step_at__lte=now).order_by("next_step_at").values_list("pk", flat=True)


def demos_to_discard(now: datetime) -> Iterable[int]:
    return Event.objects.filter(discard_at__lte=now).values_list("pk", flat=True)


def event_topic(event: Event) -> str:
    """Hears of every change."""
    return f"event.{event.pk}"


def players_topic(event: Event) -> str:
    """Hears of changes that concern all players, so that one table's result does not wake every phone."""
    return f"event.{event.pk}.players"


def entry_topic(entry_id: int) -> str:
    return f"entry.{entry_id}"
