"""Reads the card files of Lorcast and of LorcanaJSON."""

import re
from collections.abc import Sequence
from typing import Any

from pydantic import AliasChoices, AliasPath, Field

from rules.cards import Card, Printing
from rules.catalogue import CardData, CardRecord, Printed, Record, Source, SparseRecord
from rules.games.lorcana.cards import letters
from rules.wording import tidy

_SETS = "https://api.lorcast.com/v0/sets"
_GLYPHS = str.maketrans({"⬡": "{I}", "⟳": "{E}", "◊": "{L}", "¤": "{S}", "⛉": "{W}", "◉": "{IW}"})
_REGULAR = ("Common", "Uncommon", "Rare", "Super Rare", "Legendary", "")
_OTHER_WAYS_TO_PLAY = re.compile(r"Q\d+|COCONUT")


def _either(*names: str | AliasPath, default: Any = "") -> Any:
    """Also takes a name in lower case, as a table's headings are."""
    lower = [name.lower() for name in names if isinstance(name, str)]
    return Field(default, validation_alias=AliasChoices(*names, *lower))


def _words(value: list[str] | str) -> list[str]:
    return re.findall(r"\w[\w ]*\w", value) if isinstance(value, str) else value


class _Print(SparseRecord, CardRecord):
    """What both layouts have, under either's keys."""

    name: str = _either("baseName", "name")
    version: str = _either("version", "subtitle")
    cost: int | None = None
    inkwell: bool = False
    inks: list[str] | str = _either("inks", "colors")
    ink: str = _either("ink", "color")
    type: list[str] | str = ""
    classes: list[str] | str = _either("classifications", "subtypes")
    strength: int | None = None
    willpower: int | None = None
    lore: str = ""
    move_cost: str = _either("move_cost", "moveCost")
    rarity: str = ""
    number: str = _either("collector_number", "number")
    set_code: str = _either(AliasPath("set", "code"), "set.code", "set_code", "setCode", "setNumber")
    set_name: str = _either(AliasPath("set", "name"), "set.name", "set_name")
    identifier: str = _either("fullIdentifier")
    """As in "4/P2 • EN • 5". The file of a single set may name the set nowhere else on a card."""
    sections: list[str] = Field([], validation_alias="fullTextSections")
    text: str = _either("text", "fullText")
    image: str | None = _either(AliasPath("image_uris", "digital", "normal"), AliasPath("images", "full"))

    def printed(self, context: Any) -> Printed | None:
        code = (self.set_code or self.identifier.rpartition("•")[2]).strip().upper()
        code = str(int(code)) if code.isdecimal() else code
        inks = sorted(_words(self.inks or self.ink))
        if not inks or _OTHER_WAYS_TO_PLAY.fullmatch(code):
            return None
        if not letters(self.name):
            raise ValueError("it has no name")
        name = tidy(" - ".join(filter(None, (self.name, self.version))))
        kind, *classes = [*(_words(self.type) or [""]), *_words(self.classes)]
        image = self.image or ""
        promo = re.match(r"\w+/([A-Z]\w*)", self.identifier)
        printing = Printing(promo[1] if promo else code, self.number, self.rarity.replace("_", " ").title(), image)
        attributes = {
            "set": code,
            "rarity": printing.rarity,
            "inkable": "yes" if self.inkwell else "no",
            "lore": self.lore,
            "move cost": self.move_cost,
        }
        lines = (tidy(line).translate(_GLYPHS) for line in self.sections or self.text.splitlines())
        card = Card(
            name,
            "/".join(inks),
            self.cost,
            kind,
            ", ".join(dict.fromkeys(classes)),
            self.strength,
            self.willpower,
            "\n".join(filter(None, lines)),
            attributes={heading: value for heading, value in attributes.items() if value},
            image=image,
            printings=(printing,),
            codes=(f"{printing.set}-{printing.number}",),
        )
        # A promo or a rare artwork is never the better copy of a card's text or picture.
        is_regular = code.isdecimal() and not promo and printing.rarity in _REGULAR
        return Printed(card, f"{is_regular:d} {code:0>4}", letters(name), {code: self.set_name})


class LorcastCard(_Print):
    layout_name = "Lorcast’s cards"
    signature = {"inkwell", "collector_number"}


class LorcanaJsonCard(_Print):
    layout_name = "LorcanaJSON"
    signature = {"inkwell", "fullName"}


class LorcastSet(Record):
    layout_name = "Lorcast’s sets"
    signature = {"code", "released_at", "prereleased_at"}


def _card_files(index: Any) -> Sequence[str]:
    return [f"{_SETS}/{each['code']}/cards" for each in index["results"]]


CARD_DATA = CardData(
    [LorcastCard, LorcanaJsonCard, LorcastSet],
    Source("Lorcast", "https://lorcast.com/docs/api", {"api.lorcast.com"}, index=_SETS, listed_in=_card_files),
)
