import uuid

from django.db import models
from django.utils import timezone

from cards.models import CardList
from rooms.timing import ClockTime, clock_time, is_long
from stores.models import Player, Store


class Room(models.Model):
    """One run of a machine: a draft, a game or a scorepad."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    kind = models.CharField(max_length=40)  # the name of its MachineConfig
    store = models.ForeignKey(Store, models.CASCADE, null=True, related_name="rooms")
    # What it is part of, such as "event:12".
    owner_key = models.CharField(max_length=60, db_index=True, db_column="scope")
    cards = models.ForeignKey(CardList, models.PROTECT, related_name="+")
    knowledge_key = models.CharField(max_length=64, blank=True)  # names what its bots had learned when it opened
    setup = models.TextField()  # JSON: the supply and options that the machine started with
    seed = models.CharField(max_length=64)
    state = models.TextField()  # JSON as text, because PostgreSQL reorders the keys of a JSON column
    state_version = models.PositiveSmallIntegerField()
    revision = models.PositiveIntegerField(default=0)  # the number of moves made
    move_seconds = models.PositiveIntegerField(null=True)
    quiet_hours = models.CharField(max_length=80, blank=True, db_default="", default="")  # see `clock_time`
    created_at = models.DateTimeField(default=timezone.now)
    paused_at = models.DateTimeField(null=True)
    ended_at = models.DateTimeField(null=True)
    wrap_up_at = models.DateTimeField(null=True, db_index=True)  # due until `on_end` has been called

    @property
    def clock_time(self) -> ClockTime:
        return clock_time(self.quiet_hours)

    @property
    def has_long_timer(self) -> bool:
        return is_long(self.move_seconds)


class Seat(models.Model):
    room = models.ForeignKey(Room, models.CASCADE, related_name="seats")
    number = models.PositiveSmallIntegerField()  # from 0, clockwise
    player = models.ForeignKey(Player, models.PROTECT, null=True, related_name="seats")
    bot_plays = models.BooleanField(default=False)
    move_count = models.PositiveIntegerField(default=0)
    deadline = models.DateTimeField(null=True, db_index=True)
    time_left = models.DurationField(null=True)  # in place of the deadline, while the room is paused
    timeouts_in_a_row = models.PositiveIntegerField(default=0)
    # Card ids that only this seat sees. Neither list is a move, so neither is in the state or the log.
    wanted = models.JSONField(default=list)  # for the timer to take, the best first
    asks_first = models.BooleanField(default=False, db_default=False)  # its queue waits if the first card has gone
    set_aside = models.JSONField(default=list)  # picks sent to the sideboard, one id for each copy

    class Meta:
        constraints = [models.UniqueConstraint(fields=["room", "number"], name="one_seat_per_number")]

    @property
    def name(self) -> str:
        return self.player.name if self.player else f"Bot {self.number + 1}"


class LoggedMove(models.Model):
    class By(models.TextChoices):
        PLAYER = "player"
        STAFF = "staff"
        TIMER = "timer"
        BOT = "bot"

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="moves")
    count = models.PositiveIntegerField()  # how many moves the seat had made before
    revision = models.PositiveIntegerField()  # the room's, after this move
    move = models.JSONField()
    by = models.CharField(max_length=10, choices=By)
    at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["seat", "count"], name="each_move_acts_once")]


class StoredLogEntry(models.Model):
    """A stored entry of a room's log. History is read from these, never replayed, so new rules cannot alter it."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="log_entries")
    revision = models.PositiveIntegerField()
    kind = models.CharField(max_length=40)
    audience = models.JSONField(null=True)  # seat numbers, or null for everyone
    zones = models.JSONField()
    facts = models.JSONField()

    class Meta:
        db_table = "rooms_loggedhappening"


class Heartbeat(models.Model):
    """One row, with the time of the last sweep."""

    swept_at = models.DateTimeField()
    boot_id = models.CharField(max_length=36, blank=True)
    uptime = models.FloatField(default=0)  # the same moment in seconds, by a clock that nobody can set
