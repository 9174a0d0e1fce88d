"""The results file: one match a row. Events export it, and the commands read it."""

import csv
import io
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby

from cards.reading.document import open_document
from cards.reading.errors import BadRow, Problems, quoted
from cards.reading.formulas import looks_like_formula
from cards.reading.row import Column, Row
from cards.reading.table import read_tables
from rules.wording import fold, tidy
from tournaments.scoring.results import Result, Side
from tournaments.scoring.systems import Scoring

_GAME_COLUMNS = (
    Column("round", ("round number", "round no", "rnd"), required=True),
    Column("player", ("player name", "player 1", "player a", "name"), required=True),
    Column("opponent", ("opponent name", "player 2", "player b"), required=True),
    Column("wins", ("games won", "game wins", "won", "win", "player wins", "player 1 wins", "w"), required=True),
    Column(
        "losses", ("games lost", "game losses", "lost", "loss", "opponent wins", "player 2 wins", "l"), required=True
    ),
    Column("draws", ("games drawn", "game draws", "drawn", "draw", "ties", "d")),
)
_POINTS_COLUMNS = (
    Column("points", ("player points", "player 1 points")),
    Column("opponent_points", ("opp points", "opponent's points", "player 2 points")),
)

_NOBODY = {"bye", "(bye)", "-"}
_LOSSES_IN_MISSED_ROUND = 2


def read_results(data: bytes, filename: str) -> list[Result[str]]:
    """The file's matches in order, each once."""
    tables = read_tables(open_document(data, filename), _GAME_COLUMNS + _POINTS_COLUMNS)
    rows = [row for table in tables for row in table.rows]
    roster = _Roster(rows)
    matches = _Matches()
    problems = Problems(filename)
    for row in rows:
        with problems.on_line(row.line, row.part):
            matches.add(_result(row, roster), row)
    problems.raise_if_any()
    return [replace(result, is_double_loss=_is_double_loss(result)) for result in matches.results]


def _is_double_loss(result: Result[str]) -> bool:
    """The layout has no column for it, so it is a match with no games that gave neither side a point."""
    return (
        len(result.sides) == 2
        and not result.draws
        and all((side.games_won, side.points) == (0, 0) for side in result.sides)
    )


def write_results(results: Iterable[Result[str]]) -> str:
    """The layout has no room for a match of three or more sides, which is a ValueError."""
    results = list(results)
    has_points = any(side.points is not None for result in results for side in result.sides)
    columns = _GAME_COLUMNS + _POINTS_COLUMNS if has_points else _GAME_COLUMNS
    output = io.StringIO()
    writer = csv.DictWriter(output, [column.name for column in columns], extrasaction="ignore", lineterminator="\n")
    writer.writeheader()
    writer.writerows(_cells(result) for result in results)
    return output.getvalue()


def write_places(results: Iterable[Result[str]], scoring: Scoring) -> str:
    """For multiplayer tables: a row for each player, in seat order."""
    output = io.StringIO()
    writer = csv.writer(output, lineterminator="\n")
    writer.writerow(["round", "match", "player", "place", "points"])
    for number, matches in groupby(results, lambda result: result.round):
        for match, result in enumerate(matches, 1):
            for side, points in zip(result.sides, scoring.match_points(result), strict=True):
                writer.writerow([number, match, _guarded(side.player), side.place, points])
    return output.getvalue()


class _Roster:
    """Gives each player the first spelling of their name."""

    def __init__(self, rows: Sequence[Row]) -> None:
        self._nobody = _NOBODY - {fold(row.cells.get("player", "")) for row in rows}
        self._spellings: dict[str, str] = {}

    def player(self, row: Row) -> str:
        if not (cell := row.label("player")):
            raise row.missing("player")
        return self._first_spelling(cell)

    def opponent(self, row: Row) -> str | None:
        cell = row.label("opponent")
        return self._first_spelling(cell) if cell and fold(cell) not in self._nobody else None

    def _first_spelling(self, cell: str) -> str:
        name = _unguarded(cell)
        return self._spellings.setdefault(fold(name), name)


