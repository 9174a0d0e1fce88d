"""Creating, changing and cancelling an event."""

import secrets
from collections.abc import Mapping
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import Count
from django.utils import timezone

from cards.queries.formats import find_deck_format
from cards.queries.sets import card_sets_of, cards_in, starter_set
from drafting.formats.catalogue import Format
from drafting.queries.needs import format_with
from drafting.services.drafts import close_drafts
from rules.wording import count, listing
from stores.access import Actor
from stores.errors import Invalid, Refused
from stores.models import Store
from stores.queries import get_store
from stores.validation import check_fields, clean_name
from tournaments.models import Event, Stage
from tournaments.queries.events import EVENT_SETTINGS, FIXED_AT_START, FORMAT_SETTINGS, STAGE_SETTINGS, settings_of
from tournaments.queries.rounds import rounds_of
from tournaments.queries.seating import plan_rounds
from tournaments.scoring.systems import PRESETS
from tournaments.services.changes import lock_as_staff, require_not_over, save_change, step_taken
from tournaments.services.clock import stop_clocks
from tournaments.services.decks import judge_again

# No vowels, so that no code spells a word, and nothing that looks like something else.
_CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ23456789"
_CODE_LENGTH = 6
_JUST_NOW = timedelta(minutes=2)
_FURTHEST_START = timedelta(days=10 * 365)


@transaction.atomic
def create_event(actor: Actor, store_slug: str, settings: Mapping[str, Any], seed: str = "") -> Event:
    """`settings` has `name` and `starts_at`, and may have the other keys of `settings_of`."""
    event = Event(store=get_store(actor, store_slug), code=_free_code(), seed=seed or secrets.token_hex(32))
    event.stage = Stage()
    starter = starter_set().pk
    boxes = None if settings.get("card_set", starter) == starter else 1  # a cube must not be doubled unasked
    _apply(event, {"format": "pool", "scoring": "standard", "card_set": starter, "boxes": boxes, **settings})
    event.save()
    event.stage.event = event
    event.stage.save()
    save_change(actor, event, "event.created")
    return event


@transaction.atomic
def update_event(actor: Actor, code: str, settings: Mapping[str, Any]) -> Event:
    event = lock_as_staff(actor, code)
    current = settings_of(event)
    changes = {name: value for name, value in settings.items() if value != current[name]}
    if not changes:
        return event
    if "format" in changes:  # what comes with a new format is meant for it, even if the old one had the same
        changes |= {name: settings[name] for name in FORMAT_SETTINGS if name in settings}
    if changes.keys() != {"name"}:
        require_not_over(event)
    if event.status != Event.Status.SIGNUP and (fixed := sorted(FIXED_AT_START & changes.keys())):
        raise Refused(f"The event has started, so {listing(name.replace('_', ' ') for name in fixed)} cannot change.")
    _apply(event, changes)
    if "rounds" in changes and event.status != Event.Status.SIGNUP:
        _replan_rounds(event)
    if changes.keys() & {"starts_at", "rounds", "pause_seconds"}:
        event.next_step_at = None
    if "starts_at" in changes or ("rounds" in changes and event.status != Event.Status.SIGNUP):
        event.failure = ""
    event.stage.save()
    if event.stage.is_constructed and changes.keys() & {"starts_at", "format", "card_set"}:
        judge_again(event)
    save_change(actor, event, "event.changed", settings=sorted(changes))
    return event


@transaction.atomic
def take_newer_rules(actor: Actor, code: str) -> Event:
    """Copies the store's card set and format again. Registered lists stay as they are, and get a new verdict."""
    event = lock_as_staff(actor, code)
    if event.status != Event.Status.SIGNUP:
        raise Refused("The event has started, so its cards and format cannot change.")
    stage = event.stage
    if stage.card_set:
        stage.cards_id = stage.card_set.cards_id
    if stage.is_constructed:
        stage.format_data = (find_deck_format(stage.format.id, event.store) or stage.deck_format).to_data()
        judge_again(event)
    stage.save()
    save_change(actor, event, "event.rules_renewed")
    return event


@transaction.atomic
def cancel_event(actor: Actor, code: str) -> Event:
    event = lock_as_staff(actor, code)
    if event.status == Event.Status.CANCELLED:
        return event
    require_not_over(event)
    stop_clocks(event)
    event.status = Event.Status.CANCELLED
    step_taken(event)
    save_change(actor, event, "event.cancelled")
    close_drafts(event.scope)
    return event


