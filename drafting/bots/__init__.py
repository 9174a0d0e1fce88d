"""Chooses picks and decks for bots and for players who run out of time."""

from drafting.bots.decks import basics_for, finish_deck, suggest_deck
from drafting.bots.picking import choose_move

__all__ = ["basics_for", "choose_move", "finish_deck", "suggest_deck"]