class _Matches:
    """Lets each player have one match a round, which the file may list once from each side."""

    def __init__(self) -> None:
        self.results: list[Result[str]] = []
        self._rows: list[Row] = []
        self._index_of_seat: dict[tuple[int, str], int] = {}
        self._listed_from_both_sides: set[int] = set()

    def add(self, result: Result[str], row: Row) -> None:
        seats = [(result.round, side.player) for side in result.sides]
        if taken := next((seat for seat in seats if seat in self._index_of_seat), None):
            self._add_other_side(result, taken[1], self._index_of_seat[taken])
        else:
            self._index_of_seat.update(dict.fromkeys(seats, len(self.results)))
            self.results.append(result)
            self._rows.append(row)

    def _add_other_side(self, result: Result[str], player: str, index: int) -> None:
        earlier, place = self.results[index], self._rows[index].place
        pairs = list(zip(earlier.sides, reversed(result.sides), strict=False))
        is_other_side = len(pairs) == 2 and all(one.player == other.player for one, other in pairs)
        if not is_other_side or index in self._listed_from_both_sides:
            raise BadRow(
                f"{quoted(player)} is already in round {result.round}, on {place}. "
                "Correct the name or the round, or delete one of the rows."
            )
        if result.draws != earlier.draws or not all(_agree(one, other) for one, other in pairs):
            raise BadRow(f"{place} has a different score for the same match. Correct one of the rows.")
        sides = tuple(other if one.points is None else one for one, other in pairs)
        self.results[index] = replace(earlier, sides=sides)
        self._listed_from_both_sides.add(index)


def _agree(one: Side[str], other: Side[str]) -> bool:
    """A file that lists both sides may give each side's points only on its own row."""
    return one.games_won == other.games_won and len({one.points, other.points} - {None}) <= 1


def _result(row: Row, roster: _Roster) -> Result[str]:
    round_number = _required_number(row, "round", lowest=1)
    player, opponent = roster.player(row), roster.opponent(row)
    wins, losses = _required_number(row, "wins"), _required_number(row, "losses")
    draws = row.number("draws") or 0
    points, opponent_points = row.number("points"), row.number("opponent_points")
    if player == opponent:
        raise BadRow(f"{quoted(player)} is both the player and the opponent. Correct one of the names.")
    if opponent is not None:
        return Result(round_number, (Side(player, wins, points), Side(opponent, losses, opponent_points)), draws)
    if wins == losses:
        raise BadRow(
            f"{quoted(player)} has no opponent, and neither won nor lost. "
            "Name the opponent, or enter 2 wins for a bye or 2 losses for a missed round."
        )
    if opponent_points:
        raise row.fault("opponent_points", "but there is no opponent. Name the opponent, or clear the points.")
    return Result(round_number, (Side(player, wins if wins > losses else 0, points),), draws)


def _required_number(row: Row, column: str, lowest: int = 0) -> int:
    if (number := row.number(column, lowest)) is None:
        raise row.missing(column)
    return number


def _cells(result: Result[str]) -> dict[str, object]:
    match result.sides:
        case (side,):
            against: dict[str, object] = {"losses": 0 if side.games_won else _LOSSES_IN_MISSED_ROUND}
        case (side, other):
            against = {"opponent": _guarded(other.player), "losses": other.games_won, "opponent_points": other.points}
        case _:
            raise ValueError(f"A results file holds matches of one or two sides, not {len(result.sides)}.")
    own = {"player": _guarded(side.player), "wins": side.games_won, "points": side.points}
    return {"round": result.round, "draws": result.draws, **own, **against}


def _guarded(name: str) -> str:
    name = tidy(name)
    return f"'{name}" if _needs_guard(name) else name


def _unguarded(cell: str) -> str:
    return cell.removeprefix("'") if _needs_guard(cell) else cell


def _needs_guard(name: str) -> bool:
    """Whether a spreadsheet would run the name as a formula, or the reader would take it for a bye."""
    return looks_like_formula(name) or fold(name.lstrip("'")) in _NOBODY
