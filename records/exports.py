"""An event's results in the layout that `drafthall standings` reads."""

from django.http import HttpResponse
from django.utils.text import slugify

from stores.pages import attachment
from tournaments.queries.entries import entries_of
from tournaments.queries.events import get_event
from tournaments.queries.standings import results_of
from tournaments.results_file import write_results
from tournaments.scoring.results import Result, Side


def results_download(code: str) -> HttpResponse:
    """As public as the pairings."""
    event = get_event(code)
    names = {entry.pk: entry.name for entry in entries_of(event)}
    results = [
        Result(
            result.round,
            tuple(Side(names[side.player], side.games_won, side.points) for side in result.sides),
            result.draws,
        )
        for result in results_of(event)
    ]
    # Without the byte order mark, Excel garbles names with accents.
    content = write_results(results).encode("utf-8-sig")
    return attachment(content, f"{slugify(event.name) or event.code}-results.csv", "text/csv")
