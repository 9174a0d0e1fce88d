from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Any

from django.db.models import Count, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce
from django.utils import timezone
from django.utils.translation import gettext as _

from cards.catalogues.queries import catalogue_for
from cards.formats.queries import find_deck_format
from cards.sets.queries.sets import are_same_cards
from common.db.prepared import prepared
from common.errors import NotFound
from rules.wording import tidy
from stores.access import Actor, require_judge, require_staff
from stores.models import AuditEntry, Store
from tournaments.models import Entry, Event, Member, Stage
from tournaments.scoring.systems import Scoring, presets

_SECOND_TAP = timedelta(minutes=10)


@prepared
def _events_coded(code: Any) -> QuerySet[Event]:
    return Event.objects.select_related("store").filter(code=code)


def get_event(code: str, rows: QuerySet[Event] | None = None) -> Event:
    """Returns the event with this code. It checks no access, as whoever has the code may see the event."""
    find = _events_coded if rows is None else lambda upper: rows.select_related("store").filter(code=upper)
    event = next(iter(find(code.upper())), None) if code.isalnum() else None
    if event is None:
        raise NotFound(_("No event has that code. Check it against the poster."))
    return event


def get_event_as_staff(actor: Actor, code: str) -> Event:
    event = get_event(code)
    require_staff(actor, event.store_id)
    return event


def get_event_as_judge(actor: Actor, code: str) -> Event:
    event = get_event(code)
    require_judge(actor, event.store_id)
    return event


def events_of(store: Store) -> QuerySet[Event]:
    """Returns the store's events with `player_count`, from a subquery that runs only for the page that is shown."""
    playing = Member.objects.filter(
        Q(entry__status=Entry.Status.ACTIVE) | Q(entry__took_part=True), event=OuterRef("pk")
    )
    counted = Subquery(playing.order_by().values("event").annotate(n=Count("pk")).values("n"))
    return store.events.annotate(player_count=Coalesce(counted, 0)).order_by("-starts_at", "-pk")


def events_entered(actor: Actor) -> QuerySet[Event]:
    own = Member.objects.filter(player__in=actor.player_ids).values("event")
    entered = Event.objects.filter(Q(pk__in=own) | Q(pk__in=actor.borrowed("event")))
    return entered.select_related("store").order_by("-created_at")


def get_stage(event: Event, number: int) -> Stage:
    if not 1 <= number <= len(event.all_stages):
        raise NotFound(_("This event has no stage %(number)s.") % {"number": number})
    return event.all_stages[number - 1]


def scorings_of(store: Store) -> dict[str, Scoring]:
    return {**presets(), **{row.scoring.id: row.scoring for row in store.scorings.all()}}


def newest_rules(event: Event, stage: Stage) -> dict[str, Any]:
    """Returns the store's current cards, format and scoring for the stage, by the field that holds each copy."""
    deck_format = find_deck_format(stage.format.id, event.store) if stage.is_constructed else None
    cards_id = stage.card_set.cards_id if stage.card_set else stage.cards_id
    scoring = scorings_of(event.store).get(stage.scoring.id, stage.scoring)
    return {
        "cards_id": stage.cards_id if are_same_cards(cards_id, stage.cards_id) else cards_id,
        "set_slots": stage.card_set.slots if stage.card_set else stage.set_slots,
        "format_data": deck_format.to_data() if deck_format else stage.format_data,
        "scoring_data": stage.scoring_data if scoring == stage.scoring else scoring.to_data(),
    }


def _has_lists_older_than_catalogue(event: Event, stage: Stage) -> bool:
    if not (stage.uses_catalogue and (catalogue := catalogue_for(stage.deck_format.game_id, event.store_id))):
        return False
    renewals = AuditEntry.objects.filter(owner_key=event.owner_key, action="event.rules_renewed")
    since = catalogue.changed_at
    return stage.decks.filter(created_at__lt=since).exists() and not renewals.filter(at__gte=since).exists()


def has_newer_rules(event: Event) -> bool:
    return any(_has_lists_older_than_catalogue(event, stage) for stage in event.all_stages) or any(
        getattr(stage, field) != value
        for stage in event.all_stages
        if not stage.keeps_decks
        for field, value in newest_rules(event, stage).items()
    )


def events_with_a_step_due(now: datetime) -> Iterable[int]:
    return Event.objects.filter(next_step_at__lte=now).order_by("next_step_at").values_list("pk", flat=True)


def demos_to_discard(now: datetime) -> Iterable[int]:
    return Event.objects.filter(discard_at__lte=now).values_list("pk", flat=True)


def event_topic(event: Event) -> str:
    """Returns the topic that is notified of every change to the event."""
    return f"event.{event.pk}"


def players_topic(event: Event) -> str:
    """Returns the topic for changes that concern all players, so one table's result does not reload every phone."""
    return f"event.{event.pk}.players"


def news_topic(event: Event) -> str:
    """Returns the topic for changes that may make a phone buzz."""
    return f"event.{event.pk}.news"


def entry_topic(entry_id: int) -> str:
    return f"entry.{entry_id}"


def just_created(store: Store, name: str, starts_at: datetime) -> Event | None:
    """Returns the event that an earlier tap on the same button made, if any."""
    twins = store.events.filter(name=tidy(name), starts_at=starts_at, created_at__gte=timezone.now() - _SECOND_TAP)
    return twins.exclude(status=Event.Status.CANCELLED).first()
