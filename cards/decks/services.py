"""Saves players' decks. They belong to a guest of their own, whose link no store's staff can reissue."""

import secrets
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from cards.catalogues.queries import catalogue_name, current_index, has_catalogue, store_at_hand
from cards.catalogues.storage import NO_CARDS, atomic_with_catalogues
from cards.decks.queries.builder import Placings, with_placings
from cards.decks.queries.decks import decks_of, format_of, get_own_deck, referee_of, sheet_of, stored_cards_of
from cards.decks.queries.verdicts import MAIN_PART
from cards.formats.queries import get_deck_format
from cards.models import CardSet, SavedDeck
from cards.sets.queries.files import LONGEST_NAME
from cards.sets.queries.sets import CardIndex, usable_card_set
from common.errors import Invalid, Refused
from common.files.uploads import File
from common.validation import clean_name
from rules.decks import Deck, DeckFormat
from rules.decks.zones import SIDEBOARD
from rules.games import get_game
from stores.access import Actor
from stores.secrets import digest
from stores.services.players import deck_keeper
from stores.services.revocations import note_revoked

LARGEST_DECK = 1000
_MOST_EACH = 200
_MOST_A_DAY = 2000  # anyone can save one, so their number is capped


@dataclass(frozen=True)
class CardSource:
    """Where a deck's cards come from: a card set, a list that belongs to none, or a catalogue."""

    name: str
    cards_id: str
    card_set: CardSet | None = None
    store_id: int | None = None
    """Whose catalogue applies."""

    @classmethod
    def chosen(cls, actor: Actor, set_id: int | None, deck_format: DeckFormat) -> "CardSource":
        """Takes the set. In place of none, or of the starter set, it takes the catalogue of the format's game."""
        card_set = usable_card_set(actor, set_id)
        if card_set.is_bundled and has_catalogue(deck_format):
            store_id = store_at_hand(actor, deck_format.game_id, deck_format.id)
            return cls(catalogue_name(get_game(deck_format.game_id)), NO_CARDS, store_id=store_id)
        return cls(card_set.name, card_set.cards_id, card_set)

    def index(self, deck_format: DeckFormat) -> CardIndex:
        return current_index(self.cards_id, deck_format.game_id, self.store_id)


@dataclass(frozen=True)
class NewDeck:
    deck: SavedDeck
    secret: str | None
    """Of the link that opens it. None if the actor had one."""


@transaction.atomic
def create_deck(
    actor: Actor,
    name: str,
    deck_format: DeckFormat,
    source: CardSource,
    cards: Deck | None = None,
    event_code: str = "",
) -> NewDeck:
    name = clean_name(name or f"{deck_format.name} deck"[:LONGEST_NAME], LONGEST_NAME)
    if decks_of(actor).count() >= _MOST_EACH:
        raise Refused(_("You have %(most_each)s saved decks. Delete one first.") % {"most_each": _MOST_EACH})
    if SavedDeck.objects.filter(created_at__gt=timezone.now() - timedelta(days=1)).count() >= _MOST_A_DAY:
        raise Refused(_("Many decks have been saved here today. Try again tomorrow."))
    owner, secret = deck_keeper(actor)
    deck = SavedDeck(player=owner, name=name, format_data=deck_format.to_data(), event_code=event_code)
    deck.game_id = deck_format.game_id
    _use_cards(deck, source)
    if cards:
        deck.listed = cards
    deck.save()
    return NewDeck(deck, secret)


def copy_deck(actor: Actor, original: SavedDeck) -> NewDeck:
    source = CardSource(original.card_set_name, stored_cards_of(original), original.card_set, original.store_id)
    name = f"{original.name[:70]} (copy)" if original.player_id in actor.player_ids else original.name
    return create_deck(actor, name, format_of(original), source, original.listed)


