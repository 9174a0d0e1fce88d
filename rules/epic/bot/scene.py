"""A view as the bot reads it, and what things in it are worth. A point is about a point of attack or defense."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from rules.cards import Card
from rules.epic.play.library import MINION_CARDS
from rules.epic.text.compiler import Compiled, compile_card
from rules.epic.text.parts import Selector, Trait
from rules.machine import View

WIN = 1000.0
_KEYWORD_WORTH = {"flying": 3, "unblockable": 3, "invulnerable": 4, "elusive": 1.5, "piety": 2, "trample": 1}
_MINION_CARDS = {card.name: card for card in MINION_CARDS}


class Item(NamedTuple):
    """A creature, a card in another zone, or a player."""

    ref: str
    seat: int
    zone: str
    card: Compiled | None = None
    attack: int = 0
    defense: int = 0
    damage: int = 0
    keywords: frozenset[str] = frozenset()
    states: frozenset[str] = frozenset()

    @property
    def worth(self) -> float:
        """As a creature in play."""
        printed = self.card.abilities if self.card else ()
        lasting = sum(all(each.event != "enter" for each in ability.triggers) for ability in printed)
        keywords = sum(_KEYWORD_WORTH.get(word, 0) for word in self.keywords) * min(1, self.attack / 5)
        return 1 + self.attack + 0.7 * self.defense + keywords + 2 * lasting


def card_item(ref: str, seat: int, zone: str, card: Compiled) -> Item:
    return Item(ref, seat, zone, card, card.attack, card.defense, 0, card.keywords)


class Scene:
    def __init__(self, view: View, cards: Sequence[Card]) -> None:
        self.facts, self.seats, self.me = view.facts, view.facts["seats"], view.facts["reader"]
        self._zones, self._cards = view.zones, cards
        self.is_my_turn: bool = self.seats[self.me]["has_turn"]
        self.players = [Item(f"seat:{n}", n, "players") for n, seat in enumerate(self.seats) if not seat["is_out"]]
        self.creatures = [self._creature(n, each) for n, seat in enumerate(self.seats) for each in seat["creatures"]]
        self.hand = self._items("hand", self.me, view.zones["hand"], self.facts["hand_refs"])

    def _creature(self, seat: int, state: Mapping[str, Any]) -> Item:
        place = state["card"]
        card = _MINION_CARDS[state["name"]] if place is None else self._cards[self._zones[f"play:{seat}"][place]]
        states = {state["position"], state["role"], "arriving" * state["is_arriving"], "minion" * (place is None)}
        states |= {"damaged" * bool(state["damage"]), "attacking_or_blocking" * bool(state["role"])}
        keywords = frozenset(word.casefold() for word in state["keywords"])
        stats = state["attack"], state["defense"], state["damage"]
        return Item(state["ref"], seat, "creatures", compile_card(card), *stats, keywords, frozenset(states))

    def _items(self, zone: str, seat: int, ids: Sequence[int], refs: Sequence[str]) -> list[Item]:
        return [card_item(ref, seat, zone, compile_card(self._cards[n])) for ref, n in zip(refs, ids, strict=True)]

    def among(self, zone: str) -> list[Item]:
        if zone == "discard":
            piles = enumerate(self.facts["discard_refs"])
            return [item for n, refs in piles for item in self._items(zone, n, self._zones[f"discard:{n}"], refs)]
        if zone == "shown":
            return self._items(zone, self.me, self._zones["shown"], self.facts["shown_refs"])
        zones = {"creatures": self.creatures, "players": self.players, "hand": self.hand}
        return self.creatures + self.players if zone == "both" else zones.get(zone, [])

    def item(self, ref: str) -> Item:
        return next(
            item for zone in ("both", "hand", "shown", "discard") for item in self.among(zone) if item.ref == ref
        )

    def source(self) -> Compiled | None:
        return next((compile_card(self._cards[card]) for card in self._zones["source"]), None)

    def side(self, seat: int) -> int:
        """1 for the bot's own team, else -1."""
        return 1 if self.seats[seat]["team"] == self.seats[self.me]["team"] else -1

    def health_change(self, seat: int, change: float) -> float:
        """Health counts for more as it runs low."""
        before = self.seats[seat]["health"]
        after = before + change
        return self.side(seat) * (-WIN if after <= 0 else 5.5 * (after**0.5 - before**0.5))

    def fighting(self, role: str) -> list[Item]:
        return [creature for creature in self.creatures if role in creature.states]

    def matching(self, selector: Selector, this: Item) -> list[Item]:
        """A guess: traits that a view does not show are taken to hold."""
        whose = selector.whose and selector.whose.how
        return [
            item
            for item in self.among(selector.among)
            if (whose != "you" or item.seat == self.me)
            and (whose in (None, "you", "each") or (self.side(item.seat) < 0) != (selector.among == "hand"))
            and (selector.how != "target" or "elusive" not in item.keywords or item.zone != "creatures")
            and all(self._has(item, trait, this) != trait.negated for trait in selector.traits)
        ]

    def _has(self, item: Item, trait: Trait, this: Item) -> bool:
        kind, card = trait.kind, item.card
        if kind == "enemy":
            return self.side(item.seat) < 0
        if card is None:
            return not trait.negated
        if kind in ("most", "least"):
            excess: int = getattr(item, trait.word) - trait.number
            return excess <= 0 if kind == "most" else excess >= 0
        known = {
            "creature": card.is_creature,
            "class": trait.word in card.classes,
            "faction": trait.word == card.faction,
            "cost": trait.number == card.cost,
            "keyword": trait.word in item.keywords,
            "other": item.ref != this.ref,
            "attacking_alone": "attacking" in item.states and len(self.fighting("attacking")) == 1,
        }
        return known.get(kind, kind in item.states)
