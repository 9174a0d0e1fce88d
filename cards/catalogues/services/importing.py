"""The job that downloads or reads a catalogue. One short transaction at its end replaces the cards."""

import logging
import shutil
import tempfile
import time
import uuid
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from cards.catalogues.downloading import Download
from cards.catalogues.queries import get_catalogue_game
from cards.catalogues.reading import Edition, read_edition
from cards.catalogues.services.catalogues import WEEK, discard_upload, lock_catalogue, queue
from cards.catalogues.storage import ahead_of_storing
from cards.models import Catalogue, CatalogueCards, UploadPart
from cards.pictures.services.asking import fetch_for_new_edition
from cards.sets.queries.search import search_of
from cards.sets.queries.sets import index_of
from common.errors import Refused
from common.files.errors import Unreadable, some_of
from common.files.uploads import reading
from common.outbound import CallFailed
from rules.wording import tidy
from stores.models import Store

logger = logging.getLogger(__name__)

Report = Callable[[Catalogue.Step, float], None]

_LEASE = timedelta(seconds=90)
"""A run that has been silent for this long has died, and the next sweep starts it again."""
_MOST_TRIES = 3
_AFTER_FAILURE = timedelta(days=1)
_LEAST_SHARE_KEPT = 0.8
_REPORT_SECONDS = 1


class _TakenOver(Exception):
    """The catalogue was removed, or another run has taken this one's place."""


def import_if_due(catalogue_id: int) -> None:
    with transaction.atomic():
        catalogue = Catalogue.objects.select_for_update(no_key=True).filter(pk=catalogue_id).first()
        due_at = catalogue and (catalogue.due_at or catalogue.next_update_at)
        if not (catalogue and due_at and due_at <= timezone.now()):
            return
        _claim(catalogue)
    _Run(catalogue, serves_pages=not settings.REDIS_URL).complete()


def download_now(game_id: str, report: Report) -> Catalogue:
    """Runs the job in this process, for a command."""
    with transaction.atomic():
        catalogue = lock_catalogue(game_id)
        if catalogue.run and catalogue.due_at and catalogue.due_at > timezone.now():
            raise Refused("That catalogue is being downloaded already.")
        queue(catalogue)
        _claim(catalogue)
    run = _Run(catalogue, report)
    try:
        run.complete()
    except KeyboardInterrupt:
        run.end("The download was stopped.")
        raise
    catalogue.refresh_from_db()
    if catalogue.failure:
        raise Refused(f"{catalogue.failure} Nothing was changed.")
    return catalogue


def import_files(game_id: str, store: Store | None, paths: list[Path], report: Report) -> Catalogue:
    """Reads files on this computer, for a command. Without a store, they become the server's catalogue."""
    game, files = get_catalogue_game(game_id), {path: str(path) for path in paths}
    with reading("file"):
        edition = read_edition(game, files, partial(report, Catalogue.Step.READING))
    with transaction.atomic():
        catalogue = lock_catalogue(game_id, store)
        _replace_cards(catalogue, edition, some_of([tidy(path.name) for path in paths]))
        catalogue.failure = ""
        catalogue.save()
    return catalogue


def resume_imports(outage: timedelta) -> None:
    """Starts again at once what was running when the server stopped, unless it has been heard from since."""
    Catalogue.objects.exclude(run=None).filter(due_at__lt=timezone.now() + _LEASE - outage / 2).update(
        due_at=timezone.now()
    )


def _claim(catalogue: Catalogue) -> None:
    if not catalogue.is_busy:
        queue(catalogue)
    if catalogue.run:  # a killed server leaves its files behind
        transaction.on_commit(partial(_delete_files, catalogue.run))
    catalogue.run, catalogue.due_at = uuid.uuid4(), timezone.now() + _LEASE
    catalogue.tries += 1
    catalogue.save()


def _delete_files(run: uuid.UUID) -> None:
    for folder in Path(tempfile.gettempdir()).glob(f"drafthall-{run}-*"):
        shutil.rmtree(folder, ignore_errors=True)


