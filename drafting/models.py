from collections import Counter
from datetime import timedelta
from enum import StrEnum
from functools import cached_property

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from cards.models import CardList, CardSet, OfAGame
from common.errors import Refused
from drafting.formats.catalogue import FORMATS, formats_where
from drafting.formats.collating import BALANCED, BY_SLOTS, SHUFFLED, USUAL, collated
from drafting.formats.format import Format
from drafting.setting import Entry, FixedSetting, Scope, Section
from rooms.lobbies.models import HostedLobby
from rooms.models import Room, Seat
from rooms.timing import LONGEST_CLOCK_SECONDS, MOST_QUIET_HOURS, is_long, read_span
from rules.collation.slots import LONGEST_TEXT, BadSlots
from stores.models import Player, Store
from stores.time_zones import time_zones

ON_PHONES = {"on_paper": [""]}
_WITH_A_CLOCK = ON_PHONES | {"format": formats_where(lambda each: each.has_picks or each.builds_deck)}
_WITH_PACKS = ON_PHONES | {"format": formats_where(lambda each: each.deals_packs)}
_MUCH_LARGER = 1.5


def between(least: int, most: int) -> list[MinValueValidator | MaxValueValidator]:
    return [MinValueValidator(least), MaxValueValidator(most)]


def _clean_quiet_hours(text: str) -> str:
    try:
        return text and "{:%H:%M}-{:%H:%M}".format(*read_span(text))
    except ValueError:
        advice = _("Give two different times, such as 22:00-08:00, for a stop of at most %(hours)s hours.")
        raise ValueError(advice % {"hours": MOST_QUIET_HOURS}) from None


def _clean_zone(name: str) -> str:
    if name and name not in time_zones():
        advice = _("There is no time zone called “%(time_zone)s”. Use a name such as Europe/London.")
        raise ValueError(advice % {"time_zone": name})
    return name


