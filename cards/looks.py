"""The colours and emblems of a card that has no picture. They follow from its factions and its frame."""

from dataclasses import dataclass, replace

from rules.cards import Card
from rules.dice import Dice


@dataclass(frozen=True)
class Artwork:
    colour: str
    symbol: str
    second: "Artwork | None" = None
    """That of its other faction, where the frame is split between two."""
    signs: tuple["Artwork", ...] = ()
    """Those of its factions, where the frame does not show them."""

    @property
    def emblems(self) -> tuple["Artwork", ...]:
        return self.signs or ((self, self.second) if self.second else (self,))


PLAIN = Artwork("grey", "pack")
_COLOUR_LOOKS = {
    **dict.fromkeys(("white", "yellow"), Artwork("gold", "sun")),
    "red": Artwork("red", "flame"),
    "blue": Artwork("blue", "eye"),
    "green": Artwork("green", "leaf"),
    **dict.fromkeys(("black", "purple"), Artwork("violet", "moon")),
    "ivory": Artwork("ivory", "sun"),
    "charcoal": Artwork("charcoal", "moon"),
    "swamp": Artwork("charcoal", "skull"),
    "forest": Artwork("green", "tree"),
    "land": Artwork("earth", "land"),
    "artifact": Artwork("steel", "cog"),
    "colourless": Artwork("grey", "diamond"),
    "water": Artwork("blue", "drop"),
    "steel": Artwork("steel", "shield"),
    "brown": Artwork("brown", "gem"),
    "pink": Artwork("pink", "star"),
    "gold": Artwork("gold", "star"),
}
_NEUTRAL = Artwork("grey", "gem")
_OTHER_LOOKS = (Artwork("teal", "drop"), Artwork("orange", "star"), Artwork("violet", "star"), Artwork("teal", "gem"))


def look_of(card: Card) -> Artwork:
    signs = tuple(_look(card, key) for key in card.emblems)
    if frame := card.frame or ("gold" if len(signs) > 2 else ""):
        return replace(_COLOUR_LOOKS[frame], signs=signs)
    if not signs:
        return _COLOUR_LOOKS.get(card.faction_colours.get(card.main_type.casefold(), ""), _NEUTRAL)
    return replace(signs[0], second=signs[1]) if signs[1:] else signs[0]


def colour_named(name: str) -> str:
    """Returns the style sheet's name for a colour that a game names."""
    return _COLOUR_LOOKS.get(name, PLAIN).colour


def _look(card: Card, key: str) -> Artwork:
    return _COLOUR_LOOKS.get(card.faction_colours.get(key, key)) or Dice(key).choice(_OTHER_LOOKS)
