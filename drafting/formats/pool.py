"""Pool draft: everyone opens a pack, picks a card and passes the rest, left, then right, then left."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

from rules.dice import Dice
from rules.machine import CardId, Happening, IllegalMove, Move, Outcome, Setup, Step, View

Pack = list[CardId]


@dataclass(frozen=True)
class State:
    pack_size: int
    pack_number: int
    unopened: list[list[Pack]]
    """For each later round of packs, one for each seat."""
    queues: list[list[Pack]]
    """The packs that wait at each seat. The player holds the first."""
    picks: list[list[CardId]]

    @property
    def direction(self) -> int:
        """Seats are numbered clockwise, so the next one is on the left."""
        return 1 if self.pack_number % 2 else -1


class PoolDraft:
    version = 1

    def cards_needed(self, seats: int, options: Mapping[str, Any]) -> int:
        return int(seats * options["packs"] * options["pack_size"])

    def start(self, setup: Setup, dice: Dice) -> Step[State]:
        size, cards = setup.options["pack_size"], iter(dice.shuffled(setup.supply))
        if len(setup.supply) < (needed := self.cards_needed(setup.seats, setup.options)):
            raise ValueError(f"This draft needs {needed} cards, and there are {len(setup.supply)}.")
        seats = range(setup.seats)
        first, *later = [[[next(cards) for _ in range(size)] for _ in seats] for _ in range(setup.options["packs"])]
        return Step(State(size, 1, later, [[pack] for pack in first], [[] for _ in seats]))

    def moves(self, state: State, seat: int) -> Sequence[Move]:
        return [{"pick": card} for card in dict.fromkeys(_held(state, seat))]

    def apply(self, state: State, seat: int, move: Move, dice: Dice) -> Step[State]:
        pack = _held(state, seat)
        if move not in self.moves(state, seat):
            raise IllegalMove("That card is not in your pack." if pack else "You have no pack to pick from yet.")
        rest = list(pack)
        card = rest.pop(rest.index(move["pick"]))
        queues, picks = list(state.queues), list(state.picks)
        queues[seat], picks[seat] = queues[seat][1:], [*picks[seat], card]
        if rest:
            neighbour = (seat + state.direction) % len(queues)
            queues[neighbour] = [*queues[neighbour], rest]
        after = replace(state, queues=queues, picks=picks)
        if not any(queues) and state.unopened:
            opened = [[pack] for pack in state.unopened[0]]
            after = replace(after, pack_number=state.pack_number + 1, unopened=state.unopened[1:], queues=opened)
        shown = View({"pack": pack, "picked": [card]}, {"seat": seat, "pack_number": state.pack_number})
        return Step(after, [Happening("pick", shown, audience=(seat,))])

    def view(self, state: State, seat: int | None) -> View:
        facts: dict[str, Any] = {
            "pack_number": state.pack_number,
            "packs": state.pack_number + len(state.unopened),
            "pack_size": state.pack_size,
            "passing": "left" if state.direction == 1 else "right",
        }
        if seat is None:
            seats = zip(state.queues, state.picks, strict=True)
            return View({}, facts | {"seats": [{"packs": len(queue), "picks": len(picks)} for queue, picks in seats]})
        facts |= {
            "picks_in_all": facts["packs"] * state.pack_size,
            "pick_number": min(_picks_this_pack(state, seat) + 1, state.pack_size),
            "packs_waiting": max(len(state.queues[seat]) - 1, 0),
            "waiting_for": _waiting_for(state, seat),
        }
        return View({"pack": _held(state, seat), "picks": state.picks[seat]}, facts)

    def outcome(self, state: State) -> Outcome | None:
        return None if any(state.queues) else Outcome(state.picks)

    def dump(self, state: State) -> Any:
        return asdict(state)

    def load(self, data: Any, version: int) -> State:
        return State(**data)

    def clock_share(self, view: View) -> float:
        """Fewer cards take less reading."""
        return len(view.zones["pack"]) / int(view.facts["pack_size"])


def _held(state: State, seat: int) -> Pack:
    return state.queues[seat][0] if state.queues[seat] else []


def _picks_this_pack(state: State, seat: int) -> int:
    return len(state.picks[seat]) - (state.pack_number - 1) * state.pack_size


def _waiting_for(state: State, seat: int) -> int | None:
    """The nearest seat upstream that holds a pack, if this one holds none."""
    seats = len(state.queues)
    upstream = ((seat - state.direction * distance) % seats for distance in range(1, seats))
    return None if state.queues[seat] else next((other for other in upstream if state.queues[other]), None)
