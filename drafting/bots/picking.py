"""Chooses a move in any draft, from the seat's view alone."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from drafting.bots.taste import Taste
from drafting.formats.procedure import Procedure
from rules.cards import Card
from rules.dice import Dice
from rules.machine import CardId, Move, View


def choose_move(
    procedure: Procedure[Any], view: View, moves: Sequence[Move], cards: Sequence[Card], dice: Dice
) -> Move:
    return moves[0] if len(moves) == 1 else procedure.choose(view, moves, partial(_rate, cards), dice)


def _rate(cards: Sequence[Card], offered: Sequence[CardId], held: Sequence[CardId]) -> list[float]:
    taste = Taste(cards, held, offered)
    # Squared, because one card that makes the deck is worth more than two that do not.
    return [(max(taste.appeal(cards[card_id]), 0.01) / taste.usual_appeal) ** 2 for card_id in offered]
