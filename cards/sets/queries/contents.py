"""Works out a set's cards from the owner's list, the catalogue, and what the set had before."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from django.db.models import F, OuterRef, Q, Subquery

from cards.catalogues.queries import GameCatalogues, catalogue_for, get_catalogues
from cards.models import CardSet, Catalogue
from cards.reading.filling import Matches, fill, is_whole
from cards.sets.queries.reports import all_set_options
from cards.sets.queries.sets import cards_in, index_of
from rules.cards import Card
from rules.game import Game
from stores.access import Actor


@dataclass(frozen=True)
class Contents:
    game: Game
    listed: Sequence[Card]
    cards: Sequence[Card]
    matches: Matches
    corrections: Mapping[str, str]
    edition: str
    """Of the catalogue, or empty without one."""

    @property
    def lacks_catalogue(self) -> bool:
        return bool(self.game.card_data) and not self.edition and not all(map(is_whole, self.listed))


def contents_of(
    listed: Sequence[Card],
    game: Game,
    store_id: int | None,
    old: CardSet | None = None,
    corrections: Mapping[str, str | None] | None = None,
) -> Contents:
    """Fills a list in. It may load a catalogue, so call it outside a transaction. A correction of None is undone."""
    listed = game.adopt(listed)
    written = {card.name for card in listed}
    chosen = {**(old.corrections if old and old.game_id == game.id else {}), **(corrections or {})}
    chosen = {name: meant for name, meant in chosen.items() if meant is not None and name in written}
    catalogue = catalogue_for(game.id, store_id) if game.card_data and not all(map(is_whole, listed)) else None
    before = dict(index_of(old.cards_id).by_name) if old else {}
    meant = {**matches_of(old).renamed, **old.corrections} if old else {}
    before |= {written: before[name] for written, name in meant.items() if name in before}
    # Before and after, as filling may respell a name.
    cards, matches = fill(_with_uploads(listed, before), index_of(catalogue.key).names if catalogue else None, chosen)
    cards = _with_uploads(cards, before)
    options = cards_in(old.cards_id)[0].attributes if old else {}
    for column in (option.column for option in all_set_options().values()):
        if options.get(column) and not cards[0].attributes.get(column):
            cards = [with_attribute(card, column, options[column]) for card in cards]
    return Contents(game, listed, cards, matches, chosen, catalogue.edition if catalogue else "")


def with_attribute(card: Card, column: str, value: str) -> Card:
    return replace(card, attributes={**card.attributes, column: value})


def _with_uploads(cards: Sequence[Card], before: Mapping[str, Card]) -> list[Card]:
    uploads = {name: card.image for name, card in before.items() if card.image.startswith("/")}
    return [replace(card, image=uploads[card.name]) if card.name in uploads else card for card in cards]


def changes_between(before: Sequence[Card], after: Sequence[Card]) -> dict[str, list[str]]:
    old = {card.name: card for card in before}
    return {
        "added": [card.name for card in after if card.name not in old],
        "removed": sorted(old.keys() - {card.name for card in after}),
        "changed": [card.name for card in after if old.get(card.name, card) != card],
    }


@dataclass(frozen=True)
class Source:
    """What staff see of the catalogue that fills a set in."""

    card_set: CardSet
    catalogues: GameCatalogues

    @property
    def matches(self) -> Matches:
        return matches_of(self.card_set)

    @property
    def corrections(self) -> list[tuple[str, str]]:
        return sorted(self.card_set.corrections.items())

    @property
    def arriving(self) -> Catalogue | None:
        return next((row for row in self.catalogues.rows if row.is_busy and self.card_set.is_incomplete), None)

    @property
    def is_filling(self) -> bool:
        used = self.catalogues.in_use
        return bool(used and self.card_set.is_incomplete and used.edition != self.card_set.edition)

    @property
    def is_busy(self) -> bool:
        return bool(self.arriving) or self.is_filling


def source_of(actor: Actor, slug: str, card_set: CardSet) -> Source | None:
    """Returns None if there is nothing to fill in, or no catalogue to be had."""
    if not card_set.game_type.card_data or all(map(is_whole, cards_in(card_set.listed_id or card_set.cards_id))):
        return None
    return Source(card_set, get_catalogues(actor, slug, card_set.game_id))


def matches_of(card_set: CardSet) -> Matches:
    """Reads what a set stored as lists of pairs, since PostgreSQL reorders an object's keys."""
    stored = card_set.matches
    return Matches(stored.get("filled", 0), dict(stored.get("unmatched", ())), dict(stored.get("renamed", ())))


def sets_to_fill(now: datetime) -> Iterable[int]:
    """Returns the sets with cards still to find, whose store has a catalogue that they have not yet met."""
    usable = Catalogue.objects.filter(Q(store=OuterRef("store")) | Q(store=None), game_id=OuterRef("game_id"))
    in_use = usable.exclude(edition="").order_by(F("store").asc(nulls_last=True)).values("edition")[:1]
    waiting = CardSet.objects.filter(is_incomplete=True).alias(newest=Subquery(in_use))
    return waiting.filter(newest__isnull=False).exclude(edition=F("newest")).values_list("pk", flat=True)
