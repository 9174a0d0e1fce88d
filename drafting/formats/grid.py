"""A Grid draft: nine cards lie face up. One player takes a row or a column, and the other takes another."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from drafting.formats.dealer import Dealer
from drafting.formats.face_up import FaceUpDraft, FaceUpState, leads, snake, take
from drafting.formats.format import cube_format
from drafting.formats.procedure import Cards, Options, Rater, best_move
from rules.dice import Dice
from rules.machine import Move, Setup, Step, View
from rules.wording import count

_SIDE = 3
_PLACES = range(_SIDE * _SIDE)
"""In reading order."""
_LINES = {
    **{("row", at): _PLACES[at * _SIDE : (at + 1) * _SIDE] for at in range(_SIDE)},
    **{("column", at): _PLACES[at::_SIDE] for at in range(_SIDE)},
}


@dataclass(frozen=True)
class State(FaceUpState):
    undealt: list[Cards]
    grid: Cards
    places: list[int]
    """Where each card of the grid lies."""

    @property
    def grid_number(self) -> int:
        return self.options["grids"] - len(self.undealt)

    @property
    def is_first_pick(self) -> bool:
        return len(self.grid) == len(_PLACES)


class GridDraft(FaceUpDraft[State]):
    state_type = State
    limits = {"grids": ("Grids", 1, 60)}

    def describe(self, options: Options) -> str:
        return (
            f"Share {count(options['grids'], 'grid')} of 9 face-up cards. One player takes a row or a column, "
            "the other takes what is left of another, and the first pick alternates."
        )

    def cards_needed(self, seats: int, options: Options) -> int:
        return options["grids"] * len(_PLACES)

    def assured_picks(self, options: Options) -> int:
        return options["grids"] * (_SIDE - 1) + options["grids"] // 2

    def pack_size(self, options: Options) -> int:
        return len(_PLACES)

    def start(self, setup: Setup, dice: Dice) -> Step[State]:
        options = dict(setup.options)
        dealer = Dealer.of_packs(setup, self.cards_needed(setup.seats, options), len(_PLACES), dice, is_laid_out=True)
        grids = [dealer.deal(f"Grid {number + 1}", len(_PLACES)) for number in range(options["grids"])]
        return Step(_next_grid(State(options, [[], []], [], grids, [], [])), [dealer.record()])

    def turn(self, state: State) -> int | None:
        return snake(2 * state.grid_number - 1 - state.is_first_pick, 2) if state.grid else None

    def choices(self, state: State) -> Sequence[Move]:
        return [{kind: at} for (kind, at), line in _LINES.items() if set(line) & set(state.places)]

    def apply(self, state: State, seat: int, move: Move, dice: Dice) -> Step[State]:
        [(kind, at)] = self.listed(state, seat, move, "Take a row or a column that has cards left.").items()
        left = dict(zip(state.places, state.grid, strict=True))
        taken = [left.pop(place) for place in _LINES[kind, at] if place in left]
        rest, caption = list(left.values()), f"Grid {state.grid_number}, {kind} {at + 1}"
        after = replace(state, grid=rest, places=list(left)) if state.is_first_pick else _next_grid(state)
        discarded = [] if state.is_first_pick else rest
        return take(after, seat, caption, state.grid, taken, discarded, grid=state.grid_number, **{kind: at})

    def table(self, state: State, seat: int | None) -> View:
        facts = {
            "grid_number": state.grid_number,
            "grids": state.options["grids"],
            "places": state.places,
            "is_first_pick": state.is_first_pick,
            "lines": [{"move": move, "cards": len(_taken_by(move, state.places))} for move in self.choices(state)],
            "picks_in_all": None,
        }
        return View({"grid": state.grid}, facts)

    def choose(self, view: View, moves: Sequence[Move], rate: Rater, dice: Dice) -> Move:
        """Allows for the opponent's best answer. After the second pick there is none, as the rest is discarded."""
        lines = [_taken_by(move, view.facts["places"]) for move in moves]
        turns = 2 if view.facts["is_first_pick"] else 1
        return best_move(moves, leads(view, view.zones["grid"], lines, turns, rate), dice)


def _taken_by(move: Move, places: Sequence[int]) -> set[int]:
    """Returns the indexes, among the cards that are left, of those in the move's line."""
    [line] = move.items()
    return {index for index, place in enumerate(places) if place in _LINES[line]}


def _next_grid(state: State) -> State:
    if not state.undealt:
        return replace(state, grid=[], places=[])
    return replace(state, undealt=state.undealt[1:], grid=state.undealt[0], places=list(_PLACES))


PROCEDURE = GridDraft()
FORMATS = (cube_format("grid", "Grid draft", {"grids": 18}),)
