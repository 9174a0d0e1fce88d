"""Reads Scryfall's card objects and MTGJSON's files."""

import re
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Annotated, Any

from pydantic import AfterValidator, AliasChoices, AliasPath, Field

from rules.cards import Card, Face, Printing
from rules.catalogue import CardData, CardRecord, Printed, Record, Source
from rules.collation.boosters import IN_BOOSTERS
from rules.games.magic.cards import COLOURS
from rules.wording import tidy

_BOTH = " // "
_FORMATS = ("standard", "pioneer", "modern", "legacy", "vintage", "pauper", "premodern", "commander", "duel")
_DIGITAL_FORMATS = {"alchemy", "explorer", "future", "gladiator", "historic", "penny", "timeless"}
_IN_NO_DECK = {"token", "double_faced_token", "emblem", "art_series", "front_card", "planar", "scheme", "vanguard"}
_NO_CARD_TYPE = re.compile(r"(?:Token|Card|Emblem|Dungeon)\b")
_SPECIAL_SETS = {"box", "funny", "masterpiece", "memorabilia", "promo"}
_NUMBER = re.compile(r"-?\d{1,4}")


def _mended(text: str) -> str:
    """Restores UTF-8 that was read as a Windows code page, as in a file that was saved through a console."""
    for encoding in () if text.isascii() else ("cp1252", "cp850"):
        with suppress(UnicodeError):
            return text.encode(encoding).decode()
    return text


_Text = Annotated[str, AfterValidator(_mended)]


class _Side(Record):
    """One face, under Scryfall's keys or MTGJSON's."""

    name: Annotated[_Text, AfterValidator(tidy)] = Field(min_length=1, max_length=200)
    type: _Text | None = Field(None, validation_alias=AliasChoices("type_line", "type"))
    cost: str | None = Field(None, validation_alias=AliasChoices("mana_cost", "manaCost"))
    mana_value: float | None = Field(
        None, allow_inf_nan=False, validation_alias=AliasChoices("cmc", "manaValue", "convertedManaCost")
    )
    text: _Text | None = Field(None, validation_alias=AliasChoices("oracle_text", "text"))
    colors: list[str] | None = None
    power: str | None = None
    toughness: str | None = None
    loyalty: str | None = None
    defense: str | None = None
    image: str | None = Field(None, validation_alias=AliasPath("image_uris", "normal"))
    flavor_name: str | None = Field(None, validation_alias=AliasChoices("flavor_name", "faceFlavorName", "flavorName"))
    printed_name: str | None = Field(None, validation_alias=AliasChoices("printed_name", "printedName"))

    def face(self, name: str = "") -> Face:
        stats = self.loyalty or self.defense or "" if self.power is None else f"{self.power}/{self.toughness}"
        return Face(name or self.name, self.type or "", self.cost or "", self.text or "", stats, self.image or "")

    @property
    def other_name(self) -> str:
        return self.flavor_name or self.printed_name or ""


class _Printing(_Side, CardRecord):
    layout: str = "normal"
    identity: list[str] = Field(validation_alias=AliasChoices("color_identity", "colorIdentity"))
    legalities: dict[str, str]
    set_code: str = Field("", validation_alias=AliasChoices("set", "setCode"))
    set_name: _Text | None = None
    number: str = Field("", validation_alias=AliasChoices("collector_number", "number"))
    rarity: str = ""
    booster: bool | list[str] | None = Field(None, validation_alias=AliasChoices("booster", "boosterTypes"))
    mtgo_id: str | None = Field(None, validation_alias=AliasChoices("mtgo_id", AliasPath("identifiers", "mtgoId")))
    rank: int | None = Field(None, validation_alias=AliasChoices("edhrec_rank", "edhrecRank"))

    def _printed(
        self,
        name: str,
        faces: Sequence[Face],
        front: _Side,
        colours: Sequence[str],
        other_names: Sequence[str],
        age: str,
    ) -> Printed | None:
        if self.layout in _IN_NO_DECK or name.startswith("A-") or _NO_CARD_TYPE.match(faces[0].type):
            return None
        image, set_code = self.image or front.image or "", self.set_code.upper()
        mana_value = f"{self.mana_value or front.mana_value or 0:.1f}".removesuffix(".0")
        attributes = {
            "set": set_code,
            "rarity": self.rarity,
            IN_BOOSTERS: set_code if self.booster and self.booster != ["deck"] else "",
            "color_identity": _letters(self.identity) or "C",
            "mtgo_id": self.mtgo_id or "",
            # One digit is enough for bots, and the exact rank would change most cards in every update.
            "popularity_rank": str(round(self.rank, 1 - len(str(self.rank)))) if self.rank else "",
            "layout": self.layout if _BOTH in name else "",
            "cost": "" if _NUMBER.fullmatch(mana_value) else mana_value,
        }
        printing = Printing._make((*map(sys.intern, (set_code, self.number, self.rarity)), image))
        card = Card(
            name,
            _letters(colours),
            None if attributes["cost"] else int(mana_value),
            attributes={key: value for key, value in attributes.items() if value},
            image=image,
            printings=(printing,) if set_code else (),
            faces=tuple(faces),
            codes=tuple(dict.fromkeys(filter(None, (*other_names, *_spellings(name, self.layout))))),
            legalities=self._legalities(),
        )
        # A playtest card or a replica can share a real card's name, and must not speak for it.
        is_played = any(status != "not_legal" for status in card.legalities.values())
        return Printed(card, age if is_played else "", set_names={set_code: self.set_name or ""})

    def _legalities(self) -> Mapping[str, str]:
        return _shared(tuple(self.legalities.items()))


class _Part(Record):
    component: str = ""
    name: str = ""


