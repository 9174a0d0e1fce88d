"""The card class of Yu-Gi-Oh!, and how YGOPRODeck's records are read."""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from pydantic import AliasPath, Field

from rules.cards import Card, Printing
from rules.catalogue import CardData, CardRecord, Label, Printed, Record, Source, Stat

_TREATED_AS = re.compile(r"""This card(?:'s name)? is always treated as "(.+?)(?:"\.|\.")""")
_NOT_FOR_DUELS = re.compile(r"This card cannot be (?:used in a Duel|in a Deck)", re.IGNORECASE)
_STATUSES = {"banned": "banned", "forbidden": "banned", "limited": "restricted", "semi-limited": "semi_restricted"}
_LEGALITIES = {status: {"tcg": status} for status in (*_STATUSES.values(), "legal", "not_legal")}


class YugiohCard(Card):
    faction_colours = {
        "light": "yellow",
        "dark": "purple",
        "fire": "red",
        "water": "water",
        "wind": "green",
        "earth": "brown",
        "divine": "gold",
        "spell": "green",
        "trap": "pink",
    }
    stat_words = {"attack": "ATK", "defense": "DEF", "scale": "Scale", "arrows": "Arrows"}

    @property
    def cost_word(self) -> str:
        return "Link Rating" if "Link" in self.type else "Rank" if "xyz" in self.type.casefold() else "Level"

    @property
    def identity(self) -> str:
        return self.title or self.name

    @cached_property
    def main_type(self) -> str:
        return next((kind for kind in ("Monster", "Spell", "Trap") if kind in self.type), self.type)

    @cached_property
    def is_creature(self) -> bool:
        return self.main_type == "Monster"


def recognises(name: str, cards: Sequence[Card]) -> bool:
    return 2 * sum(card.type.endswith(("Effect Monster", "Spell Card", "Trap Card")) for card in cards) > len(cards)


class _Set(Record):
    set_code: str = ""
    set_name: str | None = None
    set_rarity: str | None = None


class _Artwork(Record):
    id: int
    image_url: str = ""


class _Details(Record):
    formats: list[str] | None = None
    tcg_date: str | None = None
    beta_id: int | None = None
    beta_name: str | None = None


class YgoprodeckCard(CardRecord):
    layout_name = "YGOPRODeck’s cards"
    signature = {"id", "name", "desc", "race"}

    id: int
    name: Label = Field(min_length=1, max_length=200)
    type: str
    desc: str | None = None
    race: str | None = None
    attribute: str | None = None
    archetype: str | None = None
    level: int | None = None
    linkval: int | None = None
    linkmarkers: list[str] | None = None
    scale: str | None = None
    attack: Stat | None = Field(None, alias="atk")
    defense: Stat | None = Field(None, alias="def")
    ban: str | None = Field(None, validation_alias=AliasPath("banlist_info", "ban_tcg"))
    card_sets: list[_Set] | None = None
    card_images: list[_Artwork] | None = None
    misc_info: list[_Details] | None = None

    def printed(self, context: Any) -> Printed | None:
        if self.type in ("Token", "Skill Card"):
            return None
        text, artworks = (self.desc or "").replace("\r\n", "\n"), self.card_images or []
        details = self.misc_info[0] if self.misc_info else _Details()
        printings = [
            Printing(code.upper(), number, each.set_rarity or "")
            for each in self.card_sets or ()
            for code, _, number in [each.set_code.partition("-")]
        ]
        stats = {"attack": self.attack, "defense": None if self.linkval else self.defense}
        attributes = {
            "set": "|".join(dict.fromkeys(each.set for each in printings)),
            "archetype": self.archetype,
            "scale": self.scale,
            "arrows": "|".join(self.linkmarkers or ()),
            "released": details.tcg_date,
            **{key: "?" for key, value in stats.items() if value and not value.isdecimal()},  # the file has -1
        }
        codes = (self.id, *(each.id for each in artworks), details.beta_id, details.beta_name)
        attack, defense = (int(value) if value and value.isdecimal() else None for value in stats.values())
        card = Card(
            self.name,
            self.attribute or "",
            self.linkval or self.level,
            self.type,
            self.race or "",
            attack,
            defense,
            text,
            attributes={key: value for key, value in attributes.items() if value},
            image=artworks[0].image_url if artworks else "",
            title=said[1] if (said := _TREATED_AS.search(text)) else "",
            printings=tuple(dict.fromkeys(printings)),
            codes=tuple(dict.fromkeys(str(code) for code in codes if code)),
            legalities=_LEGALITIES[self._status(details)],
        )
        names = {each.set_code.partition("-")[0].upper(): each.set_name or "" for each in self.card_sets or ()}
        return Printed(card, details.tcg_date or "", set_names=names)

    def _status(self, details: _Details) -> str:
        # The sets are the TCG's alone, so they tell where a file does not list the formats.
        is_released = "TCG" in details.formats if details.formats else bool(self.card_sets)
        if status := _STATUSES.get((self.ban or "").casefold()):
            return status
        return "legal" if is_released and not _NOT_FOR_DUELS.search(self.desc or "") else "not_legal"


CARD_DATA = CardData(
    [YgoprodeckCard],
    Source(
        "YGOPRODeck",
        "https://ygoprodeck.com/api-guide/",
        {"db.ygoprodeck.com"},
        ["https://db.ygoprodeck.com/api/v7/cardinfo.php?misc=yes"],
    ),
    joined=("set",),
)
