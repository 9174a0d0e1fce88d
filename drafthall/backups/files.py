"""Writing a backup, and putting one back. Both work while the server runs."""

import shutil
import sqlite3
import tempfile
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from django.apps import apps
from django.core.management import call_command
from django.db import DEFAULT_DB_ALIAS, DatabaseError, connection, transaction

from drafthall.backups import copying
from stores.errors import Refused


def write_backup(path: Path) -> None:
    """Of one moment. The file appears only once it is whole, and only its owner can read it."""
    try:
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".unfinished-") as folder:
            draft = Path(folder) / path.name
            draft.touch(mode=0o600)
            (_from_sqlite if connection.vendor == "sqlite" else _from_postgresql)(draft)
            draft.replace(path)
    except (OSError, sqlite3.Error, DatabaseError) as error:
        raise Refused(f"Could not write {path}: {getattr(error, 'strerror', None) or error}.") from None


def _from_sqlite(draft: Path) -> None:
    source = sqlite3.connect(connection.settings_dict["NAME"])
    with closing(source), closing(sqlite3.connect(draft)) as copy:
        source.backup(copy)
        copy.execute("PRAGMA journal_mode=DELETE")  # so that it is one file wherever it is opened


def _from_postgresql(draft: Path) -> None:
    with copying.opened(draft), transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
        copying.replace_rows(copying.shape_like(DEFAULT_DB_ALIAS, copying.FILE), DEFAULT_DB_ALIAS, copying.FILE)


def restore_backup(path: Path, before: Callable[[], None]) -> None:
    """Replaces everything, or nothing. `before` is called once the file is known to be good."""
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder) / "backup.sqlite3"  # one from an earlier release is migrated, so never the file itself
        try:
            shutil.copyfile(path, copy)
        except OSError as error:
            raise Refused(f"Could not read {path}: {error.strerror}.") from None
        with copying.opened(copy):
            _check(path, copy)
            call_command("migrate", database=copying.FILE, verbosity=0)
        before()
        try:
            with copying.opened(copy):
                copying.replace_rows(apps, copying.FILE, DEFAULT_DB_ALIAS)
        except DatabaseError as error:
            raise Refused(f"Nothing was restored, as the database said: {error}") from None


def _check(path: Path, copy: Path) -> None:
    try:
        with closing(sqlite3.connect(copy)) as file:
            is_whole = file.execute("PRAGMA integrity_check").fetchone() == ("ok",)
    except sqlite3.Error:
        is_whole = False
    if not is_whole or "stores" not in {app for app, _ in copying.applied_migrations(copying.FILE)}:
        raise Refused(f"{path} is damaged, or is not a Drafthall backup.")
    if copying.is_from_a_later_release(copying.FILE):
        raise Refused(f"{path} is from a later Drafthall. Upgrade first.")
