"""Games with no event: against a friend by link, or against the bot."""

import secrets
from dataclasses import dataclass
from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.urls import reverse
from django.utils import timezone

from cards.queries.decks import cards_id_of, get_own_deck, sheet_of
from cards.queries.reports import recall_of, unplayable_among
from cards.queries.sets import cards_in, cards_named, starter_set
from games.models import CasualGame
from games.queries.casual import SMALLEST_DECK, USUAL_DECK, casual_topic, get_casual, ready_made_deck
from games.services.games import GamePlan, open_game
from rooms.live import notify
from rooms.models import Seat
from rooms.registry import Link
from rules.cards import Card
from rules.dice import Dice
from stores.access import Actor
from stores.errors import Invalid, Refused
from stores.models import Player
from stores.services.players import guest_called
from stores.validation import clean_player_name

_MOST_A_DAY = 2000  # anyone can open one, so their number is capped


@dataclass(frozen=True)
class Seated:
    game: CasualGame
    player: Player
    secret: str | None
    """Of the player's new private link. None if they came with one that stays good."""


@transaction.atomic
def open_casual(
    actor: Actor, name: str, deck: UUID | None = None, against_bot: bool = False, secret: str = ""
) -> Seated:
    """Without a saved deck, the player gets one made of starter cards."""
    if CasualGame.objects.filter(created_at__gt=timezone.now() - timedelta(days=1)).count() >= _MOST_A_DAY:
        raise Refused("Many games have been opened here today. Try again tomorrow.")
    cards_id, cards = _deck(actor, deck, starter_set().cards_id, USUAL_DECK)
    host, new_secret = guest_called(clean_player_name(name), actor, None, secret)
    names = [card.name for card in cards]
    game = CasualGame.objects.create(code=secrets.token_hex(6), host=host, cards_id=cards_id, deck=names)
    if against_bot:
        _begin(game, None, _deck(actor, None, cards_id, len(cards))[1])
    return Seated(game, host, new_secret)


@transaction.atomic
def join_casual(actor: Actor, code: str, name: str, deck: UUID | None = None, secret: str = "") -> Seated:
    game = get_casual(code, CasualGame.objects.select_for_update(no_key=True))
    player, new_secret = guest_called(clean_player_name(name), actor, None, secret)
    if game.room and game.room.seats.filter(player=player).exists():
        return Seated(game, player, new_secret)
    if game.room:
        raise Refused("Someone has already taken that seat.")
    if player == game.host:
        raise Invalid("name", "That is the host's name on this device. Type another.")
    cards_id, cards = _deck(actor, deck, game.cards_id, len(game.deck))
    if recall_of(cards_id) != recall_of(game.cards_id):
        raise Invalid("deck", "Recall means something else on the host's cards. Choose a deck from the same set.")
    _begin(game, player, cards)
    notify([casual_topic(game)], 1)
    return Seated(game, player, new_secret)


def _deck(actor: Actor, deck_id: UUID | None, cards_id: str, size: int) -> tuple[str, list[Card]]:
    if deck_id is None:
        return cards_id, ready_made_deck(cards_in(cards_id), size, Dice(secrets.token_hex(16)))
    saved = get_own_deck(actor, deck_id)
    cards = sheet_of(saved).main
    if len(cards) < SMALLEST_DECK:
        raise Invalid("deck", f"A game needs a deck of at least {SMALLEST_DECK} cards, and that one has {len(cards)}.")
    if found := unplayable_among(cards):
        raise Invalid("deck", str(found[0]))
    return cards_id_of(saved), cards


def _begin(game: CasualGame, guest: Player | None, guests_deck: list[Card]) -> None:
    decks = [cards_named(game.cards_id, game.deck), guests_deck]
    # Running out of cards wins, which must not reward bringing a tiny deck.
    is_small = min(map(len, decks)) < USUAL_DECK
    plan = GamePlan(
        [game.host, guest], decks, recall_of(game.cards_id), secrets.token_hex(32), game.scope, skip_empty_draw=is_small
    )
    game.room = open_game(plan)
    game.save()


@dataclass(frozen=True)
class CasualAsParent:
    id: int

    def lock(self) -> None:
        CasualGame.objects.select_for_update(no_key=True).filter(pk=self.id).first()

    def link(self, actor: Actor) -> Link:
        return Link("your games", reverse("new-game"), CasualGame.objects.get(pk=self.id).code)

    def runner(self, actor: Actor) -> Actor | None:
        return None

    def is_over(self) -> bool:
        return CasualGame.objects.filter(pk=self.id, room__ended_at__isnull=False).exists()

    def new_link(self, actor: Actor, seat: Seat) -> str:
        raise Refused("Nobody runs a casual game, so its seats cannot be moved.")
