import json
from argparse import ArgumentParser
from dataclasses import asdict
from pathlib import Path
from typing import Any

from cards.games import clean_game_id
from cards.piles import grouping_names, piles_of
from cards.reading.catalogue import CardListing
from cards.sets.queries.files import read_card_files
from cards.sets.queries.reports import report_as
from cards.sets.services.sets import starter_file
from common.commands import Command as BaseCommand
from common.errors import Refused
from common.files.uploads import File
from records import terminal
from rules.games import game_of, get_game
from rules.wording import count

_PILES_SHOWN = 12


class Command(BaseCommand):
    help = "Read card lists or cubes, and say which cards can be played online."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("files", nargs="*", type=Path, help="default: the game's starter set")
        parser.add_argument("--game", default="", metavar="ID", help="default: the one that the files suggest")
        terminal.add_shared_options(parser)

    def handle(self, *, files: list[Path], game: str, encoding: str, as_json: bool, **_: Any) -> None:
        game_id = game and clean_game_id(game)
        listing = (
            terminal.cards_at(files, encoding, game=get_game(game_id) if game_id else None)
            if files
            else _starter_set(game_id)
        )
        report, cards = (
            report_as(game_id, listing),
            get_game(game_id).adopt(listing.cards) if game_id else listing.cards,
        )
        if as_json:
            self.stdout.write(json.dumps(asdict(report)))
            return
        out = terminal.console()
        sizes = f"{count(report.cards, 'card')}, {report.box_size} with their copies"
        out.print(f"{sizes}. {report.playable} can be played online.", style="bold")
        for by, word in grouping_names(game_of(cards)).items():
            piles = [f"{pile.title}: {pile.size}" for pile in piles_of(cards, by)]
            out.print(f"By {word}. " + ", ".join(piles[:_PILES_SHOWN]) + (", …" if piles[_PILES_SHOWN:] else ""))
        terminal.print_notes(report.notes)
        for card in report.unplayable if report.playable else ():
            out.print(str(card), soft_wrap=True)


def _starter_set(game_id: str) -> CardListing:
    game = get_game(game_id)
    if game_id and not game.starter_set:
        raise Refused(f"No cards of {game.name} come with Drafthall. Name its card files.")
    return read_card_files([File(starter_file(game.starter_set), "starter-set.csv")])
