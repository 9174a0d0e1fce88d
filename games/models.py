from django.db import models
from django.utils import timezone

from cards.models import CardList
from rooms.models import Room
from stores.models import Player


class CasualGame(models.Model):
    """A game with no event. It waits at its link until someone sits down opposite."""

    code = models.CharField(max_length=24, unique=True)
    host = models.ForeignKey(Player, models.PROTECT, related_name="+")
    cards = models.ForeignKey(CardList, models.PROTECT, related_name="+")
    deck = models.JSONField()  # the host's, as names
    room = models.OneToOneField(Room, models.PROTECT, null=True, related_name="casual")
    created_at = models.DateTimeField(default=timezone.now, db_index=True)

    @property
    def scope(self) -> str:
        return f"casual:{self.pk}"
