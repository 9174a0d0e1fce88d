"""Scoring systems as data: points, a floor and an order of tiebreaks."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from fractions import Fraction
from typing import Any, Self

from rules.wording import listing
from tournaments.scoring.results import Outcome, P, Result
from tournaments.scoring.tiebreaks import TIEBREAKS


@dataclass(frozen=True)
class Scoring:
    id: str
    name: str
    win: int
    draw: int
    loss: int
    floor: Fraction  # the least that a share of matches or games counts as
    tiebreaks: tuple[str, ...]

    def __post_init__(self) -> None:
        for name in self.tiebreaks:
            if name not in TIEBREAKS:
                raise ValueError(f"There is no tiebreak called “{name}”, only {listing(TIEBREAKS)}.")

    def to_data(self) -> dict[str, Any]:
        """As JSON can hold it. The floor is text, such as "1/3", to stay exact."""
        return asdict(self) | {"floor": str(self.floor), "tiebreaks": list(self.tiebreaks)}

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> Self:
        return cls(**{**data, "floor": Fraction(data["floor"]), "tiebreaks": tuple(data["tiebreaks"])})

    def match_points(self, result: Result[P]) -> tuple[int, ...]:
        """One for each side."""
        worth = {Outcome.WIN: self.win, Outcome.DRAW: self.draw, Outcome.LOSS: self.loss}
        return tuple(
            worth[outcome] if side.points is None else side.points
            for side, outcome in zip(result.sides, result.outcomes(), strict=True)
        )


PRESETS: dict[str, Scoring] = {
    scoring.id: scoring
    for scoring in (
        Scoring("standard", "Standard", 3, 1, 0, floor=Fraction(1, 3), tiebreaks=("omw", "gw", "ogw")),
        Scoring("mtr", "Magic Tournament Rules", 3, 1, 0, floor=Fraction("0.33"), tiebreaks=("omw", "gw", "ogw")),
        Scoring("sos", "Strength of schedule", 3, 1, 0, floor=Fraction(0), tiebreaks=("sos", "esos")),
    )
}
