"""The results file: a row for each match, or at multiplayer tables for each player. Events export and import it."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from cards.reading.document import open_document
from cards.reading.errors import BadRow, Problems, quoted
from cards.reading.formulas import looks_like_formula
from cards.reading.row import Column, Row
from cards.reading.table import columns_in, read_tables
from rules.wording import count, fold, tidy
from tournaments.pairing.multiplayer import LARGEST_TABLE
from tournaments.scoring.records import GAMES_IN_A_BYE
from tournaments.scoring.results import Result, Score, Side
from tournaments.scoring.systems import Scoring

Cell = str | int | float | None
Rows = list[dict[str, Cell]]

_ROUND = Column("round", ("round number", "round no", "rnd"), required=True)
_PLAYER = Column("player", ("player name", "player 1", "player a", "name"), required=True)
_OPPONENT = Column("opponent", ("opponent name", "player 2", "player b"), required=True)
_POINTS = Column("points", ("player points", "player 1 points"))
_PLAYOFF = Column("playoff")
_GAME_COLUMNS = (
    _ROUND,
    _PLAYER,
    _OPPONENT,
    Column("wins", ("games won", "game wins", "won", "win", "player wins", "player 1 wins", "w"), required=True),
    Column(
        "losses", ("games lost", "game losses", "lost", "loss", "opponent wins", "player 2 wins", "l"), required=True
    ),
    Column("draws", ("games drawn", "game draws", "drawn", "draw", "ties", "d")),
    _POINTS,
    Column("opponent_points", ("opp points", "opponent's points", "player 2 points")),
    Column("double_loss"),
    _PLAYOFF,
)
_PLACE_COLUMNS = (
    _ROUND,
    Column("match", ("match number", "table", "table number", "pod", "pod number"), required=True),
    _PLAYER,
    Column("place", ("placing", "placement", "position", "finish"), required=True),
    _POINTS,
    Column("table_size"),
    _PLAYOFF,
)

_NOBODY = {"bye", "(bye)", "-"}
_NO_PLAYOFF = {"", "no", "n", "-", "false", "0", "swiss"}
_LOSSES_IN_MISSED_ROUND = 2
_SMALLEST_FULL_TABLE = 3


@dataclass(frozen=True)
class ResultsFile:
    results: list[Result[str]]
    """Those that count for points, in order, each once."""
    first_rows: Mapping[str, Row]
    """Where each player first appears."""
    playoff_rows: int
    notes: list[str]


def read_results(data: bytes, filename: str) -> list[Result[str]]:
    return read_results_file(data, filename).results


def read_results_file(data: bytes, filename: str) -> ResultsFile:
    document = open_document(data, filename)
    found = columns_in(document, (*_PLACE_COLUMNS, _OPPONENT))
    has_places = "place" in found and "opponent" not in found
    tables = read_tables(document, _PLACE_COLUMNS if has_places else _GAME_COLUMNS)
    every_row = [row for table in tables for row in table.rows]
    rows = [row for row in every_row if fold(row.cells.get("playoff", "")) in _NO_PLAYOFF]
    roster, problems = _Roster(rows), Problems(filename)
    results = (_read_places if has_places else _read_games)(rows, roster, problems)
    problems.raise_if_any()
    notes = [note for table in tables for note in table.notes]
    return ResultsFile(results, roster.first_rows, len(every_row) - len(rows), notes)


def usual_scoring(results: Iterable[Result[str]]) -> str:
    return "pods" if any(result.full_table > 2 for result in results) else "standard"


def _read_games(rows: Sequence[Row], roster: "_Roster", problems: Problems) -> list[Result[str]]:
    matches = _Matches()
    for row in rows:
        with problems.on_line(row.line, row.part):
            matches.add(_result(row, roster), row)
    return [replace(result, is_double_loss=_is_double_loss(result)) for result in matches.results]


def _is_double_loss(result: Result[str]) -> bool:
    """Without the column, it is a match with no games that gave neither side a point."""
    return result.is_double_loss or (
        len(result.sides) == 2
        and not result.draws
        and all((side.games_won, side.points) == (0, 0) for side in result.sides)
    )


def _read_places(rows: Sequence[Row], roster: "_Roster", problems: Problems) -> list[Result[str]]:
    tables: dict[tuple[int, str], list[tuple[Row, Side[str]]]] = defaultdict(list)
    seated: dict[tuple[int, str], Row] = {}
    for row in rows:
        with problems.on_line(row.line, row.part):
            number, player = _required_number(row, "round", lowest=1), roster.player(row)
            if not row.label("match"):
                raise row.missing("match")
            if (earlier := seated.setdefault((number, player), row)) is not row:
                raise _already_in(player, number, earlier)
            side = Side(player, 0, row.number("points"), row.number("place", 1, LARGEST_TABLE))
            tables[number, _match_key(row)].append((row, side))
    problems.raise_if_any()  # a table that lacks a row would bring complaints of its own
    usual_size = max([_SMALLEST_FULL_TABLE, *map(len, tables.values())])
    results = []
    for (number, _), seats in tables.items():
        first = seats[0][0]
        with problems.on_line(first.line, first.part):
            full_table = first.number("table_size", _SMALLEST_FULL_TABLE, LARGEST_TABLE) or usual_size
            results.append(replace(_placed(number, [side for _, side in seats], first), full_table=full_table))
    return results


def _match_key(row: Row) -> str:
    """A spreadsheet may have made 2.0 of some of the 2s."""
    return re.sub(r"^(\d+)[.,]0+$", r"\1", fold(row.label("match")))


def _placed(number: int, sides: Sequence[Side[str]], first: Row) -> Result[str]:
    match = f"match {quoted(first.label('match'))} of round {number}"
    if len(sides) > LARGEST_TABLE:
        raise BadRow(f"{match} has {len(sides)} players, and a table seats {LARGEST_TABLE}. Check the match numbers.")
    if (last := max(side.place or 0 for side in sides)) > len(sides):
        raise BadRow(f"{match} has {count(len(sides), 'player')}, so nobody came in place {last}. Is a row missing?")
    if len(sides) == 1:
        return Result(number, (replace(sides[0], games_won=GAMES_IN_A_BYE if sides[0].place else 0),))
    if all(side.place == 2 for side in sides):
        return Result(number, tuple(sides), is_double_loss=True)
    if all(side.place != 1 for side in sides):
        raise BadRow(f"nobody is in place 1 in {match}. Give it to the winner, or to all who drew.")
    score = Score.of_places([side.place or len(sides) for side in sides])
    scored = zip(sides, score.games, score.places, strict=True)
    return Result(number, tuple(replace(side, games_won=won, place=place) for side, won, place in scored), score.draws)


def game_rows(results: Iterable[Result[str]], playoffs: Mapping[int, str] | None = None) -> Rows:
    """`playoffs` has the title of each round that earns no points. Three or more sides are a ValueError."""
    return [_cells(result) | {"playoff": (playoffs or {}).get(result.round)} for result in results]


def place_rows(results: Iterable[Result[str]], scoring: Scoring, playoffs: Mapping[int, str]) -> Rows:
    """A row for each player, in seat order."""
    return [
        {
            "round": number,
            "match": match,
            "player": side.player,
            "place": side.place,
            "points": None if number in playoffs else points,
            "table_size": result.full_table if len(result.sides) == 1 else None,
            "playoff": playoffs.get(number),
        }
        for number, matches in groupby(results, lambda result: result.round)
        for match, result in enumerate(matches, 1)
        for side, points in zip(result.sides, scoring.match_points(result), strict=True)
    ]


def headings_of(rows: Rows, has_places: bool = False) -> list[str]:
    """A column that few events need is there only if it is used."""
    columns, usual = (_PLACE_COLUMNS, 5) if has_places else (_GAME_COLUMNS, 6)
    used = {name for row in rows for name, cell in row.items() if cell is not None}
    if not used.isdisjoint(pair := {"points", "opponent_points"}):
        used |= pair
    return [column.name for at, column in enumerate(columns) if at < usual or column.name in used]


def with_names_kept(rows: Rows, guard: Callable[[str], bool]) -> Rows:
    """Puts an apostrophe before the names that need one, which reading takes off again."""
    return [
        {
            key: f"'{cell}" if key in ("player", "opponent") and guard(str(cell or "")) else cell
            for key, cell in row.items()
        }
        for row in rows
    ]


def would_be_misread(name: str) -> bool:
    """As a bye, or as a name that has its apostrophe already."""
    return _unguarded(name) != name or fold(name) in _NOBODY


def write_results(results: Iterable[Result[str]]) -> str:
    rows = with_names_kept(game_rows(results), needs_guard)
    return write_csv(headings_of(rows), rows)


def write_csv(headings: Sequence[str], rows: Rows) -> str:
    output = io.StringIO()
    writer = csv.writer(output, lineterminator="\n")
    for cells in (headings, *([row.get(heading) for heading in headings] for row in rows)):
        writer.writerow(f"'{cell}" if _would_run(cell) else cell for cell in cells)
    return output.getvalue()


def _would_run(cell: Cell) -> bool:
    return isinstance(cell, str) and looks_like_formula(cell) and not cell.startswith("'")


class _Roster:
    """Gives each player the first spelling of their name."""

    def __init__(self, rows: Sequence[Row]) -> None:
        self._nobody = _NOBODY - {fold(row.cells.get("player", "")) for row in rows}
        self._spellings: dict[str, str] = {}
        self.first_rows: dict[str, Row] = {}

    def player(self, row: Row) -> str:
        if not (cell := row.label("player")):
            raise row.missing("player")
        return self._first_spelling(cell, row)

    def opponent(self, row: Row) -> str | None:
        cell = row.label("opponent")
        return self._first_spelling(cell, row) if cell and fold(cell) not in self._nobody else None

    def _first_spelling(self, cell: str, row: Row) -> str:
        name = _unguarded(cell)
        name = self._spellings.setdefault(fold(name), name)
        self.first_rows.setdefault(name, row)
        return name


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
            raise _already_in(player, result.round, self._rows[index])
        is_alike = (result.draws, result.is_double_loss) == (earlier.draws, earlier.is_double_loss)
        if not is_alike or not all(_agree(one, other) for one, other in pairs):
            raise BadRow(f"{place} has a different score for the same match. Correct one of the rows.")
        sides = tuple(other if one.points is None else one for one, other in pairs)
        self.results[index] = replace(earlier, sides=sides)
        self._listed_from_both_sides.add(index)


def _already_in(player: str, round_number: int, earlier: Row) -> BadRow:
    return BadRow(
        f"{quoted(player)} is already in round {round_number}, on {earlier.place}. "
        "Correct the name or the round, or delete one of the rows."
    )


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
    is_double_loss = bool(row.yes_or_no("double_loss"))
    if is_double_loss and (wins or losses or draws or opponent is None):
        raise row.fault("double_loss", "which needs an opponent, and 0 for wins, losses and draws.")
    if opponent is not None:
        sides = (Side(player, wins, points), Side(opponent, losses, opponent_points))
        return Result(round_number, sides, draws, is_double_loss)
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


def _cells(result: Result[str]) -> dict[str, Cell]:
    match result.sides:
        case (side,):
            against: dict[str, Cell] = {"losses": 0 if side.games_won else _LOSSES_IN_MISSED_ROUND}
        case (side, other):
            against = {"opponent": tidy(other.player), "losses": other.games_won, "opponent_points": other.points}
        case _:
            raise ValueError(f"A results file holds matches of one or two sides, not {len(result.sides)}.")
    own: dict[str, Cell] = {"player": tidy(side.player), "wins": side.games_won, "points": side.points}
    return {
        "round": result.round,
        "draws": result.draws,
        "double_loss": "yes" if result.is_double_loss else None,
        **own,
        **against,
    }


def _unguarded(cell: str) -> str:
    return cell.removeprefix("'") if needs_guard(cell) else cell


def needs_guard(name: str) -> bool:
    """Whether a spreadsheet would run the name as a formula, or the reader would take it for a bye."""
    return looks_like_formula(name) or fold(name.lstrip("'")) in _NOBODY
