"""Writes a store's listed events as iCalendar."""

from collections.abc import Callable, Iterable
from datetime import UTC, timedelta

import icalendar
from django.urls import reverse
from django.utils.translation import gettext as _

from hall.calendar.queries import ListedEvent
from stores.models import Store
from tournaments.models import Event

_USUAL_LENGTH = timedelta(hours=3)  # the real one depends on who comes


def feed_of(store: Store, listings: Iterable[ListedEvent], url_of: Callable[[str], str], game: str = "") -> bytes:
    """Writes the feed. `url_of` makes a path absolute, and `game` names the one game that it is for."""
    calendar = icalendar.Calendar()
    calendar.add("prodid", "-//Drafthall//Store calendar//EN")
    calendar.add("version", "2.0")
    for name in ("name", "x-wr-calname"):
        calendar.add(name, icalendar.vText(f"{store.name}: {game}" if game else store.name))
    for listing in listings:
        calendar.add_component(_component(store, listing, url_of))
    if not calendar.subcomponents:  # RFC 5545 demands one, and this one shows nothing
        calendar.add_component(icalendar.Timezone.from_tzid("UTC"))
    return bytes(calendar.to_ical())


def _component(store: Store, listing: ListedEvent, url_of: Callable[[str], str]) -> icalendar.Event:
    event, lines = listing.event, [listing.what]
    url = url_of(reverse("event", args=[event.code]))
    if event.deck_deadline:
        due = f"{event.deck_deadline.astimezone(store.zone):%Y-%m-%d %H:%M %Z}"
        lines.append(_("Deck lists are due %(time)s.") % {"time": due})
    component = icalendar.Event()
    for name, value in {
        "uid": f"{event.code}-{event.created_at.timestamp():.0f}@drafthall",
        "dtstamp": event.changed_at.astimezone(UTC),
        "sequence": event.revision,
        "dtstart": event.starts_at.astimezone(UTC),
        "dtend": event.starts_at.astimezone(UTC) + _USUAL_LENGTH,
        "summary": event.name,
        "location": ", ".join(filter(None, (store.name, store.address))),
        "categories": [listing.game.name],
        "description": "\n\n".join(filter(None, (event.description, "\n".join([*lines, url])))),
        "url": url,
        "status": "CANCELLED" if event.status == Event.Status.CANCELLED else "CONFIRMED",
    }.items():
        component.add(name, value)
    if event.picture_id:
        picture = icalendar.vUri(url_of(reverse("store-image", args=[event.picture_id])))
        component.add("image", picture, {"value": "URI", "fmttype": "image/jpeg"})
        component.add("attach", str(picture), {"fmttype": "image/jpeg"})  # for the apps that know no IMAGE
    return component
