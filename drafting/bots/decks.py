"""Suggests a deck from a pool, or finishes the one that a player began."""

from collections.abc import Sequence
from functools import partial
from itertools import cycle, islice

from drafting.bots.selection import Strength, best_cards
from drafting.bots.taste import taste_of
from drafting.formats.format import Format
from rules.cards import Card
from rules.games import free_card, game_of


def suggest_deck(pool: Sequence[Card], draft_format: Format, strength: Strength | None = None) -> list[str]:
    """Suggests the smallest legal deck, since more cards only dilute the best, or the whole pool if none is legal."""
    return finish_deck([], pool, draft_format, strength)


def finish_deck(
    work: Sequence[Card], rest: Sequence[Card], draft_format: Format, strength: Strength | None = None
) -> list[str]:
    """Makes a playable deck that keeps as much of `work` as it can. `rest` is the remainder of the pool."""
    free = _free_cards([*rest, *work], draft_format)
    size = draft_format.smallest_deck(sum(card.name not in draft_format.free_cards for card in work) + len(rest))
    is_legal = len(work) == size or (len(work) > size and not draft_format.exact_deck)
    game = game_of(basics := [card for card in free if card.is_resource])
    best = partial(best_cards, strength or taste_of([*work, *rest]).strength, game.resources)
    if game.resources:
        work, rest = game.adopt(work), game.adopt(rest)
        is_done = is_legal and game.resources.suffice(work)
        deck = list(work) if is_done else game.resources.add(work, rest, basics, size, best)
    elif is_legal:
        deck = list(work)
    else:
        deck = best(work, rest, size)
        deck += islice(cycle(free), size - len(deck))
    return [card.name for card in deck]


def basics_for(deck: Sequence[Card], draft_format: Format) -> list[str]:
    """Returns the free resources that suit a deck, in place of any that it has."""
    game = game_of(basics := [card for card in _free_cards(deck, draft_format) if card.is_resource])
    if not game.resources:
        return []
    drafted = game.adopt(card for card in deck if card.name not in draft_format.free_cards)
    size = draft_format.smallest_deck(len(deck))
    names = [card.name for card in game.resources.free_for(drafted, basics, size, draft_format.exact_deck)]
    return sorted(names, key=list(draft_format.free_cards).index)


def _free_cards(pool: Sequence[Card], draft_format: Format) -> list[Card]:
    return [free_card(name, game_of(pool)) for name in draft_format.free_cards]
