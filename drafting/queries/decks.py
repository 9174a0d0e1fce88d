"""Reads a seat's pool and deck, for its player or for staff."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from uuid import UUID

from django.utils.translation import gettext as _

from cards.decks.queries.verdicts import CheckedDeck
from cards.sets.queries.sets import CardIndex, cards_named
from common.errors import Refused
from common.files.formulas import guarded
from drafting.bots import finish_deck, suggest_deck
from drafting.models import Draft, Pool
from drafting.queries.drafts import get_draft, seats_of
from drafting.queries.tastes import taste_for
from rooms.queries import seat_to_view
from rules.cards import Card
from rules.decks import Deck, Fault, Verdict, check_deck
from rules.game import Game
from rules.games import game_of
from stores.access import Actor


def get_pool(actor: Actor, room_id: UUID, number: int) -> Pool:
    draft = get_draft(room_id)
    seat = seat_to_view(actor, draft.room, seats_of(draft), number)
    if not hasattr(seat, "pool"):
        raise Refused(_("The picks are not over yet."))
    return seat.pool


def faces(draft: Draft, names: Iterable[str]) -> list[Card]:
    return cards_named(draft.room.cards_id, names)


def faults_in(pool: Pool, deck: Sequence[str]) -> list[Fault]:
    return check_deck(Deck(deck, pool=pool.cards), pool.draft.format.deck_rules(len(pool.cards)))


def suggestion_for(pool: Pool) -> list[str]:
    return suggest_deck(faces(pool.draft, pool.cards), pool.draft.format, taste_for(pool.draft).strength)


def made_playable(pool: Pool, work: Sequence[str]) -> list[str]:
    """Makes a player's own deck playable. One that is so already stays as it is."""
    draft, rest = pool.draft, pool.left_out_of(list(work))
    return finish_deck(faces(draft, work), faces(draft, rest), draft.format, taste_for(draft).strength)


@dataclass(frozen=True)
class Build:
    """A deck, with the rest of its pool."""

    pool: Pool
    main: list[Card]
    sideboard: list[Card]
    free_cards: list[Card]
    faults: list[Fault]
    is_submitted: bool
    """As it stands, with no change since."""

    @property
    def is_legal(self) -> bool:
        return not self.faults

    @property
    def name(self) -> str:
        return self.game.deck_name(Deck([card.name for card in self.main]), {card.name: card for card in self.main})

    @property
    def game(self) -> Game:
        """Returns the game of its free cards, which a list of no known game may borrow, or else of its other cards."""
        return game_of(self.free_cards or self.main or self.sideboard)

    @property
    def free_resources(self) -> list[Card]:
        return [card for card in self.free_cards if card.is_resource]

    @property
    def lacks_resources(self) -> bool:
        resources = self.free_resources
        return bool(resources) and not any(card in resources for card in self.main)


def build_of(pool: Pool, as_submitted: bool = False) -> Build:
    draft, deck = pool.draft, pool.deck if as_submitted and pool.deck is not None else pool.shown_deck
    return Build(
        pool,
        main=faces(draft, deck),
        sideboard=faces(draft, pool.left_out_of(deck)),
        free_cards=faces(draft, draft.format.free_cards),
        faults=faults_in(pool, deck),
        is_submitted=pool.deck is not None and Counter(deck) == Counter(pool.deck),
    )


def sheet_of(pool: Pool) -> CheckedDeck:
    """Returns the deck to export: the submitted one, or the work so far if there is none."""
    build = build_of(pool, as_submitted=True)
    main, sideboard = (sorted(card.name for card in cards) for cards in (build.main, build.sideboard))
    verdict = Verdict(len(main), len(sideboard), [], build.faults, [], [])
    index = CardIndex([*build.main, *build.sideboard], build.game)
    title = " - ".join(filter(None, (pool.draft.format.name, build.name)))
    return CheckedDeck(build.game, index, Deck(main, sideboard), verdict, title)


def deck_text(pool: Pool) -> str:
    """Writes the submitted deck, or the work so far if there is none, with a count and a name on each line."""
    build = build_of(pool, as_submitted=True)

    def lines(cards: list[Card]) -> list[str]:
        return [f"{copies} {name}" for name, copies in sorted(Counter(card.name for card in cards).items())]

    sideboard = ["", "Sideboard", *lines(build.sideboard)] if build.sideboard else []
    return guarded("\n".join([*lines(build.main), *sideboard, ""]))
