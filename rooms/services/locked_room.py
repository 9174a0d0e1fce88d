"""A locked room in memory: moves are made on it, bots answer, and it is saved once."""

import json
from collections.abc import Mapping, Sequence
from datetime import timedelta
from operator import attrgetter
from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from common.db.prepared import Writes, prepared
from common.errors import NotFound, Refused
from rooms.jobs import enqueue
from rooms.live import notify
from rooms.models import LoggedMove, Room, Seat, StoredLogEntry
from rooms.queries import FRAME, room_topic, state_of
from rooms.registry import MACHINES
from rules.dice import Dice
from rules.machine import CardId, IllegalMove, LogEntry, Move, seat_dice

WRAP_UP = "room.wrap_up"

SHORTEST_CLOCK_SECONDS = 10
LONG_CLOCK_GRACE = timedelta(minutes=15)  # the least that it has after a pause or an outage
# Someone who has walked off should not cost the table a full clock for every move.
AWAY_AFTER_TIMEOUTS = 2
AWAY_CLOCK_SECONDS = 15
_AWAY_SHARE_OF_LONG_CLOCK = 0.25  # seconds would give them no chance to come back
_MOST_BOT_MOVES = 400  # in one transaction; a whole booster draft is 360
_MOST_MOVES_WEIGHED = 15_000  # by those bots, which have hundreds to choose from where a whole cube lies open

_SEAT_FIELDS = ("bot_plays", "move_count", "deadline", "time_left", "timeouts_in_a_row", "wanted")
_stored_values = attrgetter(*_SEAT_FIELDS)


@prepared
def _locked_room(room_id: Any) -> QuerySet[Room]:
    return Room.objects.select_for_update(no_key=True).filter(pk=room_id)


@prepared
def _seats_at(room_id: Any) -> QuerySet[Seat]:
    return Seat.objects.filter(room=room_id).select_related("player").order_by("number")


