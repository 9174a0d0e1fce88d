import json
from collections.abc import Iterable, Sequence
from functools import lru_cache

from django.db.models import F, Q, QuerySet

from cards.models import CardList, CardSet
from rules.cards import Card
from stores.errors import NotFound
from stores.models import Store


@lru_cache(maxsize=64)
def cards_in(digest: str) -> Sequence[Card]:
    """A list never changes, so every process may keep it."""
    return tuple(Card(**fields) for fields in json.loads(CardList.objects.get(pk=digest).text))


def cards_named(digest: str, names: Iterable[str]) -> list[Card]:
    by_name = {card.name: card for card in cards_in(digest)}
    return [by_name[name] for name in names]


def starter_set() -> CardSet:
    return CardSet.objects.get(store=None)


def card_sets_of(store: Store) -> QuerySet[CardSet]:
    """The store's own, newest first, then the starter set."""
    usable = CardSet.objects.filter(Q(store=store) | Q(store=None))
    return usable.order_by(F("store").asc(nulls_last=True), "-pk")


def get_card_set(store: Store, set_id: int) -> CardSet:
    card_set = card_sets_of(store).filter(pk=set_id).first()
    if card_set is None:
        raise NotFound("This store has no such card set.")
    return card_set
