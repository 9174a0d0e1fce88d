"""A player's totals over an event."""

from dataclasses import dataclass, field
from typing import Generic

from tournaments.scoring.results import Outcome, P, Result, Side

GAMES_IN_A_BYE = 2


@dataclass
class Record(Generic[P]):
    points: int = 0
    outcomes: list[Outcome] = field(default_factory=list)
    opponents: list[P] = field(default_factory=list)  # once per meeting
    games_played: int = 0
    games_won: int = 0
    games_drawn: int = 0

    @property
    def rounds(self) -> int:
        """The rounds taken part in. Byes and missed rounds count; those after a drop do not."""
        return len(self.outcomes)

    def add(self, result: Result[P], side: Side[P], outcome: Outcome, points: int) -> None:
        """Count a match in which this player was `side`."""
        self.points += points
        self.outcomes.append(outcome)
        if result.is_bye:
            self.games_played += GAMES_IN_A_BYE
            self.games_won += GAMES_IN_A_BYE
        elif not result.is_missed_round:
            self.opponents += [other.player for other in result.sides if other is not side]
            if result.is_double_loss:
                return
            self.games_played += sum(each.games_won for each in result.sides) + result.draws
            self.games_won += side.games_won
            self.games_drawn += result.draws
