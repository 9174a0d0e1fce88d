"""A Winston draft: two players take turns to look through three face-down piles. A pile that is declined grows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from drafting.formats.dealer import Dealer
from drafting.formats.format import Format
from drafting.formats.procedure import (
    Cards,
    Options,
    Procedure,
    Rater,
    choice_made,
    reading_share,
    spectator_view,
    with_item,
)
from drafting.formats.winston_odds import PILES, assured_by_deck, assured_by_declining, assured_by_taking, is_at_risk
from rules.dice import Dice
from rules.machine import Move, Outcome, Setup, Step, View

_PILE_FOR_FULL_CLOCK = 4
_WORTH_OF_LOOKING_ON = 0.3
"""In ordinary cards: a pile must beat the unseen ones by this, since any of those may be declined in turn."""


@dataclass(frozen=True)
class State:
    minimum: int
    deck: Cards
    piles: list[Cards]
    turn: int | None
    """None once every card is taken."""
    looking_at: int
    picks: list[Cards]
    gained: list[Cards]
    """What each seat's last turn gave it."""
    turn_number: int = 1
    last_turn: Mapping[str, int | None] | None = None

    @property
    def may_decline(self) -> bool:
        """Says whether the pile may be declined, which is only while there is something else to take."""
        return bool(self.deck) or any(self.piles[self.looking_at + 1 :])


class WinstonDraft(Procedure[State]):
    state_type = State
    limits = {"cards": ("Cards in the draft", 6, 300)}

    def describe(self, options: Options) -> str:
        return (
            f"Share {options['cards']} cards by taking turns to look through three face-down piles. "
            "Take a pile, or decline it and it grows by a card; decline all three and you get the deck's top card."
        )

    def cards_needed(self, seats: int, options: Options) -> int:
        return options["cards"]

    def assured_picks(self, options: Options) -> int:
        return assured_by_deck(options["cards"] - PILES)

    def start(self, setup: Setup, dice: Dice) -> Step[State]:
        cards = self.cards_needed(setup.seats, setup.options)
        dealer = Dealer(setup.supply, cards, dice)
        piles = [dealer.deal(f"Pile {index + 1}", 1) for index in range(PILES)]
        deck = dealer.deal("Deck", cards - PILES)
        state = State(setup.options["deck_size"], deck, piles, turn=0, looking_at=0, picks=[[], []], gained=[[], []])
        return Step(state, [dealer.record()])

    def moves(self, state: State, seat: int) -> Sequence[Move]:
        if seat != state.turn:
            return []
        # A move names its pile, so that a double tap cannot decline the next one as well.
        return [{action: state.looking_at} for action in (("take", "decline") if state.may_decline else ("take",))]

    def apply(self, state: State, seat: int, move: Move, dice: Dice) -> Step[State]:
        index = state.looking_at
        choices = "Take it or decline it." if state.may_decline else "It is the last one, so you must take it."
        took = "take" in self.listed(state, seat, move, f"You are looking at pile {index + 1}. {choices}")
        after = _take(state, seat) if took else _decline(state, seat)
        taken = after.picks[seat][len(state.picks[seat]) :]
        caption = f"Turn {state.turn_number}, {'took' if took else 'declined'} pile {index + 1}"
        if taken and not took:
            caption += " and drew from the deck"
        return Step(after, [choice_made(seat, caption, state.piles[index], taken)])

    def view(self, state: State, seat: int | None) -> View:
        facts: dict[str, Any] = {
            "piles": [len(pile) for pile in state.piles],
            "deck": len(state.deck),
            "turn": state.turn,
            "looking_at": None if state.turn is None else state.looking_at,
            "minimum": state.minimum,
            "last_turn": state.last_turn,
            "picks_in_all": None,
        }
        held = [state.piles[state.looking_at] if player == state.turn else [] for player in (0, 1)]
        if seat is None:
            return spectator_view(facts, state.picks, ([pile] for pile in held))
        short_by = max(state.minimum - len(state.picks[seat]), 0)
        facts |= {
            "opponent_picks": len(state.picks[1 - seat]),
            "short_by": short_by,
            # By the deck as the turn began, so that the warning never appears after a pile has been declined.
            "at_risk": is_at_risk(short_by, len(state.deck) + state.looking_at),
        }
        return View({"pile": held[seat], "gained": state.gained[seat], "picks": state.picks[seat]}, facts)

    def outcome(self, state: State) -> Outcome | None:
        return Outcome(state.picks) if state.turn is None else None

    def clock_share(self, view: View) -> float:
        return reading_share(view.zones["pile"], _PILE_FOR_FULL_CLOCK)

    def choose(self, view: View, moves: Sequence[Move], rate: Rater, dice: Dice) -> Move:
        """Takes or declines. Taste counts only while either choice makes sure of a legal deck."""
        piles, deck, index = view.facts["piles"], view.facts["deck"], view.facts["looking_at"]
        by_taking, by_declining = assured_by_taking(piles, deck, index), assured_by_declining(piles, deck, index)
        if min(by_taking, by_declining) < view.facts["short_by"]:
            takes = by_taking >= by_declining
        else:
            unseen, worth = piles[index + 1 :], sum(rate(view.zones["pile"], view.zones["picks"]))
            takes = worth >= (max(unseen) + _WORTH_OF_LOOKING_ON if unseen else 1)
        return {"take" if takes else "decline": index}


def _take(state: State, seat: int) -> State:
    index = state.looking_at
    return _end_turn(_grow_pile(state, onto=[]), seat, state.piles[index], index)


def _decline(state: State, seat: int) -> State:
    is_last_pile = state.looking_at == PILES - 1
    # The deck's last card goes to the player rather than to pile three, so that no turn ends with nothing.
    if not (is_last_pile and len(state.deck) == 1):
        state = _grow_pile(state, onto=state.piles[state.looking_at])
    if is_last_pile:
        return _end_turn(replace(state, deck=state.deck[1:]), seat, state.deck[:1], None)
    return _look_from(state, state.looking_at + 1)


def _grow_pile(state: State, onto: Cards) -> State:
    return replace(state, deck=state.deck[1:], piles=with_item(state.piles, state.looking_at, onto + state.deck[:1]))


def _end_turn(state: State, seat: int, gained: Cards, pile: int | None) -> State:
    after = replace(
        state,
        turn=1 - seat if any(state.piles) else None,
        turn_number=state.turn_number + 1,
        picks=with_item(state.picks, seat, state.picks[seat] + gained),
        gained=with_item(state.gained, seat, gained),
        last_turn={"seat": seat, "pile": pile, "cards": len(gained)},
    )
    return _look_from(after, 0)


def _look_from(state: State, first: int) -> State:
    """Moves on to the first pile from `first` that is not empty."""
    return replace(state, looking_at=next((index for index in range(first, PILES) if state.piles[index]), 0))


PROCEDURE = WinstonDraft()
FORMATS = (Format("winston", "Winston draft", "winston", {"cards": 45, "deck_size": 12}, sideboarding=True),)
