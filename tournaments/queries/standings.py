from dataclasses import dataclass
from itertools import groupby

from tournaments.models import Entry, Event, Match, Side
from tournaments.queries.entries import entries_of
from tournaments.scoring import results
from tournaments.scoring.standings import Standing, standings


def results_of(event: Event) -> list[results.Result[int]]:
    """Every result that counts, with entry ids for players. A disputed one does not."""
    sides = Side.objects.filter(round__stage__event=event).exclude(match__status__in=Match.WITHOUT_RESULT)
    rows = sides.order_by("round__number", "match", "pk").values_list(
        "match", "round__number", "match__draws", "entry", "games_won", "points"
    )
    return [
        results.Result(number, tuple(results.Side(*row[3:]) for row in match), draws)
        for (_, number, draws), match in groupby(rows, key=lambda row: row[:3])
    ]


@dataclass(frozen=True)
class Ranked:
    entry: Entry
    standing: Standing[int]

    def by_name(self) -> Standing[str]:
        row = self.standing
        return Standing(row.rank, self.entry.name, row.points, row.wins, row.losses, row.draws, row.tiebreaks)


def standings_of(event: Event, played: list[results.Result[int]] | None = None) -> list[Ranked]:
    played = results_of(event) if played is None else played
    entries = {entry.pk: entry for entry in entries_of(event).filter(took_part=True).order_by("lot", "number")}
    return [Ranked(entries[row.player], row) for row in standings(list(entries), played, event.stage.scoring)]
