"""The named figures that order players on equal points. Higher is always better."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Generic

from tournaments.scoring.records import Record
from tournaments.scoring.results import P

# Games are worth the same under every scoring system.
_GAME_WIN_POINTS = 3
_GAME_DRAW_POINTS = 1


@dataclass(frozen=True)
class Tally(Generic[P]):
    """Everyone's record, and the figures that follow from them, each worked out for all players at once."""

    records: Mapping[P, Record[P]]
    points_for_win: int
    floor: Fraction

    def match_wins(self) -> dict[P, Fraction]:
        return {
            player: self._floored(record.points, self.points_for_win * record.rounds)
            for player, record in self.records.items()
        }

    def game_wins(self) -> dict[P, Fraction]:
        return {
            player: self._floored(
                _GAME_WIN_POINTS * record.games_won + _GAME_DRAW_POINTS * record.games_drawn,
                _GAME_WIN_POINTS * record.games_played,
            )
            for player, record in self.records.items()
        }

    def opponents_match_wins(self) -> dict[P, Fraction]:
        return self._opponents_mean(self.match_wins())

    def opponents_game_wins(self) -> dict[P, Fraction]:
        return self._opponents_mean(self.game_wins())

    def strength_of_schedule(self) -> dict[P, Fraction]:
        points_per_round = {
            player: Fraction(record.points, record.rounds) for player, record in self.records.items() if record.rounds
        }
        return self._opponents_mean(points_per_round)

    def extended_strength_of_schedule(self) -> dict[P, Fraction]:
        return self._opponents_mean(self.strength_of_schedule())

    def _floored(self, earned: int, possible: int) -> Fraction:
        return max(Fraction(earned, possible), self.floor) if possible else self.floor

    def _opponents_mean(self, figures: Mapping[P, Fraction]) -> dict[P, Fraction]:
        return {
            player: self._mean([figures[opponent] for opponent in record.opponents])
            for player, record in self.records.items()
        }

    def _mean(self, figures: list[Fraction]) -> Fraction:
        return sum(figures, Fraction()) / len(figures) if figures else self.floor


@dataclass(frozen=True)
class Tiebreak:
    label: str
    description: str
    is_share: bool  # shown as a percentage
    compute: Callable[[Tally[Any]], Mapping[Any, Fraction]]


TIEBREAKS: dict[str, Tiebreak] = {
    "omw": Tiebreak(
        label="OMW",
        description="The share of their matches that your opponents won, on average.",
        is_share=True,
        compute=Tally.opponents_match_wins,
    ),
    "gw": Tiebreak(
        label="GW",
        description="The share of your games that you won, with a drawn game as a third of a win.",
        is_share=True,
        compute=Tally.game_wins,
    ),
    "ogw": Tiebreak(
        label="OGW",
        description="The share of their games that your opponents won, on average.",
        is_share=True,
        compute=Tally.opponents_game_wins,
    ),
    "sos": Tiebreak(
        label="SoS",
        description="Your strength of schedule: the points that your opponents earned per round, on average.",
        is_share=False,
        compute=Tally.strength_of_schedule,
    ),
    "esos": Tiebreak(
        label="Ext. SoS",
        description="Your opponents' strength of schedule, on average.",
        is_share=False,
        compute=Tally.extended_strength_of_schedule,
    ),
}


def tiebreak_texts(figures: Mapping[str, Fraction]) -> list[str]:
    """Rounded for people to read."""
    return [
        f"{float(figure):.1%}" if TIEBREAKS[name].is_share else f"{float(figure):.3f}"
        for name, figure in figures.items()
    ]
