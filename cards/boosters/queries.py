"""Finds the sets of a catalogue, and what a card set's packs hold."""

import secrets
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from cards.catalogues.queries import catalogue_for, current_cards, get_catalogue_game
from cards.catalogues.storage import NO_CARDS, cached_by_list
from cards.models import CardSet
from cards.sets.queries.sets import cards_in, get_card_set
from common.errors import Invalid
from rules.cards import Card
from rules.collation.boosters import booster_set, set_sizes, usual_slots
from rules.collation.packs import any_cards, sample_pack
from rules.collation.sheets import check_slots
from rules.collation.slots import BadSlots, Slots, filled_to, read_slots, size_of, write_slots
from rules.dice import Dice
from rules.games import game_of
from rules.wording import fold
from stores.access import Actor
from stores.queries import get_store

_USUAL_PACK = 15
_MOST_OF_A_FILE = 0.8
"""A set's file may also have the few cards of its bonus sheet."""


class CatalogueSet(NamedTuple):
    code: str
    name: str
    cards: int


def catalogue_key(actor: Actor, slug: str, game_id: str) -> str:
    store = get_store(actor, slug)
    return current_cards(NO_CARDS, get_catalogue_game(game_id).id, store.pk)


def catalogue_sets(actor: Actor, slug: str, game_id: str) -> list[CatalogueSet]:
    sizes, names = _sizes(catalogue_key(actor, slug, game_id)), set_names(actor, slug, game_id)
    sets = (CatalogueSet(code, names.get(code, ""), size) for code, size in sizes.items())
    return sorted(sets, key=lambda each: fold(each.name or each.code.zfill(3)))


def set_names(actor: Actor, slug: str, game_id: str) -> Mapping[str, str]:
    catalogue = catalogue_for(game_id, get_store(actor, slug).pk)
    return catalogue.set_names if catalogue else {}


@cached_by_list(maxsize=1)
def _sizes(key: str) -> Counter[str]:
    return set_sizes(cards_in(key))


def main_set(cards: Sequence[Card]) -> str:
    """Returns the code of the set that nearly all the cards are of, or ""."""
    return next((code for code, size in set_sizes(cards).most_common(1) if size >= _MOST_OF_A_FILE * len(cards)), "")


def boosters_of(catalogue: Sequence[Card], code: str) -> tuple[list[Card], str]:
    """Returns the cards and the slots of one set's boosters."""
    game = game_of(catalogue)
    cards, slots = booster_set(catalogue, code.strip().upper(), game.boosters, {card.name for card in game.free_cards})
    if not cards:
        raise Invalid("code", _("The catalogue has no set “%(code)s” with cards to draft.") % {"code": code})
    return cards, slots


def checked_slots(text: str, cards: Sequence[Card]) -> Slots:
    try:
        check_slots(slots := read_slots(text), cards)
    except BadSlots as fault:
        raise Invalid("slots", str(fault)) from None
    return slots


def games_slots(card_set: CardSet) -> str:
    """Returns the slots of the game's usual booster, if the cards can fill them."""
    return write_slots(usual_slots(cards_in(card_set.cards_id), card_set.game_type.boosters))


def open_sample(actor: Actor, slug: str, set_id: int) -> list[Card]:
    card_set = get_card_set(get_store(actor, slug), set_id)
    cards = cards_in(card_set.cards_id)
    slots = checked_slots(card_set.slots or write_slots(any_cards(_USUAL_PACK)), cards)
    return sample_pack(cards, filled_to(slots, max(size_of(slots), _USUAL_PACK)), Dice(secrets.token_hex()))
