from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Any

from django.db.models import Prefetch, QuerySet
from django.utils.translation import gettext as _

from common.db.prepared import attach, prepared
from common.errors import Forbidden, NotFound, found
from rooms.models import Room
from stores.access import Actor
from stores.models import Player
from tournaments.entries.queries.entries import contestants, load_names, with_names
from tournaments.models import Entry, Event, Match, OnlineGame, Round, Side
from tournaments.stages.queries.seating import done_before


def rounds_of(event: Event) -> QuerySet[Round]:
    return Round.objects.filter(stage__event=event, published_at__isnull=False).select_related("stage")


@prepared
def _last_published(stage_id: Any) -> QuerySet[Round]:
    return Round.objects.filter(stage=stage_id, published_at__isnull=False).select_related("stage").reverse()[:1]


def current_round(event: Event) -> Round | None:
    """Returns the stage's last published round, or None while it has none."""
    return next(iter(_last_published(event.stage.pk)), None)


def latest_round(event: Event) -> Round | None:
    """Returns the stage's last round, even one that staff are only previewing."""
    return event.stage.rounds.last()


def get_round(event: Event, number: int) -> Round:
    played = rounds_of(event).filter(number=number).first()
    return found(played, _("Round %(number)s has not been paired.") % {"number": number})


def matches_of(event: Event) -> QuerySet[Match]:
    return _with_sides(Match.objects.filter(round__stage__event=event, round__published_at__isnull=False))


def _with_sides(matches: QuerySet[Match]) -> QuerySet[Match]:
    sides = Prefetch("sides", Side.objects.select_related("entry"))
    games = Prefetch("played_games", OnlineGame.objects.select_related("room").defer("room__state", "room__setup"))
    related = matches.select_related("round__stage", "pod", "draft__room")
    return related.prefetch_related(sides, with_names("sides__entry__"), games)


def matches_in(event: Event, played: Round | None) -> QuerySet[Match]:
    """Returns the round's matches, whether it is published or not, and none without a round."""
    matches = Match.objects.filter(round__stage__event=event, round=played) if played else Match.objects.none()
    return _with_sides(matches)


def matches_across(rounds: Iterable[Round]) -> QuerySet[Match]:
    return _with_sides(Match.objects.filter(round__in=list(rounds)))


@prepared
def _published_matches(entry_id: Any) -> QuerySet[Match]:
    matches = Match.objects.filter(sides__entry=entry_id, round__published_at__isnull=False)
    return matches.select_related("round", "pod", "draft__room").order_by("round__number")


@prepared
def _sides_of(match_ids: Any) -> QuerySet[Side]:
    return Side.objects.filter(match__in=match_ids).select_related("entry")


@prepared
def _games_of(match_ids: Any) -> QuerySet[OnlineGame]:
    return OnlineGame.objects.filter(match__in=match_ids).select_related("room").defer("room__state", "room__setup")


def matches_played_by(event: Event, entry: Entry) -> list[Match]:
    """Returns the entry's matches, loaded as by `matches_of`. Every phone asks at once when a round is paired."""
    matches, stages = _published_matches(entry.pk), {stage.pk: stage for stage in event.all_stages}
    for match in matches:
        match.round.stage = stages[match.round.stage_id]
    load_names([side.entry for side in attach(matches, "sides", _sides_of)])
    attach(matches, "played_games", _games_of)
    return matches


class MatchGone(NotFound):
    """Raised for a match that is gone, as when an open page names one whose table was paired again."""


def get_match(event: Event, match_id: int) -> Match:
    match = matches_of(event).filter(pk=match_id).first()
    if match is None:
        raise MatchGone(_("This event has no such match. Its table may have been paired again."))
    return match


def open_tables(played: Round) -> list[tuple[int | None, str]]:
    """Returns the number and status of each table that has no result."""
    return list(played.matches.filter(status__in=Match.WITHOUT_RESULT).values_list("table", "status"))


def unpaired_entries(event: Event, played: Round) -> list[Entry]:
    """Returns the stage's entries with no match in the round. A bracket has none, as it skips players by design."""
    if event.stage.is_elimination:
        return []
    done = done_before(event, event.stage, played.number)
    return [entry for entry in contestants(event).exclude(sides__round=played) if entry.pk not in done]


def has_results(event: Event) -> bool:
    return matches_of(event).exclude(status__in=Match.WITHOUT_RESULT).exists()


def rounds_to_settle(now: datetime) -> Iterable[int]:
    return Round.objects.filter(settle_at__lte=now).values_list("pk", flat=True)


def rounds_out_of_time(now: datetime) -> Iterable[int]:
    return Round.objects.filter(call_time_at__lte=now).values_list("pk", flat=True)


def is_being_played(event: Event, matches: Iterable[Match]) -> bool:
    return not event.is_over and not all(match.has_result for match in matches)


def seat_of(actor: Actor, match: Match) -> tuple[Side, Player]:
    """Returns the actor's side and player in the match, by the link that was opened last."""
    seats = {player.pk: (side, player) for side, player in match.seating}
    for player_id in actor.players_in(match.sides.all()[0].entry.owner_key):
        if player_id in seats:
            return seats[player_id]
    raise Forbidden(_("Only this match's players can do that."))


def by_side(match: Match, room: Room, by_seat: Sequence[int]) -> list[int]:
    """Reorders a game's or a scorepad's figures from seat order to the order of the match's sides."""
    numbers = dict(room.seats.values_list("player", "number"))
    return [by_seat[numbers[side.entry.players[0].pk]] for side in match.sides.all()]


def absence_of(event: Event, entry: Entry) -> Match | None:
    """Returns the match of the latest round that the entry lost by not being there, if staff can still undo that."""
    played = None if event.is_over else latest_round(event)
    match = matches_in(event, played).filter(sides__entry=entry).first()
    if match is None or match.kind != Match.Kind.PLAYED:
        return match if match and match.kind == Match.Kind.MISSED and not event.stage.is_elimination else None
    winners = [side.entry_id for side in match.sides.all() if side.place == 1]
    return match if match.ruling == Match.Ruling.NO_SHOW and winners and entry.pk not in winners else None