class LockedRoom:
    def __init__(self, room: Room, seats: Sequence[Seat]) -> None:
        self.room, self.seats = room, seats
        self.config = MACHINES[room.kind]
        self.machine = self.config.machine
        self.state = state_of(room)
        self._now = timezone.now()
        self._moves: list[LoggedMove] = []
        self._moves_weighed = 0
        self.log_entries: list[StoredLogEntry] = []
        self._stored = [_stored_values(seat) for seat in seats]
        self._stored_state, self._stored_times = self.state, (room.paused_at, room.ended_at)

    @classmethod
    def lock(cls, room_id: UUID) -> "LockedRoom":
        room_id = UUID(str(room_id))  # a task's id arrives as text
        room = next(iter(_locked_room(room_id)), None)
        if room is None:
            raise NotFound(_("There is no such table."))
        seats = _seats_at(room_id)
        for seat in seats:
            seat.room = room
        return cls(room, seats)

    def move(self, seat: Seat, move: Move, by: LoggedMove.By) -> None:
        queue = self._queue_of(seat) if self.config.keeps_wanted else []
        try:
            step = self.machine.apply(self.state, seat.number, move, self._dice("move", seat))
        except IllegalMove as error:
            raise Refused(str(error)) from None
        self.state = step.state
        self.room.revision += 1
        self._moves.append(
            LoggedMove(seat=seat, count=seat.move_count, revision=self.room.revision, move=move, by=by, at=self._now)
        )
        self.log(step.log_entries)
        seat.move_count += 1
        seat.deadline = None
        seat.timeouts_in_a_row = seat.timeouts_in_a_row + 1 if by == LoggedMove.By.TIMER else 0
        seat.wanted = [card for card in queue if card != self.config.card_of(move)]

    def _queue_of(self, seat: Seat) -> list[CardId]:
        """Returns the seat's wanted cards, from the first that is still there."""
        first = self.wanted_move(seat)
        return seat.wanted[seat.wanted.index(self.config.card_of(first)) :] if first else []

    def _follow_queues(self) -> None:
        """Picks for each seat whose turn a move has just brought. A queue made during one's own turn waits."""
        while self.config.keeps_wanted and self._moves:
            for seat in self.seats:
                move = None if seat.bot_plays else self.wanted_move(seat)
                if move and not (seat.asks_first and self.config.card_of(move) != seat.wanted[0]):
                    self.move(seat, move, LoggedMove.By.PLAYER)
                    break
            else:
                return

    def wanted_move(self, seat: Seat) -> Move | None:
        """Returns the move for the first of the seat's wanted cards that it may choose now."""
        if not seat.wanted:
            return None
        legal = {self.config.card_of(move): move for move in self.machine.moves(self.state, seat.number)}
        return next((legal[card] for card in seat.wanted if card in legal), None)

    def choose_for(self, seat: Seat, by: LoggedMove.By) -> None:
        if wanted := self.wanted_move(seat):
            self.move(seat, wanted, by)
            seat.timeouts_in_a_row = 0  # whoever chose the card is not away
            return
        view, moves = self.machine.view(self.state, seat.number), self.machine.moves(self.state, seat.number)
        self._moves_weighed += len(moves)
        choose = (by == LoggedMove.By.TIMER and self.config.on_timeout) or self.config.choose
        self.move(seat, choose(view, moves, self.config.knowledge(self.room), self._dice("bot", seat)), by)
        if self.config.concedes(view, seat.timeouts_in_a_row):
            self.interrupt({"concede": seat.number})

    def interrupt(self, event: Mapping[str, Any]) -> None:
        if self.config.interrupt is None:
            raise Refused(_("That cannot be done at this table."))
        if self.room.ended_at is None and not self.machine.outcome(self.state):
            self.room.revision += 1
            step = self.config.interrupt(self.state, event, Dice(self.room.seed).fork(f"event:{self.room.revision}"))
            self.state = step.state
            self.log(step.log_entries)

    def log(self, log_entries: Sequence[LogEntry]) -> None:
        if self.config.keeps_frames and (not self.room.revision or any(h.audience is None for h in log_entries)):
            log_entries = [*log_entries, LogEntry(FRAME, self.machine.view(self.state, None))]
        self.log_entries += [
            StoredLogEntry(
                room=self.room,
                revision=self.room.revision,
                kind=log_entry.kind,
                audience=log_entry.audience,
                zones=log_entry.shown.zones,
                facts=log_entry.shown.facts,
            )
            for log_entry in log_entries
        ]

    def pause(self) -> None:
        self.room.paused_at = self._now
        for seat in self.seats:
            if seat.deadline:
                seat.time_left, seat.deadline = self.room.clock_time.between(self._now, seat.deadline), None

    def resume(self) -> None:
        self.room.paused_at = None
        for seat in self.seats:
            if seat.time_left is not None:
                # Nobody should come back from a pause to lose the pick before they have looked up.
                at_least = timedelta(seconds=min(self.room.move_seconds or 0, SHORTEST_CLOCK_SECONDS))
                left = max(seat.time_left, LONG_CLOCK_GRACE if self.room.has_long_timer else at_least)
                seat.deadline, seat.time_left = self.room.clock_time.after(self._now, left), None

    def save(self) -> None:
        """Lets bots answer, so that nobody waits for one, and saves the room. The sweep carries on a long run."""
        if not self.room.paused_at:
            self._follow_queues()
            while (bots := self.waiting_bots()) and not self._has_done_enough():
                self.choose_for(bots[0], LoggedMove.By.BOT)
                self._follow_queues()
            for seat in self.seats:
                self._set_clock(seat)
            for seat in bots:
                seat.deadline = self._now
        if self.room.ended_at is None and self.machine.outcome(self.state):
            self.room.ended_at = self.room.wrap_up_at = self._now
            enqueue(WRAP_UP, str(self.room.pk))
        self.room.state, self.room.state_version = json.dumps(self.machine.dump(self.state)), self.machine.version
        writes = Writes()
        writes.update(self.room, ["state", "state_version", "revision", "paused_at", "ended_at", "wrap_up_at"])
        changed = [seat for seat, was in zip(self.seats, self._stored, strict=True) if _stored_values(seat) != was]
        for seat in changed:
            writes.update(seat, _SEAT_FIELDS)
        writes.insert([*self._moves, *self.log_entries])
        writes.send()
        readers = [None, *(seat.number for seat in self.seats if seat in changed or self._sees_a_change(seat))]
        notify((room_topic(self.room.pk, reader) for reader in readers), self.room.revision)

    def waiting_bots(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.bot_plays and not self.room.paused_at and self._may_move(seat)]

    def time_for(self, seat: Seat) -> timedelta | None:
        """Returns the time that the seat gets for the move before it, if it has one and the room has a timer."""
        full = self.room.move_seconds
        if full is None or not self._may_move(seat):
            return None
        is_away = seat.timeouts_in_a_row >= AWAY_AFTER_TIMEOUTS
        if self.room.has_long_timer and self.config.waits_for_days:
            return timedelta(seconds=full * (_AWAY_SHARE_OF_LONG_CLOCK if is_away else 1))
        share = self.config.clock_share(self.machine.view(self.state, seat.number))
        seconds = max(round(full * share), min(full, SHORTEST_CLOCK_SECONDS))
        if is_away:
            seconds = min(seconds, AWAY_CLOCK_SECONDS)
        return timedelta(seconds=seconds)

    def _has_done_enough(self) -> bool:
        return len(self._moves) >= _MOST_BOT_MOVES or self._moves_weighed >= _MOST_MOVES_WEIGHED

    def _may_move(self, seat: Seat) -> bool:
        return self.room.ended_at is None and bool(self.machine.moves(self.state, seat.number))

    def _set_clock(self, seat: Seat) -> None:
        if self.room.move_seconds is None or not self._may_move(seat):
            seat.deadline = None
        elif seat.deadline is None and (allowed := self.time_for(seat)):
            seat.deadline = self.room.clock_time.after(self._now, allowed)

    def _sees_a_change(self, seat: Seat) -> bool:
        if (self.room.paused_at, self.room.ended_at) != self._stored_times:
            return True
        return self.machine.view(self.state, seat.number) != self.machine.view(self._stored_state, seat.number)

    def _dice(self, purpose: str, seat: Seat) -> Dice:
        return seat_dice(self.room.seed, purpose, seat.number, seat.move_count)
