import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from common.commands import Command as BaseCommand
from common.commands import read_file
from common.errors import Invalid
from drafting.shuffles import RECORD_VERSIONS, TableCheck, check_tables, seed_hash
from records import terminal
from rules.wording import count

_MOST_BYTES = 100 * 2**20


class Command(BaseCommand):
    help = "Deal a finished draft again from its published seed, and compare. Exits with 1 if anything differs."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("record", type=Path, help="shuffle.json, from the event's or the draft's page")
        parser.add_argument(
            "--hash", dest="noted", help="the seed's hash as you noted it at the start, or its beginning"
        )
        parser.add_argument("--show", action="store_true", help="also print what the seed deals")
        parser.add_argument("--json", action="store_true", dest="as_json", help="print one JSON object")

    def handle(self, *, record: Path, noted: str | None, show: bool, as_json: bool, **_: Any) -> None:
        if noted is not None and len(noted := "".join(noted.split()).lower()) < 16:
            raise Invalid("hash", "--hash needs at least the first 16 characters of the hash.")
        claimed, actual, tables = _check(record)
        seed_matches = actual == claimed and actual.startswith(noted or "")
        is_fair = seed_matches and all(table.matches for table in tables)
        if as_json:
            report = {"fair": is_fair, "seed_matches": seed_matches, "tables": [vars(table) for table in tables]}
            self.stdout.write(json.dumps(report))
        else:
            _print(actual, seed_matches, tables, show)
        if not is_fair:
            raise SystemExit(1)


def _check(path: Path) -> tuple[str, str, list[TableCheck]]:
    """Checks a shuffle record. Returns the hash that it claims, the seed's real hash, and each table's check."""
    try:
        record = json.loads(read_file(path, _MOST_BYTES))
        if record["version"] not in RECORD_VERSIONS:
            raise Invalid("record", f"{path}: it is of version {record['version']!r}. Upgrade Drafthall to read it.")
        if record["seed"] is None:
            raise Invalid("record", f"{path}: it has no seed yet. Download it again once play is over.")
        if not record["deals"] or not all(deal["tables"] for deal in record["deals"]):
            raise Invalid("record", f"{path}: it lists no tables, so there is nothing to check.")
        return record["seed_hash"], seed_hash(record["seed"]), list(check_tables(record))
    except json.JSONDecodeError as error:
        raise Invalid("record", f"{path}, line {error.lineno}: this is not JSON ({error.msg}).") from None
    except KeyError as error:
        raise Invalid("record", f"{path}: this is not a shuffle record; {error} is missing or unknown.") from None
    except (AttributeError, IndexError, RecursionError, TypeError, ValueError) as error:
        raise Invalid("record", f"{path}: this is not a shuffle record ({error}).") from None


def _print(actual: str, seed_matches: bool, tables: list[TableCheck], show: bool) -> None:
    out = terminal.console()
    out.print(f"The seed's hash is {actual}, which {'matches' if seed_matches else 'DOES NOT match'}.", soft_wrap=True)
    for table in tables:
        cards = count(sum(map(len, table.dealt.values())), "card")
        out.print(f"{table.label}, table {table.number}: {cards}, {'as dealt' if table.matches else 'NOT as dealt'}")
        for place, names in table.dealt.items() if show else ():
            out.print(f"  {place}: {', '.join(names)}", soft_wrap=True)
