"""The job that fetches pictures: first those that pages are showing, then card sets', then whole catalogues'."""

import random
import time
from contextlib import suppress
from datetime import datetime, timedelta

from django.core.cache import cache
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from cards.models import PictureBatch, WantedPicture
from cards.pictures import folder
from cards.pictures.addresses import key_of
from cards.pictures.fetching import Refusal, Setback, fetch_picture
from cards.pictures.queries import addresses_of, stored_card_lists

_LEASE = timedelta(minutes=2)
_REPORT_SECONDS = 2
_MOST_MINUTES_TO_RETRY = 60
_WANTED_AT_ONCE = 10
_SHARE_FOR_PAGES = 0.9
"""Of the folder's limit. Anyone can open pages, so the rest is kept for what staff ask for."""
_SECONDS_BETWEEN_CLEANUPS = 3600
_FULL = "The server has no more room for pictures."
_COUNTS = ("total", "stored", "refused", "size", "tries", "failure")


class _TakenOver(Exception):
    """The batch was stopped or asked for again."""


def fetch_due(_: int = 0) -> None:
    while _fetch_wanted():
        pass
    _run_batches(PictureBatch.objects.exclude(card_set=None))
    _run_batches(PictureBatch.objects.all())


def _fetch_wanted() -> bool:
    """Tries a few, the latest first, and says whether there were any. A page asks again for one that fails."""
    wanted = list(WantedPicture.objects.order_by("-asked_at")[:_WANTED_AT_ONCE])
    for each in wanted:
        with transaction.atomic():
            is_mine = WantedPicture.objects.filter(pk=each.pk).delete()[0]
        if is_mine and not (folder.size_of(each.key) or folder.refusal_of(each.key)) and _has_room(_SHARE_FOR_PAGES):
            with suppress(Refusal, Setback):
                fetch_picture(each.address)
    return bool(wanted)


def _run_batches(batches: QuerySet[PictureBatch]) -> None:
    for batch in batches.filter(due_at__lte=timezone.now()).select_related("catalogue", "card_set").order_by("due_at"):
        with suppress(_TakenOver):
            _Pass(batch).run()


class _Pass:
    """Goes once through a batch's missing pictures. The folder says which those are, so a pass can stop anywhere."""

    def __init__(self, batch: PictureBatch) -> None:
        self.batch, self.saved_at = batch, 0.0

    def run(self) -> None:
        batch = self.batch
        self._save(timezone.now() + _LEASE)
        missing, setback = self._count(), ""
        if batch.tries:
            random.shuffle(missing)  # or a few that always fail would make their host rest before the others' turn
        for address in missing:
            if time.monotonic() - self.saved_at >= _REPORT_SECONDS:
                self._give_way()
            if not _has_room():
                setback = _FULL
                break
            try:
                batch.size += folder.size_of(key_of(address)) or fetch_picture(address)
                batch.stored += 1
                if batch.card_set_id:  # a whole pod asks for its first packs' thumbnails in the same second
                    folder.read_small(key_of(address))
            except Refusal as refusal:
                batch.refused, batch.failure = batch.refused + 1, str(refusal)
            except Setback as error:
                setback = str(error)
        retry_at = timezone.now() + timedelta(minutes=min(2**batch.tries, _MOST_MINUTES_TO_RETRY))
        batch.tries, batch.failure = min(batch.tries + 1, 10) if setback else 0, setback or batch.failure
        self._save(retry_at if setback else None)

    def _count(self) -> list[str]:
        """Counts what earlier passes did, and returns the rest."""
        batch, missing = self.batch, []
        addresses = addresses_of(batch.owner)
        batch.total, batch.stored, batch.refused, batch.size, batch.failure = len(addresses), 0, 0, 0, ""
        for address in addresses:
            if size := folder.size_of(key := key_of(address)):
                batch.stored, batch.size = batch.stored + 1, batch.size + size
            elif reason := folder.refusal_of(key, batch.asked_at.timestamp()):
                batch.refused, batch.failure = batch.refused + 1, reason
            else:
                missing.append(address)
        return missing

    def _give_way(self) -> None:
        """Lets more urgent pictures go first, and stores the progress."""
        _fetch_wanted()
        if self.batch.catalogue_id:
            _run_batches(PictureBatch.objects.exclude(card_set=None))
        self._save(timezone.now() + _LEASE)

    def _save(self, due_at: datetime | None) -> None:
        """Stores the counts, unless someone else has moved the batch's time since this pass set it."""
        counts = {name: getattr(self.batch, name) for name in _COUNTS}
        with transaction.atomic():
            if not PictureBatch.objects.filter(pk=self.batch.pk, due_at=self.batch.due_at).update(
                due_at=due_at, **counts
            ):
                raise _TakenOver
        self.batch.due_at, self.saved_at = due_at, time.monotonic()


def _has_room(share: float = 1) -> bool:
    """Says whether a picture fits. In a full folder, it first deletes those that no catalogue or set names."""
    if folder.has_room(share):
        return True
    if cache.add("pictures:cleaned", True, _SECONDS_BETWEEN_CLEANUPS):
        folder.keep_only({key_of(address) for owner in stored_card_lists() for address in addresses_of(owner)})
    return folder.has_room(share)
