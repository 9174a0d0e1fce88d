"""The machines and room owners that the apps above register in their `AppConfig.ready()`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Protocol
from uuid import UUID

from cards.sets.queries.sets import cards_in
from rooms.models import Room, Seat
from rules.dice import Dice
from rules.machine import CardId, Machine, Move, Outcome, Step, View
from stores.access import Actor


@dataclass(frozen=True)
class MachineConfig:
    """How to host one machine."""

    machine: Machine[Any]
    template: str
    choose: Callable[[View, Sequence[Move], Any, Dice], Move]
    """The move of a bot or a timeout, from that seat's view and the room's `knowledge` alone."""
    on_end: Callable[[Room, Outcome], object]
    exit_url: Callable[[Room, Seat | None, Actor], str]
    """Where a page goes once the room has ended."""
    clock_share: Callable[[View], float] = lambda view: 1.0
    """How much of the room's time for a move this one gets."""
    knowledge: Callable[[Room], Any] = lambda room: cards_in(room.cards_id)
    """What its bots know of the cards. Every bot's move asks, so it must be cached."""
    waits_for_days: bool = False
    """Whether a long timer ignores `clock_share`, and leaves someone who is away the time to come back."""
    on_timeout: Callable[[View, Sequence[Move], Any, Dice], Move] | None = None
    """In place of `choose`, where someone who is away should do as little as possible."""
    interrupt: Callable[[Any, Mapping[str, Any], Dice], Step[Any]] | None = None
    """Takes what comes from outside the listed moves, such as {"concede": 1}."""
    concedes: Callable[[View, int], bool] = lambda view, timeouts_in_a_row: False
    """Whether a seat whose time ran out in this view gives up the game."""
    card_of: Callable[[Move], CardId | None] = lambda move: None
    """The one card that a move chooses, if a seat may want it ahead of the timer."""
    keeps_wanted: bool = False
    """Whether a seat's wanted cards are a queue that outlasts its moves, and not a mark that lapses with the next."""
    hides_cards: bool = True
    keeps_frames: bool = False
    """Whether to log the spectator's view after each step that others can see, to step through afterwards."""


@dataclass(frozen=True)
class Link:
    title: str
    url: str
    code: str = ""
    """What a private link names, to open here."""
    news_url: str = ""
    """Of its announcements and pairings, which a room's page then keeps showing."""
    judge_url: str = ""
    """Where its players can call a judge."""
    time_limit: Callable[[UUID], datetime | None] = lambda room_id: None
    """When time is called in a room. Only a page that shows it asks."""


class RoomOwner(Protocol):
    """Something that rooms are part of, such as an event."""

    def lock(self) -> None:
        """Locks the owner. It is called before a room is locked, so that locks are always taken in one order."""

    def link(self, actor: Actor) -> Link: ...

    def runner(self, actor: Actor) -> Actor | None:
        """Returns the actor as the log should name them, if they may pause its rooms and hand over seats."""

    def is_over(self) -> bool:
        """Returns whether it has ended, so that its secrets no longer matter."""

    def require_look(self, actor: Actor, room: Room, seats: Sequence[Seat]) -> None:
        """Refuses unless whoever runs it may now see the hidden cards of these seats."""

    def new_link(self, actor: Actor, seat: Seat) -> str:
        """Takes the seat from the devices that have it. Returns the secret that opens it now."""


MACHINES: dict[str, MachineConfig] = {}
ROOM_OWNERS: dict[str, Callable[[int], RoomOwner]] = {}
"""By the first part of a room's owner key. Each takes the second."""


def owner_of(room: Room) -> RoomOwner:
    kind, _, owner_id = room.owner_key.partition(":")
    return ROOM_OWNERS[kind](int(owner_id))
