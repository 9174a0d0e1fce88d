"""Magic's card class, which reads colours, type lines and basic lands."""

import re
from collections.abc import Set
from dataclasses import replace
from functools import cached_property
from typing import Self

from rules.cards import Card, Face, Printing, Symbol
from rules.games.magic.overrides import playing_colours, with_real_changes
from rules.games.magic.symbols import braced_cost, braced_line, symbol_of
from rules.wording import listing

COLOURS = {"W": "White", "U": "Blue", "B": "Black", "R": "Red", "G": "Green"}
_LETTERS = {name: letter for letter, name in COLOURS.items()}
_MANA = {letter: name.lower() for letter, name in COLOURS.items()} | {"C": "colourless"}
_SUPERTYPES = {"basic", "kindred", "legendary", "snow", "tribal"}
_GOLD = "Multicolour"
_CATEGORIES = {"C": "Colourless", "COLORLESS": "Colourless", "L": "Land"} | dict.fromkeys(
    ("M", "MULTI", "MULTICOLOR", "MULTICOLORED", "MULTICOLOURED"), _GOLD
)
_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_LIMITS = {"any number of": None} | {word: number for number, word in enumerate(_NUMBERS.split())}
_OWN_LIMIT = re.compile(
    rf"deck can (?:have|contain) (?:up to |only )?({'|'.join(_LIMITS)}) (?:cards? named|cop(?:y|ies) of this)", re.I
)
_ON_DECK_BUILDING = re.compile(
    r"\b(?:a|your) (?:starting |commander )?deck (?:can|may|must)\b|\bdeck(?: construction|[ -]?building| size)", re.I
)
_TURNED_OVER = ("transform", "modal_dfc", "flip")
_REMINDER = re.compile(r" ?\([^()]*\)")
_BASIC_NAME = re.compile(r"(?:snow.covered )?(?:plains|island|swamp|mountain|forest|wastes)", re.I)

DASH = r"\s*[-–—]\s*"

BASIC_LANDS = tuple(
    Card(name, letter, type="Basic Land")
    for name, letter in zip(("Plains", "Island", "Swamp", "Mountain", "Forest"), COLOURS, strict=True)
)


