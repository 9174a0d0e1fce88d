"""A limited format, as data that events copy."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any, Self

from drafting.formats.procedure import BadSize, Options, Procedure
from rules.decks import Rule
from rules.wording import count, fold, listing, tidy

_LARGEST_DECK = 250
_FULL_TABLE = 8


@dataclass(frozen=True)
class Size:
    """A number in a format that an organiser may set."""

    name: str
    label: str
    least: int
    most: int
    value: int

    def check(self, value: object) -> None:
        if type(value) is not int or not self.least <= value <= self.most:
            raise BadSize(self.name, f"{self.label} must be a whole number from {self.least} to {self.most}.")


@dataclass(frozen=True)
class Format:
    id: str
    name: str
    procedure: str
    """The name of its file here, of its template and of its kind of room."""
    options: Options
    """With "deck_size", unless the whole pool is the deck."""
    fewest_seats: int = 2
    most_seats: int = 2
    fixed_options: Sequence[str] = ()
    """Those that the procedure could vary, but that make this format what it is."""
    exact_deck: bool = False
    """Otherwise "deck_size" is a minimum."""
    one_copy: bool = False
    """A table gets at most one copy of each card that is marked so."""
    sideboarding: bool = False
    takes_free_cards: bool = False
    offers_lands: bool = False
    """Its free cards are those of the cards' game, unless others are named."""
    free_cards: Sequence[str] = ()
    collates: bool = False
    """Its packs, if it has any, have balanced colours and spread duplicates. Otherwise they are a plain shuffle."""
    slots: str = ""
    """Those of a collated pack. Only `collated` sets them, as the sizes must agree."""
    pool_packs: int = 0
    """How many packs its usual pool is, whatever their size."""

    @property
    def machine(self) -> Procedure[Any]:
        machine: Procedure[Any] = procedure_file(self.procedure).PROCEDURE
        return machine

    @property
    def table_options(self) -> Options:
        """Returns the options that its procedure starts with."""
        return {**self.options, "has_free_cards": 1} if self.free_cards else self.options

    @property
    def is_per_match(self) -> bool:
        return self.most_seats == 2

    @property
    def has_picks(self) -> bool:
        return self.machine.has_picks

    @property
    def deals_packs(self) -> bool:
        return bool(self.machine.pack_size(self.options))

    @property
    def collation(self) -> str | None:
        """Returns what `Setup.collation` takes."""
        return self.slots if self.collates else None

    @property
    def fills_with_bots(self) -> bool:
        """Says whether empty seats get bots, which is when an empty seat changes what the others draft."""
        return self.has_picks and not self.is_per_match

    @property
    def usual_seats(self) -> int:
        return min(self.most_seats, _FULL_TABLE)

    @property
    def players_text(self) -> str:
        return "2 players" if self.is_per_match else f"{self.fewest_seats} to {self.most_seats} players"

    @property
    def builds_deck(self) -> bool:
        return "deck_size" in self.options

    @property
    def summary(self) -> str:
        procedure = self.machine.describe(self.options)
        if not self.builds_deck:
            return f"{procedure} All your cards are your deck."
        size = f"{'exactly' if self.exact_deck else 'at least'} {count(self.options['deck_size'], 'card')}"
        free = f", with as many {listing(self.free_cards)} as you like" if self.free_cards else ""
        return f"{procedure} Build a deck of {size}{free}."

    @property
    def sizes(self) -> list[Size]:
        deck = ("Deck size" if self.exact_deck else "Smallest deck", 1, _LARGEST_DECK)
        return [
            Size(name, *limits, value=self.options[name])
            for name, limits in {**self.machine.limits, "deck_size": deck}.items()
            if name in self.options and name not in self.fixed_options
        ]

    def resized(self, sizes: Mapping[str, int], free_cards: Sequence[str] | None = None) -> Self:
        """Returns a copy with other sizes, or raises BadSize. None leaves the free cards as they are."""
        known = {size.name: size for size in self.sizes}
        for name, value in sizes.items():
            if name not in known:
                settings = f"It has {listing(known)}." if known else "It has no sizes to set."
                raise BadSize(name, f"{self.name} has no size called “{name}”. {settings}")
            known[name].check(value)
        free = self.free_cards if free_cards is None else _distinct(free_cards)
        changed = replace(self, options={**self.options, **sizes}, free_cards=free)
        changed._check_playable()
        return changed

    def smallest_deck(self, pool_size: int) -> int:
        return self.options.get("deck_size", pool_size)

    def deck_rules(self, pool_size: int) -> list[Rule]:
        least = self.smallest_deck(pool_size)
        most = least if self.exact_deck or not self.builds_deck else None
        return [{"rule": "size", "least": least, "most": most}, {"rule": "from_pool", "free": list(self.free_cards)}]

    def cards_needed(self, seats: int) -> int:
        return self.machine.cards_needed(seats, self.options)

    def to_data(self) -> dict[str, Any]:
        return {name: list(value) if isinstance(value, tuple) else value for name, value in asdict(self).items()}

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> Self:
        fields: dict[str, Any] = {
            name: tuple(value) if isinstance(value, list) else value for name, value in data.items()
        }
        return cls(**fields)

    def _check_playable(self) -> None:
        if self.free_cards and not self.takes_free_cards:
            raise BadSize("free_cards", f"{self.name} has no free cards. Leave the list empty.")
        self.machine.check(self.options)
        assured = self.machine.assured_picks(self.options)
        if (deck := self.smallest_deck(assured)) > assured and not self.free_cards:
            fix = "name some free cards" if self.takes_free_cards else "give the players more cards"
            raise BadSize(
                "deck_size",
                f"A deck needs {deck} cards, but a player can count on only {assured}. "
                f"Lower the deck size to {assured}, or {fix}.",
            )


def cube_format(format_id: str, name: str, options: Options, most_seats: int = 2) -> Format:
    """Makes the one format of the procedure with that id. Decks are built as in a booster draft."""
    return Format(
        format_id,
        name,
        format_id,
        {**options, "deck_size": 40},
        most_seats=most_seats,
        sideboarding=True,
        takes_free_cards=True,
        offers_lands=True,
        collates=True,
    )


def _distinct(typed: Sequence[str]) -> tuple[str, ...]:
    names: dict[str, str] = {}
    for name in filter(None, map(tidy, typed)):
        names.setdefault(fold(name), name)
    return tuple(names.values())


@cache
def procedure_file(name: str) -> ModuleType:
    """Returns the module that has a `PROCEDURE` and its `FORMATS`."""
    return import_module(f"drafting.formats.{name}")
