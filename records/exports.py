"""An event's results in the layout that `drafthall standings` reads."""

from django.http import HttpResponse
from django.utils.text import slugify

from stores.pages import attachment
from tournaments.queries.entries import entries_of
from tournaments.queries.events import get_event
from tournaments.queries.standings import results_of
from tournaments.results_file import write_places, write_results
from tournaments.scoring.results import Result, Side


def results_download(code: str) -> HttpResponse:
    """As public as the pairings."""
    event = get_event(code)
    names = {entry.pk: entry.name for entry in entries_of(event)}
    results = [_by_name(result, names, event.stage.scoring.loss) for result in results_of(event)]
    # Without the byte order mark, Excel garbles names with accents.
    text = write_places(results, event.stage.scoring) if event.stage.is_multiplayer else write_results(results)
    content = text.encode("utf-8-sig")
    return attachment(content, f"{slugify(event.name) or event.code}-results.csv", "text/csv")


def _by_name(result: Result[int], names: dict[int, str], points_for_loss: int) -> Result[str]:
    """A double loss is written as a match with no games, for which both get the points of a loss."""
    sides = (
        Side(names[side.player], side.games_won, points_for_loss if result.is_double_loss else side.points, side.place)
        for side in result.sides
    )
    return Result(result.round, tuple(sides), result.draws, full_table=result.full_table)
