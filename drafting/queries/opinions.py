"""Works out what a bot would have done with each of a seat's picks, by playing the draft's moves again."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain

from cards.sets.queries.sets import cards_in
from rooms.models import LoggedMove, Room
from rooms.registry import MACHINES
from rules.cards import Card
from rules.machine import CardId, IllegalMove, LogEntry, Setup, opening_dice, seat_dice


@dataclass(frozen=True)
class Opinion:
    agrees: bool
    cards: Sequence[Card]
    """Those that the bot would have taken or burnt. With none, it would have passed."""


@lru_cache(maxsize=128)  # a player asks again at each step
def opinions_on(room: Room, seat: int) -> Mapping[int, Opinion]:
    """Returns an opinion on each real choice of a seat in an ended room, by the room's revision after it.

    There are none for a draft that today's rules would deal or play otherwise.
    """
    try:
        return dict(_opinions(room, seat))
    except IllegalMove:
        return {}


def _opinions(room: Room, seat: int) -> Iterator[tuple[int, Opinion]]:
    config, cards, given = MACHINES[room.kind], cards_in(room.cards_id), json.loads(room.setup)
    machine, setup = config.machine, Setup(room.seats.count(), cards, **given)
    state = machine.start(setup, opening_dice(room.seed)).state
    made = LoggedMove.objects.filter(seat__room=room).order_by("revision")
    for mover, count, revision, move in made.values_list("seat__number", "count", "revision", "move"):
        step = machine.apply(state, mover, move, seat_dice(room.seed, "move", mover, count))
        if mover == seat and len(moves := machine.moves(state, seat)) > 1:
            view = machine.view(state, seat)
            other = config.choose(view, moves, config.knowledge(room), seat_dice(room.seed, "bot", seat, count))
            instead = machine.apply(state, seat, other, seat_dice(room.seed, "move", seat, count))
            chosen = _chosen(instead.log_entries)
            # A card that the bot would have drawn unseen may be in someone else's pool.
            shown = Counter(chosen) & Counter(chain(*view.zones.values()))
            agrees = other == move or sorted(chosen) == sorted(_chosen(step.log_entries))
            yield revision, Opinion(agrees, [cards[card_id] for card_id in shown.elements()])
        state = step.state


def _chosen(log_entries: Sequence[LogEntry]) -> Sequence[CardId]:
    zones = log_entries[0].shown.zones
    return zones["taken"] or zones["discarded"]