class MagicCard(Card):
    faction_colours = {"white": "ivory", "blue": "water", "black": "swamp", "green": "forest"}
    stat_words = {"attack": "Power", "defense": "Toughness", "loyalty": "Loyalty", "battle_defense": "Defense"}
    cost_range = (1, 6)
    resources_title = "Lands"

    @property
    def cost_symbols(self) -> str:
        return braced_cost(self.attributes.get("mana_cost", ""))

    @property
    def corner(self) -> str:
        if self.faces:
            return self.faces[0].stats
        numbers = (self.attack, "attack"), (self.defense, "defense")
        body = [self.attributes.get(name, "") if number is None else str(number) for number, name in numbers]
        return (
            "/".join(body) if all(body) else self.attributes.get("loyalty", self.attributes.get("battle_defense", ""))
        )

    @property
    def frame(self) -> str:
        if self.is_resource:
            return "land"
        if self._is_gold:
            coloured = [each for each in self.mana_symbols if not COLOURS.keys().isdisjoint(each)]
            is_hybrid = coloured and all(len(COLOURS.keys() & set(each)) == 2 for each in coloured)
            return "" if len(self.factions) == 2 and (is_hybrid or self.is_split) else "gold"
        if self.has_colours:
            return ""
        return "artifact" if "artifact" in self.types else "" if self.factions else "colourless"

    @property
    def emblems(self) -> list[str]:
        if self.is_resource:
            return colour_words(self.colour_identity)
        return [] if self._is_gold and not self.has_colours else super().emblems

    @property
    def _is_gold(self) -> bool:
        return len(self.factions) > 1 or self.faction_key in ("multicolour", "gold", "hybrid")

    @property
    def faction_order(self) -> tuple[object, ...]:
        places = tuple(at for at, name in enumerate(COLOURS.values()) if name in self.faction_names)
        return (not self.faction, not places, len(places), places, self.faction_key)

    @property
    def faction_column(self) -> tuple[tuple[object, ...], str]:
        if self._is_gold:
            return (False, False, 2), "Gold"
        if not self.factions and (self.faction or self.cost is not None):
            return (False, True), "Colourless"
        return super().faction_column

    @cached_property
    def is_resource(self) -> bool:
        return self.main_type.casefold() == "land"

    @property
    def has_colours(self) -> bool:
        return any(name in _LETTERS for name in self.faction_names)

    @property
    def faction_title(self) -> str:
        return listing(self.faction_names).capitalize() if self.faction_names else ""

    @cached_property
    def faction_names(self) -> list[str]:
        """Reads "WU", "{W}{U}" and "White, Blue" alike. Anything else, such as "Gold", stays as it is."""
        words = re.findall(r"\w+", self.faction.upper() if self.faction.islower() else self.faction)
        letters = set("".join(_LETTERS.get(word.title(), word) for word in words))
        if letters != {"C"} and letters <= {*COLOURS, "C"}:
            return [name for letter, name in COLOURS.items() if letter in letters]
        return [_CATEGORIES.get(self.faction.strip("{}").upper(), self.faction)]

    @cached_property
    def main_type(self) -> str:
        """Gives "Creature" for "Legendary Artifact Creature - Golem"."""
        words = Card(self.name, type=self.type).main_type.split()
        deciding = [word for word in words if word.casefold() in ("creature", "land")]
        return " ".join(deciding[-1:] or [word for word in words if word.casefold() not in _SUPERTYPES] or words)

    @cached_property
    def front(self) -> Face:
        """Returns the face that counts while it is in a deck."""
        if self.faces:
            return self.faces[0]
        name, kind = (both.partition(" // ")[0] for both in (self.name, self.type))
        return Face(name, f"{kind} {self.subtype}".strip(), self.attributes.get("mana_cost", ""), self.text)

    @cached_property
    def types(self) -> frozenset[str]:
        """Returns the words of its type line in lower case. A split card has those of both halves."""
        return frozenset(re.findall(r"[\w']+", (self.type if self.is_split else self.front.type).casefold()))

    @property
    def is_split(self) -> bool:
        return self.attributes.get("layout") in ("split", "aftermath")

    @property
    def has_aftermath(self) -> bool:
        is_said = any(face.text.startswith("Aftermath") for face in self.faces)
        return self.attributes.get("layout") == "aftermath" or (self.is_split and is_said)

    @property
    def table_name(self) -> str:
        if self.faces and (self.is_split or self.attributes.get("layout") == "adventure"):
            return " // ".join(face.name for face in self.faces)  # a cube may list it by its first half
        return self.front.name if self.attributes.get("layout") in _TURNED_OVER else self.name

    @property
    def mana_symbols(self) -> list[str]:
        cost = self.attributes.get("mana_cost", "") if self.is_split else self.front.cost
        return re.findall(r"\{([^{}]+)\}", cost)

    @cached_property
    def needs(self) -> list[frozenset[str]]:
        """Reads the mana cost. Without a coloured symbol there, the list's colours say where the card belongs."""
        coloured = [parts for symbol in self.mana_symbols if _MANA.keys() & (parts := set(symbol.split("/")))]
        if not coloured:
            return super().needs
        return [frozenset(_MANA[part] for part in parts if part in _MANA) for parts in coloured if "P" not in parts]

    @cached_property
    def abilities(self) -> list[str]:
        """Returns the lines of its front's text, without reminders."""
        return _REMINDER.sub("", self.front.text).splitlines()

    @cached_property
    def colour_identity(self) -> frozenset[str]:
        """Returns its letters. For a list that does not give them, they follow from its colours and mana symbols."""
        symbols = re.findall(r"\{([^{}]+)\}", self.attributes.get("mana_cost", "") + _REMINDER.sub("", self.text))
        letters = [*symbols, *(_LETTERS.get(name, "") for name in self.faction_names)]
        return frozenset(self.attributes.get("color_identity") or "".join(letters)).intersection(COLOURS)

    def in_printing(self, printing: Printing) -> Self:
        card = super().in_printing(printing)
        # Scryfall keeps a printing's back at the address of its front, but for one word.
        if self.attributes.get("layout") in ("transform", "modal_dfc") and self.faces[1:] and "/front/" in card.image:
            back = self.faces[1]._replace(image=card.image.replace("/front/", "/back/"))
            return replace(card, faces=(self.faces[0], back))
        return card

    def overridden_by(self, own: Card) -> Self:
        magic = as_magic(own)
        letters = "".join(_LETTERS[name] for name in magic.faction_names) if magic.has_colours else None
        card = super().overridden_by(with_real_changes(own, self))
        colours = playing_colours(replace(card, faction=self.faction), own, letters)
        made = {"color_identity": colours} if card.is_resource and letters else {}  # as owners do for fetch lands
        return replace(card, faction=colours, attributes={**card.attributes, **made})

    def copy_limit(self, usual: int) -> int | None:
        if self.types >= {"basic", "land"} or _BASIC_NAME.fullmatch(self.name):
            return None
        return _LIMITS[own[1].lower()] if (own := _OWN_LIMIT.search(self.text)) else usual

    @cached_property
    def unread_rule(self) -> str:
        # What a companion or a commander asks counts only in that role, so the rules for those roles read it.
        lines = (line for line in self.abilities if not line.startswith(("Companion", "Rulebreaker")))
        return next((line for line in lines if _ON_DECK_BUILDING.search(line) and not _OWN_LIMIT.search(line)), "")

    def symbol(self, name: str) -> Symbol | None:
        return symbol_of(name)

    def with_braces(self, line: str) -> str:
        return braced_line(line)


def as_magic(card: Card) -> MagicCard:
    """Reads a card as Magic's, since a format can be used with any game's cards."""
    return card if isinstance(card, MagicCard) else MagicCard.of(card)


def colour_words(letters: Set[str]) -> list[str]:
    return [name.lower() for letter, name in COLOURS.items() if letter in letters]
