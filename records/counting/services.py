"""Keeps what is stored about finished events in step with them."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from datetime import datetime

from django.db import transaction
from django.db.models import F, Q, QuerySet

from records.counting.results import contests_of, finishes_of
from records.models import CardCount, CountedEvent, EventResult, Ladder, RatedMatches
from records.ratings.services import plan_rating
from records.statistics.counting import count_cards
from rules.wording import fold
from tournaments.events.queries.games import game_name
from tournaments.events.services.changes import lock_by_id
from tournaments.models import Event

_MOST_PER_SWEEP = 10  # so that a large import does not hold up the clocks


def _out_of_step() -> QuerySet[Event]:
    finished = Q(status=Event.Status.FINISHED)
    is_new = finished & Q(counted=None, store__is_house=False, discard_at=None)
    return Event.objects.filter(is_new | Q(counted__revision__lt=F("revision")) | ~finished & Q(counted__isnull=False))


def events_to_count(now: datetime) -> Iterable[int]:
    return _out_of_step().order_by("-pk").values_list("pk", flat=True)[:_MOST_PER_SWEEP]


def count_event(event_id: int) -> None:
    """Stores an event's counts, worked out outside the lock. If it changes meanwhile, the next sweep counts again."""
    seen = _out_of_step().filter(pk=event_id).first()
    if seen is None:
        return
    save = _count(seen) if seen.status == Event.Status.FINISHED else None
    with transaction.atomic():
        if not lock_by_id(event_id) or not _out_of_step().filter(pk=event_id, revision=seen.revision).exists():
            return
        if old := CountedEvent.objects.filter(event=event_id).first():
            plan_rating(old.ladder_id, replay=True)
            old.delete()
        if save:
            save()


def _count(event: Event) -> Callable[[], None]:
    """Counts the event, and returns the function that stores the counts."""
    finishes, contests = finishes_of(event), contests_of(event)
    counted = CountedEvent(event=event, revision=event.revision, name_key=fold(event.name), players=len(finishes))
    results = [EventResult(counted=counted, player=player, **finish._asdict()) for player, finish in finishes]
    teams = defaultdict(list)
    for entry_id, player_id in event.members.values_list("entry", "player"):
        teams[entry_id].append(player_id)
    matches = [[[place, teams[entry_id]] for entry_id, place in each.places.items()] for each in contests]
    game, cards = game_name(event), count_cards(counted, contests)

    def save() -> None:
        counted.ladder, _ = Ladder.objects.get_or_create(store=event.store, key=fold(game), defaults={"game": game})
        plan_rating(counted.ladder_id)
        counted.save()
        EventResult.objects.bulk_create(results)
        RatedMatches(counted=counted, matches=matches).save()
        CardCount.objects.bulk_create(cards)

    return save
