"""Tries every line of play in a Winston draft whose cards are all alike, so that only sizes tell positions apart."""

from drafting.formats.winston import WinstonDraft
from rules.dice import Dice
from tests.drafting.formats.table import Table

_MACHINE, _DICE = WinstonDraft(), Dice("unused")


def opening(cards, minimum):
    return Table("winston").arrange(deck=[0] * (cards - 3), piles=[[0], [0], [0]], minimum=minimum).state


def fewest_cards(start, seat, might_choose):
    """The worst end for `seat`, counted up to the minimum. The opponent may do anything."""
    known = {}

    def worst(state):
        held = len(state.picks[seat])
        if held >= state.minimum or state.turn is None:
            return min(held, state.minimum)
        key = (held, len(state.deck), *map(len, state.piles), state.turn, state.looking_at)
        if key not in known:
            moves = _MACHINE.moves(state, state.turn)
            if state.turn == seat:
                moves = might_choose(_MACHINE.view(state, seat), moves)
            known[key] = min(worst(_MACHINE.apply(state, state.turn, move, _DICE).state) for move in moves)
        return known[key]

    return worst(start)
