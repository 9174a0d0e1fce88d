import json
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from django.db.models import F, Q, QuerySet

from cards.models import CardList, CardSet
from rules.cards import Card, free_card
from stores.access import Actor
from stores.errors import NotFound
from stores.models import Store


@lru_cache(maxsize=64)
def cards_in(digest: str) -> Sequence[Card]:
    """A list never changes, so every process may keep it."""
    return tuple(Card(**fields) for fields in json.loads(CardList.objects.get(pk=digest).text))


def cards_named(digest: str, names: Iterable[str]) -> list[Card]:
    """A name that is not on the list is one of a format's free cards."""
    by_name = _by_name(digest)
    return [by_name.get(name) or free_card(name) for name in names]


@lru_cache(maxsize=64)
def _by_name(digest: str) -> Mapping[str, Card]:
    return {card.name: card for card in cards_in(digest)}


def starter_set() -> CardSet:
    return CardSet.objects.get(store=None)


def card_sets_of(store: Store) -> QuerySet[CardSet]:
    """The store's own, newest first, then the starter set."""
    usable = CardSet.objects.filter(Q(store=store) | Q(store=None))
    return usable.order_by(F("store").asc(nulls_last=True), "-pk")


def card_sets_open_to(actor: Actor) -> QuerySet[CardSet]:
    """The starter set, then those of the stores where the actor works."""
    return CardSet.objects.filter(Q(store__in=actor.roles) | Q(store=None)).order_by(
        F("store").asc(nulls_first=True), "-pk"
    )


def get_card_set(store: Store, set_id: int) -> CardSet:
    card_set = card_sets_of(store).filter(pk=set_id).first()
    if card_set is None:
        raise NotFound("This store has no such card set.")
    return card_set
