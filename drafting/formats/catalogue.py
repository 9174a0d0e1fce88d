"""The limited formats, as data that events copy."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any, Protocol, Self

from drafting.formats.pool import PoolDraft
from rules.decks import Rule
from rules.machine import Machine, View


class Procedure(Machine[Any], Protocol):
    def cards_needed(self, seats: int, options: Mapping[str, Any]) -> int: ...

    def clock_share(self, view: View) -> float:
        """How much of the pick timer the choice in this view gets."""


PROCEDURES: Mapping[str, Procedure] = {"pool": PoolDraft()}


@dataclass(frozen=True)
class Format:
    id: str
    name: str
    summary: str
    procedure: str
    options: Mapping[str, Any]
    fewest_seats: int
    most_seats: int
    deck_rules: Sequence[Rule]

    def cards_needed(self, seats: int) -> int:
        return PROCEDURES[self.procedure].cards_needed(seats, self.options)

    def to_data(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> Self:
        return cls(**data)


FORMATS: Mapping[str, Format] = {
    "pool": Format(
        id="pool",
        name="Pool draft",
        summary="Three packs of 10. Pick one card and pass the rest. Your 30 picks are your deck.",
        procedure="pool",
        options={"packs": 3, "pack_size": 10},
        fewest_seats=3,
        most_seats=8,
        deck_rules=[{"rule": "size", "least": 30, "most": 30}, {"rule": "from_pool"}],
    )
}
