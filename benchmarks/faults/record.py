"""What the players were told, and what the database holds. The latter is read in SQL, past the product's code."""

import json
import sqlite3
from collections import Counter
from contextlib import closing
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any
from uuid import UUID

import psycopg

from benchmarks.faults.installation import Installation

Row = dict[str, Any]


@dataclass(frozen=True)
class Request:
    kind: str
    """pick, deck, move, concession, result or confirmation"""
    path: str
    body: Row
    about: Row
    """Its room, seat, card, match or entry, for the check."""


@dataclass(frozen=True)
class Silence:
    """A player did nothing until this clock had acted."""

    clock: str
    about: Row
    deadline: datetime
    """The earliest that it had. An outage may have put it off."""


@dataclass
class Record:
    """Of one event. The players' threads only append to it."""

    code: str
    entries: list[int]
    rounds: int
    timer_seconds: int
    """For a pick or a move."""
    acknowledged: list[Request] = field(default_factory=list)
    """A request is here once for each time that it was answered with success."""
    mishaps: list[str] = field(default_factory=list)
    """Each request that was repeated, reordered or left without an answer."""
    silences: list[Silence] = field(default_factory=list)
    aimed_at: list[str] = field(default_factory=list)
    """For each process that was killed as a clock ran out, that clock."""
    errors: list[str] = field(default_factory=list)

    def distinct(self, *kinds: str) -> list[Request]:
        return list({repr(each): each for each in self.acknowledged if each.kind in kinds}.values())

    def counts(self) -> Counter[str]:
        kinds = {each.kind for each in self.acknowledged}
        return Counter(each.kind for each in self.distinct(*kinds))


_IN_EVENT = "JOIN tournaments_stage t ON t.id = r.stage_id WHERE t.event_id = {event}"
_OF_ROUND = "JOIN tournaments_round r ON r.id = m.round_id " + _IN_EVENT
_OF_MATCH = "JOIN tournaments_match m ON m.id = x.match_id " + _OF_ROUND
_IN_ROOM = "JOIN rooms_room r ON r.id = s.room_id WHERE r.scope = 'event:{event}'"
_OF_SEAT = "JOIN rooms_seat s ON s.id = x.seat_id " + _IN_ROOM
_TABLES = {
    "events": ("*", "tournaments_event WHERE id = {event}"),
    "rounds": ("r.*", "tournaments_round r " + _IN_EVENT),
    "matches": ("m.*", "tournaments_match m " + _OF_ROUND),
    "sides": ("x.*", "tournaments_side x " + _OF_MATCH + " ORDER BY x.id"),
    "games": ("x.*", "tournaments_game x " + _OF_MATCH),
    "seats": ("s.*", "rooms_seat s " + _IN_ROOM),
    "moves": ("x.*, s.room_id, s.number", "rooms_loggedmove x " + _OF_SEAT),
    "pools": ("x.*, s.room_id, s.number, s.move_count", "drafting_pool x " + _OF_SEAT),
    "audit": ("*", "stores_auditentry WHERE scope = 'event:{event}' ORDER BY id"),
}


def connect(installation: Installation) -> Any:
    if installation.is_embedded:
        return sqlite3.connect(installation.folder / "data" / "drafthall.sqlite3")
    return psycopg.connect(installation.env["DATABASE_URL"])


def read_stored(installation: Installation, code: str) -> dict[str, list[Row]]:
    connection = connect(installation)

    def select(columns: str, source: str) -> list[Row]:
        cursor = connection.execute(f"SELECT {columns} FROM {source}")  # noqa: S608
        names = [column[0] for column in cursor.description]
        return [{name: _plain(name, value) for name, value in zip(names, row, strict=True)} for row in cursor]

    with closing(connection):
        if installation.is_embedded:
            assert (verdict := connection.execute("PRAGMA integrity_check").fetchall()) == [("ok",)], verdict
        event = next(row["id"] for row in select("id, code", "tournaments_event") if row["code"] == code)
        return {name: select(columns, source.format(event=event)) for name, (columns, source) in _TABLES.items()}


def _plain(column: str, value: Any) -> Any:
    """The same from both databases."""
    if column == "room_id":
        return str(UUID(str(value)))
    if column == "at" and isinstance(value, str):
        return datetime.fromisoformat(value).replace(tzinfo=UTC)
    return json.loads(value) if column in ("move", "cards", "deck", "details") and isinstance(value, str) else value
