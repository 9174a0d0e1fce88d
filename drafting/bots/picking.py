"""Chooses a move in any draft, from the seat's view alone."""

from collections.abc import Sequence
from typing import Any

from drafting.bots.taste import Taste
from drafting.formats.procedure import Procedure
from rules.dice import Dice
from rules.machine import Move, View


def choose_move(procedure: Procedure[Any], view: View, moves: Sequence[Move], taste: Taste, dice: Dice) -> Move:
    return moves[0] if len(moves) == 1 else procedure.choose(view, moves, taste.rate, dice)
