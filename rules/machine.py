"""The state machine interface that every draft, game and scorepad implements."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Protocol, TypeVar

from rules.cards import Card
from rules.dice import Dice

State = TypeVar("State")

Move = Mapping[str, Any]
"""Plain JSON data, such as {"pick": 17}."""

CardId = int
"""A position in `Setup.cards`. Copies of a card share one."""

Upgrade = Callable[[Any], Any]
"""Takes a saved state of one version, and returns it as the next version would have saved it."""


class LaterVersion(Exception):
    """Says that a state was saved by a later release."""


class IllegalMove(Exception):
    """Raised for a move that is not allowed. The message tells the player why."""


@dataclass(frozen=True)
class Setup:
    seats: int
    cards: Sequence[Card]
    supply: Sequence[CardId]
    """The physical cards on the table: one id for each copy."""
    options: Mapping[str, Any] = field(default_factory=dict)
    collation: str | None = None
    """The slots of a draft's packs, or "" for packs that are only balanced. None is a plain shuffle."""


@dataclass(frozen=True)
class View:
    """What one reader may see. Cards appear in `zones` and nowhere else."""

    zones: Mapping[str, Sequence[CardId]]
    facts: Mapping[str, Any]


@dataclass(frozen=True)
class LogEntry:
    """An entry for the log, and who may read it there."""

    kind: str
    shown: View
    audience: tuple[int, ...] | None = None
    """Seats, or None for everyone."""


@dataclass(frozen=True)
class Step(Generic[State]):
    state: State
    log_entries: Sequence[LogEntry] = ()


@dataclass(frozen=True)
class Outcome:
    pools: Sequence[Sequence[CardId]]
    """What each seat leaves the table with."""
    places: Sequence[int] = ()
    """In a game, each seat's place: 1 for a winner, and all 1 in a draw."""


def opening_dice(seed: str) -> Dice:
    """Returns the dice that `start` is given in a room with this seed."""
    return Dice(seed).fork("start")


def seat_dice(seed: str, purpose: str, seat: int, count: int) -> Dice:
    """Returns the dice for a seat's move. They go by its own count, so the order in which seats act changes nothing."""
    return Dice(seed).fork(f"{purpose}:{seat}:{count}")


class Machine(Protocol[State]):
    """Runs a draft, game or pad. Any seat with moves may act. `apply` refuses others and leaves its input alone."""

    upgrades: Sequence[Upgrade] = ()
    """The first leads from version 1 to 2. Add one with every change to what `dump` writes."""

    @property
    def version(self) -> int:
        return len(self.upgrades) + 1

    def start(self, setup: Setup, dice: Dice) -> Step[State]: ...

    def moves(self, state: State, seat: int) -> Sequence[Move]: ...

    def apply(self, state: State, seat: int, move: Move, dice: Dice) -> Step[State]: ...

    def view(self, state: State, seat: int | None) -> View:
        """Returns what a seat may see, or for None what a spectator may."""

    def outcome(self, state: State) -> Outcome | None: ...

    def dump(self, state: State) -> Any: ...

    def from_data(self, data: Any) -> State:
        """Reads what `dump` writes today."""

    def load(self, data: Any, version: int) -> State:
        """Reads what `dump` wrote in this version or an earlier one."""
        if version > self.version:
            raise LaterVersion(f"The state is of version {version}, and this release reads up to {self.version}.")
        for upgrade in self.upgrades[version - 1 :]:
            data = upgrade(data)
        return self.from_data(data)
