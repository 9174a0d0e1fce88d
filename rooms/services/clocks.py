"""Move clocks: running out, and making up for time when the server was down."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from rooms.jobs import JOBS
from rooms.models import Heartbeat, LoggedMove, Seat
from rooms.queries import last_sweep
from rooms.services.table import Table

_HEARTBEAT_EVERY = timedelta(seconds=2)
_OUTAGE = timedelta(seconds=5)


@transaction.atomic
def time_out(seat_id: int) -> None:
    place = Seat.objects.filter(pk=seat_id).values_list("room", "number").first()
    if place is None:
        return
    table = Table.lock(place[0])
    seat = table.seats[place[1]]
    if seat.deadline and seat.deadline <= timezone.now():
        table.choose_for(seat, LoggedMove.By.TIMER)
        table.save()


def restart_clocks(outage: timedelta) -> None:
    """So that nobody loses a pick to an outage."""
    for room_id in set(Seat.objects.filter(deadline__isnull=False).values_list("room", flat=True)):
        with transaction.atomic():
            table = Table.lock(room_id)
            for seat in table.seats:
                seat.deadline = None
            table.save()


def note_sweep() -> None:
    """Stores the sweep's time, from which an outage shows."""
    last = last_sweep()
    if last and timedelta() <= timezone.now() - last < _HEARTBEAT_EVERY:
        return
    # Locked, and all or nothing: a second worker, or the next after a crash, must not give the time back again.
    with transaction.atomic():
        heartbeat, _ = Heartbeat.objects.select_for_update().get_or_create(pk=1, defaults={"swept_at": timezone.now()})
        if (outage := timezone.now() - heartbeat.swept_at) > _OUTAGE:
            for job in JOBS.values():
                if job.after_outage:
                    job.after_outage(outage)
        heartbeat.swept_at = timezone.now()
        heartbeat.save()
