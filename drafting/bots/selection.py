"""Selects the cards of a pool that make the best deck: two factions, and a few from a third if they are worth it."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

from rules.card_habits import Resources
from rules.cards import Card, count_factions

Strength = Callable[[Card], float]
"""Rates a card from 0 to 1. The figures below are on its scale."""

_MAIN_FACTIONS, _FACTIONS_TO_TRY = 2, 6
_OWN_CHOICE = 100.0
"""More than any other merit, so a card that the player left out only ever fills a gap."""
_ONLY_FOR_GAPS, _GAP = 1.0, 3.0
_SPLASH, _SPLASHED_CARD, _EASED_BY_A_SOURCE, _MOST_SPLASHED = 0.6, 0.15, 0.2, 3
_UNUSED_SIDE, _ABOVE_THE_CURVE = 0.05, 0.12
_THIN_SHARE = 0.2
_COST_PULL, _CREATURE_PULL, _CREATURE_SHARE = 0.8, 0.4, 0.6
_EARLY_COST, _TOP_COST = 2, 6


@dataclass(frozen=True)
class _Plan:
    main: frozenset[str]
    merits: Mapping[int, float]
    """Of the cards that it can play, by their place in the pool."""
    score: float


def best_cards(
    strength: Strength,
    resources: Resources | None,
    own: Sequence[Card],
    others: Sequence[Card],
    size: int,
    added: Sequence[Card] = (),
    sources: Sequence[Card] = (),
) -> list[Card]:
    """Selects up to `size` cards, the player's `own` first. The free resources that they `added` show the factions
    that they want, and `sources` are all the resources that the deck could have.

    A deck that resources pay for stays short rather than take a fourth faction.
    """
    pool = [*own, *others]
    worths = [strength(card) + _OWN_CHOICE * (at < len(own)) for at, card in enumerate(pool)]
    if resources:  # a game may end before there are enough of them
        worths = [
            worth - _ABOVE_THE_CURVE * min(max((card.cost or 0) - _TOP_COST, 0), 3)
            for worth, card in zip(worths, pool, strict=True)
        ]
    kept = {at: worths[at] for at in range(len(own))} if len(own) <= size else {}
    wishes = count_factions(added)
    plans = _plans(pool, worths, kept, size, [resources.gives(card) for card in sources] if resources else [])
    plan = max(plans, key=lambda plan: plan.score + sum(wishes[faction] for faction in plan.main))
    curve = resources.curve if resources else _shares(pool)
    deck = _filled(pool, plan.merits, curve, size)
    # A faction with few cards gets few resources, so it is a splash in all but name.
    solid = frozenset(faction for faction, cards in count_factions(deck).items() if cards > size * _THIN_SHARE)
    if not resources or len(solid) != 1:
        return deck
    hard = {at for at, card in enumerate(pool) if not (card.is_payable_with(solid) or _can_wait(card, solid))}
    return _filled(pool, {at: merit - _ONLY_FOR_GAPS * (at in hard) for at, merit in plan.merits.items()}, curve, size)


def _filled(
    pool: Sequence[Card], merits: Mapping[int, float], curve: Mapping[int | None, float], size: int
) -> list[Card]:
    """Takes the best cards one by one, leaning towards the costs and the creatures that the deck still lacks."""
    left, costs, creatures = dict(merits), Counter[int | None](), 0
    for count in range(min(size, len(left))):
        scores = {
            at: merit
            + _COST_PULL * (curve.get(_cost(pool[at]), 0) - costs[_cost(pool[at])] / max(count, 1))
            + _CREATURE_PULL * pool[at].is_creature * (_CREATURE_SHARE - creatures / max(count, 1))
            for at, merit in left.items()
        }
        del left[chosen := max(scores, key=scores.__getitem__)]
        costs[_cost(pool[chosen])] += 1
        creatures += pool[chosen].is_creature
    return [card for at, card in enumerate(pool) if at in merits and at not in left]


def _plans(
    pool: Sequence[Card],
    worths: Sequence[float],
    kept: Mapping[int, float],
    size: int,
    gives: Sequence[frozenset[str]],
) -> Iterator[_Plan]:
    """Yields each pair of factions, alone and with each third. `gives` has what each resource pays for."""
    payable = frozenset().union(*gives)
    held = [faction for faction, _ in count_factions(pool).most_common()]
    factions = ([faction for faction in held if faction in payable] or held)[:_FACTIONS_TO_TRY]
    for main in map(frozenset, combinations(factions, min(_MAIN_FACTIONS, len(factions)))):
        core = {
            at: worths[at] - _UNUSED_SIDE * len(card.factions - main)
            for at, card in enumerate(pool)
            if card.is_payable_with(main)
        }
        for third in (None, *(faction for faction in factions if faction not in main)):
            splashed = _splashed(pool, worths, main, third, bool(gives)) if third else {}
            anything = {} if gives else {at: worth - 2 * _ONLY_FOR_GAPS for at, worth in enumerate(worths)}
            merits = {**anything, **kept, **splashed, **core}
            duals = sum(third in given and not main.isdisjoint(given) for given in gives)
            price = max(_SPLASH - _EASED_BY_A_SOURCE * duals, _SPLASHED_CARD) if third else 0
            # The player's own cards that the factions cannot pay for stay in, and count against the plan.
            counted = [merit for at, merit in merits.items() if at in core or at in splashed or at not in kept]
            best = sorted(counted, reverse=True)[:size]
            yield _Plan(main, merits, sum(best) - _GAP * (size - len(best)) - price)


def _splashed(
    pool: Sequence[Card], worths: Sequence[float], main: frozenset[str], third: str, needs_paying: bool
) -> dict[int, float]:
    """Returns the merits of the cards that a third faction adds. Only a few that can wait for it earn a place."""
    added = [
        at for at, card in enumerate(pool) if card.is_payable_with(main | {third}) and not card.is_payable_with(main)
    ]
    easy = [at for at in added if needs_paying and _can_wait(pool[at], main)]
    earned = sorted(easy, key=lambda at: -worths[at])[:_MOST_SPLASHED]
    return {at: worths[at] - (_SPLASHED_CARD if at in earned else _ONLY_FOR_GAPS) for at in added}


def _can_wait(card: Card, main: frozenset[str]) -> bool:
    is_early_creature = card.is_creature and (card.cost or 0) <= _EARLY_COST
    return sum(map(main.isdisjoint, card.needs)) == 1 and not is_early_creature


def _cost(card: Card) -> int | None:
    return None if card.cost is None else min(card.cost, _TOP_COST)


def _shares(pool: Sequence[Card]) -> dict[int | None, float]:
    return {cost: number / len(pool) for cost, number in Counter(map(_cost, pool)).items()}
