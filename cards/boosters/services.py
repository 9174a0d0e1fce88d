"""Makes a card set from a catalogue, and changes a set's packs."""

from django.db import transaction

from cards.boosters.queries import boosters_of, catalogue_key, checked_slots, set_names
from cards.models import CardSet
from cards.sets.queries.files import LONGEST_NAME
from cards.sets.queries.sets import cards_in
from cards.sets.services.sets import freeze, lock_own_set, own_set, save_card_set
from rules.collation.slots import write_slots
from rules.games import game_of
from stores.access import Actor
from stores.queries import get_store
from stores.services.stores import log


def make_booster_set(actor: Actor, slug: str, game_id: str, code: str, name: str = "") -> CardSet:
    """Saves one set of the catalogue as a card set that drafts as boosters do. It is public, as its cards are."""
    cards, slots = boosters_of(cards_in(catalogue_key(actor, slug, game_id)), code)
    code, digest = code.strip().upper(), freeze(cards).pk
    # With the code in it, the name does not replace a cube that is called after the set.
    usual = f"{set_names(actor, slug, game_id).get(code, game_of(cards).name)[: LONGEST_NAME - len(code) - 3]} ({code})"
    name = name.strip() or usual
    with transaction.atomic():
        card_set = save_card_set(actor, slug, digest, name, is_public=True)
        card_set.slots, card_set.is_unlimited = card_set.slots or slots, True  # a second time keeps edited slots
        card_set.save()
    return card_set


def set_packs(
    actor: Actor, slug: str, set_id: int, slots: str | None = None, is_unlimited: bool | None = None
) -> CardSet:
    """Changes what is given. Events that use the set keep their copy."""
    store = get_store(actor, slug)
    if slots is not None:
        slots = write_slots(checked_slots(slots, cards_in(own_set(store, set_id).cards_id)))
    with transaction.atomic():
        card_set = lock_own_set(actor, slug, set_id)
        card_set.slots = card_set.slots if slots is None else slots
        card_set.is_unlimited = card_set.is_unlimited if is_unlimited is None else is_unlimited
        card_set.save()
        log(actor, store, "card_set.changed", card_set=set_id)
    return card_set
