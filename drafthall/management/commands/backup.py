from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.db import DEFAULT_DB_ALIAS, OperationalError
from django.utils import timezone

from drafthall.backups.copying import applied_migrations
from drafthall.backups.files import write_backup
from stores.commands import Command as BaseCommand
from stores.errors import Refused


class Command(BaseCommand):
    help = "Write all data to one file. The server can keep running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", nargs="?", type=Path, help="or a folder; default: a dated file in this one")

    def handle(self, *, file: Path | None, **_: Any) -> None:
        path = file or Path()
        if path.is_dir():
            path /= f"drafthall-{timezone.now():%Y-%m-%d-%H%M%S}.sqlite3"
        if path.exists():
            raise Refused(f"{path} exists. Choose another name.")
        try:
            if not applied_migrations(DEFAULT_DB_ALIAS):
                raise Refused("There is no data here yet. Set DRAFTHALL_DATA or DATABASE_URL as for the server.")
        except OperationalError as error:
            raise Refused(f"Cannot open the database: {error}") from None
        write_backup(path)
        self.stdout.write(f"Wrote {path}")
