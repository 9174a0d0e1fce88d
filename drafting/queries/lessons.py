"""Finds the picks that bots may learn from."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from datetime import datetime
from uuid import UUID

from cards.sets.queries.sets import cards_in
from drafting.bots.learning import Pick
from drafting.models import Learning
from rooms.models import LoggedMove, StoredLogEntry
from rules.machine import CardId

MOST_DRAFTS, MOST_PICKS = 200, 12_000


def learnings_due(now: datetime) -> Iterable[int]:
    return Learning.objects.filter(due_at__lte=now).values_list("pk", flat=True)


def lessons_of(learning: Learning) -> list[list[Pick]]:
    """Returns the picks of each of the latest drafts that has any, as cards of today's set."""
    today = {card.name: card_id for card_id, card in enumerate(cards_in(learning.card_set.cards_id))}
    ended = learning.drafts.filter(room__ended_at__isnull=False).order_by("-room__ended_at", "-pk")
    if learning.forgotten_at:
        ended = ended.filter(room__ended_at__gt=learning.forgotten_at)
    lessons, left = [], MOST_PICKS
    for room_id, cards_id in ended.values_list("room", "room__cards")[:MOST_DRAFTS]:
        kept = {card_id: today[card.name] for card_id, card in enumerate(cards_in(cards_id)) if card.name in today}
        if picks := list(_own_picks(room_id, kept))[:left]:
            lessons.append(picks)
        if not (left := left - len(picks)):
            break
    return lessons


def _own_picks(room_id: UUID, kept: Mapping[CardId, CardId]) -> Iterator[Pick]:
    """Yields each choice of one card among several that a seat's own player made."""
    moves = LoggedMove.objects.filter(seat__room=room_id, by=LoggedMove.By.PLAYER, seat__player__is_bot=False)
    chosen = {(seat, at): move.get("pick") for seat, at, move in moves.values_list("seat__number", "revision", "move")}
    entries = StoredLogEntry.objects.filter(room=room_id, kind="pick").order_by("pk")
    pools: defaultdict[int, list[CardId]] = defaultdict(list)
    for revision, facts, zones in entries.values_list("revision", "facts", "zones") if chosen else ():
        seat = facts["seat"]
        seen, taken = ([kept[card] for card in zones[zone] if card in kept] for zone in ("seen", "taken"))
        if zones["taken"] == [chosen.get((seat, revision))] and taken and taken[0] in seen:
            pick = Pick(seen, tuple(pools[seat]), taken[0])
            if pick.is_choice:
                yield pick
        pools[seat] += taken
