"""The base class and helpers that every way of handing out cards shares."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeVar

from rules.dice import Dice
from rules.machine import CardId, IllegalMove, LogEntry, Machine, Move, State, View

T = TypeVar("T")

Cards = list[CardId]
Options = Mapping[str, int]
Rater = Callable[[Sequence[CardId], Sequence[CardId]], Sequence[float]]
"""Says what each offered card is worth to a drafter who holds some others.

Worth is above 0, an ordinary card has about 1, and the worths of several cards can be added.
"""

_WHIM = 0.05
"""Enough to break near ties, so that bots do not all want the same cards."""


class BadSize(ValueError):
    """Raised for a size that cannot be used. The message is for the organiser, to show beside the setting `name`."""

    def __init__(self, name: str, message: str) -> None:
        super().__init__(message)
        self.name = name


class Procedure(Machine[State], ABC):
    """A machine that can also say, before it starts, what its options mean."""

    state_type: type[State]
    """A dataclass of plain JSON data. States share lists, so nothing changes one in place."""
    has_picks = True
    is_face_up = False
    """Whether a spectator has cards to see."""
    ranks_picks = False
    """Whether cards leave a pack one at a time, so that statistics can say how early each is taken."""
    keeps_wanted = False
    """Whether a seat's wanted cards are a queue that outlasts its picks."""
    limits: Mapping[str, tuple[str, int, int]] = {}
    """The label, least and most of each option that an organiser might set."""

    @abstractmethod
    def describe(self, options: Options) -> str:
        """Describes the format to players, in one or two sentences."""

    @abstractmethod
    def cards_needed(self, seats: int, options: Options) -> int:
        """Returns the fewest cards with which a table can start."""

    def cards_wanted(self, seats: int, options: Options) -> int:
        """Returns how many cards a table uses when there are plenty."""
        return self.cards_needed(seats, options)

    @abstractmethod
    def assured_picks(self, options: Options) -> int:
        """Returns how many cards a player can count on, whatever the others do."""

    def pack_size(self, options: Options) -> int:
        """Returns the size that it gives to `Dealer.of_packs`, or 0 if it deals no packs."""
        return 0

    def check(self, options: Options) -> None:
        """Raises BadSize if options that are each within their limits cannot work together."""

    def clock_share(self, view: View) -> float:
        """Returns how much of the pick timer the choice in this view gets."""
        return 1.0

    def choose(self, view: View, moves: Sequence[Move], rate: Rater, dice: Dice) -> Move:
        """Chooses among several moves for a bot or a timer, from the seat's view alone."""
        return best_move(moves, rate([move["pick"] for move in moves], view.zones["picks"]), dice)

    def card_of(self, move: Move) -> CardId | None:
        """Returns the one card that a move chooses, which a player can then mark for the timer."""
        card: CardId | None = move.get("pick", move.get("burn"))
        return card

    def listed(self, state: State, seat: int, move: Move, refusal: str) -> Move:
        """Returns our own copy of a legal move, as JSON's true and 1.0 equal 1 and must not get into the state."""
        moves = self.moves(state, seat)
        if move not in moves:
            raise IllegalMove(refusal if moves else "There is nothing for you to choose right now.")
        return moves[moves.index(move)]

    def dump(self, state: State) -> Any:
        return dict(vars(state))

    def from_data(self, data: Any) -> State:
        return self.state_type(**data)


def best_move(moves: Sequence[Move], worths: Sequence[float], dice: Dice) -> Move:
    least = (best := max(worths)) - abs(best) * _WHIM  # a draw for each card of a whole cube would be slow
    near = [(move, worth) for move, worth in zip(moves, worths, strict=True) if worth >= least]
    return max(near, key=lambda pair: pair[1] * (1 + _WHIM * dice.below(100) / 100))[0]


def choice_made(
    seat: int, caption: str, seen: Cards, taken: Sequence[CardId] = (), discarded: Sequence[CardId] = ()
) -> LogEntry:
    """Makes the log entry for one step in a player's replay of their own draft."""
    zones = {"seen": seen, "taken": list(taken), "discarded": list(discarded)}
    return LogEntry("pick", View(zones, {"seat": seat, "caption": caption}), audience=(seat,))


def spectator_view(facts: Mapping[str, Any], picks: Sequence[Cards], holding: Iterable[Iterable[Cards]] = ()) -> View:
    """Makes a view that shows only counts. `holding` has the packs or hands that wait at each seat."""
    sizes = [[len(pack) for pack in packs if pack] for packs in holding] or [[] for _ in picks]
    seats = [{"picks": len(cards), "holding": held} for cards, held in zip(picks, sizes, strict=True)]
    return View({}, {**facts, "seats": seats})


def reading_share(cards: Sequence[CardId], most: int) -> float:
    """Returns the share of the pick timer for this many cards, since fewer take less reading."""
    return min(max(len(cards), 1) / most, 1.0)


def with_item(items: Sequence[T], index: int, item: T) -> list[T]:
    return [*items[:index], item, *items[index + 1 :]]


def without(cards: Cards, card: CardId) -> Cards:
    """Returns the cards less one copy of `card`."""
    index = cards.index(card)
    return cards[:index] + cards[index + 1 :]
