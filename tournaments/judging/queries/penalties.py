from collections import Counter
from collections.abc import Sequence
from typing import Any

from django.db.models import Q, QuerySet

from common.db.prepared import prepared
from stores.names import name_key
from tournaments.entries.queries.entries import with_names
from tournaments.models import Entry, Event, Match, Penalty, Side


@prepared
def _game_losses(round_number: Any, entry_ids: Any) -> QuerySet[Penalty]:
    penalties = Penalty.objects.filter(kind=Penalty.Kind.GAME_LOSS, round_number__lte=round_number)
    return penalties.filter(entry__in=entry_ids).select_related("entry")


def game_losses_in(match: Match) -> list[Penalty]:
    return _still_owed(_game_losses(match.round.number, match.entry_ids), match.round.number)


def attach_game_losses(event: Event, matches: Sequence[Match]) -> None:
    """Sets `game_losses` on the sides of one round's open matches, for the desk."""
    if open_matches := [match for match in matches if not match.has_result]:
        number = open_matches[0].round.number
        given = Penalty.objects.filter(entry__event=event, kind=Penalty.Kind.GAME_LOSS, round_number__lte=number)
        owed = Counter(penalty.entry_id for penalty in _still_owed(list(given), number))
        for side in (side for match in open_matches for side in match.sides.all()):
            vars(side)["game_losses"] = owed[side.entry_id]


def _still_owed(penalties: list[Penalty], number: int) -> list[Penalty]:
    """Returns the game losses still owed in this round. They carry over byes, missed rounds and forfeits."""
    if all(penalty.round_number == number for penalty in penalties):
        return penalties
    sides = Side.objects.filter(entry__in=[each.entry_id for each in penalties], round__number__lt=number)
    played = sides.filter(match__kind=Match.Kind.PLAYED).exclude(match__ruling=Match.Ruling.NO_SHOW)
    played = played.exclude(place=1, match__ruling__in=(Match.Ruling.PENALTY, Match.Ruling.SHORT_DECK))
    latest = dict(played.order_by("round__number").values_list("entry", "round__number"))
    return [penalty for penalty in penalties if latest.get(penalty.entry_id, 0) < penalty.round_number]


def penalties_of(event: Event, entry: Entry) -> list[Penalty]:
    """Returns the store's penalties under the entry's names, latest first, as a guest on a new phone has a new id."""
    names = {name_key(player.name) for player in entry.players}
    given = Penalty.objects.filter(entry__event__store=event.store_id).select_related("entry__event")
    given = given.filter(Q(entry__event__discard_at=None) | Q(entry__event=event))  # a demo's are only practice
    return [
        penalty
        for penalty in given.prefetch_related(with_names("entry__"))
        if any(name_key(player.name) in names for player in penalty.entry.players)
    ]
