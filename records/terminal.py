"""Files, standings and progress for the command line."""

import sys
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from rich import box
from rich.console import Console
from rich.progress import Progress as Bars
from rich.progress import TaskID
from rich.table import Table

from cards.reading.catalogue import CardListing, read_catalogue
from cards.sets.queries.files import cube_among, is_unread, read_card_files
from common.commands import read_file
from common.files.encodings import encoding_named
from common.files.streams import Stream
from common.files.text import MAX_FILE_BYTES
from common.files.uploads import File, reading
from records.rehearsal import Progress
from rules.game import Game
from tournaments.results.file.from_program import read_any_results
from tournaments.results.file.reading import ResultsFile
from tournaments.scoring.standings import Standing
from tournaments.scoring.systems import Scoring
from tournaments.scoring.tiebreaks import TIEBREAKS, tiebreak_texts


def console() -> Console:
    # People's names are text, never markup.
    return Console(file=sys.stdout, markup=False, emoji=False, highlight=False)


def standings_table(rows: Sequence[Standing[str]], scoring: Scoring) -> Table:
    table = Table(box=box.SIMPLE_HEAD, title=rows[0].division if rows else None)
    table.add_column("Rank", justify="right")
    table.add_column("Player", overflow="fold")
    for heading in ("Points", "W-L-D", *(TIEBREAKS[name].label for name in scoring.tiebreaks)):
        table.add_column(heading, justify="right")
    for row in rows:
        record = f"{row.wins}-{row.losses}-{row.draws}"
        table.add_row(str(row.rank), row.player, str(row.points), record, *tiebreak_texts(row.tiebreaks))
    return table


@contextmanager
def progress_bars() -> Iterator[Progress]:
    """Shows progress bars on standard error, and only in a terminal, so that piped output stays clean."""
    errors = Console(stderr=True)
    with Bars(console=errors, transient=True, disable=not errors.is_terminal) as bars:
        tasks: dict[str, TaskID] = {}

        def show(work: str, done: int, total: int) -> None:
            if work not in tasks:
                tasks[work] = bars.add_task(work)
            bars.update(tasks[work], completed=done, total=total)

        yield show


def files_at(paths: Sequence[Path], encoding: str) -> list[File]:
    return [File(read_file(path, MAX_FILE_BYTES), str(path), encoding) for path in paths]


def cards_at(paths: Sequence[Path], encoding: str, add_copies: bool = False, game: Game | None = None) -> CardListing:
    """Reads card lists, or a game's public files, which may be large and many. Given both, it fills the lists in."""
    with reading("file"):
        if public := read_catalogue([Stream.at(path) for path in paths]):
            others = [path for path in paths if is_unread(str(path), public) and path.stat().st_size <= MAX_FILE_BYTES]
            return cube_among(files_at(others, encoding), public, add_copies)
        return read_card_files(files_at(paths, encoding), add_copies=add_copies, game=game)


def results_at(path: Path, encoding: str) -> ResultsFile:
    with reading("results"):
        read = read_any_results(*files_at([path], encoding)[0])
    if read.playoff and not read.source:
        read.notes.append("The playoff earns no points and is left out here. Import the file to get the final places.")
    return read


def print_notes(notes: Sequence[str]) -> None:
    for note in notes:
        console().print(f"Note: {note}", soft_wrap=True)


def add_shared_options(parser: ArgumentParser) -> None:
    about = "of a file that is not UTF-8, such as windows-1250 or macintosh; default: the likeliest"
    parser.add_argument("--encoding", type=_encoding, default="", metavar="NAME", help=about)
    parser.add_argument("--json", action="store_true", dest="as_json", help="print one JSON object")


def _encoding(name: str) -> str:
    try:
        return name and str(encoding_named(name).name)
    except ValueError as error:
        raise ArgumentTypeError(str(error)) from None
