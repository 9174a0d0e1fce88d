"""Loads the taste with which a draft's bots pick."""

from functools import lru_cache

from cards.sets.queries.sets import cards_in
from drafting.bots.taste import Taste, taste_of
from drafting.models import Draft
from rooms.models import Room


def taste_for(draft: Draft) -> Taste:
    return taste_in(draft.room)


def taste_in(room: Room) -> Taste:
    return _taste(room.cards_id)


@lru_cache(maxsize=64)
def _taste(cards_id: str) -> Taste:
    return taste_of(cards_in(cards_id))
