from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from drafthall.backups.automatic import keep_copy
from drafthall.backups.files import restore_backup
from drafthall.backups.upgrades import upgrade
from stores.commands import Command as BaseCommand
from stores.errors import Refused
from stores.models import Player
from stores.queries import has_stores


class Command(BaseCommand):
    help = "Put a backup's data in place of what is here, on SQLite or PostgreSQL."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--replace", action="store_true", help="needed where there is data already")

    def handle(self, *, file: Path, replace: bool, **_: Any) -> None:
        upgrade()
        has_data = has_stores() or Player.objects.exists()
        if has_data and not replace:
            raise Refused("There is data here already. Add --replace to put the backup in its place.")
        restore_backup(file, before=self._keep_what_is_here if has_data else lambda: None)
        self.stdout.write(f"Restored {file}")

    def _keep_what_is_here(self) -> None:
        self.stdout.write(f"What was here is in {keep_copy('restore')}")
