import json
import secrets
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.apps import apps
from django.conf import settings
from django.core.management import call_command
from django.db import connection

from cards.boosters.queries import boosters_of, main_set
from common.commands import Command as BaseCommand
from common.errors import Refused
from drafting.formats.catalogue import FORMATS
from drafting.formats.collating import BALANCED, BY_SLOTS, SHUFFLED, USUAL
from records import terminal
from records.rehearsal import players_report, rehearse, rounds_report, standings_by_player
from rules.cards import Card
from rules.games import table_kinds
from rules.wording import count
from tournaments.entries.queries.situation import score_text
from tournaments.stages.queries.seating import MOST_PLAYERS


class Command(BaseCommand):
    help = "Run a whole event with bots, on a throwaway database."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--format", required=True, choices=list(FORMATS), dest="format_id")
        parser.add_argument("--players", required=True, type=int)
        parser.add_argument(
            "--cards", action="extend", nargs="+", type=Path, default=[], help="default: the starter set"
        )
        parser.add_argument("--copies", type=int, help="boxes of the card list; default: as many as needed")
        parser.add_argument("--collation", choices=[SHUFFLED, BALANCED, BY_SLOTS], help="default: the format's")
        parser.add_argument("--slots", default="", help='as in "1 rare or mythic (1 in 8); rest anything"')
        parser.add_argument(
            "--set", dest="set_code", help="open boosters of this set; default: the set that a game's card file is of"
        )
        parser.add_argument("--table", choices=list(table_kinds()), default="duel", help="teams are of two")
        parser.add_argument(
            "--play", action="store_true", help="play every game through the rules; default: random results"
        )
        parser.add_argument("--seed", type=int, help="the same seed gives the same event")
        terminal.add_shared_options(parser)

    def handle(self, *, format_id: str, players: int, cards: list[Path], copies: int | None, **options: Any) -> None:
        if connection.settings_dict["NAME"] != ":memory:":
            raise Refused("A rehearsal must not touch a store's data. Run it as `drafthall rehearse`.")
        if not 2 <= players <= MOST_PLAYERS:
            raise Refused(f"--players is {players}, and must be from 2 to {MOST_PLAYERS}.")
        if copies is not None and not 1 <= copies <= 999:
            raise Refused(f"--copies is {copies}, and must be from 1 to 999.")
        seed = secrets.randbelow(10**6) if options["seed"] is None else options["seed"]
        listed, set_slots = _cards(cards, options["encoding"], options["set_code"], copies)
        packs = {"collation": options["collation"] or USUAL, "slots": options["slots"]}
        _create_tables()
        with terminal.progress_bars() as progress:
            event = rehearse(
                format_id, players, seed, listed, copies, options["play"], options["table"], progress, packs, set_slots
            )

        rounds = rounds_report(event)
        rows = standings_by_player(event)
        if options["as_json"]:
            report = {"players": players_report(event), "rounds": rounds, "standings": [row.to_data() for row in rows]}
            self.stdout.write(json.dumps(report | {"seed": seed}))
            return
        out = terminal.console()
        results = "Bots played every game." if options["play"] else "Results are random."
        out.print(f"{event.stage.format.name}, {count(players, 'player')}, seed {seed}. {results}")
        for number, matches in enumerate(rounds, 1):
            out.print(f"\nRound {number}", style="bold")
            for match in matches:
                result = score_text(match["games"], 0) if len(match["games"]) > 1 else "bye"
                out.print(f"  {' v '.join(match['sides'])}: {result}")
        out.print(terminal.standings_table(rows, event.stage.scoring))


def _cards(paths: list[Path], encoding: str, code: str | None, copies: int | None) -> tuple[list[Card], str]:
    """Reads the cards and their slots. A public file of one set means its boosters, unless the copies are limited."""
    if not paths:
        if code:
            raise Refused("--set needs --cards, with the game's public card file.")
        return [], ""
    listing = terminal.cards_at(paths, encoding, add_copies=True)
    if code:
        return boosters_of(listing.cards, code)
    is_cube = len(listing.files) < len(paths)
    if not is_cube and copies is None and (code := main_set(listing.cards)):
        cards, slots = boosters_of(listing.cards, code)
        if slots:
            return cards, slots
    return listing.cards, ""


def _create_tables() -> None:
    """Makes the tables straight from the models, as the migrations would take seconds to reach the same."""
    settings.MIGRATION_MODULES = dict.fromkeys(app.label for app in apps.get_app_configs())
    call_command("migrate", run_syncdb=True, verbosity=0)