class _Run:
    def __init__(
        self, catalogue: Catalogue, also_report: Report = lambda step, share: None, serves_pages: bool = False
    ) -> None:
        self.catalogue, self.also_report, self.serves_pages = catalogue, also_report, serves_pages
        self.reported_at = 0.0

    def complete(self) -> None:
        with suppress(_TakenOver):
            failure = self._attempt()
            if self.serves_pages and not failure and (fresh := Catalogue.objects.filter(pk=self.catalogue.pk).first()):
                search_of(fresh.key)  # so that the first player need not wait for it
            self.end(failure)

    def end(self, failure: str) -> None:
        with transaction.atomic():
            catalogue = self._locked()
            if catalogue.next_update_at and not failure:
                catalogue.next_update_at = timezone.now() + WEEK
            elif catalogue.next_update_at and catalogue.next_update_at <= timezone.now():
                catalogue.next_update_at = timezone.now() + _AFTER_FAILURE
            catalogue.step, catalogue.failure, catalogue.percent = Catalogue.Step.IDLE, failure, 0
            catalogue.due_at = catalogue.run = catalogue.upload = None
            catalogue.save()
        discard_upload(self.catalogue.upload)

    def _attempt(self) -> str:
        """Returns why it failed, or an empty text."""
        if self.catalogue.tries > _MOST_TRIES:
            return f"The server stopped {_MOST_TRIES} times while it worked on these cards. It may be short of memory."
        try:
            with tempfile.TemporaryDirectory(prefix=f"drafthall-{self.catalogue.run}-") as folder:
                (self._read_upload if self.catalogue.upload else self._download)(Path(folder))
        except (CallFailed, Unreadable) as error:
            return tidy(str(error))
        except OSError as error:
            return f"The server could not keep the files: {error.strerror}."
        except _TakenOver:
            raise
        except Exception:  # another try would fail in the same way
            logger.exception("Could not import the catalogue of %s.", self.catalogue.game_id)
            return "Drafthall could not read these files. The server's log has the details."
        return ""

    def _download(self, folder: Path) -> None:
        before, data = self.catalogue, self.catalogue.game_type.card_data
        assert data
        download = Download(data.source, folder, partial(self._report, Catalogue.Step.DOWNLOADING))
        download.run()
        edition = self._read(download.files, needs_all=True)
        if not before.file_names and edition.card_count < before.card_count * _LEAST_SHARE_KEPT:
            cause = f"{data.source.name} sent {edition.card_count:,} cards, where it had {before.card_count:,}."
            raise Unreadable(f"{cause} Its data may be incomplete, so try again later.")
        with self._loaded(edition), transaction.atomic():
            _replace_cards(self._locked(), edition, "", download.published_at)

    def _read_upload(self, folder: Path) -> None:
        assert self.catalogue.upload
        parts, files = UploadPart.objects.filter(upload=self.catalogue.upload), {}
        for part_id in list(parts.order_by("pk").values_list("pk", flat=True)):
            self._report(Catalogue.Step.READING, 0)
            if not (part := parts.filter(pk=part_id).first()):
                raise _TakenOver
            files[path := folder / str(part.file_number)] = part.file_name
            with path.open("ab") as file:
                file.write(zlib.decompress(part.content))
        edition = self._read(files)
        with self._loaded(edition), transaction.atomic():
            _replace_cards(self._locked(), edition, some_of(list(map(tidy, files.values()))))
            # A store that is offline would otherwise read for ever that its first try failed.
            Catalogue.objects.filter(store=None, game_id=self.catalogue.game_id, edition="").update(failure="")

    @contextmanager
    def _loaded(self, edition: Edition) -> Iterator[None]:
        """Loads the cards before the block stores them, so that no deck check waits for them."""
        key = Catalogue(pk=self.catalogue.pk, edition=edition.digest).key
        with ahead_of_storing(key, edition.content):
            if self.serves_pages:
                self._report(Catalogue.Step.READING, 1)
                index_of(key)
            yield

    def _read(self, files: Mapping[Path, str], needs_all: bool = False) -> Edition:
        return read_edition(self.catalogue.game_type, files, partial(self._report, Catalogue.Step.READING), needs_all)

    def _report(self, step: Catalogue.Step, share: float) -> None:
        self.also_report(step, share)
        if step != self.catalogue.step or time.monotonic() - self.reported_at >= _REPORT_SECONDS:
            with transaction.atomic():
                catalogue = self._locked()
                catalogue.step, catalogue.percent, catalogue.due_at = step, int(100 * share), timezone.now() + _LEASE
                catalogue.save()
            self.catalogue.step, self.reported_at = step, time.monotonic()

    def _locked(self) -> Catalogue:
        own = Catalogue.objects.select_for_update(no_key=True).filter(pk=self.catalogue.pk, run=self.catalogue.run)
        if catalogue := own.first():
            return catalogue
        raise _TakenOver


def _replace_cards(
    catalogue: Catalogue, edition: Edition, file_names: str, published_at: datetime | None = None
) -> None:
    now, digest = timezone.now(), edition.digest
    if digest != catalogue.edition:
        CatalogueCards(catalogue=catalogue, content=edition.content).save()
        catalogue.edition, catalogue.changed_at = digest, now
        fetch_for_new_edition(catalogue)
    catalogue.card_count, catalogue.columns = edition.card_count, edition.columns
    catalogue.set_names = edition.set_names
    catalogue.notes, catalogue.file_names = list(map(tidy, edition.notes)), file_names
    catalogue.fetched_at, catalogue.published_at = now, published_at
    catalogue.save()
