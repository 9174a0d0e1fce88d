"""Starts the demo draft, which is a private event against bots, and deletes every demo after a day."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Exists, OuterRef
from django.utils import timezone
from django.utils.translation import gettext as _

from common.errors import Refused
from rooms.models import Room
from stores.access import SYSTEM, Actor
from stores.models import AuditEntry, Player
from stores.services import audit
from stores.services.images import drop_unused_images
from stores.services.stores import house_store, lock_store
from tournaments.entries.services.entries import Admission, add_player, join
from tournaments.events.services.changes import lock_by_id
from tournaments.events.services.events import create_event
from tournaments.models import Event, Match, RegisteredDeck, StageEntry
from tournaments.stages.services.start import start_event

_BOTS = 7
DEMO_LIFETIME = timedelta(days=1)
_MOST_DEMOS = 500  # anyone can start one, so their number is capped
_ROWS_AT_ONCE = 1000


@transaction.atomic
def start_demo(actor: Actor) -> Admission:
    """Creates and starts a demo. Someone who has tried one before stays the same guest, and keeps their link."""
    if Event.objects.filter(discard_at__isnull=False, store__is_house=True).count() >= _MOST_DEMOS:
        raise Refused(_("Many people have tried the demo today. Try again tomorrow."))
    settings = {"name": "Demo draft", "starts_at": timezone.now(), "auto_start": False, "pause_seconds": 5}
    event = create_event(SYSTEM, house_store().slug, settings | {"pick_seconds": None})
    Event.objects.filter(pk=event.pk).update(discard_at=timezone.now() + DEMO_LIFETIME)
    admission = join(actor, event.code, "Guest")
    for number in range(1, _BOTS + 1):
        add_player(SYSTEM, event.code, f"Bot {number}", is_bot=True)
    admission.entry.event = start_event(SYSTEM, event.code)
    return admission


def discard_demo(event_id: int) -> None:
    """Deletes an expired demo or an unfinished import, in batches, as that can be too large for one transaction."""
    due = Event.objects.filter(pk=event_id, discard_at__lte=timezone.now())
    for model, path in ((RegisteredDeck, "stage"), (Match, "round__stage"), (StageEntry, "stage")):
        rows = model.objects.filter(**{f"{path}__event__in": due})
        while some := list(rows.values_list("pk", flat=True)[:_ROWS_AT_ONCE]):
            with transaction.atomic():
                rows.filter(pk__in=some).delete()
    with transaction.atomic():
        event = lock_by_id(event_id)
        if event is None or not due.exists():
            return
        owner_key, players = event.owner_key, list(event.members.values_list("player", flat=True))
        audit.forget(owner_key)
        event.delete()
        Room.objects.filter(owner_key=owner_key).delete()
        logged = AuditEntry.objects.filter(player=OuterRef("pk"))  # as after an erasure, or on making an account
        left = Player.objects.filter(~Exists(logged), pk__in=players, memberships=None)
        # A store's regular may have joined its demo evening.
        (left if event.store.is_house else left.filter(created_at__gte=event.created_at)).delete()
        if event.picture_id:
            drop_unused_images(lock_store(event.store_id).pk)
