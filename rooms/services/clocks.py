"""Handles move clocks that run out, and makes up for time when the server was down."""

from collections import defaultdict
from datetime import datetime, timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from rooms.jobs import ClockChange
from rooms.models import LoggedMove, Room, Seat
from rooms.services.control import refresh_pages
from rooms.services.locked_room import LONG_CLOCK_GRACE, LockedRoom
from rooms.timing import LONG_CLOCK_SECONDS, clock_time, is_long


def time_out(seat_id: int) -> None:
    """Moves for a player whose time has run out, or lets bots go on whose run was too long for one transaction."""
    place = Seat.objects.filter(pk=seat_id).values_list("room", "number").first()
    if place is None:
        return
    with transaction.atomic():
        locked = LockedRoom.lock(place[0])
        seat = locked.seats[place[1]]
        if seat.deadline is None or seat.deadline > timezone.now():
            return
        locked.choose_for(seat, LoggedMove.By.BOT if seat.bot_plays else LoggedMove.By.TIMER)
        locked.save()
    while locked.waiting_bots():
        with transaction.atomic():
            locked = LockedRoom.lock(place[0])
            locked.save()


def restart_clocks(outage: timedelta) -> None:
    """Sees that nobody loses a pick to an outage.

    A short clock starts again. A long one gets back only what it lost, as a server that is off every night would
    otherwise never let it run out.
    """
    now, running = timezone.now(), Seat.objects.filter(deadline__isnull=False)
    rooms = _lock_timed_rooms()
    for seconds, quiet_hours in set(rooms.values()):
        seats, time = running.filter(room__move_seconds=seconds, room__quiet_hours=quiet_hours), clock_time(quiet_hours)
        full = timedelta(seconds=seconds or 0)
        if not is_long(seconds):
            seats.update(deadline=time.after(now, full))
            continue
        for deadline, alike in _by_deadline(seats):
            # It may have started during the outage, if only the sweep was down.
            left = min(time.between(now - outage, deadline), max(full, time.between(now, deadline)))
            alike.update(deadline=time.after(now, max(left, LONG_CLOCK_GRACE)))
    running.filter(bot_plays=True).update(deadline=now)
    refresh_pages(list(rooms))


def move_long_clocks(change: ClockChange) -> None:
    """Leaves each long clock the time that it had. The short ones are about to start again."""
    running = Seat.objects.filter(deadline__isnull=False, room__move_seconds__gte=LONG_CLOCK_SECONDS)
    for quiet_hours in {quiet_hours for _, quiet_hours in _lock_timed_rooms().values()}:
        time = clock_time(quiet_hours)
        for deadline, alike in _by_deadline(running.filter(room__quiet_hours=quiet_hours)):
            alike.update(deadline=time.after(change.last_sweep + change.by, time.between(change.last_sweep, deadline)))


def _lock_timed_rooms() -> dict[UUID, tuple[int | None, str]]:
    running = Seat.objects.filter(deadline__isnull=False)
    timed = Room.objects.select_for_update(no_key=True).filter(pk__in=running.values("room")).order_by("pk")
    return {pk: (seconds, quiet) for pk, seconds, quiet in timed.values_list("pk", "move_seconds", "quiet_hours")}


def _by_deadline(seats: QuerySet[Seat]) -> list[tuple[datetime, QuerySet[Seat]]]:
    """Groups the seats, so that the thousand clocks of an event that has just started take one statement."""
    groups = defaultdict(list)
    for pk, deadline in seats.values_list("pk", "deadline"):
        groups[deadline].append(pk)
    return [(deadline, Seat.objects.filter(pk__in=pks)) for deadline, pks in groups.items() if deadline]


def move_wrap_ups(change: ClockChange) -> None:
    Room.objects.filter(wrap_up_at__isnull=False).update(wrap_up_at=timezone.now())
