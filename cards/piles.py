"""Sorts cards into piles for display."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from cards.looks import PLAIN, Artwork, look_of
from rules.cards import Card
from rules.game import Game
from rules.games import game_of


@dataclass(frozen=True)
class Pile:
    title: str
    look: Artwork
    size: int
    cards: list[tuple[Card, int]]
    """Each with its number of copies."""
    label: str = ""
    """A title that fits a narrow column."""

    @property
    def stack(self) -> list[Card]:
        """Returns every copy, from the bottom of the pile to the top."""
        return [card for card, copies in self.cards for _copy in range(copies)]


@dataclass(frozen=True)
class Grouping:
    key: Callable[[Card], tuple[object, ...]]
    """Piles are in its order."""
    title: Callable[[Card], str]
    look: Callable[[Card], Artwork] = lambda card: PLAIN
    label: Callable[[Card], str] | None = None


def _without(word: str) -> str:
    return _("No %(word)s") % {"word": _(word)}


def _cost_title(cost: int | str | None, word: str) -> str:
    return _without(word) if cost is None else f"{_(word).capitalize()} {cost}"


GROUPINGS: Mapping[str, Grouping] = {
    "faction": Grouping(
        lambda card: card.faction_order,
        lambda card: card.faction_title or _without(game_of([card]).words.faction),
        lambda card: look_of(type(card)("", card.faction)),
    ),
    "cost": Grouping(
        lambda card: (card.cost is None, card.cost or 0),
        lambda card: _cost_title(card.cost, game_of([card]).words.cost),
    ),
    "type": Grouping(
        lambda card: (not card.main_type, card.main_type.casefold()), lambda card: card.main_type or _("No type")
    ),
}


def _cost_step(card: Card) -> int | None:
    lowest, highest = card.cost_range
    return None if card.cost is None else max(lowest, min(card.cost, highest))


def _cost_label(card: Card) -> str:
    step, (lowest, highest) = _cost_step(card), card.cost_range
    return "–" if step is None else f"{step}+" if step == highest else f"0–{step}" if 0 < step == lowest else str(step)


def _faction_look(card: Card) -> Artwork:
    """Returns the look that all the cards of its column share."""
    return look_of(type(card)("", card.faction_column[1]))


def _resources_apart(grouping: Grouping) -> Grouping:
    label = grouping.label or grouping.title
    return Grouping(
        lambda card: (True,) if card.is_resource else (False, *grouping.key(card)),
        lambda card: card.resources_title if card.is_resource else grouping.title(card),
        lambda card: look_of(type(card)("", type=card.main_type)) if card.is_resource else grouping.look(card),
        lambda card: card.resources_title if card.is_resource else label(card),
    )


COLUMNS: Mapping[str, Grouping] = {
    "faction": _resources_apart(
        Grouping(
            lambda card: card.faction_column[0],
            lambda card: card.faction_column[1] or GROUPINGS["faction"].title(card),
            _faction_look,
        )
    ),
    "cost": _resources_apart(
        Grouping(
            lambda card: (card.cost is None, _cost_step(card) or 0),
            lambda card: _cost_title(None if card.cost is None else _cost_label(card), game_of([card]).words.cost),
            label=_cost_label,
        )
    ),
    "type": _resources_apart(
        replace(GROUPINGS["type"], key=lambda card: (not card.is_creature, *GROUPINGS["type"].key(card)))
    ),
}


def grouping_names(game: Game) -> dict[str, str]:
    """Gives the game's word for each way of grouping."""
    return {by: by for by in GROUPINGS} | {"faction": game.words.faction, "cost": game.words.cost}


def piles_of(cards: Iterable[Card], by: str = "faction", kept: Iterable[Card] = ()) -> list[Pile]:
    """Sorts cards into piles in a fixed order. The `kept` cards get a row even with no copies."""
    return _piled(cards, GROUPINGS[by], kept)


def columns_of(cards: Iterable[Card], by: str = "cost", kept: Iterable[Card] = ()) -> list[Pile]:
    """Lays cards out as drafters do, in a few broad piles with resources last. `kept` cards keep theirs in place."""
    return _piled(cards, COLUMNS[by], kept)


def _piled(cards: Iterable[Card], grouping: Grouping, kept: Iterable[Card]) -> list[Pile]:
    copies, grouped = Counter(cards), defaultdict(list)
    keys = {card: grouping.key(card) for card in (*copies, *kept)}
    for card in sorted(keys, key=lambda card: (keys[card], card.cost or 0, card.name)):
        grouped[keys[card]].append(card)
    return [
        Pile(
            grouping.title(pile[0]),
            grouping.look(pile[0]),
            sum(copies[card] for card in pile),
            [(card, copies[card]) for card in pile],
            (grouping.label or grouping.title)(pile[0]),
        )
        for pile in grouped.values()
    ]
