"""Keeps what is stored about finished events in step with them."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime

from django.db import transaction
from django.db.models import F, Q, QuerySet

from records.counting.results import contests_of, finishes_of
from records.models import CardCount, CountedEvent, EventResult, Ladder, RatedMatches
from records.ratings.services import plan_rating
from records.statistics.counting import count_cards
from rules.wording import fold
from tournaments.models import Event
from tournaments.queries.game_names import game_name
from tournaments.services.changes import lock_by_id

_MOST_PER_SWEEP = 10  # so that a large import does not hold up the clocks


def _out_of_step() -> QuerySet[Event]:
    finished = Q(status=Event.Status.FINISHED)
    is_new = finished & Q(counted=None, store__is_house=False)
    return Event.objects.filter(is_new | Q(counted__revision__lt=F("revision")) | ~finished & Q(counted__isnull=False))


def events_to_count(now: datetime) -> Iterable[int]:
    return _out_of_step().order_by("-pk").values_list("pk", flat=True)[:_MOST_PER_SWEEP]


@transaction.atomic
def count_event(event_id: int) -> None:
    event = lock_by_id(event_id)
    if event is None or not _out_of_step().filter(pk=event_id).exists():
        return
    if old := CountedEvent.objects.filter(event=event).first():
        plan_rating(old.ladder_id, replay=True)
        old.delete()
    if event.status == Event.Status.FINISHED:
        _count(event)


def _count(event: Event) -> None:
    game, finishes, contests = game_name(event), finishes_of(event), contests_of(event)
    ladder, _ = Ladder.objects.get_or_create(store=event.store, key=fold(game), defaults={"game": game})
    plan_rating(ladder.pk)
    counted = CountedEvent.objects.create(
        event=event, revision=event.revision, ladder=ladder, name_key=fold(event.name), players=len(finishes)
    )
    EventResult.objects.bulk_create(
        EventResult(counted=counted, player=player, **finish._asdict()) for player, finish in finishes
    )
    teams = defaultdict(list)
    for entry_id, player_id in event.members.values_list("entry", "player"):
        teams[entry_id].append(player_id)
    matches = [[[place, teams[entry_id]] for entry_id, place in each.places.items()] for each in contests]
    RatedMatches.objects.create(counted=counted, matches=matches)
    CardCount.objects.bulk_create(count_cards(counted, contests))
