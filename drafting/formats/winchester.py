"""A Winchester draft: two players take turns to take one of four face-up piles, and then every pile gains a card."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, chain, pairwise

from drafting.formats.dealer import Dealer
from drafting.formats.face_up import FaceUpDraft, FaceUpState, leads, take
from drafting.formats.format import cube_format
from drafting.formats.procedure import Cards, Options, Rater, best_move, with_item
from rules.dice import Dice
from rules.machine import Move, Setup, Step, View

_PILES = 4


@dataclass(frozen=True)
class State(FaceUpState):
    deck: Cards
    piles: list[Cards]
    turn_number: int = 1


class WinchesterDraft(FaceUpDraft[State]):
    state_type = State
    limits = {"cards": ("Cards in the draft", 8, 400)}

    def describe(self, options: Options) -> str:
        return (
            f"Share {options['cards']} cards by taking turns to take one of four face-up piles. "
            "After each turn, every pile gains a card."
        )

    def cards_needed(self, seats: int, options: Options) -> int:
        return options["cards"]

    def assured_picks(self, options: Options) -> int:
        return min(_assured([1] * _PILES, options["cards"] - _PILES))

    def start(self, setup: Setup, dice: Dice) -> Step[State]:
        options = dict(setup.options)
        dealer = Dealer(setup.supply, options["cards"], dice)
        state = State(options, [[], []], [], dealer.deal("Deck", options["cards"]), [[] for _ in range(_PILES)])
        return Step(_grow_piles(state), [dealer.record()])

    def turn(self, state: State) -> int | None:
        return (state.turn_number - 1) % 2 if any(state.piles) else None

    def choices(self, state: State) -> Sequence[Move]:
        """Lists the largest pile first, which is the safest way to a legal deck."""
        return [{"take": at} for at in sorted(range(_PILES), key=lambda at: -len(state.piles[at])) if state.piles[at]]

    def apply(self, state: State, seat: int, move: Move, dice: Dice) -> Step[State]:
        at = self.listed(state, seat, move, "Take a pile that has cards.")["take"]
        after = _grow_piles(replace(state, piles=with_item(state.piles, at, []), turn_number=state.turn_number + 1))
        caption = f"Turn {state.turn_number}, pile {at + 1}"
        return take(after, seat, caption, list(chain(*state.piles)), state.piles[at], pile=at)

    def table(self, state: State, seat: int | None) -> View:
        facts = {"piles": [len(pile) for pile in state.piles], "deck": len(state.deck), "picks_in_all": None}
        if seat is None:
            return View({"piles": list(chain(*state.piles))}, facts)
        # With free cards any pool makes a deck.
        minimum = 0 if state.options.get("has_free_cards") else state.options["deck_size"]
        short_by = max(minimum - len(state.picks[seat]), 0)
        risky = _risky_piles(state, short_by) if short_by and seat == self.turn(state) else []
        own = {"minimum": minimum, "short_by": short_by, "risky_piles": risky}
        return View({"piles": list(chain(*state.piles))}, facts | own)

    def choose(self, view: View, moves: Sequence[Move], rate: Rater, dice: Dice) -> Move:
        """Looks ahead to who gets the other piles. Taste counts only among those that make sure of a legal deck."""
        sizes = view.facts["piles"]
        safe = [move for move in moves if move["take"] not in view.facts["risky_piles"]]
        if not safe:
            return moves[0]
        piles = [set(range(*ends)) for ends in pairwise(accumulate(sizes, initial=0))]
        lead = leads(view, view.zones["piles"], piles, _PILES - 1, rate)
        return best_move(safe, [lead[move["take"]] for move in safe], dice)


def _grow_piles(state: State) -> State:
    """Adds a card to each pile from the first on, for as long as the deck lasts."""
    piles = [pile + state.deck[at : at + 1] for at, pile in enumerate(state.piles)]
    return replace(state, deck=state.deck[_PILES:], piles=piles)


def _risky_piles(state: State, short_by: int) -> list[int]:
    """Lists the piles after which the opponent could keep the player from a legal deck."""
    sizes, deck = [len(pile) for pile in state.piles], len(state.deck)
    return [
        at for at, size in enumerate(sizes) if size and size + _assured(*_sizes_after(sizes, deck, at))[1] < short_by
    ]


def _assured(sizes: Sequence[int], deck: int) -> list[int]:
    """Returns how many more cards each player can count on, the one to move first, by taking the largest piles."""
    gains, turn = [0, 0], 0
    while any(sizes):
        gains[turn % 2] += max(sizes)
        sizes, deck = _sizes_after(sizes, deck, sizes.index(max(sizes)))
        turn += 1
    return gains


def _sizes_after(sizes: Sequence[int], deck: int, taken: int) -> tuple[list[int], int]:
    """Leaves out the deck's last few cards, which do not reach every pile and could go to either player."""
    return [size + (deck >= _PILES) for size in with_item(sizes, taken, 0)], deck - _PILES


PROCEDURE = WinchesterDraft()
FORMATS = (cube_format("winchester", "Winchester draft", {"cards": 90}),)
