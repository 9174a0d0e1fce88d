import uuid
from copy import deepcopy
from datetime import datetime

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from rules.decks import Deck, DeckFormat
from rules.game import Game
from rules.games import OTHER, get_game
from stores.models import Player, Store


class OfAGame(models.Model):
    """Stores which game a row belongs to."""

    game_id = models.CharField(max_length=30, default=OTHER.id)

    class Meta:
        abstract = True

    @property
    def game_type(self) -> Game:
        """Returns the row's `Game`. The name `game` is taken by an event's label for its ratings and seasons."""
        return get_game(self.game_id)


class CardList(models.Model):
    """Cards as they were at one moment. A row never changes, so pointing to it is as good as a copy."""

    digest = models.CharField(max_length=64, primary_key=True)  # of the text as first stored
    text = models.TextField()  # JSON


class CardSet(OfAGame):
    """A box of cards or a cube. The starter set has no store, and every store may use it."""

    store = models.ForeignKey(Store, models.CASCADE, null=True, related_name="card_sets")
    name = models.CharField(max_length=80)
    cards = models.ForeignKey(CardList, models.PROTECT, related_name="+")
    box_size = models.PositiveIntegerField()
    is_public = models.BooleanField(default=True)  # anyone may build and check decks with it
    slots = models.TextField(blank=True, default="")  # of its packs
    is_unlimited = models.BooleanField(default=False)  # as boosters are
    created_at = models.DateTimeField(default=timezone.now)

    listed = models.ForeignKey(CardList, models.PROTECT, null=True, related_name="+")  # `cards` before filling
    edition = models.CharField(max_length=64, blank=True)  # of the catalogue that filled it in
    is_incomplete = models.BooleanField(default=False)  # so the next catalogue fills it in again
    matches = models.JSONField(default=dict)
    corrections = models.JSONField(default=dict)  # the card that staff chose for a name, or "" to keep it as written

    @property
    def usual_boxes(self) -> int | None:
        """Returns None for as many copies as it takes. A cube must not be doubled unasked."""
        return None if self.is_bundled or self.is_unlimited else 1

    @property
    def is_bundled(self) -> bool:
        return self.store_id is None


class CubeLink(models.Model):
    """A cube on Cube Cobra, with the state of the job that fetches it. It has no set until that first succeeds."""

    store = models.ForeignKey(Store, models.CASCADE, related_name="+")
    card_set = models.OneToOneField(CardSet, models.CASCADE, null=True, related_name="+")
    cube_id = models.CharField(max_length=100)
    name = models.CharField(max_length=80, blank=True)  # for the set, until there is one
    due_at = models.DateTimeField(null=True)  # a running job moves it ahead
    tries = models.PositiveSmallIntegerField(default=0)
    failure = models.TextField(blank=True)
    fetched_at = models.DateTimeField(null=True)
    changes = models.JSONField(default=dict)  # the names that the last refresh added, removed and changed

    @property
    def is_busy(self) -> bool:
        return self.due_at is not None


class Catalogue(OfAGame):
    """All of a game's cards, with the state of the job that fetches them. Without a store, it is the server's."""

    KEY_PREFIX = "catalogue:"

    class Step(models.TextChoices):
        IDLE = "idle", _("Idle")
        WAITING = "waiting", _("Waiting to start")
        DOWNLOADING = "downloading", _("Downloading")
        READING = "reading", _("Reading the cards")

    store = models.ForeignKey(Store, models.CASCADE, null=True, related_name="+")
    edition = models.CharField(max_length=64, blank=True)  # the hash of its cards, once it has any
    card_count = models.PositiveIntegerField(default=0)
    columns = models.JSONField(default=list)  # the names of its cards' attributes
    set_names = models.JSONField(default=dict)  # by code, where its files name them
    notes = models.JSONField(default=list)
    file_names = models.TextField(blank=True)  # empty if it was downloaded
    published_at = models.DateTimeField(null=True)
    fetched_at = models.DateTimeField(null=True)
    changed_at = models.DateTimeField(null=True)  # a fetch may bring the same cards
    next_update_at = models.DateTimeField(null=True)  # set while weekly updates are on

    step = models.CharField(max_length=12, choices=Step, default=Step.IDLE)
    percent = models.PositiveSmallIntegerField(default=0)
    due_at = models.DateTimeField(null=True)  # a running job keeps moving it ahead
    run = models.UUIDField(null=True)  # only this run of the job may store anything
    tries = models.PositiveSmallIntegerField(default=0)
    upload = models.UUIDField(null=True)
    failure = models.TextField(blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game_id", "store"], name="one_catalogue_per_store"),
            models.UniqueConstraint(fields=["game_id"], condition=models.Q(store=None), name="one_shared_catalogue"),
        ]

    @property
    def key(self) -> str:
        """Returns what `cards_in` takes in place of a list's digest."""
        return f"{self.KEY_PREFIX}{self.pk}:{self.edition}"

    @property
    def is_busy(self) -> bool:
        return self.due_at is not None

    @property
    def dated_at(self) -> datetime | None:
        return self.published_at or self.fetched_at


