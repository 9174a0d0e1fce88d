"""What the apps above tell `rooms` in their `AppConfig.ready()`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from rooms.models import Room
from rules.cards import Card
from rules.dice import Dice
from rules.machine import Machine, Move, Outcome, View
from stores.access import Actor


@dataclass(frozen=True)
class Hosting:
    """How to host one machine."""

    id: str
    machine: Machine[Any]
    template: str
    choose: Callable[[View, Sequence[Move], Sequence[Card], Dice], Move]
    """The move of a bot or a timeout, from that seat's view alone."""
    clock_share: Callable[[View], float]
    """How much of the room's time for a move this one gets."""
    on_end: Callable[[Room, Outcome], None]


@dataclass(frozen=True)
class Link:
    title: str
    url: str


@dataclass(frozen=True)
class Parent:
    """Something that rooms are part of, such as an event. Each function takes its id."""

    lock: Callable[[int], object]
    """Called before the room is locked, so that locks are always taken in one order."""
    link: Callable[[int, Actor], Link]
    on_room_end: Callable[[int, Room], None]


HOSTINGS: dict[str, Hosting] = {}
PARENTS: dict[str, Parent] = {}


def parent_of(room: Room) -> tuple[Parent, int] | None:
    kind, _, parent_id = room.scope.partition(":")
    return (PARENTS[kind], int(parent_id)) if kind in PARENTS else None
