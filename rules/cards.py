"""What is printed on a card, for any game."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import Any, ClassVar, NamedTuple, Self

_SUBTYPES_OR_BACK_FACE = re.compile(r" - |[–—]|//")
_NEUTRAL = {"", "neutral", "none", "c", "colorless", "colourless", "gray", "grey"}


class Printing(NamedTuple):
    set: str
    """The set's code, in capitals."""
    number: str
    rarity: str = ""
    image: str = ""


class Face(NamedTuple):
    """One side or half of a card that has several."""

    name: str
    type: str = ""
    cost: str = ""
    text: str = ""
    stats: str = ""
    """As printed, such as "2/3"."""
    image: str = ""


class Symbol(NamedTuple):
    """A sign in a cost or a text. With neither an icon nor letters, its words are shown."""

    words: str
    icon: str = ""
    letters: str = ""
    colour: str = "grey"
    shape: str = "pip"
    """A "pip", a "coin", or a "badge" for what starts a line."""
    half: "Symbol | None" = None
    """What may be paid instead, which shares its disc."""


@dataclass(frozen=True)
class Card:
    """A printed card. A game whose cards are read in their own way has a subclass, which is its `Game.card_type`."""

    name: str
    faction: str = ""
    cost: int | None = None
    type: str = ""
    subtype: str = ""
    attack: int | None = None
    defense: int | None = None
    text: str = ""
    discard_pile_text: str = ""
    one_copy: bool = False
    """Marked so that a triple draft uses one copy, however many boxes there are."""
    copies: int = 1
    """How many are in one box."""
    attributes: Mapping[str, str] = field(default_factory=dict, hash=False)
    """The card list's other columns, by heading."""
    image: str = ""
    """The address of its picture."""
    title: str = ""
    """Where the name is a title and a subtitle, the title alone. Cards that share one are copies of each other."""
    is_text_known: bool = field(default=True, compare=False)
    """False if its list had no column for text, so that an empty `text` does not mean that it has none."""
    game_id: str = "other"
    printings: Sequence[Printing] = field(default=(), hash=False)
    faces: Sequence[Face] = field(default=(), hash=False)
    codes: Sequence[str] = field(default=(), hash=False)
    """What deck lists write in place of its name, such as a set and number."""
    legalities: Mapping[str, str] = field(default_factory=dict, hash=False)
    """By format in lower case: "legal", "not_legal", "banned", "restricted" to 1 or "semi_restricted" to 2."""

    synonyms: ClassVar[Mapping[str, str]] = {}
    """The usual word for a faction or type that has two, in lower case."""
    faction_colours: ClassVar[Mapping[str, str]] = {}
    """The colour in which to draw a faction that is not named after one, by `faction_key`.

    A card of no faction is looked up by its main type.
    """
    stat_words: ClassVar[Mapping[str, str]] = {}
    """The columns that its face shows, each with the game's word. With none, it has a sword and a shield."""
    cost_range: ClassVar[tuple[int, int]] = (0, 8)
    """The costs of the first and the last pile, which also take all that are lower and higher."""
    resources_title: ClassVar[str] = "Resources"

    @classmethod
    def of(cls, card: "Card", **changes: Any) -> Self:
        """Reads another card as one of this class."""
        return cls(**{name: getattr(card, name) for name in CARD_FIELDS} | changes)

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> Self:
        lists = {key: tuple(map(make, data[key])) for key, make in _LISTS.items() if key in data}
        return cls(**{**data, **lists})

    def to_data(self) -> dict[str, Any]:
        """Returns its fields for JSON, without the empty ones that only a catalogue fills."""
        return {name: value for name in CARD_FIELDS if (value := getattr(self, name)) or name not in _CATALOGUE_FIELDS}

    def in_printing(self, printing: Printing) -> Self:
        """Returns the card with only this printing, and with its rarity and picture."""
        own = {"set": printing.set, "rarity": printing.rarity}
        attributes = {**self.attributes, **{key: value for key, value in own.items() if value}}
        return replace(self, attributes=attributes, image=printing.image or self.image, printings=(printing,))

    def overridden_by(self, own: "Card") -> Self:
        """Returns a catalogue's card with the cells that a cube's row has filled in."""
        changes = {name: value for name in _OWN_FIELDS if (value := getattr(own, name)) not in (None, "")}
        attributes = {key: value for key, value in self.attributes.items() if key not in changes} | dict(own.attributes)
        changes |= {stat: None for stat in _STATS if stat in own.attributes}  # printed as X or the like
        card = replace(self, **changes, attributes=attributes, one_copy=own.one_copy or self.one_copy)
        if not self.faces:
            return card
        front, *backs = self.faces
        body = (own.attributes.get(stat, getattr(card, stat)) for stat in _STATS[1:])
        is_resized = front.stats and not changes.keys().isdisjoint(_STATS[1:])
        front = front._replace(
            type=own.type.partition(" // ")[0] or front.type,
            cost=own.attributes.get("mana_cost", front.cost),
            text=own.text.partition("\n//\n")[0] or front.text,
            stats="/".join(str(each) for each in body if each is not None) if is_resized else front.stats,
            image=front.image and card.image,
        )
        return replace(card, faces=(front, *backs))

    @classmethod
    def word_key(cls, word: str) -> str:
        """Returns a key that is the same for every spelling of a faction or a type."""
        return cls.synonyms.get(folded := word.casefold(), folded)

    @property
    def identity(self) -> str:
        """Returns what it shares with the cards that its game counts as the same one."""
        return self.name

    @property
    def is_split(self) -> bool:
        """Says whether its faces are halves of one side, so that neither name stands for the card."""
        return False

    @property
    def table_name(self) -> str:
        """Returns its name in a virtual tabletop, which has a card's back as a card of its own."""
        return self.name

    def copy_limit(self, usual: int) -> int | None:
        """Returns how many copies a deck may have where the format allows `usual`. None is any number."""
        return usual

    @property
    def size_change(self) -> int:
        """Returns how many more cards a deck needs when this one is set apart from it."""
        return 0

    @property
    def unread_rule(self) -> str:
        """Returns a sentence of its text that speaks of deck building and that no rule understands."""
        return ""

    @property
    def is_dealt(self) -> bool:
        """Says whether the card goes into drafts."""
        return True

    @property
    def is_resource(self) -> bool:
        """Says whether it only pays for other cards, so that its cost and faction say nothing about a deck."""
        return False

    @property
    def cost_word(self) -> str:
        """Names its cost, where that is not its game's usual word."""
        return ""

    @property
    def cost_symbols(self) -> str:
        """Returns its cost as printed, where that is more than a number."""
        return ""

    @property
    def faction_title(self) -> str:
        """Returns the heading of its faction's pile."""
        return self.faction

    @property
    def faction_order(self) -> tuple[object, ...]:
        """Returns a key that sorts factions in the order that its players know."""
        return (not self.faction, len(self.factions) > 1, self.faction_key)

    @property
    def faction_column(self) -> tuple[tuple[object, ...], str]:
        """Returns the place and the heading of its column, when a pool is laid out by faction."""
        return self.faction_order, self.faction_title

    @property
    def frame(self) -> str:
        """Names the look of its frame, where that is not the colour of its faction."""
        return ""

    @property
    def emblems(self) -> list[str]:
        """Returns the keys of the factions whose signs it bears."""
        return [each for each in dict.fromkeys(map(self.word_key, self.faction_names)) if each in self.factions]

    @property
    def corner(self) -> str:
        """Returns its numbers as one box, such as "2/3", if its game prints them so."""
        return ""

    @property
    def faction_names(self) -> list[str]:
        """Returns each faction that it belongs to."""
        return [name for part in re.split(r"[|/,]", self.faction) if (name := part.strip())]

    @cached_property
    def faction_key(self) -> str:
        return self.word_key(self.faction_title)

    @cached_property  # bots ask this of every card that they see
    def factions(self) -> frozenset[str]:
        """Returns the keys of the factions that it commits its player to. A card that suits any deck has none."""
        return frozenset(map(self.word_key, self.faction_names)) - _NEUTRAL

    @cached_property
    def needs(self) -> list[frozenset[str]]:
        """Returns, for each part of its cost that takes a faction, the keys of those that will do."""
        return [frozenset([faction]) for faction in sorted(self.factions)]

    def is_payable_with(self, factions: Set[str]) -> bool:
        return not any(map(factions.isdisjoint, self.needs))

    @cached_property
    def main_type(self) -> str:
        """Returns a heading to group by: "Creature" for "Creature - Golem"."""
        return _SUBTYPES_OR_BACK_FACE.split(self.type)[0].strip()

    @cached_property
    def is_creature(self) -> bool:
        return "creature" in map(self.word_key, re.findall(r"\w+", self.type))

    def symbol(self, name: str) -> Symbol | None:
        """Says what to draw for "{name}" in its cost or text."""
        return Symbol(name, letters=name, shape="coin") if name.isdigit() else None

    def with_braces(self, line: str) -> str:
        """Puts braces around the symbols that a line of its text writes without them."""
        return line


CARD_FIELDS = tuple(each.name for each in fields(Card))
_STATS = ("cost", "attack", "defense")
_OWN_FIELDS = ("faction", "type", "subtype", "text", "discard_pile_text", "copies", "image", *_STATS)
_LISTS: Mapping[str, Callable[[Any], Any]] = {"printings": Printing._make, "faces": Face._make, "codes": str}
_CATALOGUE_FIELDS = {*_LISTS, "legalities"}


def count_factions(cards: Iterable[Card]) -> Counter[str]:
    # Sorted, because a set's order differs between runs and would break ties differently.
    return Counter(faction for card in cards for faction in sorted(card.factions))
