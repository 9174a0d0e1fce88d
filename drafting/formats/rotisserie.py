"""A Rotisserie draft: the whole cube lies face up, and the table picks from it in snake order."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from heapq import nlargest

from drafting.formats.dealer import Dealer
from drafting.formats.face_up import FaceUpDraft, FaceUpState, snake, take
from drafting.formats.format import cube_format
from drafting.formats.procedure import Cards, Options, Rater, best_move, without
from rules.dice import Dice
from rules.machine import Move, Setup, Step, View
from rules.wording import count

_CARDS_TO_WEIGH = 8


@dataclass(frozen=True)
class State(FaceUpState):
    cube: Cards
    """What is left of it, with an id for each copy."""

    @property
    def picks_made(self) -> int:
        return sum(map(len, self.picks))

    def seat_to_pick(self, ahead: int) -> int | None:
        pick, seats = self.picks_made + ahead, len(self.picks)
        return snake(pick, seats) if pick < seats * self.options["cards"] else None


class RotisserieDraft(FaceUpDraft[State]):
    state_type = State
    keeps_wanted = True
    limits = {"cards": ("Cards each", 1, 120), "face_up": ("Most cards face up", 2, 1500)}

    def describe(self, options: Options) -> str:
        return (
            "The whole cube lies face up. Pick in turn, round the table and back, "
            f"until you have {count(options['cards'], 'card')}."
        )

    def cards_needed(self, seats: int, options: Options) -> int:
        return seats * options["cards"]

    def assured_picks(self, options: Options) -> int:
        return options["cards"]

    def start(self, setup: Setup, dice: Dice) -> Step[State]:
        """Lays out every card, or a random part of a list that is too long to read through."""
        options, needed = dict(setup.options), self.cards_needed(setup.seats, setup.options)
        dealer = Dealer(setup.supply, needed, dice)
        cube = sorted(dealer.deal("Face up", max(needed, options["face_up"])))
        return Step(State(options, [[] for _ in range(setup.seats)], [], cube), [dealer.record()])

    def turn(self, state: State) -> int | None:
        return state.seat_to_pick(0)

    def choices(self, state: State) -> Sequence[Move]:
        return [{"pick": card} for card in dict.fromkeys(state.cube)]

    def apply(self, state: State, seat: int, move: Move, dice: Dice) -> Step[State]:
        card = self.listed(state, seat, move, "That card is not there any more.")["pick"]
        # The log leaves out what else was there, which would be the whole cube for every pick.
        caption = f"Round {len(state.picks[seat]) + 1}"
        return take(replace(state, cube=without(state.cube, card)), seat, caption, [], [card])

    def table(self, state: State, seat: int | None) -> View:
        coming = [state.seat_to_pick(ahead) for ahead in range(2 * len(state.picks))]
        facts = {
            "round": min(state.picks_made // len(state.picks) + 1, state.options["cards"]),
            "picks_in_all": state.options["cards"],
        }
        if seat is None:
            return View({"cube": state.cube}, facts)
        return View({"cube": state.cube}, facts | {"picks_before": coming.index(seat) if seat in coming else None})

    def choose(self, view: View, moves: Sequence[Move], rate: Rater, dice: Dice) -> Move:
        worths = rate([move["pick"] for move in moves], view.zones["picks"])
        best = nlargest(_CARDS_TO_WEIGH, range(len(moves)), key=worths.__getitem__)
        return best_move([moves[at] for at in best], [worths[at] for at in best], dice)


PROCEDURE = RotisserieDraft()
FORMATS = (cube_format("rotisserie", "Rotisserie draft", {"cards": 45, "face_up": 1000}, most_seats=8),)
