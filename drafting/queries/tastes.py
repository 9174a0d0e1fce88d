"""Loads the taste with which bots pick, and the order in which it puts a card set."""

import json
from dataclasses import dataclass
from functools import lru_cache

from cards.models import CardSet
from cards.sets.queries.sets import cards_in, get_card_set
from drafting.bots.features import Features
from drafting.bots.taste import Learned, Taste
from drafting.models import BotModel, Draft, Learning
from rooms.models import Room
from rules.cards import Card
from stores.access import Actor
from stores.models import Store
from stores.queries import get_store


def taste_for(draft: Draft) -> Taste:
    return taste_in(draft.room)


def taste_in(room: Room) -> Taste:
    return _taste(room.cards_id, room.knowledge_key)


@lru_cache(maxsize=32)
def features_of(cards_id: str) -> Features:
    return Features(cards_in(cards_id))


@lru_cache(maxsize=64)
def _taste(cards_id: str, model_id: str) -> Taste:
    learned = Learned(**json.loads(BotModel.objects.get(pk=model_id).text)) if model_id else None
    return Taste(features_of(cards_id), learned)


@dataclass(frozen=True)
class PickOrder:
    cards: list[Card]
    picks: int
    drafts: int


def get_pick_order(actor: Actor, slug: str, set_id: int) -> PickOrder:
    store = get_store(actor, slug)
    return pick_order(store, get_card_set(store, set_id))


def pick_order(store: Store, card_set: CardSet) -> PickOrder:
    learning = Learning.objects.filter(store=store, card_set=card_set).first() or Learning()
    taste = _taste(card_set.cards_id, learning.model_id or "")
    return PickOrder(taste.order(), learning.pick_count, learning.draft_count)
