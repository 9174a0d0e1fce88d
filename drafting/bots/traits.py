"""What a card shows of its own power. Each measure is relative to its list, so that it suits any game."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from drafting.bots.ratings import normal_scores, number_in, ratings_of
from rules.cards import Card

Floats = NDArray[np.float64]

_CHEAP, _TOP_COST = 2, 6
_MOST_ABILITIES = 3
_LARGEST_SET = 350
_FEW = 0.15
_RARITIES = {
    **dict.fromkeys(("uncommon", "u"), 0.5),
    **dict.fromkeys(("rare", "r", "special"), 1.0),
    **dict.fromkeys(("mythic", "mythic rare", "m", "legendary", "majestic", "super rare", "super_rare", "sr"), 1.4),
}
_REMOVAL = re.compile(
    r"\b(?:destroy|exile|banish|break|defeat) (?:up to \w+ )?(?:another |other )?(?:target|all|each|chosen)\b"
    r"(?![^.]*\b(?:graveyard|discard pile|you control)\b)"
    r"|\bdamage (?:equal [^.]{0,40})?to (?:any target|(?:up to \w+ |another )?(?:target|each|chosen) (?!opp|player))"
    r"|\bgets? -\w+/-[1-9x]",
    re.I,
)
_TOKENS = re.compile(r"\b(?:creates?|put)\b[^.]*\btokens?\b", re.I)
_EVASION = re.compile(r"\b(?:flying|airborne|evasive)\b", re.I)


def traits_of(cards: Sequence[Card]) -> dict[str, Floats]:
    spell = _floats([not card.is_resource for card in cards])
    factions = _floats([len(card.factions) for card in cards])
    # A name that the catalogue lacks has no faction either, but says nothing by that.
    is_described = _floats([bool(card.type or card.text) or card.cost is not None for card in cards])
    neutral = (factions == 0) * spell * is_described * (factions * spell).any()
    rarity = _floats([_rarity(card) for card in cards]) * spell
    ratings, cube = ratings_of(cards), float(_is_cube(cards))
    rating, unrated = _floats(ratings), _floats([each is None for each in ratings])
    texts = [f"{card.text}\n{card.discard_pile_text}".strip() for card in cards]
    is_known = _floats([card.is_text_known for card in cards])
    popularity = -_floats(normal_scores([number_in(card, "popularity_rank") for card in cards])) * spell
    cost = _floats(normal_scores(list(map(cost_of, cards))))
    cheap = _floats([card.cost is not None and card.cost <= _CHEAP for card in cards]) * spell
    removal, tokens, evasion = (
        _centred([bool(words.search(text)) for text in texts], is_known) * spell
        for words in (_REMOVAL, _TOKENS, _EVASION)
    )
    return {
        "rating": rating,
        "rating in a cube": rating * cube,
        # A set's few cards without a win rate are those that nobody plays. A cube's are merely new.
        "left unrated": unrated * spell * (1 - cube) * (unrated.sum() < _FEW * len(cards)),
        "popularity": popularity,
        "popularity in a cube": popularity * cube,
        "rarity": rarity,
        "rarity in a cube": rarity * cube,
        "resource": 1 - spell,
        "basic resource": _floats([card.is_resource and card.copy_limit(1) is None for card in cards]),
        "several factions": (factions > 1) * spell,
        "rare of several factions": (factions > 1) * rarity,
        "no faction": neutral,
        "no faction in a cube": neutral * cube,
        "cost": cost,
        "cheap": cheap,
        # A set's cheap instants are mostly tricks. A cube's are its best answers.
        "cheap instant in a cube": cheap * _of_type(cards, "instant") * cube,
        "planeswalker": _of_type(cards, "planeswalker"),
        "creature": _floats([card.is_creature for card in cards]),
        "body for its cost": _bodies(cards),
        "abilities": _centred([min(len(text.splitlines()), _MOST_ABILITIES) for text in texts], is_known),
        "removal": removal,
        "removal for its cost in a cube": -removal * cost * cube,
        "tokens": tokens,
        "evasion": evasion,
    }


def cost_of(card: Card) -> int | None:
    return None if card.cost is None or card.is_resource else min(max(card.cost, 0), _TOP_COST)


def _of_type(cards: Sequence[Card], kind: str) -> Floats:
    return _floats([card.main_type.casefold() == kind for card in cards])


def _rarity(card: Card) -> float:
    return 1.0 if card.one_copy else _RARITIES.get(card.attributes.get("rarity", "").casefold(), 0.0)


def _is_cube(cards: Sequence[Card]) -> bool:
    """Says whether the cards were chosen from many sets, so that a common is there because it is good."""
    sets = Counter(code for card in cards for code in card.attributes.get("set", "").split("|") if code)
    return 2 * max(sets.values()) < len(cards) if sets else len(cards) > _LARGEST_SET


def _bodies(cards: Sequence[Card]) -> Floats:
    by_cost: defaultdict[int | None, dict[int, int]] = defaultdict(dict)
    for at, card in enumerate(cards):
        if card.attack is not None and card.defense is not None:
            by_cost[card.cost][at] = card.attack + card.defense
    bodies = np.zeros(len(cards))
    for peers in by_cost.values():
        bodies[list(peers)] = normal_scores(list(peers.values()))
    return bodies


def _floats(values: Sequence[float | None]) -> Floats:
    return np.array([value or 0 for value in values], dtype=float)


def _centred(values: Sequence[float], is_known: Floats) -> Floats:
    """Counts a card whose text is not known as an average one."""
    numbers = _floats(values) * is_known
    return np.asarray((numbers - numbers.sum() / max(is_known.sum(), 1)) * is_known)
