from django.db import models

from drafting.formats.catalogue import Format
from rooms.models import Room, Seat


class Draft(models.Model):
    """Needs no event and no store."""

    room = models.OneToOneField(Room, models.CASCADE, related_name="draft")
    format_data = models.JSONField()

    @property
    def format(self) -> Format:
        return Format.from_data(self.format_data)


class Pool(models.Model):
    """The cards that a seat left the draft with, and the deck made of them, as names."""

    draft = models.ForeignKey(Draft, models.CASCADE, related_name="pools")
    seat = models.OneToOneField(Seat, models.CASCADE, related_name="pool")
    cards = models.JSONField()
    deck = models.JSONField()
