"""The base of the drafts in which players take turns at cards that lie face up, and everyone sees every pick."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from drafting.formats.procedure import Cards, Options, Procedure, Rater, choice_made, with_item
from rules.machine import CardId, Move, Outcome, Step, View

DENIAL = 0.7
"""What a bot gives for keeping a card from its opponent. It is below 1, since their taste is only a guess."""

_TURNS_KEPT_PER_SEAT = 3  # no seat waits for longer, even where the order starts anew


@dataclass(frozen=True)
class FaceUpState:
    options: Options
    picks: list[Cards]
    last_turns: list[Mapping[str, Any]]
    """Oldest first. Each has the "seat", how many "cards" it took, and whatever says from where."""


State = TypeVar("State", bound=FaceUpState)


class FaceUpDraft(Procedure[State]):
    is_face_up = True

    @abstractmethod
    def turn(self, state: State) -> int | None:
        """Returns the seat that chooses now, or None once the draft is over."""

    @abstractmethod
    def choices(self, state: State) -> Sequence[Move]:
        """Returns the moves of the seat whose turn it is."""

    @abstractmethod
    def table(self, state: State, seat: int | None) -> View:
        """Returns the cards that lie face up, and the procedure's own facts, "picks_in_all" among them."""

    def moves(self, state: State, seat: int) -> Sequence[Move]:
        return self.choices(state) if seat == self.turn(state) else []

    def view(self, state: State, seat: int | None) -> View:
        """Adds each seat's picks, and the turns since the reader's own. Their cards are in the zone "last_turns"."""
        table, turn = self.table(state, seat), self.turn(state)
        offered = sum(map(len, table.zones.values()))
        seats = [{"picks": len(own), "holding": [offered] if at == turn else []} for at, own in enumerate(state.picks)]
        turns = _turns_to_show(state, seat)
        facts = {**table.facts, "turn": turn, "seats": seats, "last_turns": turns}
        if seat is None and turn is None:
            # The players have gathered up their cards, which are now as private as any other pool.
            return View({}, facts | {"last_turns": []})
        zones = {**table.zones, "last_turns": _cards_of(turns, state.picks)}
        zones |= {picks_zone(at): own for at, own in enumerate(state.picks)}
        return View(zones if seat is None else zones | {"picks": state.picks[seat]}, facts)

    def outcome(self, state: State) -> Outcome | None:
        return Outcome(state.picks) if self.turn(state) is None else None


def picks_zone(seat: int) -> str:
    return f"picks_{seat}"


def take(
    state: State, seat: int, caption: str, seen: Cards, taken: Cards, discarded: Sequence[CardId] = (), **where: Any
) -> Step[State]:
    """Gives the seat cards that `state` no longer has on the table, and logs the turn."""
    turns = [*state.last_turns, {"seat": seat, "cards": len(taken), **where}]
    after = replace(
        state,
        picks=with_item(state.picks, seat, state.picks[seat] + taken),
        last_turns=turns[-_TURNS_KEPT_PER_SEAT * len(state.picks) :],
    )
    return Step(after, [choice_made(seat, caption, seen, taken, discarded)])


def snake(pick: int, seats: int, opener: int = 0) -> int:
    """Returns the seat that makes a pick, counted from 0: round the table and back, so each end picks twice."""
    lap, place = divmod(pick, seats)
    return (opener + (seats - 1 - place if lap % 2 else place)) % seats


def leads(view: View, cards: Sequence[CardId], lots: Sequence[set[int]], turns: int, rate: Rater) -> list[float]:
    """Rates each lot by how far ahead it puts the one of two players who takes it, over this many turns.

    A lot is a set of indexes into `cards`, and lots may overlap.
    """
    me = view.facts["turn"]
    worths = [rate(cards, view.zones[picks_zone(seat)]) for seat in (me, 1 - me)[:turns]]

    def lead(lot: set[int], gone: set[int], turn: int) -> float:
        after = gone | lot
        answers = (lead(other, after, turn + 1) for other in lots if turn + 1 < turns and other - after)
        return sum(worths[turn % 2][index] for index in lot - gone) - DENIAL * max(answers, default=0)

    return [lead(lot, set(), 0) for lot in lots]


def _turns_to_show(state: FaceUpState, seat: int | None) -> list[Mapping[str, Any]]:
    if seat is None:
        return state.last_turns[-len(state.picks) :]
    own = max((at for at, turn in enumerate(state.last_turns) if turn["seat"] == seat), default=0)
    return state.last_turns[own:]


def _cards_of(turns: Sequence[Mapping[str, Any]], picks: Sequence[Cards]) -> list[CardId]:
    ends, cards = [len(own) for own in picks], list[CardId]()
    for turn in reversed(turns):
        seat, end = turn["seat"], ends[turn["seat"]]
        ends[seat] -= turn["cards"]
        cards[:0] = picks[seat][ends[seat] : end]
    return cards