class DraftSettings(models.Model):
    """The settings of a draft, for a stage of an event or for a draft among friends."""

    format_data = models.JSONField()
    card_set_name = models.CharField(max_length=80)
    cards = models.ForeignKey(CardList, models.PROTECT, related_name="+")
    set_slots = models.TextField(blank=True, default="")  # copied from the card set
    collation = FixedSetting(
        Section.LENGTH,
        _("Packs"),
        _("Balanced packs have even colours and no duplicates."),
        choices=[
            (USUAL, _("As usual for the format")),
            (SHUFFLED, _("Plain shuffle")),
            (BALANCED, _("Balanced")),
            (BY_SLOTS, _("Balanced, with slots")),
        ],
        when=_WITH_PACKS,
        scope=Scope.WITH_DECKS,
        file_default=USUAL,
    ).stored_in(models.CharField(max_length=10, blank=True, default=USUAL))
    slots = FixedSetting(
        Section.LENGTH,
        _("Slots"),
        _("One on each line, such as “1 rare or mythic (1 in 8)”, “2 tags: removal” and “rest anything”."),
        empty=_("The card set's own"),
        when=_WITH_PACKS | {"collation": [BY_SLOTS]},
        scope=Scope.WITH_DECKS,
        file_default="",
    ).stored_in(models.TextField(max_length=LONGEST_TEXT, blank=True, default=""))
    boxes = FixedSetting(
        Section.LENGTH,
        _("Copies of the set"),
        _("How many you own."),
        empty=_("Automatic"),
        when=ON_PHONES | {"format": list(FORMATS)},
        scope=Scope.WITH_DECKS,
    ).stored_in(models.PositiveSmallIntegerField(null=True, blank=True, validators=between(1, 999)))  # null: as needed
    pick_seconds = FixedSetting(
        Section.CLOCKS,
        _("Pick timer"),
        _("For a full pack. From an hour on, for every pick."),
        entry=Entry.SECONDS,
        file_default=60,
        empty=_("No timer"),
        when=ON_PHONES | {"format": formats_where(lambda each: each.has_picks)},
        scope=Scope.WITH_DECKS,
    ).stored_in(
        models.PositiveIntegerField(null=True, blank=True, default=60, validators=between(1, LONGEST_CLOCK_SECONDS))
    )
    build_minutes = FixedSetting(
        Section.CLOCKS,
        _("Deck clock"),
        _("Time to build. It is never shorter than a pick timer of an hour or more."),
        entry=Entry.MINUTES,
        file_default=10,
        empty=_("No clock"),
        when=ON_PHONES | {"format": formats_where(lambda each: each.builds_deck)},
        scope=Scope.WITH_DECKS,
    ).stored_in(
        models.PositiveIntegerField(
            null=True, blank=True, default=10, validators=between(1, LONGEST_CLOCK_SECONDS // 60)
        )
    )
    quiet_hours = FixedSetting(
        Section.TIMING,
        _("Quiet hours"),
        _("The pick timer and the deck clock stop every day. Players can still pick."),
        empty=_("None"),
        entry=Entry.DAILY_SPAN,
        clean=_clean_quiet_hours,
        when=_WITH_A_CLOCK,
        scope=Scope.WITH_DECKS,
        file_default="",
    ).stored_in(models.CharField(max_length=13, blank=True, default=""))
    quiet_zone = FixedSetting(
        Section.TIMING,
        _("Time zone of the quiet hours"),
        empty=_("The store's"),
        entry=Entry.TIME_ZONE,
        clean=_clean_zone,
        when=_WITH_A_CLOCK,
        scope=Scope.WITH_DECKS,
        file_default="",
    ).stored_in(models.CharField(max_length=64, blank=True, default=""))

    class Meta:
        abstract = True

    @property
    def chosen_format(self) -> Format:
        """Returns the format with the organiser's sizes, which slots may change."""
        return Format.from_data(self.format_data)

    @property
    def build_time(self) -> timedelta | None:
        """Returns the deck clock. Over days the last pick can come at any hour, and players need time to notice it."""
        is_slow = is_long(self.pick_seconds) and self.draft_format.has_picks
        least = timedelta(seconds=(self.pick_seconds or 0) * is_slow)
        return max(timedelta(minutes=self.build_minutes), least) if self.build_minutes else None

    @property
    def draft_format(self) -> Format:
        try:
            return collated(self.chosen_format, self.collation, self.slots, self.set_slots)
        except BadSlots:  # nothing is dealt then
            return self.chosen_format

    @property
    def packs_fault(self) -> str:
        """Says why the slots do not suit the format, or returns "". A copied event may have taken newer ones."""
        try:
            collated(self.chosen_format, self.collation, self.slots, self.set_slots)
        except BadSlots as fault:
            return str(fault)
        return ""


class BotModel(models.Model):
    """What bots had learned at one moment. A row never changes, and a room's `knowledge_key` names it."""

    digest = models.CharField(max_length=64, primary_key=True)
    text = models.TextField()  # JSON


class Learning(models.Model):
    """What a store's bots have learned about one card set."""

    store = models.ForeignKey(Store, models.CASCADE, related_name="+")
    card_set = models.ForeignKey(CardSet, models.CASCADE, related_name="+")
    model = models.ForeignKey(BotModel, models.PROTECT, null=True, related_name="+")
    pick_count = models.PositiveIntegerField(default=0)
    draft_count = models.PositiveIntegerField(default=0)
    forgotten_at = models.DateTimeField(null=True)  # drafts that had ended by then no longer count
    due_at = models.DateTimeField(null=True, db_index=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["store", "card_set"], name="one_learning_per_set")]


class Draft(OfAGame):
    """One table's picks and decks. It needs no event and no store."""

    class Phase(StrEnum):
        PICKING = "picking"
        BUILDING = "building"
        READY = "ready"

    room = models.OneToOneField(Room, models.CASCADE, related_name="draft")
    format_data = models.JSONField()
    # Tables with one label shared the boxes. With the seed, these three give the shuffle again.
    label = models.CharField(max_length=20)
    number = models.PositiveSmallIntegerField()
    boxes = models.PositiveSmallIntegerField(null=True)
    learning = models.ForeignKey(Learning, models.SET_NULL, null=True, related_name="drafts")  # which it teaches

    build_time = models.DurationField(null=True)  # what is left of it, while the deck clock is not running
    build_ends_at = models.DateTimeField(null=True, db_index=True)
    is_build_paused = models.BooleanField(default=False)
    ready_at = models.DateTimeField(null=True)  # when the last deck came in
    decks_stay_open = models.BooleanField(default=False)  # after that too, as for sideboarding
    closed_at = models.DateTimeField(null=True)  # from then on nothing changes
    finish_at = models.DateTimeField(null=True, db_index=True)  # due from its closing until bots have taken over

    @cached_property
    def format(self) -> Format:
        return Format.from_data(self.format_data)

    @property
    def phase(self) -> "Draft.Phase":
        if self.room.ended_at is None:
            return self.Phase.PICKING
        return self.Phase.READY if self.ready_at else self.Phase.BUILDING

    @property
    def is_paused(self) -> bool:
        return self.is_build_paused or self.room.paused_at is not None

    @property
    def decks_can_change(self) -> bool:
        return self.format.builds_deck and not self.closed_at and (self.decks_stay_open or not self.ready_at)


