from functools import cached_property

from django.db import models
from django.utils import timezone

from cards.models import CardSet
from drafting.formats.catalogue import Format
from drafting.models import Draft, DraftSettings, between
from rules.decks import DeckFormat
from rules.dice import Dice
from stores.models import Store
from tournaments.scoring.systems import Scoring


class Event(models.Model):
    class Status(models.TextChoices):
        SIGNUP = "signup", "Open for sign-up"
        DRAFTING = "drafting"
        PLAYING = "playing"
        FINISHED = "finished"
        CANCELLED = "cancelled"

    OVER = (Status.FINISHED, Status.CANCELLED)

    store = models.ForeignKey(Store, models.PROTECT, related_name="events")
    code = models.CharField(max_length=12, unique=True)  # what players type, and the event's public id
    name = models.CharField(max_length=80)
    starts_at = models.DateTimeField()
    status = models.CharField(max_length=12, choices=Status, default=Status.SIGNUP)
    seed = models.CharField(max_length=64)
    revision = models.PositiveIntegerField(default=0)
    created_at = models.DateTimeField(default=timezone.now)

    check_in_required = models.BooleanField(default=False)
    deck_required = models.BooleanField(default=False)
    deck_deadline = models.DateTimeField(null=True, blank=True)  # null: the start
    lists_are_open = models.BooleanField(default=False)
    auto_start = models.BooleanField(default=True)
    auto_pair = models.BooleanField(default=True)
    auto_clock = models.BooleanField(default=True)
    pause_seconds = models.PositiveIntegerField(default=60, validators=between(0, 3600))

    next_step_at = models.DateTimeField(null=True, db_index=True)
    is_held = models.BooleanField(default=False)
    failure = models.TextField(blank=True)  # why the last automatic step failed; it is not tried again unasked
    discard_at = models.DateTimeField(null=True, db_index=True)  # only demos have one

    @property
    def dice(self) -> Dice:
        return Dice(self.seed)

    @property
    def scope(self) -> str:
        return f"event:{self.pk}"

    @property
    def is_over(self) -> bool:
        return self.status in self.OVER

    @property
    def is_demo(self) -> bool:
        return self.discard_at is not None

    @cached_property
    def stage(self) -> "Stage":
        """The one being played."""
        return self.stages.latest("number")


class Stage(DraftSettings):
    event = models.ForeignKey(Event, models.CASCADE, related_name="stages")
    number = models.PositiveSmallIntegerField(default=1)
    structure = models.CharField(max_length=20, default="swiss")
    table = models.CharField(max_length=30, default="duel")
    scoring_data = models.JSONField()
    best_of = models.PositiveSmallIntegerField(default=3, choices=[(games, f"Best of {games}") for games in (1, 3, 5)])

    card_set = models.ForeignKey(CardSet, models.SET_NULL, null=True, related_name="+")
    is_constructed = models.BooleanField(default=False)  # says which kind of format `format_data` holds
    fill_with_bots = models.BooleanField(default=True)
    on_paper = models.BooleanField(default=False)  # the players hand out real cards, and no room is opened
    paper_minutes = models.PositiveIntegerField(null=True, blank=True, default=45, validators=between(1, 1440))
    paper_ends_at = models.DateTimeField(null=True)

    rounds_wanted = models.PositiveSmallIntegerField(null=True, blank=True, validators=between(1, 30))
    rounds_planned = models.PositiveSmallIntegerField(null=True)  # known once the players are
    round_minutes = models.PositiveIntegerField(null=True, blank=True, default=50, validators=between(1, 1440))
    play_in_pods = models.BooleanField(default=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["event", "number"], name="one_stage_per_number")]

    @property
    def deck_format(self) -> DeckFormat:
        return DeckFormat.from_data(self.format_data)

    @property
    def format(self) -> Format | DeckFormat:
        return self.deck_format if self.is_constructed else self.draft_format

    @property
    def has_pods(self) -> bool:
        return not self.is_constructed and not self.draft_format.is_per_match

    @property
    def deals_cards(self) -> bool:
        return not (self.is_constructed or self.on_paper)

    @property
    def drafts_each_match(self) -> bool:
        return self.deals_cards and not self.has_pods

    @property
    def scoring(self) -> Scoring:
        return Scoring.from_data(self.scoring_data)


class Pod(models.Model):
    stage = models.ForeignKey(Stage, models.CASCADE, related_name="pods")
    number = models.PositiveSmallIntegerField()
    draft = models.OneToOneField(Draft, models.PROTECT, null=True, related_name="pod")
    is_done = models.BooleanField(default=False)  # its decks are registered

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["stage", "number"], name="one_pod_per_number")]
