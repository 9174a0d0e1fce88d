from collections import Counter
from enum import StrEnum
from functools import cached_property

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from cards.models import CardList, OfAGame
from cards.sets.queries.sets import cards_in
from common.errors import Refused
from drafting.formats.catalogue import FORMATS, formats_where
from drafting.formats.format import Format
from drafting.setting import FixedSetting, Scope, Section
from rooms.lobbies.models import HostedLobby
from rooms.models import Room, Seat
from stores.models import Player

ON_PHONES = {"on_paper": [""]}


def between(least: int, most: int) -> list[MinValueValidator | MaxValueValidator]:
    return [MinValueValidator(least), MaxValueValidator(most)]


class DraftSettings(models.Model):
    """The settings of a draft, for a stage of an event or for a draft among friends."""

    format_data = models.JSONField()
    card_set_name = models.CharField(max_length=80)
    cards = models.ForeignKey(CardList, models.PROTECT, related_name="+")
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
        _("Seconds, for a full pack."),
        empty=_("No timer"),
        when=ON_PHONES | {"format": formats_where(lambda each: each.has_picks)},
        scope=Scope.WITH_DECKS,
    ).stored_in(models.PositiveIntegerField(null=True, blank=True, default=60, validators=between(1, 3600)))
    build_minutes = FixedSetting(
        Section.CLOCKS,
        _("Deck clock"),
        _("Minutes to build."),
        empty=_("No clock"),
        when=ON_PHONES | {"format": formats_where(lambda each: each.builds_deck)},
        scope=Scope.WITH_DECKS,
    ).stored_in(models.PositiveIntegerField(null=True, blank=True, default=10, validators=between(1, 1440)))

    class Meta:
        abstract = True

    @property
    def draft_format(self) -> Format:
        return Format.from_data(self.format_data)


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
    submitted_by = models.CharField(max_length=10, choices=By, blank=True)

    @property
    def shown_deck(self) -> list[str]:
        """Returns the deck to show. Changes that were never submitted lapse once the decks are final."""
        work = self.work if self.draft.decks_can_change else None
        return list(next(names for names in (work, self.deck, self.cards) if names is not None))

    @property
    def set_aside(self) -> list[str]:
        """Returns the cards that the player sent to the sideboard during the picks, a name for each copy."""
        return [cards_in(self.draft.room.cards_id)[card_id].name for card_id in self.seat.set_aside]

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


LOBBY_DEFAULTS = {"pick_seconds": None, "build_minutes": None}
"""Friends draft at their own pace, unless they ask for clocks."""


class Lobby(DraftSettings, HostedLobby, OfAGame):
    """A draft on its own: whoever has the link can take a seat, and bots take the rest."""

    KIND = "lobby"
    MOST_A_DAY = 500
    TOO_MANY = _("Many drafts have been opened here today. Try again tomorrow.")
    NOT_FOUND = _("There is no draft at this address. Check the link that you were sent.")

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
