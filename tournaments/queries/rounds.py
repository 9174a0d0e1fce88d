from collections.abc import Iterable
from datetime import datetime

from django.db.models import Prefetch, QuerySet

from stores.errors import NotFound
from tournaments.models import Entry, Event, Match, Round, Side
from tournaments.queries.entries import with_names


def rounds_of(event: Event) -> QuerySet[Round]:
    return Round.objects.filter(stage__event=event, published_at__isnull=False)


def current_round(event: Event) -> Round | None:
    return rounds_of(event).last()


def get_round(event: Event, number: int) -> Round:
    found = rounds_of(event).filter(number=number).first()
    if found is None:
        raise NotFound(f"Round {number} has not been paired.")
    return found


def matches_of(event: Event) -> QuerySet[Match]:
    sides = Prefetch("sides", Side.objects.select_related("entry"))
    published = Match.objects.filter(round__stage__event=event, round__published_at__isnull=False)
    return published.select_related("round", "pod", "draft__room").prefetch_related(sides, with_names("sides__entry__"))


def matches_in(event: Event, played: Round) -> QuerySet[Match]:
    return matches_of(event).filter(round=played)


def matches_played_by(event: Event, entry: Entry) -> QuerySet[Match]:
    return matches_of(event).filter(sides__entry=entry).order_by("round__number")


def get_match(event: Event, match_id: int) -> Match:
    match = matches_of(event).filter(pk=match_id).first()
    if match is None:
        raise NotFound("This event has no such match.")
    return match


def open_tables(played: Round) -> list[tuple[int | None, str]]:
    """Each with its status."""
    return list(played.matches.filter(status__in=Match.WITHOUT_RESULT).values_list("table", "status"))


def rounds_out_of_time(now: datetime) -> Iterable[int]:
    return Round.objects.filter(call_time_at__lte=now).values_list("pk", flat=True)


def is_being_played(event: Event, matches: Iterable[Match]) -> bool:
    return not event.is_over and not all(match.has_result for match in matches)
