"""A pack draft: everyone opens a pack, picks, perhaps burns, and passes the rest left, then right, and so on."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from drafting.formats.dealer import Dealer
from drafting.formats.format import Format
from drafting.formats.procedure import (
    BadSize,
    Cards,
    Options,
    Procedure,
    Rater,
    best_move,
    choice_made,
    reading_share,
    spectator_view,
    with_item,
    without,
)
from rules.dice import Dice
from rules.machine import Move, Outcome, Setup, Step, View
from rules.wording import count


@dataclass(frozen=True)
class State:
    options: Options
    unopened: list[list[Cards]]
    """For each later round of packs, one for each seat."""
    queues: list[list[Cards]]
    """The packs that wait at each seat. The player holds the first."""
    picks: list[Cards]

    @property
    def pack_number(self) -> int:
        return self.options["packs"] - len(self.unopened)

    @property
    def direction(self) -> int:
        """Returns 1 when packs pass left, else -1. Seats are numbered clockwise, so the next one is on the left."""
        return 1 if self.pack_number % 2 else -1

    def held(self, seat: int) -> Cards:
        return self.queues[seat][0] if self.queues[seat] else []

    def task(self, seat: int) -> tuple[str | None, int]:
        """Returns whether to pick or burn, and how many more. Turns remove equally many, so the pack's size tells."""
        left, picks, turn = len(self.held(seat)), self.options["picks"], _turn_size(self.options)
        if not left:
            return None, 0
        done = (self.options["pack_size"] - left) % turn
        return ("pick", min(picks - done, left)) if done < picks else ("burn", turn - done)

    def pick_number(self, seat: int) -> int:
        """Returns the seat's pick number within this round of packs. Burns belong to the pick before them."""
        per_pack = _picks_per_pack(self.options)
        made = len(self.picks[seat]) - (self.pack_number - 1) * per_pack
        return made if self.task(seat)[0] == "burn" else min(made + 1, per_pack)

    def waiting_for(self, seat: int) -> int | None:
        """Returns the nearest seat upstream that holds a pack, if this one holds none."""
        seats = len(self.queues)
        upstream = ((seat - self.direction * distance) % seats for distance in range(1, seats))
        return None if self.queues[seat] else next((other for other in upstream if self.queues[other]), None)


