import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from rich import box
from rich.table import Table

from cards.games import clean_game_id
from common.commands import Command as BaseCommand
from common.commands import read_file
from common.files.uploads import File, reading
from drafting.bots.features import Features
from drafting.bots.learning import learn
from drafting.bots.taste import Taste
from drafting.pick_files import MOST_MEGABYTES, PickReader
from records import terminal
from rules.games import get_game


class Command(BaseCommand):
    help = "Say which card the draft bot would take from each pack."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("picks", type=Path, help='one JSON object a line: {"pack": ["A card"], "pool": []}')
        parser.add_argument("--cards", nargs="+", action="extend", type=Path, required=True, metavar="FILE")
        about = 'such lines, each with the "pick" that a person made, to learn from first'
        parser.add_argument("--learn", type=Path, metavar="FILE", dest="lessons", help=about)
        parser.add_argument("--game", default="", metavar="ID", help="default: the one that the cards suggest")
        terminal.add_shared_options(parser)

    def handle(
        self, *, picks: Path, cards: list[Path], lessons: Path | None, game: str, encoding: str, as_json: bool, **_: Any
    ) -> None:
        listing = terminal.cards_at(cards, encoding)
        known = get_game(clean_game_id(game)).adopt(listing.cards) if game else listing.cards
        reader, features = PickReader(known), Features(known)
        with reading("picks"):
            questions = reader.questions(_file_at(picks, encoding))
            taste = Taste(features, learn(features, reader.picks(_file_at(lessons, encoding))) if lessons else None)
        names = [known[taste.favourite(pack, pool)].name for pack, pool in questions]
        if as_json:
            self.stdout.write(json.dumps({"picks": names}))
            return
        table = Table("Pack", "Cards", "Held", "The bot takes", box=box.SIMPLE_HEAD)
        for number, ((pack, pool), name) in enumerate(zip(questions, names, strict=True), 1):
            table.add_row(str(number), str(len(pack)), str(len(pool)), name)
        terminal.console().print(table)
        terminal.print_notes([*listing.notes, *reader.notes])


def _file_at(path: Path, encoding: str) -> File:
    return File(read_file(path, MOST_MEGABYTES * 1024 * 1024), str(path), encoding)
