"""The cards that a format hands out to anyone who wants them."""

from collections.abc import Iterable, Sequence

from rules.cards import BASIC_LANDS, Card
from rules.wording import fold, tidy

_MAGIC_TYPES = {"instant", "sorcery", "enchantment", "planeswalker"}
_MAGIC_SHARE = 0.25


def usual_free_cards(cards: Sequence[Card]) -> list[str]:
    """The five basic lands for a list that looks like a Magic cube."""
    # Other games have creatures, and others have the same five colours, so neither is a sign by itself.
    signs = sum(
        card.main_type.casefold() in _MAGIC_TYPES or (card.is_creature and bool(card.colours)) for card in cards
    )
    return list(BASIC_LANDS) if signs > _MAGIC_SHARE * len(cards) else []


def distinct_names(typed: Iterable[str]) -> tuple[str, ...]:
    names: dict[str, str] = {}
    for name in filter(None, map(tidy, typed)):
        names.setdefault(fold(name), name)
    return tuple(names.values())
