"""The clocks that a silent player lets run out, and a way for a short run not to wait for them."""

import sqlite3
from contextlib import closing, suppress
from datetime import UTC, datetime, timedelta
from uuid import UUID

import psycopg

from benchmarks.faults.installation import Installation
from benchmarks.faults.record import Row, connect

CLOCKS = ("pick", "deck", "move", "round", "report")
"""In the order in which an event first meets them."""
TIME_TO_REPORT = timedelta(minutes=1)

_SEAT = "rooms_seat SET deadline = '{to}' WHERE room_id = '{room}' AND number = {seat} AND move_count = {count}"
_SEAT += " AND deadline IS NOT NULL"
# The other players must not lose their deck or their result to the shorter clock.
_LAST_DECK = "(SELECT count(*) FROM drafting_pool WHERE draft_id = drafting_draft.id AND submitted_by = '') = 1"
_LAST_TABLE = "id IN (SELECT round_id FROM tournaments_match WHERE status = 'open' GROUP BY round_id"
_LAST_TABLE += " HAVING count(*) = 1 AND min(id) = {match})"
_UPDATES = {
    "pick": _SEAT,
    "move": _SEAT,
    "deck": "drafting_draft SET build_ends_at = '{to}' WHERE room_id = '{room}' AND " + _LAST_DECK,
    "round": "tournaments_round SET ends_at = '{to}', call_time_at = '{to}' WHERE NOT time_was_called AND "
    + _LAST_TABLE,
    "report": "tournaments_round SET ends_at = '{ended}', settle_at = '{to}' WHERE " + _LAST_TABLE,
}


def wind_forward(installation: Installation, clock: str, about: Row, to: datetime) -> bool:
    """Moves only the deadline. The product's own sweep must still find it and act."""
    zone = None if installation.is_embedded else UTC
    values = about | {"to": to.replace(tzinfo=zone), "ended": (to - TIME_TO_REPORT).replace(tzinfo=zone)}
    if "room" in about:
        values["room"] = UUID(about["room"]).hex
    with suppress(psycopg.OperationalError, sqlite3.OperationalError), closing(connect(installation)) as connection:
        changed = connection.execute("UPDATE " + _UPDATES[clock].format(**values)).rowcount
        connection.commit()
        return bool(changed)
    return False