class PackDraft(Procedure[State]):
    state_type = State
    ranks_picks = True
    limits = {
        "packs": ("Packs each", 1, 20),
        "pack_size": ("Cards in a pack", 2, 30),
        "picks": ("Picks per turn", 1, 10),
        "burns": ("Burns per turn", 0, 10),
    }

    def describe(self, options: Options) -> str:
        burn = f", burn (throw away) {options['burns']}" if options["burns"] else ""
        return (
            f"Everyone opens {count(options['packs'], 'pack')} of {options['pack_size']}. "
            f"Pick {count(options['picks'], 'card')}{burn} and pass the rest, "
            f"until you have {self.assured_picks(options)}."
        )

    def cards_needed(self, seats: int, options: Options) -> int:
        return seats * options["packs"] * options["pack_size"]

    def assured_picks(self, options: Options) -> int:
        return options["packs"] * _picks_per_pack(options)

    def pack_size(self, options: Options) -> int:
        return options["pack_size"]

    def check(self, options: Options) -> None:
        if (removed := _turn_size(options)) > options["pack_size"]:
            raise BadSize(
                "pack_size",
                f"Each turn takes {removed} cards from a pack of only {options['pack_size']}. "
                "Use bigger packs, or fewer picks or burns.",
            )

    def start(self, setup: Setup, dice: Dice) -> Step[State]:
        options, seats = dict(setup.options), range(setup.seats)
        dealer = Dealer.of_packs(setup, self.cards_needed(setup.seats, options), self.pack_size(options), dice)
        rounds = [
            [dealer.deal(f"Seat {seat + 1}, pack {number + 1}", options["pack_size"]) for seat in seats]
            for number in range(options["packs"])
        ]
        return Step(_open_packs(State(options, rounds, [], [[] for _ in seats])), [dealer.record()])

    def moves(self, state: State, seat: int) -> Sequence[Move]:
        task, _ = state.task(seat)
        return [{task: card} for card in dict.fromkeys(state.held(seat))] if task else []

    def apply(self, state: State, seat: int, move: Move, dice: Dice) -> Step[State]:
        [(task, card)] = self.listed(state, seat, move, _refusal(state, seat, move)).items()
        pack, burns = state.held(seat), state.options["burns"]
        rest = without(pack, card)
        taken, burnt = ([card], []) if task == "pick" else ([], [card])
        task_is_done = state.task(seat)[1] == 1
        if task == "pick" and task_is_done and len(rest) <= burns:
            rest, burnt = [], rest
        after = replace(state, picks=with_item(state.picks, seat, state.picks[seat] + taken))
        if task_is_done and (task == "burn" or not burns or not rest):
            after = _pass_on(after, seat, rest)
        else:
            after = replace(after, queues=with_item(state.queues, seat, [rest, *state.queues[seat][1:]]))
        caption = f"Pack {state.pack_number}, {'pick' if taken else 'burn after pick'} {state.pick_number(seat)}"
        return Step(after, [choice_made(seat, caption, pack, taken, burnt)])

    def view(self, state: State, seat: int | None) -> View:
        facts: dict[str, Any] = {
            "pack_number": state.pack_number,
            "packs": state.options["packs"],
            "pack_size": state.options["pack_size"],
            "passing": "left" if state.direction == 1 else "right",
            "picks_in_all": self.assured_picks(state.options),
        }
        if seat is None:
            return spectator_view(facts, state.picks, state.queues)
        task, to_choose = state.task(seat)
        facts |= {
            "task": task,
            "to_choose": to_choose,
            "pick_number": state.pick_number(seat),
            "packs_waiting": max(len(state.queues[seat]) - 1, 0),
            "waiting_for": state.waiting_for(seat),
        }
        return View({"pack": state.held(seat), "picks": state.picks[seat]}, facts)

    def outcome(self, state: State) -> Outcome | None:
        return None if any(state.queues) else Outcome(state.picks)

    def clock_share(self, view: View) -> float:
        return reading_share(view.zones["pack"], view.facts["pack_size"])

    def choose(self, view: View, moves: Sequence[Move], rate: Rater, dice: Dice) -> Move:
        if "pick" in moves[0]:
            return super().choose(view, moves, rate, dice)
        # Burn what is strong and others will play, not what one hopes to see again.
        offered = [move["burn"] for move in moves]
        worths = zip(rate(offered, []), rate(offered, view.zones["picks"]), strict=True)
        return best_move(moves, [to_anyone**2 / to_us for to_anyone, to_us in worths], dice)


def _turn_size(options: Options) -> int:
    return options["picks"] + options["burns"]


def _picks_per_pack(options: Options) -> int:
    turns, left_over = divmod(options["pack_size"], _turn_size(options))
    return turns * options["picks"] + min(left_over, options["picks"])


def _refusal(state: State, seat: int, move: Move) -> str:
    task, _ = state.task(seat)
    return "That card is not in your pack." if task in move else f"Choose a card to {task}."


def _pass_on(state: State, seat: int, rest: Cards) -> State:
    queues = with_item(state.queues, seat, state.queues[seat][1:])
    if rest:
        neighbour = (seat + state.direction) % len(queues)
        queues[neighbour] = [*queues[neighbour], rest]
    return _open_packs(state) if state.unopened and not any(queues) else replace(state, queues=queues)


def _open_packs(state: State) -> State:
    return replace(state, unopened=state.unopened[1:], queues=[[pack] for pack in state.unopened[0]])


_ONE_PICK_A_TURN = {"picks": 1, "burns": 0}

PROCEDURE = PackDraft()
FORMATS = (
    Format(
        "pool",
        "Pool draft",
        "packs",
        {"packs": 3, "pack_size": 10, **_ONE_PICK_A_TURN},
        fewest_seats=3,
        most_seats=8,
        fixed_options=tuple(_ONE_PICK_A_TURN),
    ),
    Format(
        "triple",
        "Triple draft",
        "packs",
        {"packs": 3, "pack_size": 12, **_ONE_PICK_A_TURN, "deck_size": 30},
        most_seats=8,
        fixed_options=tuple(_ONE_PICK_A_TURN),
        exact_deck=True,
        one_copy=True,
        takes_free_cards=True,
        offers_lands=True,
    ),
    Format(
        "booster",
        "Booster draft",
        "packs",
        {"packs": 3, "pack_size": 15, **_ONE_PICK_A_TURN, "deck_size": 40},
        most_seats=12,
        collates=True,
        sideboarding=True,
        takes_free_cards=True,
        offers_lands=True,
    ),
)