class ScryfallCard(_Printing):
    layout_name = "Scryfall’s cards"
    signature = {"color_identity", "legalities"}

    card_faces: list[_Side] | None = None
    all_parts: Any = None
    released_at: str = ""
    set_type: str = ""
    digital: bool = False

    def printed(self, context: Any) -> Printed | None:
        sides: list[_Side] = self.card_faces or [self]
        is_reversible = self.layout == "reversible_card"
        if is_reversible and sides[0].name == sides[-1].name:
            sides = sides[:1]
        name = _BOTH.join(side.name for side in sides) if is_reversible else self.name
        others = [self.other_name, sides[0].other_name, _BOTH.join(filter(None, (side.other_name for side in sides)))]
        is_special = any(others) or is_reversible or self.digital or self.set_type in _SPECIAL_SETS
        if self.layout == "meld":
            parts = [_Part.model_validate(part) for part in self.all_parts or ()]
            results = [part.name for part in parts if part.component == "meld_result"]
            if name in results:
                return None
            others += [f"{name}{_BOTH}{result}" for result in results]
        return self._printed(
            name,
            [side.face() for side in sides],
            sides[0],
            self.colors or sides[0].colors or (),
            [*others, self.name if is_reversible else ""],
            f"0{self.released_at}" if is_special else self.released_at or "1",  # the usual picture is the best known
        )


class MtgjsonCard(_Printing):
    """One face of a printing. Its other faces are records of their own."""

    layout_name = "MTGJSON’s cards"
    signature = {"colorIdentity", "legalities", "types"}

    face_name: str | None = Field(None, alias="faceName")
    side: str | None = None
    names: list[str] | None = None
    """In place of a name of several parts, before version 5."""
    scryfall_id: str | None = Field(
        None, validation_alias=AliasChoices(AliasPath("identifiers", "scryfallId"), "scryfallId")
    )

    def printed(self, context: Any) -> Printed | None:
        own, is_front = self.face_name or self.name, self.side in (None, "a")
        full = _BOTH.join(self.names) if self.names else self.name
        name = _BOTH.join(dict.fromkeys(full.split(_BOTH)))
        if self.layout == "meld":
            if self.side == ("c" if self.names else "b"):
                return None
            name, is_front = own, True
        face = self.face(own)
        if key := self.scryfall_id:
            self.image = f"https://cards.scryfall.io/normal/front/{key[:1]}/{key[1:2]}/{key}.jpg"
        # A record has only its own half's colours.
        colours = self.identity if self.layout in ("split", "aftermath") else self.colors or ()
        others = [self.other_name, full if full != name else ""]
        return self._printed(name, [face], self, colours, others, "1" if is_front else "0")

    def _legalities(self) -> Mapping[str, str]:
        return _shared(tuple((dict.fromkeys(_FORMATS, "not_legal") | self.legalities).items()))


@lru_cache(maxsize=4096)
def _shared(legalities: tuple[tuple[str, str], ...]) -> Mapping[str, str]:
    return {key: status.lower().replace(" ", "_") for key, status in legalities if key not in _DIGITAL_FORMATS}


def _letters(colours: Sequence[str]) -> str:
    return "".join(letter for letter in COLOURS if letter in colours)


def _spellings(name: str, layout: str) -> Iterator[str]:
    """Yields what lists write for a card of several faces, besides its name and its front's."""
    front, *backs = name.split(_BOTH)
    if backs and layout != "prepare":  # whose spell is often a card in its own right
        yield from backs
    if backs and layout in ("split", "aftermath"):
        yield from (f"{front}{word}{backs[0]}" for word in (" and ", " to ", "_", "+"))


def _merge(newer: Card, older: Card) -> dict[str, Any]:
    changes: dict[str, Any] = {}
    if _BOTH in newer.name:
        faces = {face.name: face for face in (*older.faces, *newer.faces)}
        changes["faces"] = tuple(faces[name] for name in newer.name.split(_BOTH) if name in faces) or newer.faces
    if not older.legalities.keys() <= newer.legalities.keys():  # an old file does not know the later formats
        changes["legalities"] = _shared(tuple({**older.legalities, **newer.legalities}.items()))
    return changes


def _whole(card: Card) -> Card:
    """Fills a card in from its faces, once all have been read."""
    faces, attributes = card.faces, dict(card.attributes)
    if cost := _BOTH.join(face.cost for face in faces if face.cost):
        attributes["mana_cost"] = cost
    power, is_body, toughness = faces[0].stats.partition("/")
    if power and not is_body:
        attributes["battle_defense" if "Battle" in faces[0].type else "loyalty"] = power
    stats: dict[str, Any] = {}
    for key, value in (("attack", power), ("defense", toughness)) if is_body else ():
        if _NUMBER.fullmatch(value):
            stats[key] = int(value)
        else:
            attributes[key] = value
    return replace(
        card,
        **stats,
        type=_BOTH.join(face.type for face in faces),
        text="\n//\n".join(face.text for face in faces),
        faces=faces if faces[1:] else (),
        attributes=attributes,
        printings=tuple({each[:2]: each for each in card.printings}.values()),  # two files may have different pictures
    )


def _default_cards(index: Any) -> list[str]:
    """Picks the bulk file that has every printing once, in English where there is one."""
    files = (file for file in index["data"] if file["type"] == "default_cards")
    return [file.get("jsonl_download_uri") or file["download_uri"] for file in files]


CARD_DATA = CardData(
    [ScryfallCard, MtgjsonCard],
    Source(
        "Scryfall",
        "https://scryfall.com/docs/api/bulk-data",
        {"api.scryfall.com", "data.scryfall.io"},
        index="https://api.scryfall.com/bulk-data",
        listed_in=_default_cards,
    ),
    joined=("set", IN_BOOSTERS),  # bots read one rarity
    merge=_merge,
    complete=_whole,
)