class CatalogueCards(models.Model):
    """Stands apart from its catalogue, whose row is read and written often."""

    catalogue = models.OneToOneField(Catalogue, models.CASCADE, primary_key=True, related_name="+")
    content = models.BinaryField()  # JSON Lines, packed with gzip


class UploadPart(models.Model):
    """A piece of an uploaded card file, until the job has read it."""

    upload = models.UUIDField(db_index=True)
    file_number = models.PositiveSmallIntegerField()
    file_name = models.TextField()
    created_at = models.DateTimeField(default=timezone.now)
    content = models.BinaryField()  # packed with zlib


class Picture(models.Model):
    """An uploaded card image. It never changes, as old card lists point to it."""

    digest = models.CharField(max_length=64, primary_key=True)
    content = models.BinaryField()  # WebP


class PictureBatch(models.Model):
    """Asks for all the pictures that a catalogue or a card set names, and counts those that have arrived."""

    catalogue = models.OneToOneField(Catalogue, models.CASCADE, null=True, related_name="+")
    card_set = models.OneToOneField(CardSet, models.CASCADE, null=True, related_name="+")
    asked_at = models.DateTimeField(default=timezone.now)  # what failed before then is tried again
    due_at = models.DateTimeField(null=True)  # a running job keeps moving it ahead
    tries = models.PositiveSmallIntegerField(default=0)
    total = models.PositiveIntegerField(default=0)
    stored = models.PositiveIntegerField(default=0)
    refused = models.PositiveIntegerField(default=0)
    size = models.PositiveBigIntegerField(default=0)
    failure = models.TextField(blank=True)

    @property
    def owner(self) -> Catalogue | CardSet:
        owner = self.catalogue or self.card_set
        assert owner
        return owner


class WantedPicture(models.Model):
    """A catalogue's picture that a page has shown, until the job has tried to fetch it."""

    key = models.CharField(max_length=32, primary_key=True)
    address = models.TextField()
    asked_at = models.DateTimeField(default=timezone.now)


class StoreFormat(OfAGame):
    """A store's own constructed format."""

    ID_PREFIX = "store-"

    store = models.ForeignKey(Store, models.CASCADE, related_name="deck_formats")
    name = models.CharField(max_length=80)
    rules = models.JSONField()
    revision = models.PositiveIntegerField(default=0)  # lets a stale form be refused

    @property
    def format(self) -> DeckFormat:
        return DeckFormat(f"{self.ID_PREFIX}{self.pk}", self.name, deepcopy(self.rules), self.game_id)


class StoredDeck(models.Model):
    """A deck's card names, one for each copy."""

    main = models.JSONField(default=list)
    sideboard = models.JSONField(default=list)
    placed = models.JSONField(default=dict)  # those of `main` that the player put into a zone, by its id

    class Meta:
        abstract = True

    @property
    def listed(self) -> Deck:
        return Deck(self.main, self.sideboard, placed=self.placed)

    @listed.setter
    def listed(self, deck: Deck) -> None:
        self.main, self.sideboard, self.placed = list(deck.main), list(deck.sideboard), dict(deck.placed)


class SavedDeck(StoredDeck, OfAGame):
    """A deck that a player keeps between events, as card names.

    It follows its format and card set as the store changes them. The copies serve once either is deleted.
    With an empty card list, it follows its game's catalogue.
    """

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    player = models.ForeignKey(Player, models.CASCADE, related_name="decks")
    name = models.CharField(max_length=80)
    format_data = models.JSONField()
    card_set = models.ForeignKey(CardSet, models.SET_NULL, null=True, related_name="+")
    card_set_name = models.CharField(max_length=80)
    cards = models.ForeignKey(CardList, models.PROTECT, related_name="+")
    store = models.ForeignKey(Store, models.SET_NULL, null=True, related_name="+")  # whose catalogue it follows
    piles = models.JSONField(default=dict)  # those that its owner put cards in, by grouping and name
    share_code = models.CharField(max_length=24, null=True, unique=True)  # noqa: DJ001  (only nulls may repeat)
    event_code = models.CharField(max_length=12, blank=True)  # of the event that it was begun for
    created_at = models.DateTimeField(default=timezone.now, db_index=True)
    updated_at = models.DateTimeField(default=timezone.now)
