"""Reads a card list's ratings by their order alone, so that any scale will do."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from math import isfinite
from statistics import NormalDist

from rules.cards import Card

_COLUMNS = ("rating", "elo", "score")
_WITH_THOUSANDS = re.compile(r"[1-9]\d{0,2}(,\d{3})+(\.\d+)?")


def ratings_of(cards: Sequence[Card]) -> list[float | None]:
    """Returns normal scores from the first rating column that tells any cards apart."""
    scored = (normal_scores([number_in(card, column) for card in cards]) for column in _COLUMNS)
    return next(filter(any, scored), [None] * len(cards))


def number_in(card: Card, column: str) -> float | None:
    if not (text := card.attributes.get(column)):
        return None
    try:
        number = float(text.replace(",", "" if _WITH_THOUSANDS.fullmatch(text) else ".").removesuffix("%"))
    except ValueError:
        return None
    return number if isfinite(number) else None


def normal_scores(values: Sequence[float | None]) -> list[float | None]:
    """Puts each value where its rank would be in a standard normal distribution. Ties share their middle rank."""
    known, normal = sorted(value for value in values if value is not None), NormalDist()

    def score(value: float) -> float:
        return normal.inv_cdf((bisect_left(known, value) + bisect_right(known, value)) / (2 * len(known)))

    return [None if value is None else score(value) for value in values]
