"""Reads the files of pokemon-tcg-data, and the answers of the API that is built on them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from pydantic import Field, field_validator

from rules.cards import Card
from rules.catalogue import CardData, CardRecord, Printed, Source, SparseRecord
from rules.games.pokemon import reprints, sets
from rules.games.pokemon.cards import (
    BASIC,
    ENERGY,
    ERA,
    MARK,
    MODERN,
    OLD,
    POKEMON,
    SYMBOLS,
    TRAINER,
    basic_energy,
    plain_name,
    title_of,
    with_print,
)
from rules.wording import fold, tidy

_FILES = "https://raw.githubusercontent.com/PokemonTCG/pokemon-tcg-data/master"
_LETTERS = {kind: letter for letter, kind in SYMBOLS.items()}
_TYPES = {"pokemon": POKEMON, "trainer": TRAINER, "energy": f"Special {ENERGY}"}
_CLASSIC = "Classic Collection"
# Older files leave these out of the subtypes.
_SIGNS = {
    "ACE SPEC": re.compile(r"more than 1 ACE SPEC|^Rare ACE$|^ACE SPEC Rare$", re.MULTILINE),
    "Radiant": re.compile(r"more than 1 Radiant|^Radiant Rare$", re.MULTILINE),
    "Prism Star": re.compile(r"more than 1 ◇| ◇$", re.MULTILINE),
    "Pokémon Star": re.compile(r"more than 1 Pokémon (?:Star|★|☆)| ★(?: δ)?$", re.MULTILINE),
}


class SetRecord(SparseRecord):
    layout_name = "the Pokémon TCG data’s sets"
    signature = {"id", "series", "releaseDate"}

    id: str
    name: str = ""
    code: str = Field(default="", alias="ptcgoCode")
    released: str = Field(default="", alias="releaseDate")


class _Power(SparseRecord):
    """An attack or an Ability."""

    name: str = ""
    type: str = "Ability"
    cost: list[str] = []
    damage: str = ""
    text: str = ""


class _Weakness(SparseRecord):
    type: str = ""
    value: str = ""


class PrintRecord(SparseRecord, CardRecord):
    layout_name = "the Pokémon TCG data’s cards"
    signature = {"id", "name", "supertype"}

    id: str
    name: str
    supertype: str
    subtypes: list[str] = []
    subtype: str = ""
    hp: str = ""
    types: list[str] = []
    evolves_from: str = Field("", alias="evolvesFrom")
    rules: list[str] = []
    text: list[str] = []
    abilities: list[_Power] = []
    ability: _Power | None = None
    attacks: list[_Power] = []
    weaknesses: list[_Weakness] = []
    resistances: list[_Weakness] = []
    retreat: list[str] = Field([], alias="retreatCost")
    number: str = ""
    rarity: str = ""
    mark: str = Field("", alias="regulationMark")
    images: dict[str, str | None] = {}
    image: str = Field("", alias="imageUrl")
    in_set: SetRecord | str = Field("", alias="set")

    @field_validator("subtypes", "types", mode="before")
    @classmethod
    def _listed(cls, value: Any) -> Any:
        return re.findall(r"\w[\w -]*", value) if isinstance(value, str) else value

    def printed(self, context: Mapping[str, SetRecord]) -> Printed:
        kind, name = _TYPES.get(fold(self.supertype)), plain_name(tidy(self.name))
        set_id, _, number = self.id.partition("-")
        if not (kind and name and number):
            raise ValueError("it needs a name, an id such as sv1-25, and a supertype of Pokémon, Trainer or Energy")
        in_set = self.in_set if isinstance(self.in_set, SetRecord) else context.get(set_id) or SetRecord(id=set_id)
        code, is_classic = sets.CODES.get(set_id) or in_set.code or set_id, self.rarity == _CLASSIC
        image = self.images.get("large") or self.images.get("small") or self.image
        printing = sets.print_of(f"{code}-CC" if is_classic else code, self.number or number)
        classes, codes, types = self._classes(), [sets.label(printing), self.id], self.types if kind == POKEMON else []
        if kind.endswith(ENERGY) and "Special" not in classes and (energy := basic_energy(name)):
            kind, name, types = BASIC, energy.name, [energy.faction]
            codes += [f"{energy.faction} Energy", f"Basic {{{_LETTERS[energy.faction]}}} Energy"]
        attributes = {
            "set": printing.set,
            "rarity": self.rarity,
            MARK: "" if is_classic else self.mark.upper(),
            ERA: OLD if is_classic or set_id in sets.OLD_SETS else MODERN,
            "evolves from": self.evolves_from,
        }
        card = Card(
            name,
            "/".join(types),
            type=kind,
            subtype=", ".join(each for each in classes if kind in (POKEMON, TRAINER) or each not in kind),
            defense=int(self.hp) if self.hp.isdecimal() else None,
            text="\n".join(self._lines()),
            attributes={heading: value for heading, value in attributes.items() if value},
            image=image,
            title=title_of(name),
            printings=(printing._replace(rarity=self.rarity, image=image),),
            codes=(*codes, with_print(name, printing)),
        )
        sameness = "" if kind == BASIC else self._play() if kind == POKEMON else reprints.sameness(card)
        age = 0 if is_classic else sets.age_rank(sets.print_of(code, "").set)
        return Printed(card, f"{age:04} {in_set.released}", f"{name} {sameness}", {printing.set: in_set.name})

    @property
    def _abilities(self) -> list[_Power]:
        return [*self.abilities, *filter(None, [self.ability])]

    def _classes(self) -> list[str]:
        given = [each for each in (*self.subtypes, self.subtype) if each not in ("", "Star")]
        if "Baby" in given or (self.subtype in ("EX", "GX") and not self.evolves_from):
            given.insert(0, "Basic")
        signs = "\n".join([self.name, self.rarity, *self.rules, *self.text])
        return list(dict.fromkeys([*given, *(name for name, sign in _SIGNS.items() if sign.search(signs))]))

    def _play(self) -> str:
        """Gives all that a Pokémon does, but for the wording, which reprints change."""
        powers = [
            (each.name, sorted(each.cost), re.findall(r"\d+", f"{each.damage} {each.text}"))
            for each in (*self._abilities, *self.attacks)
        ]
        sides = [[each.type for each in side] for side in (self.weaknesses, self.resistances)]
        return repr((self.hp, self.types, powers, sides, len(self.retreat))).replace('"', "'")

    def _lines(self) -> Iterator[str]:
        yield from (tidy(f"{each.type}: {each.name}. {each.text}") for each in self._abilities)
        for attack in self.attacks:
            cost = "".join(f"{{{_LETTERS[kind]}}}" for kind in attack.cost if kind in _LETTERS)
            yield tidy(f"{cost} {attack.name} {attack.damage}") + tidy(f". {attack.text}" if attack.text else "")
        yield from map(tidy, (*self.rules, *self.text))
        sides = (("Weakness", self.weaknesses), ("Resistance", self.resistances))
        footer = [tidy(f"{word} {each.type} {each.value}") for word, side in sides for each in side]
        if footer := [*footer, *([f"Retreat {len(self.retreat)}"] if self.retreat else [])]:
            yield " · ".join(footer)


def _card_files(index: Any) -> Sequence[str]:
    return [f"{_FILES}/cards/en/{each['id']}.json" for each in index]


CARD_DATA = CardData(
    [PrintRecord, SetRecord],
    Source(
        "Pokémon TCG data",
        "https://github.com/PokemonTCG/pokemon-tcg-data",
        {"raw.githubusercontent.com"},
        addresses=[f"{_FILES}/sets/en.json"],
        index=f"{_FILES}/sets/en.json",
        listed_in=_card_files,
    ),
    context=lambda records: {record.id: record for record in records},
    joined=("set", "rarity", MARK, ERA),
    finish=reprints.finish,
)
