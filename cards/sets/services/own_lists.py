"""Fills in a card list that someone brings to one draft, and that no store keeps."""

from collections.abc import Sequence

from cards.catalogues.queries import store_at_hand
from cards.games import clean_game_id
from cards.pictures.addresses import remote_addresses
from cards.pictures.services.asking import want_pictures
from cards.reading.filling import fill
from cards.sets.queries.contents import Contents, contents_of
from cards.sets.queries.files import read_card_files
from common.files.uploads import File
from rules.cards import Card
from rules.games import game_of, get_game
from stores.access import Actor


def read_own_list(actor: Actor, file: File, game_id: str = "") -> Sequence[Card]:
    """Returns the cards, and asks for the pictures that the catalogue gave them, but not for the list's own."""
    listed = read_card_files([file], game=get_game(clean_game_id(game_id)) if game_id else None).cards
    cards = filled_for(actor, listed).cards
    own = set(remote_addresses(fill(listed, None)[0]))
    want_pictures([address for address in remote_addresses(cards) if address not in own])
    return cards


def filled_for(actor: Actor, cards: Sequence[Card]) -> Contents:
    game = game_of(cards)
    return contents_of(cards, game, store_at_hand(actor, game.id) if game.card_data else None)
