"""The columns, and the apostrophe that guards a name."""

from cards.reading.formulas import looks_like_formula
from cards.reading.row import Column
from rules.wording import fold

_ROUND = Column("round", ("round number", "round no", "rnd"), required=True)
_PLAYER = Column("player", ("player name", "player 1", "player a", "name"), required=True)
OPPONENT = Column("opponent", ("opponent name", "player 2", "player b"), required=True)
_POINTS = Column("points", ("player points", "player 1 points"))
_PLAYOFF = Column("playoff")
GAME_COLUMNS = (
    _ROUND,
    _PLAYER,
    OPPONENT,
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
PLACE_COLUMNS = (
    _ROUND,
    Column("match", ("match number", "table", "table number", "pod", "pod number"), required=True),
    _PLAYER,
    Column("place", ("placing", "placement", "position", "finish"), required=True),
    _POINTS,
    Column("table_size"),
    _PLAYOFF,
)

NOBODY = {"bye", "(bye)", "-"}


def needs_guard(name: str) -> bool:
    """Whether a spreadsheet would run the name as a formula, or the reader would take it for a bye."""
    return looks_like_formula(name) or fold(name.lstrip("'")) in NOBODY


def would_be_misread(name: str) -> bool:
    """As a bye, or as a name that has its apostrophe already."""
    return unguarded(name) != name or fold(name) in NOBODY


def unguarded(cell: str) -> str:
    return cell.removeprefix("'") if needs_guard(cell) else cell
