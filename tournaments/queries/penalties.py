from typing import Any

from django.db.models import QuerySet

from stores.prepared import prepared
from stores.validation import name_key
from tournaments.models import Entry, Event, Match, Penalty
from tournaments.queries.entries import with_names


@prepared
def _game_losses(round_number: Any, entry_ids: Any) -> QuerySet[Penalty]:
    penalties = Penalty.objects.filter(kind=Penalty.Kind.GAME_LOSS, round_number=round_number)
    return penalties.filter(entry__in=entry_ids).select_related("entry")


def game_losses_in(match: Match) -> list[Penalty]:
    return _game_losses(match.round.number, match.entry_ids)


def penalties_of(event: Event, entry: Entry) -> list[Penalty]:
    """At this store, the latest first. A guest on a new phone is a new player, so the same name counts too."""
    names = {name_key(player.name) for player in entry.players}
    given = Penalty.objects.filter(entry__event__store=event.store_id).select_related("entry__event")
    return [
        penalty
        for penalty in given.prefetch_related(with_names("entry__"))
        if any(name_key(player.name) in names for player in penalty.entry.players)
    ]