def _apply(event: Event, changes: Mapping[str, Any]) -> None:
    for name in changes.keys() & EVENT_SETTINGS:
        setattr(event, name, changes[name])
    event.name = clean_name(event.name, 80)
    check_fields(event, *EVENT_SETTINGS)
    configure_stage(event.stage, event.store, changes)
    if changes.keys() & {"starts_at", "auto_start"}:
        _check_start(event)
    if event.deck_deadline and event.deck_deadline > event.starts_at:
        raise Invalid("deck_deadline", "The lists must be due by the start. Leave it empty to close them at the start.")


def configure_stage(stage: Stage, store: Store, changes: Mapping[str, Any]) -> None:
    """Checks the settings and applies them, without saving."""
    for name in changes.keys() & STAGE_SETTINGS:
        setattr(stage, STAGE_SETTINGS[name], changes[name])
    if "scoring" in changes:
        if changes["scoring"] not in PRESETS:
            raise Invalid("scoring", f"There is no scoring called “{changes['scoring']}”, only {listing(PRESETS)}.")
        stage.scoring_data = PRESETS[changes["scoring"]].to_data()
    if "card_set" in changes:
        card_set = card_sets_of(store).filter(pk=changes["card_set"]).first()
        if card_set is None:
            raise Invalid("card_set", "This store has no such card set.")
        stage.card_set, stage.card_set_name, stage.cards_id = card_set, card_set.name, card_set.cards_id
    _set_format(stage, store, changes)
    try:
        check_fields(stage, *STAGE_SETTINGS.values())
    except Invalid as problem:
        raise Invalid(
            next(name for name, field in STAGE_SETTINGS.items() if field == problem.field), str(problem)
        ) from None


def _set_format(stage: Stage, store: Store, changes: Mapping[str, Any]) -> None:
    if deck_format := find_deck_format(changes.get("format", ""), store):
        stage.is_constructed, stage.format_data = True, deck_format.to_data()
    elif "format" in changes or (changes.keys() & FORMAT_SETTINGS and not stage.is_constructed):
        if stage.pk and stage.decks.exists():
            raise Invalid("format", "Players have registered decks for this event. Create a new one for a draft.")
        stage.format_data, stage.is_constructed = _changed_format(stage, changes).to_data(), False
    if stage.is_constructed:
        stage.on_paper = False
        if changes.get("sizes") or changes.get("free_cards"):
            raise Invalid("sizes", "A constructed format has no sizes or free cards. Copy the format to change it.")


def _changed_format(stage: Stage, changes: Mapping[str, Any]) -> Format:
    cards, sizes = cards_in(stage.cards_id), changes.get("sizes", {})
    if "format" in changes:
        return format_with(changes["format"], cards, sizes, changes.get("free_cards"))
    old = stage.draft_format
    kept = {size.name: size.value for size in old.sizes}
    return format_with(old.id, cards, kept | sizes, changes.get("free_cards", old.free_cards))


def _check_start(event: Event) -> None:
    if abs(event.starts_at - timezone.now()) > _FURTHEST_START:
        raise Invalid("starts_at", f"The year {event.starts_at.year} is too far from today. Check the date.")
    if event.auto_start and event.starts_at < timezone.now() - _JUST_NOW:
        raise Invalid("starts_at", "That time has passed. Choose a later one, or turn off the automatic start.")


def _replan_rounds(event: Event) -> None:
    stage = event.stage
    sizes = list(stage.pods.annotate(size=Count("seats")).values_list("size", flat=True))
    players = event.entries.filter(took_part=True).count()
    stage.rounds_planned, paired = plan_rounds(stage, players, sizes), rounds_of(event).count()
    if stage.rounds_planned < paired:
        raise Invalid("rounds", f"Round {paired} is already paired, so there must be at least {paired}.")
    if stage.rounds_wanted and stage.rounds_planned < stage.rounds_wanted:
        raise Invalid(
            "rounds", f"These players can play at most {count(stage.rounds_planned, 'round')} without a rematch."
        )


def _free_code() -> str:
    while True:
        code = "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))
        if not Event.objects.filter(code=code).exists():
            return code