class Pool(models.Model):
    """The cards that a seat left the draft with, and the deck made of them, as names."""

    class By(models.TextChoices):
        PLAYER = "player"
        CLOCK = "clock"
        BOT = "bot"
        RULE = "rule"  # the whole pool is the deck

    draft = models.ForeignKey(Draft, models.CASCADE, related_name="pools")
    seat = models.OneToOneField(Seat, models.CASCADE, related_name="pool")
    cards = models.JSONField()
    work = models.JSONField(null=True)  # the deck in the builder; null until the player touches it
    deck = models.JSONField(null=True)  # the one submitted last
    piles = models.JSONField(default=dict)  # those that the player put cards in, by grouping and name
    submitted_by = models.CharField(max_length=10, choices=By, blank=True)

    @property
    def shown_deck(self) -> list[str]:
        """Returns the deck to show. Changes that were never submitted lapse once the decks are final."""
        work = self.work if self.draft.decks_can_change else None
        deck = self.deck if work is None else work
        return self.starting_deck if deck is None else list(deck)

    @property
    def starting_deck(self) -> list[str]:
        """Returns the whole pool, or nothing if adding cards is less work than taking them out."""
        return [] if len(self.cards) >= _MUCH_LARGER * self.smallest_deck else list(self.cards)

    @property
    def smallest_deck(self) -> int:
        return self.draft.format.smallest_deck(len(self.cards))

    @property
    def is_short(self) -> bool:
        """Says whether the pool has too few cards for any deck."""
        return not self.draft.format.free_cards and len(self.cards) < self.smallest_deck

    def left_out_of(self, deck: list[str]) -> list[str]:
        """Returns the pool's cards that are not in the deck: its sideboard."""
        return list((Counter(self.cards) - Counter(deck)).elements())


LOBBY_DEFAULTS = {"pick_seconds": None, "build_minutes": None, "quiet_zone": "UTC"}
"""Friends draft at their own pace, unless they ask for clocks."""


class Lobby(DraftSettings, HostedLobby, OfAGame):
    """A draft on its own: whoever has the link can take a seat, and bots take the rest."""

    KIND = "lobby"
    MOST_A_DAY = 500
    TOO_MANY = _("Many drafts have been opened here today. Try again tomorrow.")
    NOT_FOUND = _("There is no draft at this address. Check the link that you were sent.")

    card_set = models.ForeignKey(CardSet, models.SET_NULL, null=True, related_name="+")
    teaches_bots = models.BooleanField(default=False)  # its host is on the staff of the set's store
    seed = models.CharField(max_length=64)
    draft = models.OneToOneField(Draft, models.PROTECT, null=True, related_name="lobby")
    revision = models.PositiveIntegerField(default=0)
    closed_at = models.DateTimeField(null=True)

    def get_absolute_url(self) -> str:
        return reverse("lobby", args=[self.code])

    def players(self) -> list[Player]:
        return [member.player for member in self.members.select_related("player")]

    def require_waiting(self) -> None:
        if self.closed_at or self.draft_id:
            raise Refused(str(_("This draft is over.") if self.closed_at else _("This draft has already started.")))


class LobbyMember(models.Model):
    lobby = models.ForeignKey(Lobby, models.CASCADE, related_name="members")
    player = models.ForeignKey(Player, models.PROTECT, related_name="lobby_memberships")

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["lobby", "player"], name="join_a_lobby_once")]
