from django.db import models
from django.utils import timezone

from stores.models import Player, Store


class CardList(models.Model):
    """Cards as they were at one moment. A row never changes, so pointing to it is as good as a copy."""

    digest = models.CharField(max_length=64, primary_key=True)  # of the text, so equal lists are stored once
    text = models.TextField()  # JSON


class CardSet(models.Model):
    """A box of cards or a cube. The starter set has no store, and every store may use it."""

    store = models.ForeignKey(Store, models.CASCADE, null=True, related_name="card_sets")
    name = models.CharField(max_length=80)
    cards = models.ForeignKey(CardList, models.PROTECT, related_name="+")
    box_size = models.PositiveIntegerField()
    created_at = models.DateTimeField(default=timezone.now)

    @property
    def is_bundled(self) -> bool:
        return self.store_id is None


class SavedDeck(models.Model):
    """A deck that a player keeps between events, as card names."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="decks")
    name = models.CharField(max_length=80)
    cards = models.ForeignKey(CardList, models.PROTECT, related_name="+")
    main = models.JSONField(default=list)
    sideboard = models.JSONField(default=list)
    updated_at = models.DateTimeField(default=timezone.now)
