"""Gives an event its picture."""

from django.db import transaction

from common.files.uploads import File
from stores.access import Actor
from stores.services.images import drop_unused_images, encode_picture, keep_image
from stores.services.stores import lock_store
from tournaments.events.queries.events import get_event_as_staff
from tournaments.events.services.changes import lock_as_staff, save_change
from tournaments.models import Event


def set_picture(actor: Actor, code: str, picture: File | None = None) -> Event:
    """Sets or replaces the event's picture, or without one removes it."""
    get_event_as_staff(actor, code)
    image = encode_picture(picture) if picture else None  # slow, so outside the transaction
    with transaction.atomic():
        event = lock_as_staff(actor, code)
        lock_store(event.store_id)
        name = keep_image(event.store_id, image) if image else None
        if name != event.picture_id:
            event.picture_id = name
            save_change(actor, event, "event.picture_set" if name else "event.picture_removed")
            drop_unused_images(event.store_id)
    return event
