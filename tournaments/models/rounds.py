from django.db import models

from drafting.models import Draft
from rooms.models import Room
from tournaments.models.entries import Entry
from tournaments.models.events import Pod, Stage


class Round(models.Model):
    stage = models.ForeignKey(Stage, models.CASCADE, related_name="rounds")
    number = models.PositiveSmallIntegerField()
    published_at = models.DateTimeField(null=True)
    ends_at = models.DateTimeField(null=True)  # null until the clock starts
    call_time_at = models.DateTimeField(null=True, db_index=True)  # due until time is called or the round is over
    time_was_called = models.BooleanField(default=False)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["stage", "number"], name="one_round_per_number")]


class Match(models.Model):
    class Kind(models.TextChoices):
        PLAYED = "played"
        BYE = "bye"
        MISSED = "missed"

    class Status(models.TextChoices):
        OPEN = "open"
        REPORTED = "reported"
        DISPUTED = "disputed"
        CONFIRMED = "confirmed"
        FINAL = "final"  # by staff or by rule; players cannot change it

    WITHOUT_RESULT = (Status.OPEN, Status.DISPUTED)

    round = models.ForeignKey(Round, models.CASCADE, related_name="matches")
    kind = models.CharField(max_length=10, choices=Kind, default=Kind.PLAYED)
    table = models.PositiveSmallIntegerField(null=True)
    pod = models.ForeignKey(Pod, models.CASCADE, null=True, related_name="matches")
    draft = models.OneToOneField(Draft, models.PROTECT, null=True, related_name="match")
    status = models.CharField(max_length=10, choices=Status, default=Status.OPEN)
    draws = models.PositiveSmallIntegerField(default=0)
    is_forfeit = models.BooleanField(default=False)  # the loser drafted too few cards for a deck
    reported_by = models.ForeignKey(Entry, models.SET_NULL, null=True, related_name="+")
    revision = models.PositiveIntegerField(default=0)  # lets a stale page be refused

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["round", "table"], name="one_match_per_table")]

    @property
    def has_result(self) -> bool:
        return self.status not in self.WITHOUT_RESULT

    @property
    def games(self) -> list[int]:
        return [side.games_won for side in self.sides.all()]


class Side(models.Model):
    match = models.ForeignKey(Match, models.CASCADE, related_name="sides")
    round = models.ForeignKey(Round, models.CASCADE, related_name="sides")  # the match's, for the constraint
    entry = models.ForeignKey(Entry, models.CASCADE, related_name="sides")
    games_won = models.PositiveSmallIntegerField(default=0)
    place = models.PositiveSmallIntegerField(null=True)  # sides that tie share one
    points = models.SmallIntegerField(null=True)  # in place of those that the stage's scoring gives

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["round", "entry"], name="one_match_per_round")]


class Game(models.Model):
    """A match reported from paper has totals only, and none of these."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="played_games")
    number = models.PositiveSmallIntegerField()
    room = models.OneToOneField(Room, models.PROTECT, null=True, related_name="game")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["match", "number"], name="one_game_per_number")]
