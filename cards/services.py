import hashlib
import json
from collections.abc import Sequence
from dataclasses import asdict
from importlib.resources import files
from pathlib import PurePath
from typing import Any

from django.apps.registry import Apps
from django.db import transaction

from cards.models import CardList, CardSet
from cards.queries import card_sets_of, get_card_set
from cards.reading.card_list import read_cards
from cards.reading.errors import Unreadable
from rules.cards import Card
from rules.wording import fold
from stores.access import Actor
from stores.errors import Invalid, Refused
from stores.models import Store
from stores.queries import get_store
from stores.services.stores import log
from stores.validation import clean_name

_STARTER_FILE = "starter-set.csv"
_LONGEST_NAME = 80


def starter_file() -> bytes:
    return files("cards").joinpath(_STARTER_FILE).read_bytes()


def read_card_file(data: bytes, filename: str) -> list[Card]:
    try:
        return read_cards(data, filename)
    except Unreadable as error:
        raise Invalid("file", str(error)) from None


def import_card_set(actor: Actor, store_slug: str, data: bytes, filename: str, name: str = "") -> CardSet:
    """All or nothing. Without a name, the set is called after the file."""
    store = get_store(actor, store_slug)
    cards = read_card_file(data, filename)  # can be slow, so it stays outside the transaction
    with transaction.atomic():
        card_set = add_card_set(store, name or name_from_file(filename), cards)
        log(actor, store, "card_set.imported", card_set=card_set.pk)
    return card_set


def add_card_set(store: Store, name: str, cards: Sequence[Card]) -> CardSet:
    name = clean_name(name, _LONGEST_NAME)
    card_list = freeze(cards)
    for other in card_sets_of(store):
        if fold(other.name) == fold(name):
            if other.cards_id == card_list.pk:
                return other  # the same upload twice
            raise Invalid("name", f"You already have a card set called “{other.name}”. Give this one another name.")
    return CardSet.objects.create(store=store, name=name, cards=card_list, box_size=_box_size(cards))


@transaction.atomic
def delete_card_set(actor: Actor, store_slug: str, set_id: int) -> None:
    """Events keep their own copy of the cards."""
    store = get_store(actor, store_slug)
    card_set = get_card_set(store, set_id)
    if card_set.is_bundled:
        raise Refused("The starter set comes with Drafthall and cannot be deleted.")
    card_set.delete()
    log(actor, store, "card_set.deleted", card_set=set_id)


def install_starter_set(apps: Apps | None = None, **_: Any) -> None:
    """Runs after each `migrate`, so that an upgrade brings the current cards."""
    if apps and not any(config.label == "cards" for config in apps.get_app_configs()):
        return  # the tables are not there yet
    cards = read_cards(starter_file(), _STARTER_FILE)
    with transaction.atomic():
        details = {"name": "Starter set", "cards": freeze(cards), "box_size": _box_size(cards)}
        CardSet.objects.update_or_create(store=None, defaults=details)


def freeze(cards: Sequence[Card]) -> CardList:
    text = json.dumps([asdict(card) for card in cards])
    return CardList.objects.get_or_create(digest=hashlib.sha256(text.encode()).hexdigest(), defaults={"text": text})[0]


def _box_size(cards: Sequence[Card]) -> int:
    return sum(card.copies for card in cards)


def name_from_file(filename: str) -> str:
    words = PurePath(filename).stem.replace("-", " ").replace("_", " ").strip()[:_LONGEST_NAME]
    return words[:1].upper() + words[1:] or "Card set"