@atomic_with_catalogues
def update_deck(
    actor: Actor,
    deck_id: UUID,
    *,
    name: str | None = None,
    format_id: str | None = None,
    card_set: int | None = None,
    file: File | None = None,
    is_shared: bool | None = None,
) -> SavedDeck:
    """Changes a saved deck. None leaves a value as it is, and `file` replaces the cards."""
    deck = _lock(actor, deck_id)
    if name is not None:
        deck.name = clean_name(name, LONGEST_NAME)
    is_new_format = format_id != deck.format_data["id"]
    if format_id and is_new_format:
        deck.format_data = get_deck_format(format_id).to_data()
    if card_set and card_set != deck.card_set_id:
        _use_cards(deck, CardSource.chosen(actor, card_set, format_of(deck)))
    elif _needs_other_cards(deck):
        _use_cards(deck, CardSource.chosen(actor, None, format_of(deck)))
    if file is not None:
        deck.listed = referee_of(deck).read(file).deck
    elif format_id and is_new_format and deck.sideboard:  # which may hold what this format has a zone for
        referee = referee_of(deck)
        deck.listed = referee.game.list_habits.find_zones(deck.listed, referee.format, referee.index.by_name)
    if is_shared is False:
        _end_sharing(deck)
    if is_shared is not None:
        deck.share_code = (deck.share_code or secrets.token_hex(8)) if is_shared else None
    return _saved(deck)


@atomic_with_catalogues
def set_copies(
    actor: Actor, deck_id: UUID, copies: Mapping[str, Mapping[str, int]], piles: Placings | None = None
) -> SavedDeck:
    """Sets how many of each card a part has, by `CheckedDeck.parts`. A repeated request so acts once."""
    deck = _lock(actor, deck_id)
    sheet = sheet_of(deck)
    parts = {part: _with_copies(sheet.index, had, copies.get(part, {})) for part, had in sheet.parts.items()}
    numbers = [number for part in parts.values() for number in part.values()]
    if min(numbers, default=0) < 0 or sum(numbers) > LARGEST_DECK:
        raise Invalid("copies", _("A deck holds from 0 to %(largest_deck)s cards.") % {"largest_deck": LARGEST_DECK})
    sideboard = list(parts.pop(SIDEBOARD.id).elements())
    placed = {part: list(names.elements()) for part, names in parts.items() if part != MAIN_PART and names.total()}
    deck.listed = Deck(list(sum(parts.values(), Counter[str]()).elements()), sideboard, placed=placed)
    deck.piles = with_placings(deck.piles, piles or {}, [*deck.main, *deck.sideboard])
    return _saved(deck)


@transaction.atomic
def delete_deck(actor: Actor, deck_id: UUID) -> None:
    _end_sharing(deck := _lock(actor, deck_id))
    deck.delete()


def _needs_other_cards(deck: SavedDeck) -> bool:
    """Says whether its format is now of another game, and one of the two games has a catalogue."""
    deck_format = format_of(deck)
    return deck_format.game_id != deck.game_id and (deck.cards_id == NO_CARDS or has_catalogue(deck_format))


def _end_sharing(deck: SavedDeck) -> None:
    if deck.share_code:
        note_revoked([digest(deck.share_code)])


def _with_copies(index: CardIndex, had: Counter[str], copies: Mapping[str, int]) -> Counter[str]:
    part = had.copy()
    for name, number in zip(index.respelt(copies), copies.values(), strict=True):
        if name not in index.by_name and number > part[name]:
            raise Invalid("copies", _("No card in this set is called “%(name)s”.") % {"name": name})
        part[name] = number
    return part


def _lock(actor: Actor, deck_id: UUID) -> SavedDeck:
    return get_own_deck(actor, deck_id, SavedDeck.objects.select_for_update(no_key=True))


def _use_cards(deck: SavedDeck, source: CardSource) -> None:
    deck.card_set, deck.card_set_name, deck.cards_id = source.card_set, source.name, source.cards_id
    deck.store_id = source.store_id


def _saved(deck: SavedDeck) -> SavedDeck:
    deck_format = format_of(deck)
    deck.format_data, deck.game_id = deck_format.to_data(), deck_format.game_id
    deck.cards_id, deck.updated_at = stored_cards_of(deck), timezone.now()
    deck.save()
    return deck
