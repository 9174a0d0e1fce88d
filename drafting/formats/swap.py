"""A format that deals two players a hand each. They keep some cards, swap hands, keep more and discard the rest."""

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
    choice_made,
    reading_share,
    spectator_view,
    with_item,
    without,
)
from rules.dice import Dice
from rules.machine import Move, Outcome, Setup, Step, View
from rules.wording import count

_SEATS = (0, 1)


@dataclass(frozen=True)
class State:
    options: Options
    deal_number: int
    swapped: bool
    deck: Cards
    top_up: list[int]
    """If the deck is short, the last deal, as places in the deck followed by each seat's discards.

    It is drawn at the start, so that it does not depend on who happens to finish choosing first.
    """
    hands: list[Cards]
    """Empty for a seat that waits."""
    passed: list[Cards]
    discards: list[Cards]
    picks: list[Cards]

    def kept(self, seat: int) -> Cards:
        return self.picks[seat][(self.deal_number - 1) * _kept_per_deal(self.options) :]

    def to_choose(self, seat: int) -> int:
        due = _kept_per_deal(self.options) if self.swapped else self.options["keep_first"]
        return due - len(self.kept(seat))

    def latest_discards(self, seat: int) -> Cards:
        size = _discarded_per_hand(self.options)
        return self.discards[seat][-size:] if size else []


class SwapDraft(Procedure[State]):
    state_type = State
    ranks_picks = True
    limits = {
        "deals": ("Deals", 1, 30),
        "hand_size": ("Cards in a hand", 2, 20),
        "keep_first": ("Keep before the swap", 1, 10),
        "keep_second": ("Keep after the swap", 1, 10),
    }

    def describe(self, options: Options) -> str:
        discard = " and discard the rest" if _discarded_per_hand(options) else ""
        return (
            f"Each of you is dealt {count(options['deals'], 'hand')} of {options['hand_size']}. "
            f"Keep {options['keep_first']}, swap hands, keep {options['keep_second']} more{discard}, "
            f"until you have {self.assured_picks(options)}."
        )

    def cards_needed(self, seats: int, options: Options) -> int:
        return self.cards_wanted(seats, options) - min(options.get("may_reuse", 0), _early_discards(options))

    def cards_wanted(self, seats: int, options: Options) -> int:
        return seats * options["deals"] * options["hand_size"]

    def assured_picks(self, options: Options) -> int:
        return options["deals"] * _kept_per_deal(options)

    def check(self, options: Options) -> None:
        if _discarded_per_hand(options) < 0:
            raise BadSize(
                "hand_size",
                f"Players cannot keep {_kept_per_deal(options)} cards from a hand of {options['hand_size']}. "
                "Deal bigger hands, or keep fewer.",
            )

    def start(self, setup: Setup, dice: Dice) -> Step[State]:
        options = dict(setup.options)
        deals, size = options["deals"], options["hand_size"]
        dealer = Dealer(setup.supply, self.cards_needed(len(_SEATS), options), dice)
        short = max(self.cards_wanted(len(_SEATS), options) - len(setup.supply), 0)
        names = [f"Deal {deal + 1}, seat {seat + 1}" for deal in range(deals - bool(short)) for seat in _SEATS]
        deck = [card for name in names for card in dealer.deal(name, size)]
        top_up = []
        if short:
            rest = dealer.deal(f"Deal {deals}, before discards are shuffled in", len(_SEATS) * size - short)
            reused = dice.shuffled(range(len(rest), len(rest) + _early_discards(options)))[:short]
            deck, top_up = deck + rest, dice.shuffled([*range(len(rest)), *reused])
        undealt = State(options, 0, False, deck, top_up, hands=[], passed=[], discards=[[], []], picks=[[], []])
        return Step(_next_deal(undealt), [dealer.record()])

    def moves(self, state: State, seat: int) -> Sequence[Move]:
        return [{"pick": card} for card in dict.fromkeys(state.hands[seat])]

    def apply(self, state: State, seat: int, move: Move, dice: Dice) -> Step[State]:
        card = self.listed(state, seat, move, "That card is not in your hand.")["pick"]
        rest, passed, discarded = without(state.hands[seat], card), state.passed[seat], list[int]()
        if state.to_choose(seat) == 1:
            rest, passed, discarded = ([], passed, rest) if state.swapped else ([], rest, [])
        after = replace(
            state,
            hands=with_item(state.hands, seat, rest),
            passed=with_item(state.passed, seat, passed),
            discards=with_item(state.discards, seat, state.discards[seat] + discarded),
            picks=with_item(state.picks, seat, [*state.picks[seat], card]),
        )
        caption = f"Deal {state.deal_number}, pick {len(after.kept(seat))}"
        return Step(_move_on(after), [choice_made(seat, caption, state.hands[seat], [card], discarded)])

    def view(self, state: State, seat: int | None) -> View:
        facts: dict[str, Any] = {
            **{name: state.options[name] for name in self.limits},
            "deal_number": state.deal_number,
            "step": "second" if state.swapped else "first",
            "picks_in_all": self.assured_picks(state.options),
        }
        if seat is None:
            incoming = [[], []] if state.swapped else state.passed[::-1]
            return spectator_view(facts, state.picks, zip(state.hands, incoming, strict=True))
        zones = {
            "hand": state.hands[seat],
            "kept": state.kept(seat),
            "passed": state.passed[seat],
            "discarded": state.latest_discards(seat),
            "picks": state.picks[seat],
        }
        return View(zones, facts | {"to_choose": state.to_choose(seat)})

    def outcome(self, state: State) -> Outcome | None:
        return None if any(state.hands) else Outcome(state.picks)

    def clock_share(self, view: View) -> float:
        return reading_share(view.zones["hand"], view.facts["hand_size"])


def _kept_per_deal(options: Options) -> int:
    return options["keep_first"] + options["keep_second"]


def _discarded_per_hand(options: Options) -> int:
    return options["hand_size"] - _kept_per_deal(options)


def _early_discards(options: Options) -> int:
    """Counts the cards that are discarded before the last deal."""
    return len(_SEATS) * (options["deals"] - 1) * _discarded_per_hand(options)


def _move_on(state: State) -> State:
    """Swaps the hands or deals the next ones, once both players have kept their cards."""
    if any(state.hands):
        return state
    if not state.swapped:
        return replace(state, swapped=True, hands=state.passed[::-1])
    return _next_deal(state) if state.deal_number < state.options["deals"] else state


def _next_deal(state: State) -> State:
    deck, size, number = state.deck, state.options["hand_size"], state.deal_number + 1
    if state.top_up and number == state.options["deals"]:
        spare = deck + state.discards[0] + state.discards[1]
        deck = [spare[place] for place in state.top_up]
    hands = [deck[:size], deck[size : 2 * size]]
    return replace(state, deal_number=number, swapped=False, deck=deck[2 * size :], hands=hands, passed=[[], []])


PROCEDURE = SwapDraft()
FORMATS = (
    Format(
        "blind",
        "Blind draft",
        "swap",
        {"deals": 10, "hand_size": 5, "keep_first": 1, "keep_second": 2, "may_reuse": 0},
    ),
    Format(
        "quick",
        "Quick draft",
        "swap",
        {"deals": 4, "hand_size": 6, "keep_first": 2, "keep_second": 2, "may_reuse": 3, "deck_size": 12},
        sideboarding=True,
    ),
)
