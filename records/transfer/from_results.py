"""A results file as the event file that it stands for: one finished Swiss stage, with no lists."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from itertools import count

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from cards.reading.errors import BadRow, Problems, Unreadable, quoted
from records.transfer import layout
from stores.errors import Invalid
from stores.validation import clean_player_name, name_key
from tournaments.queries.seating import FEWEST_PLAYERS, MOST_PLAYERS
from tournaments.results_file.reading import ResultsFile
from tournaments.scoring.records import GAMES_IN_A_BYE
from tournaments.scoring.results import Result, Score
from tournaments.scoring.systems import Scoring

_TEAM_SIZES = range(2, 5)
_MOST_ROUNDS = 200


def event_from(
    read: ResultsFile, filename: str, name: str, starts_at: datetime, scoring: Scoring
) -> tuple[layout.EventFile, list[str]]:
    """With notes for the preview. Raises `Unreadable`."""
    by_round = defaultdict(list)
    for result in read.results:
        by_round[result.round].append(result)
    if cause := _why_no_event(read, by_round):
        raise Unreadable.because(cause, filename)
    full_table = max(result.full_table for result in read.results)
    teams = _teams(read, filename, may_be_teams=full_table == 2)
    team_size = len(next(iter(teams.values())))
    numbers = {entry: number for number, entry in enumerate(teams, 1)}
    stayed = {side.player for result in by_round[len(by_round)] for side in result.sides}
    rounds, earned = [], Counter[str]()
    for number, results in sorted(by_round.items()):
        matches = _matches(results, numbers, scoring, earned)
        rounds.append(layout.RoundPart(number=number, published_at=starts_at, matches=matches))
        for result in results:
            for side, points in zip(result.sides, scoring.match_points(result), strict=True):
                earned[side.player] += points
    most_games = max((side.games_won for each in read.results if len(each.sides) > 1 for side in each.sides), default=0)
    stage = layout.StagePart(
        structure="swiss",
        format=layout.FormatPart(kind="unlisted"),
        best_of=min(max(2 * most_games - 1, 1), 5),
        rounds_planned=len(rounds),
        seeds=list(numbers.values()),
        rounds=rounds,
    )
    # The lots keep a complete tie in the order of first appearance, as `drafthall standings` does.
    entries = [
        layout.EntryPart(
            number=number,
            players=[layout.PlayerPart(name=player) for player in teams[entry]],
            lot=str(number),
            status="active" if entry in stayed else "dropped",
        )
        for entry, number in numbers.items()
    ]
    file = layout.EventFile(
        format="drafthall-event",
        version=1,
        name=name,
        starts_at=starts_at,
        status="finished",
        table="free-for-all" if full_table > 2 else "teams" if team_size > 1 else "duel",
        table_size=full_table if full_table > 2 else 4,
        team_size=max(team_size, 2),
        scoring=layout.ScoringPart(**scoring.to_data()),
        entries=entries,
        stages=[stage],
    )
    return file, [*read.notes, *_notes(read, file)]


def _why_no_event(read: ResultsFile, by_round: Mapping[int, object]) -> str:
    if not read.results:
        return _("all its matches are from a playoff, which earns no points. Import the whole event's file instead.")
    if (missing := next(number for number in count(1) if number not in by_round)) < max(by_round):
        cause = _("round %(missing)d has no results, but round %(last)d has. Add them, or renumber the rounds.")
        return cause % {"missing": missing, "last": max(by_round)}
    if len(by_round) > _MOST_ROUNDS:
        return _("it has more than %(most)d rounds. Check the round column.") % {"most": _MOST_ROUNDS}
    if not FEWEST_PLAYERS <= len(read.first_rows) <= MOST_PLAYERS:
        cause = _("an event has %(fewest)d to %(most)d players, and this has %(found)d.")
        return cause % {"fewest": FEWEST_PLAYERS, "most": MOST_PLAYERS, "found": len(read.first_rows)}
    return ""


def _teams(read: ResultsFile, filename: str, may_be_teams: bool) -> dict[str, list[str]]:
    """Each entry's players. It is a team event if every name joins equally many with "&"."""
    teams = {entry: entry.split(" & ") for entry in read.first_rows}
    sizes = {len(players) for players in teams.values()}
    if not (may_be_teams and len(sizes) == 1 and sizes.pop() in _TEAM_SIZES):
        teams = {entry: [entry] for entry in teams}
    problems, seen = Problems(filename), dict[str, str]()
    for entry, row in read.first_rows.items():
        with problems.on_line(row.line, row.part):
            for player in teams[entry]:
                try:
                    key = name_key(clean_player_name(player))
                except Invalid as problem:
                    raise BadRow(f"{quoted(player)}: {problem}") from None
                if key in seen:
                    cause = _("%(name)s looks like %(other)s. Spell them alike, or add an initial to tell them apart.")
                    raise BadRow(cause % {"name": quoted(entry), "other": quoted(seen[key])})
                seen[key] = entry
    problems.raise_if_any()
    return teams


def _matches(
    results: Sequence[Result[str]], numbers: Mapping[str, int], scoring: Scoring, earned: Mapping[str, int]
) -> list[layout.MatchPart]:
    tables, matches = count(1), []
    for result in results:
        games, places = _score(result)
        plain = replace(result, sides=tuple(replace(side, points=None) for side in result.sides))
        # Points that the scoring gives anyway are not kept, so that they follow it if it is changed.
        sides = [
            layout.SidePart(
                entry=numbers[side.player],
                games=won,
                place=place,
                points=None if side.points == due else side.points,
                points_before=earned[side.player],
            )
            for side, won, place, due in zip(result.sides, games, places, scoring.match_points(plain), strict=True)
        ]
        table, draws = (next(tables), result.draws) if len(sides) > 1 else (None, 0)
        matches.append(layout.MatchPart(table=table, sides=sides, draws=draws, reason="by_hand"))
    return matches


def _score(result: Result[str]) -> tuple[Sequence[int], Sequence[int | None]]:
    games = [side.games_won for side in result.sides]
    if len(games) == 1:
        return ([GAMES_IN_A_BYE], [1]) if result.is_bye else ([0], [None])
    if result.is_double_loss:
        return games, [2] * len(games)
    return games, Score.of_games(games).places if len(games) == 2 else [side.place for side in result.sides]


def _notes(read: ResultsFile, file: layout.EventFile) -> list[str]:
    notes = []
    if file.table == "teams":
        notes.append(_("Names joined by “&” are read as teams of %(size)d.") % {"size": file.team_size})
    if read.playoff_rows:
        note = ngettext(
            "%(rows)d playoff row is left out, so the places follow from the points.",
            "%(rows)d playoff rows are left out, so the places follow from the points.",
            read.playoff_rows,
        )
        notes.append(note % {"rows": read.playoff_rows})
    if any(side.points is not None for each in file.rounds for match in each.matches for side in match.sides):
        note = _("The file's own points count. A result that you correct later gets those of “%(scoring)s”.")
        notes.append(note % {"scoring": file.scoring.name})
    return notes
