"""Suggests a deck from a pool, or finishes the one that a player began."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations, cycle, islice

from drafting.bots.taste import FACTIONS_IN_A_DECK
from drafting.bots.yardstick import Yardstick, cost_of
from drafting.formats.format import Format
from rules.cards import Card, count_factions
from rules.games import free_card, game_of

_OWN_CHOICE = 100.0
"""More than any other merit, so a card that the player left out only ever fills a gap."""
_FACTIONS_TO_TRY = 6
_OFF_FACTION = 1.0
"""The whole range of strength, so a card from a third faction only ever fills a gap."""
_COST_PULL = 0.5


def suggest_deck(pool: Sequence[Card], draft_format: Format) -> list[str]:
    """Suggests the smallest legal deck, since more cards only dilute the best, or the whole pool if none is legal."""
    return finish_deck([], pool, draft_format)


def finish_deck(work: Sequence[Card], rest: Sequence[Card], draft_format: Format) -> list[str]:
    """Makes a playable deck that keeps as much of `work` as it can. `rest` is the remainder of the pool."""
    free = [free_card(name, game_of([*rest, *work])) for name in draft_format.free_cards]
    size = draft_format.smallest_deck(sum(card.name not in draft_format.free_cards for card in work) + len(rest))
    is_legal = len(work) == size or (len(work) > size and not draft_format.exact_deck)
    game = game_of(basics := [card for card in free if card.is_resource])
    if game.resources:
        work, rest = game.adopt(work), game.adopt(rest)
        is_done = is_legal and game.resources.suffice(work)
        deck = list(work) if is_done else game.resources.add(work, rest, basics, size, _best)
    elif is_legal:
        deck = list(work)
    else:
        deck = _best(work, rest, size)
        deck += islice(cycle(free), size - len(deck))
    return [card.name for card in deck]


def _best(own: Sequence[Card], others: Sequence[Card], size: int, resources: Sequence[Card] = ()) -> list[Card]:
    """Picks the best `size` cards, the player's `own` first. Their `resources` show the factions that they want."""
    pool = [*own, *others]
    if len(pool) <= size:
        return pool
    yardstick = Yardstick(pool)
    strengths = [yardstick.strength(card) + _OWN_CHOICE * (at < len(own)) for at, card in enumerate(pool)]
    merits = _merits_in_best_factions(pool, strengths, size, count_factions(resources))
    left, costs = dict(enumerate(pool)), Counter[int]()
    for _ in range(size):
        chosen = left.pop(max(left, key=lambda at: merits[at] + _COST_PULL * yardstick.cost_gap(pool[at], costs)))
        if (cost := cost_of(chosen)) is not None:
            costs[cost] += 1
    return [card for at, card in enumerate(pool) if at not in left]


def _merits_in_best_factions(
    pool: Sequence[Card], strengths: Sequence[float], size: int, resources: Counter[str]
) -> list[float]:
    """Returns what each card is worth to a deck of the factions that make the strongest one."""
    rated = list(zip(strengths, (card.factions for card in pool), strict=True))
    commonest = [faction for faction, _ in count_factions(pool).most_common(_FACTIONS_TO_TRY)]

    def merits(played: Sequence[str]) -> list[float]:
        return [strength - _OFF_FACTION * len(factions.difference(played)) for strength, factions in rated]

    def worth(played: Sequence[str]) -> float:
        return sum(sorted(merits(played), reverse=True)[:size]) + sum(resources[faction] for faction in played)

    played = max(combinations(commonest, min(FACTIONS_IN_A_DECK, len(commonest))), key=worth)
    # Gaps are filled from one further faction, and not with a card from each.
    splashed = max(((*played, faction) for faction in commonest if faction not in played), key=worth, default=played)
    return [
        merit - _OFF_FACTION * len(factions.difference(splashed))
        for merit, (_, factions) in zip(merits(played), rated, strict=True)
    ]
