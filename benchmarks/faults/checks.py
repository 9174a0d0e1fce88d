"""Compares the record with the database."""

from collections import Counter
from collections.abc import Iterator
from datetime import timedelta
from itertools import pairwise

from benchmarks.faults.record import Record, Row, Silence

Stored = dict[str, list[Row]]


def problems(record: Record, stored: Stored) -> list[str]:
    checks = (_moves, _pools, _results, _games, _timeouts, _timers, _rounds, _ending)
    return [*record.errors, *(problem for check in checks for problem in check(record, stored))]


def _where(rows: list[Row], **wanted: object) -> list[Row]:
    return [row for row in rows if wanted.items() <= row.items()]


def _logged(stored: Stored, action: str, **details: object) -> int:
    return len(_where([row["details"] for row in _where(stored["audit"], action=action)], **details))


def _moves(record: Record, stored: Stored) -> Iterator[str]:
    logs: dict[tuple[str, int], list[Row]] = {}
    for row in stored["moves"]:
        logs.setdefault((row["room_id"], row["number"]), []).append(row)
    told = set()
    for request in record.distinct("pick", "move"):
        seat = (request.about["room"], request.about["seat"])
        told.add((*seat, request.body["count"]))
        if (times := len(_where(logs.get(seat, []), **request.body))) != 1:
            yield f"A {request.kind} is stored {times} times: {request}"
    # A player sends until there is an answer, so even a move whose first answer was lost is acknowledged.
    for row in _where(stored["moves"], by="player"):
        if (row["room_id"], row["number"], row["count"]) not in told:
            yield f"A stored move was never acknowledged: {row}"
    for seat in stored["seats"]:
        counts = sorted(row["count"] for row in logs.get((seat["room_id"], seat["number"]), []))
        if counts != list(range(seat["move_count"])):
            yield f"A seat's log does not match its count: {seat}"


def _pools(record: Record, stored: Stored) -> Iterator[str]:
    """The log could be right and the draft's state wrong."""
    picks = [request.about for request in record.distinct("pick")]
    for pool in stored["pools"]:
        picked = Counter(pick["card"] for pick in _where(picks, room=pool["room_id"], seat=pool["number"]))
        if picked - Counter(pool["cards"]) or len(pool["cards"]) != pool["move_count"]:
            yield f"A pool is not the cards that were picked: {pool}"
    for request in record.distinct("deck"):
        if (times := _logged(stored, "deck.submitted", **request.about)) != 1:
            yield f"A deck was submitted {times} times: {request}"


def _results(record: Record, stored: Stored) -> Iterator[str]:
    for request in record.distinct("result"):
        games = [side["games_won"] for side in _where(stored["sides"], match_id=request.about["match"])]
        if games != request.body["games"]:
            yield f"A result is stored as {games}: {request}"
        if (times := _logged(stored, "result.reported", **request.about)) != 1:
            yield f"A result was counted {times} times: {request}"
    for request in record.distinct("confirmation"):
        is_confirmed = _where(stored["matches"], id=request.about["match"], status="confirmed")
        if not is_confirmed or _logged(stored, "result.confirmed", **request.about) != 1:
            yield f"A confirmation is lost or doubled: {request}"


def _games(record: Record, stored: Stored) -> Iterator[str]:
    for match in _where(stored["matches"], is_online=True):
        games, sides = _where(stored["games"], match_id=match["id"]), _where(stored["sides"], match_id=match["id"])
        won = Counter(game["winner_id"] for game in games if game["winner_id"])
        scored = Counter({side["entry_id"]: side["games_won"] for side in sides})
        if not games or won != scored or _where(games, is_over=False):
            yield f"Match {match['id']} does not have the score of its games."
        if (times := _logged(stored, "result.played", match=match["id"])) != 1:
            yield f"Match {match['id']} was decided {times} times."
    for request in record.distinct("concession"):
        if not _where(stored["games"], room_id=request.about["room"], winner_id=request.about["opponent"]):
            yield f"A concession did not decide its game: {request}"


def _timeouts(record: Record, stored: Stored) -> Iterator[str]:
    for silence in record.silences:
        acts = _acts_on(silence, stored)
        if len(acts) != 1:
            yield f"The {silence.clock} clock acted {len(acts)} times: {silence}"
        elif acts[0]["at"] < silence.deadline:
            yield f"The {silence.clock} clock acted early: {silence}"
        about = silence.about
        if silence.clock == "deck":
            pools = _where(stored["pools"], room_id=about["room"], number=about["seat"], submitted_by="clock")
            if not any(pool["deck"] for pool in pools):
                yield f"The clock submitted no deck: {silence}"
        elif silence.clock == "report":
            games = [side["games_won"] for side in _where(stored["sides"], match_id=about["match"])]
            if any(games) or not _where(stored["matches"], id=about["match"], ruling="deadline", status="final"):
                yield f"An unreported match is not a draw: {silence}"
    for request in record.distinct("result"):
        if _logged(stored, "result.timed_out", **request.about):
            yield f"The clock overruled a result: {request}"


def _acts_on(silence: Silence, stored: Stored) -> list[Row]:
    about = silence.about
    if silence.clock in ("pick", "move"):
        return _where(stored["moves"], room_id=about["room"], number=about["seat"], count=about["count"], by="timer")
    action = {"deck": "draft.finished", "round": "clock.called", "report": "result.timed_out"}[silence.clock]
    details = {key: about[key] for key in {"deck": [], "round": ["round"], "report": ["match"]}[silence.clock]}
    return [row for row in _where(stored["audit"], action=action) if _where([row["details"]], **details)]


def _timers(record: Record, stored: Stored) -> Iterator[str]:
    """A timeout that acted twice would not repeat a move. It would take the seat's next, which had not had its time."""
    shortest = timedelta(seconds=min(record.timer_seconds, 10))
    missed = [silence.about for silence in record.silences]
    for seat in stored["seats"]:
        log = _where(stored["moves"], room_id=seat["room_id"], number=seat["number"])
        for before, row in pairwise(sorted(log, key=lambda row: row["count"])):
            is_missed = {"room": row["room_id"], "seat": row["number"], "count": row["count"]} in missed
            if row["by"] == "timer" and not is_missed and row["at"] - before["at"] < shortest:
                yield f"The timer took a move that still had time: {row}"


def _rounds(record: Record, stored: Stored) -> Iterator[str]:
    if (numbers := sorted(row["number"] for row in stored["rounds"])) != list(range(1, record.rounds + 1)):
        yield f"The rounds are {numbers}, and {record.rounds} were planned."
    for played in stored["rounds"]:
        sides, matches = (_where(stored[table], round_id=played["id"]) for table in ("sides", "matches"))
        is_seated = sorted(side["entry_id"] for side in sides) == sorted(record.entries)
        is_in_twos = all(len(_where(sides, match_id=match["id"])) == 2 for match in matches)
        if not (is_seated and is_in_twos and played["published_at"]):
            yield f"Round {played['number']} is half made."
        if (times := _logged(stored, "round.paired", round=played["number"])) != 1:
            yield f"Round {played['number']} was paired {times} times."
        if _where(matches, status="open"):
            yield f"Round {played['number']} has an open table."


def _ending(record: Record, stored: Stored) -> Iterator[str]:
    if not _where(stored["events"], status="finished") or _logged(stored, "event.finished") != 1:
        yield f"Event {record.code} did not finish exactly once."
    started = min((row["id"] for row in _where(stored["audit"], action="event.started")), default=0)
    for row in stored["audit"]:
        if row["id"] >= started and (row["user_id"] or row["action"] == "event.step_failed"):
            yield f"The event needed staff: {row}"
