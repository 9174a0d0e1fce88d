"""Asks for pictures. The job in `job.py` fetches them."""

from collections.abc import Sequence
from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from cards.models import CardSet, Catalogue, PictureBatch, WantedPicture
from cards.pictures import folder
from cards.pictures.addresses import key_of
from cards.pictures.queries import (
    PictureProgress,
    address_in_catalogue,
    addresses_of,
    get_owner,
    progress_of,
)
from common.errors import Refused
from stores.access import Actor
from stores.queries import get_store
from stores.services.stores import log

_MOST_WANTED, _MOST_WANTED_AHEAD = 500, 1500
_SHORT_OUTAGE = timedelta(minutes=1)


def want_picture(actor: Actor, game_id: str, key: str) -> bool:
    """Queues a picture that a page shows, if a catalogue has it. Returns whether it may arrive soon."""
    if not settings.PICTURE_CACHE_BYTES or folder.refusal_of(key):
        return False
    if not (address := address_in_catalogue(actor, game_id, key)):
        batches = PictureBatch.objects.filter(card_set__game_id=game_id, failure="").exclude(due_at=None)
        return batches.exists() or WantedPicture.objects.filter(pk=key).exists()
    if not WantedPicture.objects.filter(pk=key).exists() and WantedPicture.objects.count() < _MOST_WANTED:
        with transaction.atomic():
            WantedPicture.objects.bulk_create([WantedPicture(key, address)], ignore_conflicts=True)
    return True


def want_pictures(addresses: Sequence[str]) -> None:
    """Queues a catalogue's pictures ahead of a draft that will show them."""
    missing = [WantedPicture(key, each) for each in addresses if not folder.size_of(key := key_of(each))]
    if missing and settings.PICTURE_CACHE_BYTES:
        room = max(0, _MOST_WANTED_AHEAD - WantedPicture.objects.count())
        with transaction.atomic():
            WantedPicture.objects.bulk_create(missing[:room], ignore_conflicts=True)


def fetch_all(actor: Actor, slug: str, game_id: str = "", set_id: int = 0) -> PictureProgress:
    """Asks for all the pictures of a catalogue or a card set, including those that failed before."""
    owner = get_owner(actor, slug, game_id, set_id)
    if not settings.PICTURE_CACHE_BYTES:
        raise Refused(_("Fetching pictures is switched off on this server."))
    with transaction.atomic():
        _queue(owner)
        log(actor, get_store(actor, slug), "pictures.asked", **({"game": game_id} if game_id else {"card_set": set_id}))
    return progress_of(owner)


@transaction.atomic
def stop_fetching(actor: Actor, slug: str, game_id: str) -> PictureProgress:
    """Goes back to fetching a catalogue's pictures as pages show them. Those that have arrived stay."""
    catalogue = get_owner(actor, slug, game_id)
    PictureBatch.objects.filter(catalogue=catalogue.pk).delete()
    log(actor, get_store(actor, slug), "pictures.stopped", game=game_id)
    return progress_of(catalogue)


def fetch_for_set(card_set: CardSet) -> None:
    if addresses_of(card_set):
        _queue(card_set)
    else:
        PictureBatch.objects.filter(card_set=card_set).delete()


def fetch_for_new_edition(catalogue: Catalogue) -> None:
    PictureBatch.objects.filter(catalogue=catalogue).update(due_at=timezone.now())


def recheck_batches(outage: timedelta) -> None:
    """Looks for missing pictures when the server starts, as a restored backup comes without them."""
    if outage > _SHORT_OUTAGE:
        PictureBatch.objects.update(due_at=timezone.now(), tries=0)


def _queue(owner: Catalogue | CardSet) -> None:
    now, total = timezone.now(), progress_of(owner).batch.total
    fresh = {"asked_at": now, "due_at": now, "tries": 0, "failure": "", "total": total}
    catalogue, card_set = (owner, None) if isinstance(owner, Catalogue) else (None, owner)
    PictureBatch.objects.update_or_create(fresh, catalogue=catalogue, card_set=card_set)
