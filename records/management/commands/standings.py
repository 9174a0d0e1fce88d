import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from cards.reading.errors import Unreadable
from cards.reading.text import MAX_FILE_BYTES
from records import terminal
from stores.commands import Command as BaseCommand
from stores.commands import read_file
from stores.errors import Invalid
from tournaments.results_file.reading import read_results, usual_scoring
from tournaments.scoring.standings import standings
from tournaments.scoring.systems import PRESETS


class Command(BaseCommand):
    help = "Work out the standings from a results file."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "results", type=Path, help="round,player,opponent,wins,losses,draws; or round,match,player,place,points"
        )
        parser.add_argument(
            "--scoring", choices=list(PRESETS), help="by default standard, or pods for multiplayer tables"
        )
        parser.add_argument("--json", action="store_true", dest="as_json", help="print one JSON object")

    def handle(self, *, results: Path, scoring: str | None, as_json: bool, **_: Any) -> None:
        try:
            played = read_results(read_file(results, MAX_FILE_BYTES), str(results))
        except Unreadable as error:
            raise Invalid("results", str(error)) from None
        scoring = scoring or usual_scoring(played)
        # A file has no stored lots, so a complete tie stays in the order of first appearance.
        players = list(dict.fromkeys(side.player for result in played for side in result.sides))
        rows = standings(players, played, PRESETS[scoring])
        if as_json:
            self.stdout.write(json.dumps({"standings": terminal.standings_data(rows)}))
        else:
            terminal.console().print(terminal.standings_table(rows, PRESETS[scoring]))
