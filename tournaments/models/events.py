from functools import cached_property, partial
from typing import Any

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from cards.models import OfAGame
from common.db.prepared import prepared
from common.validation import clean_text
from drafting.models import between
from drafting.setting import ANY_CONSTRUCTED, REQUIRED, FixedSetting, Section, Setting, Until
from rules.dice import Dice
from rules.games import game_choices
from stores.models import Store, StoreImage
from tournaments.models.stages import Stage, when_read

_LONGEST_DESCRIPTION = 2000
_WITH_LISTS = {"format": [ANY_CONSTRUCTED]}
_GAMES = when_read(lambda: [("", _("As the format and cards")), *game_choices()])


class _WithoutTemplates(models.Manager["Event"]):
    def get_queryset(self) -> models.QuerySet["Event"]:
        return super().get_queryset().filter(is_template=False)


class Event(OfAGame):
    class Status(models.TextChoices):
        SIGNUP = "signup", _("Open for sign-up")
        DRAFTING = "drafting", _("Drafting")
        PLAYING = "playing", _("Playing")
        FINISHED = "finished", _("Finished")
        CANCELLED = "cancelled", _("Cancelled")

    class Asks(models.TextChoices):
        NO = "no", _("Do not ask")
        OPTIONAL = "optional", _("Ask")
        REQUIRED = "required", _("Require")

    OVER = (Status.FINISHED, Status.CANCELLED)

    store = models.ForeignKey(Store, models.PROTECT, related_name="events")
    code = models.CharField(max_length=12, unique=True)  # what players type, and the event's public id
    status = models.CharField(max_length=12, choices=Status, default=Status.SIGNUP)
    stage_number = models.PositiveSmallIntegerField(default=1)
    seed = models.CharField(max_length=64)
    revision = models.PositiveIntegerField(default=0)
    created_at = models.DateTimeField(default=timezone.now)
    changed_at = models.DateTimeField(default=timezone.now)

    series = models.ForeignKey("Series", models.SET_NULL, null=True, related_name="events")
    series_day = models.DateField(null=True)  # its place in the series, wherever staff move this one week
    is_template = models.BooleanField(default=False)  # it only holds a series' settings, and no list of events has it
    lists_are_open = models.BooleanField(default=False)
    picture = models.ForeignKey(StoreImage, models.PROTECT, null=True, related_name="+")

    name = Setting(Section.BASICS, _("Event name"), until=Until.ALWAYS, file_default=REQUIRED).stored_in(
        models.CharField(max_length=80)
    )
    starts_at = FixedSetting(Section.BASICS, _("Starts"), file_default=REQUIRED).stored_in(models.DateTimeField())
    game_id = Setting(Section.BASICS, _("Game"), choices=_GAMES, until=Until.ALWAYS, file_default="").stored_in(
        models.CharField(max_length=30, blank=True)
    )
    deck_deadline = FixedSetting(
        Section.LISTS, _("Deck lists are due"), _("Leave it empty to take lists until the start."), when=_WITH_LISTS
    ).stored_in(models.DateTimeField(null=True, blank=True))
    deck_required = FixedSetting(
        Section.LISTS, _("Seat only players with a legal or accepted list"), when=_WITH_LISTS
    ).stored_in(models.BooleanField(default=False))
    capacity = Setting(
        Section.SEATS, _("Seats"), _("Further players join a waiting list."), empty=_("No limit")
    ).stored_in(models.PositiveSmallIntegerField(null=True, blank=True, validators=between(2, 2048)))
    is_listed = Setting(Section.SEATS, _("List it on the store's public page, where anyone can sign up")).stored_in(
        models.BooleanField(default=False)
    )
    description = Setting(
        Section.SEATS,
        _("Description"),
        _("Such as the entry fee, the prizes and what to bring. Anyone with the link can read it."),
        clean=partial(clean_text, longest=_LONGEST_DESCRIPTION),
        until=Until.ALWAYS,
        file_default="",
    ).stored_in(models.TextField(max_length=_LONGEST_DESCRIPTION, blank=True))
    asks_publisher_id = Setting(
        Section.SEATS, _("Publisher's player ID"), _("Only staff see it."), file_default="no"
    ).stored_in(models.CharField(max_length=10, choices=Asks, default=Asks.NO))
    asks_birth_year = Setting(
        Section.SEATS, _("Year of birth"), _("Only staff see it. It decides an age division."), file_default="no"
    ).stored_in(models.CharField(max_length=10, choices=Asks, default=Asks.NO))
    has_divisions = Setting(Section.SEATS, _("Rank players in divisions"), file_default=False).stored_in(
        models.BooleanField(default=False)
    )
    division_names = Setting(
        Section.SEATS,
        _("Divisions"),
        _("Such as “Kids up to 12, Teens up to 17, Adults” or “Casual, Competitive”."),
        empty=_("The game's age divisions"),
        when={"has_divisions": ["on"]},
        file_default="",
    ).stored_in(models.CharField(max_length=200, blank=True))
    pairs_divisions_apart = FixedSetting(
        Section.SEATS,
        _("Pair each division on its own"),
        _("One of fewer than four joins the next. Paired together or not, they are ranked and cut apart."),
        when={"has_divisions": ["on"]},
        file_default=False,
    ).stored_in(models.BooleanField(default=False))
    game = Setting(
        Section.TABLES,
        _("Name for ratings and seasons"),
        empty=_("That of the game"),
        until=Until.ALWAYS,
        file_default="",
    ).stored_in(models.CharField(max_length=80, blank=True))
    first_table = Setting(
        Section.TABLES, _("First table"), _("From the next pairing."), empty=_("Automatic")
    ).stored_in(models.PositiveSmallIntegerField(null=True, blank=True, validators=between(1, 9999)))
    pause_seconds = Setting(Section.TIMING, _("Pause"), _("Seconds before each round.")).stored_in(
        models.PositiveIntegerField(default=60, validators=between(0, 3600))
    )
    auto_start = FixedSetting(Section.AUTOMATIC, _("Start by itself, on time")).stored_in(
        models.BooleanField(default=True)
    )
    auto_pair = Setting(Section.AUTOMATIC, _("Pair each round by itself, and finish after the last")).stored_in(
        models.BooleanField(default=True)
    )
    preview_pairings = Setting(Section.AUTOMATIC, _("Show pairings to staff first, to publish by hand")).stored_in(
        models.BooleanField(default=False)
    )
    auto_clock = Setting(Section.AUTOMATIC, _("Start the clock as soon as a round is paired")).stored_in(
        models.BooleanField(default=True)
    )
    check_in_required = FixedSetting(Section.AUTOMATIC, _("Seat only players whom staff have checked in")).stored_in(
        models.BooleanField(default=False)
    )

    is_game_chosen = models.BooleanField(default=False)  # by staff, so it does not follow the format and cards
    next_step_at = models.DateTimeField(null=True, db_index=True)
    break_minutes = models.PositiveIntegerField(null=True)  # in place of the pause, before the next step only
    is_held = models.BooleanField(default=False)
    failure = models.TextField(blank=True)  # why the last automatic step failed; it is not tried again unasked
    discard_at = models.DateTimeField(null=True, db_index=True)  # only demos have one

    objects = _WithoutTemplates()

    @property
    def dice(self) -> Dice:
        return Dice(self.seed)

    @property
    def owner_key(self) -> str:
        return f"event:{self.pk}"

    @property
    def is_over(self) -> bool:
        return self.status in self.OVER

    @property
    def is_demo(self) -> bool:
        return self.discard_at is not None

    @cached_property
    def stage(self) -> "Stage":
        """Returns the stage being played, or before the start the first."""
        return self.all_stages[self.stage_number - 1]

    @cached_property
    def all_stages(self) -> list["Stage"]:
        stages = _stages_of(self.pk)
        for stage in stages:
            stage.event = self
        return stages

    @property
    def next_stage(self) -> "Stage | None":
        return next(iter(self.all_stages[self.stage_number :]), None)

    @property
    def has_lists(self) -> bool:
        return any(stage.takes_lists for stage in self.all_stages)

    @property
    def deals_again(self) -> bool:
        """Returns whether a further round or stage would deal cards from the event's seed."""
        return any(stage.drafts_each_match or (stage.deals_cards and not stage.has_begun) for stage in self.all_stages)

    @property
    def has_drafts(self) -> bool:
        return any(stage.deals_cards for stage in self.all_stages)


@prepared
def _stages_of(event_id: Any) -> models.QuerySet[Stage]:
    return Stage.objects.filter(event=event_id).order_by("number")
