"""The ready-made events, fitted to the cards that a store has."""

from dataclasses import replace

from cards.queries.sets import card_sets_of, cards_in
from rules.decks import DECK_FORMATS, missing_columns
from stores.errors import NotFound
from stores.models import Store
from tournaments.models import UNLISTED
from tournaments.ready_made import READY_MADE, ReadyMade

_WITHOUT_CARDS = "To have the decks checked, import the game's cards under Card sets first."


def ready_made_for(store: Store, key: str) -> ReadyMade:
    if key not in READY_MADE:
        raise NotFound("There is no such ready-made event.")
    event = READY_MADE[key]
    deck_format = DECK_FORMATS.get(event.settings["format"])
    if event.game == "Epic" or not (deck_format or key == "cube"):
        return event
    for card_set in card_sets_of(store):
        if not card_set.is_bundled and not (deck_format and missing_columns(deck_format, cards_in(card_set.cards_id))):
            return replace(event, settings={**event.settings, "card_set": card_set.pk})
    if deck_format is None:
        return event
    return replace(event, how=f"{event.how} {_WITHOUT_CARDS}", settings={**event.settings, "format": UNLISTED.id})
