"""A Rochester draft: one pack at a time lies face up, and the table picks from it in snake order."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from drafting.formats.dealer import Dealer
from drafting.formats.face_up import DENIAL, FaceUpDraft, FaceUpState, picks_zone, snake, take
from drafting.formats.format import cube_format
from drafting.formats.procedure import Cards, Options, Rater, best_move, reading_share, without
from rules.dice import Dice
from rules.machine import Move, Setup, Step, View
from rules.wording import count

_CARDS_TO_WEIGH = 4
_SURENESS = 0.95
"""How likely each further pick is to go as foreseen."""


@dataclass(frozen=True)
class State(FaceUpState):
    unopened: list[Cards]
    pack: Cards

    @property
    def packs_in_all(self) -> int:
        return self.options["packs"] * len(self.picks)

    @property
    def pack_number(self) -> int:
        return self.packs_in_all - len(self.unopened)

    @property
    def pick_number(self) -> int:
        return self.options["pack_size"] - len(self.pack) + 1

    def seat_to_pick(self, ahead: int) -> int | None:
        """Returns who picks this many turns from now. Everyone opens equally often, and so gets equally many cards."""
        later_packs, pick = divmod(self.pick_number - 1 + ahead, self.options["pack_size"])
        pack = self.pack_number - 1 + later_packs
        return snake(pick, len(self.picks), opener=pack) if pack < self.packs_in_all else None

    def picks_before(self, seat: int) -> int | None:
        """Returns how many picks come before the seat's next, or None if it has made its last."""
        ahead = 0
        while (picker := self.seat_to_pick(ahead)) not in (seat, None):
            ahead += 1
        return None if picker is None else ahead


class RochesterDraft(FaceUpDraft[State]):
    state_type = State
    ranks_picks = True
    limits = {"packs": ("Packs each", 1, 10), "pack_size": ("Cards in a pack", 2, 30)}

    def describe(self, options: Options) -> str:
        return (
            f"Everyone opens {count(options['packs'], 'pack')} of {options['pack_size']}, one pack at a time and face "
            f"up. Pick in turn, round the table and back, until you have {self.assured_picks(options)}."
        )

    def cards_needed(self, seats: int, options: Options) -> int:
        return seats * self.assured_picks(options)

    def assured_picks(self, options: Options) -> int:
        return options["packs"] * options["pack_size"]

    def pack_size(self, options: Options) -> int:
        return options["pack_size"]

    def start(self, setup: Setup, dice: Dice) -> Step[State]:
        options, seats = dict(setup.options), range(setup.seats)
        dealer = Dealer.of_packs(setup, self.cards_needed(setup.seats, options), self.pack_size(options), dice)
        first, *unopened = (
            dealer.deal(f"Pack {number + 1}", options["pack_size"]) for number in range(options["packs"] * len(seats))
        )
        return Step(State(options, [[] for _ in seats], [], unopened, first), [dealer.record()])

    def turn(self, state: State) -> int | None:
        return state.seat_to_pick(0)

    def choices(self, state: State) -> Sequence[Move]:
        return [{"pick": card} for card in dict.fromkeys(state.pack)]

    def apply(self, state: State, seat: int, move: Move, dice: Dice) -> Step[State]:
        card = self.listed(state, seat, move, "That card is not in the pack.")["pick"]
        after = replace(state, pack=without(state.pack, card))
        if not after.pack and state.unopened:
            after = replace(state, pack=state.unopened[0], unopened=state.unopened[1:])
        caption = f"Pack {state.pack_number}, pick {state.pick_number}"
        return take(after, seat, caption, state.pack, [card], pack=state.pack_number)

    def table(self, state: State, seat: int | None) -> View:
        facts = {
            "pack_number": state.pack_number,
            "packs": state.packs_in_all,
            "pack_size": state.options["pack_size"],
            "pick_number": state.pick_number,
            "order": [state.seat_to_pick(ahead) for ahead in range(len(state.pack))],
            "picks_in_all": self.assured_picks(state.options),
        }
        return View({"pack": state.pack}, facts if seat is None else facts | {"picks_before": state.picks_before(seat)})

    def clock_share(self, view: View) -> float:
        return reading_share(view.zones["pack"], view.facts["pack_size"])

    def choose(self, view: View, moves: Sequence[Move], rate: Rater, dice: Dice) -> Move:
        """Plays out the pack after each of its best cards, to see what comes back and what the others get."""
        pack, order = view.zones["pack"], view.facts["order"]
        me, rivals = order[0], [seat for seat in dict.fromkeys(order) if seat != order[0]]
        # For speed, only the next rival's picks are looked at. The others are taken to want what is strong.
        worths = dict.fromkeys(rivals[1:], rate(pack, []) if rivals[1:] else ())
        worths |= {seat: rate(pack, view.zones[picks_zone(seat)]) for seat in (me, *rivals[:1])}
        weights = dict.fromkeys(rivals, -DENIAL / (len(view.facts["seats"]) - 1)) | {me: 1.0}
        best = sorted(range(len(pack)), key=worths[me].__getitem__, reverse=True)[:_CARDS_TO_WEIGH]
        scores = [_play_out(first, order, worths, weights) for first in best]
        # Measured from the favourite's worth, so that a whim is as small here as in any other draft.
        scores = [score - scores[0] + worths[me][best[0]] for score in scores]
        return best_move([{"pick": pack[index]} for index in best], scores, dice)


def _play_out(
    first: int, order: Sequence[int], worths: Mapping[int, Sequence[float]], weights: Mapping[int, float]
) -> float:
    left, score = list(range(len(order))), 0.0
    for turn, seat in enumerate(order):
        index = max(left, key=worths[seat].__getitem__) if turn else first
        left.remove(index)
        score += weights[seat] * worths[seat][index] * _SURENESS**turn
    return score


PROCEDURE = RochesterDraft()
FORMATS = (cube_format("rochester", "Rochester draft", {"packs": 3, "pack_size": 15}, most_seats=8),)
