"""Pokémon's card class, its basic Energy, and what counts as a card's name."""

import re
from functools import cached_property

from rules.cards import Card, Printing, Symbol
from rules.games.pokemon.sets import label
from rules.wording import fold

POKEMON, TRAINER, ENERGY, BASIC = "Pokémon", "Trainer", "Energy", "Basic Energy"
TYPES = {
    "G": "Grass",
    "R": "Fire",
    "W": "Water",
    "L": "Lightning",
    "P": "Psychic",
    "F": "Fighting",
    "D": "Darkness",
    "M": "Metal",
    "Y": "Fairy",
}
SYMBOLS = TYPES | {"C": "Colorless", "N": "Dragon"}
BASIC_ENERGY = {
    kind: Card(f"Basic {kind} Energy", kind, type=BASIC, title=f"Basic {kind} Energy") for kind in TYPES.values()
}

MARK, ERA, DOUBT = "regulation mark", "era", "doubt"
"""Attributes. The last says why the card files cannot tell whether this print is legal."""
MODERN, OLD = "Black & White onward", "before Black & White"

_ICONS = dict(
    zip(
        SYMBOLS,
        ["leaf", "flame", "drop", "bolt", "eye", "gem", "moon", "shield", "heart", "star", "sword"],
        strict=True,
    )
)
_ENERGY_WORDS = {word.casefold(): kind for letter, kind in TYPES.items() for word in (letter, kind)} | {
    "dark": "Darkness",
    "electric": "Lightning",
    "steel": "Metal",
}
_BASIC_ENERGY = re.compile(r"(?:basic )?[{\[]?(\w+)[}\]]?(?: basic)?(?: energy)?(?: energy)?(?: ?[-(] ?basic\)?)?")
_ANY_NUMBER = re.compile(r"as many of this card in your deck as you like")
_AT_MOST = re.compile(r"can't have more than (\d{1,2}) (.+?) in your deck")
_COUNTED_BY_FORMATS = ("ace spec", "radiant pokemon", "pokemon star", "pokemon ★", "pokemon ☆", "◇")
_ON_DECKS = re.compile(
    r"\b(?:may|can|can't|cannot|must)(?: only| not)? (?:have|include|put more than) [^.]*\bin (?:your|a) deck"
    r"|\byour deck (?:may|can|can't|cannot|must)(?: only| not)? (?:have|include|contain)"
)
SHARED_LIMIT = re.compile(r"up to (\d{1,2}) basic pokemon cards in your deck with (.+?) in their names")


class PokemonCard(Card):
    synonyms = {"colourless": "colorless", "pokemon": "pokémon"}
    faction_colours = {
        "grass": "green",
        "fire": "red",
        "water": "water",
        "lightning": "yellow",
        "psychic": "purple",
        "fighting": "brown",
        "darkness": "charcoal",
        "metal": "steel",
        "fairy": "pink",
        "dragon": "gold",
    }
    stat_words = {"defense": "HP", "evolves from": "Evolves from", MARK: "Mark"}

    @property
    def identity(self) -> str:
        return self.title or self.name

    @cached_property
    def main_type(self) -> str:
        return ENERGY if self.type.endswith(ENERGY) else self.type

    @property
    def is_resource(self) -> bool:
        return self.main_type == ENERGY

    @property
    def is_basic_energy(self) -> bool:
        return self.type == BASIC

    @property
    def is_dealt(self) -> bool:
        return not self.is_basic_energy

    def copy_limit(self, usual: int) -> int | None:
        if self.is_basic_energy or _ANY_NUMBER.search(fold(self.text)):
            return None
        own = [limit for sentence in self._sentences if (limit := self._own_limit(sentence)) is not None]
        return min([usual, *own, *([1] if "Prism Star" in self.subtype else [])])

    @cached_property
    def unread_rule(self) -> str:
        return next((each for each in self._sentences if _ON_DECKS.search(fold(each)) and not self._reads(each)), "")

    def symbol(self, name: str) -> Symbol | None:
        if name not in SYMBOLS:
            return None
        colour = self.faction_colours.get(SYMBOLS[name].casefold(), "grey")
        return Symbol(f"{SYMBOLS[name]} Energy", _ICONS[name], colour=colour)

    @property
    def _sentences(self) -> list[str]:
        return re.split(r"(?<=\.)\s+|\n", self.text)

    def _own_limit(self, sentence: str) -> int | None:
        found = _AT_MOST.search(fold(sentence))
        return int(found[1]) if found and found[2].removesuffix(" card") == fold(self.identity) else None

    def _reads(self, sentence: str) -> bool:
        folded = fold(sentence)
        if (found := _AT_MOST.search(folded)) and found[1] == "1" and found[2].startswith(_COUNTED_BY_FORMATS):
            return True
        return bool(_ANY_NUMBER.search(folded) or SHARED_LIMIT.search(folded)) or self._own_limit(sentence) is not None


def plain_name(name: str) -> str:
    """Drops a bracketed ending, which only says who is in the picture, and spells symbols as the card files do."""
    name = re.sub(r"\{([A-Za-z])\}", lambda found: SYMBOLS.get(found[1].upper(), found[0]), name)
    name = re.sub(r"(?i) ?(?:\{\*\}|prism star|♢)$", " ◇", name)
    return re.sub(r" (EX|GX)$", r"-\1", re.sub(r" \([^()]*\)$", "", name))


def title_of(name: str) -> str:
    """Gives the name that the limit of four goes by, of which a level and δ are no part."""
    return re.sub(r"(?i)(?: δ| LV\. ?(?:X|\d+))+$", "", plain_name(name))


def title_as_written(written: str) -> str:
    return energy.name if (energy := basic_energy(written)) else title_of(written)


def with_print(name: str, printing: Printing) -> str:
    return f"{name} ({label(printing)})"


def basic_energy(name: str) -> Card | None:
    """Reads "Basic {R} Energy", "Fire Energy" and "fire" alike."""
    found = _BASIC_ENERGY.fullmatch(fold(name))
    return BASIC_ENERGY.get(_ENERGY_WORDS.get(found[1], "")) if found else None
