from collections.abc import Sequence
from itertools import count
from zoneinfo import ZoneInfo

from django.db import transaction
from django.db.models import TextChoices
from django.utils.text import slugify
from django.utils.translation import gettext as _

from common.errors import Invalid, Refused
from common.validation import clean_name
from rules.games import GAMES
from rules.wording import listing
from stores.access import Actor, require_owner
from stores.models import Role, Store
from stores.queries import get_staff_member, get_store, get_store_as_owner, identify, links_made_by
from stores.services import audit
from stores.services.revocations import revoke
from stores.signals import time_zone_changing, tv_address_exposed
from stores.time_zones import time_zones

# No store's name can turn into this slug, as slugify strips leading underscores.
_HOUSE_SLUG = "_house"


def open_store(name: str, time_zone: str) -> Store:
    name = clean_name(name, 80, "store_name")
    stem = slugify(name)[:40].strip("-") or "store"
    candidates = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    slug = next(slug for slug in candidates if not Store.objects.filter(slug=slug).exists())
    return Store.objects.create(name=name, slug=slug, time_zone=_known_zone(time_zone))


def house_store() -> Store:
    details = {"name": "Drafthall", "time_zone": "UTC", "is_house": True}
    return Store.objects.get_or_create(slug=_HOUSE_SLUG, defaults=details)[0]


class Keep(TextChoices):
    """What coming events keep when the store's time zone changes."""

    CLOCK_TIMES = "clock_times"
    MOMENTS = "moments"


@transaction.atomic
def update_store(
    actor: Actor,
    slug: str,
    name: str | None = None,
    time_zone: str | None = None,
    keep: str = "",
    games: Sequence[str] | None = None,
) -> Store:
    store = get_store_as_owner(actor, slug)
    if time_zone not in (None, store.time_zone):  # before the store's lock, as it takes those of events
        time_zone_changing.send(Store, actor=actor, store=store, zone=ZoneInfo(_known_zone(time_zone)), keep=keep)
    store = lock_as_owner(actor, slug)
    if name is not None:
        store.name = clean_name(name, 80)
    if games is not None:
        store.games = _known_games(games)
    store.time_zone = time_zone or store.time_zone
    store.save()
    log(actor, store, "store.changed")
    return store


@transaction.atomic
def remove_staff(
    actor: Actor, slug: str, member_id: int, replace_tv_address: bool = False, end_links: bool = False
) -> None:
    """Removes a member of staff and ends their invitations. `end_links` also ends players' links that they made."""
    store = lock_as_owner(actor, slug)
    member = get_staff_member(store, member_id)
    if not store.staff.filter(role=Role.OWNER).exclude(pk=member.pk).exists():
        raise Refused(_("A store needs an owner. Invite another owner first."))
    if replace_tv_address:
        tv_address_exposed.send(Store, actor=actor, store=store)
    ended = revoke(links_made_by(member)) if end_links else 0
    revoke(store.invitations.filter(made_by=member.user_id))
    revoke(store.staff.filter(pk=member.pk))
    log(actor, store, "staff.removed", user=member.user_id, links=ended)


def log(actor: Actor, store: Store, action: str, **details: int | str) -> None:
    audit.record(actor, store.pk, f"store:{store.pk}", action, **details)


def lock_store(store_id: int) -> Store:
    """Locks the store. Take this lock after an event's, never before it."""
    return Store.objects.select_for_update(no_key=True).get(pk=store_id)


def lock_own_store(actor: Actor, slug: str) -> Store:
    return lock_store(get_store(actor, slug).pk)


def lock_as_owner(actor: Actor, slug: str) -> Store:
    store = lock_store(get_store_as_owner(actor, slug).pk)
    if actor.user_id:  # they may have been removed while this request waited for the lock
        require_owner(identify(actor.user_id), store.pk)
    return store


def _known_games(games: Sequence[str]) -> list[str]:
    if unknown := [each for each in games if each not in GAMES]:
        cause = _("There is no game called “%(game)s”, only %(games)s.")
        raise Invalid("games", cause % {"game": unknown[0], "games": listing(GAMES)})
    return sorted(set(games))


def _known_zone(time_zone: str) -> str:
    if time_zone not in time_zones():
        raise Invalid(
            "time_zone",
            _("There is no time zone called “%(time_zone)s”. Use a name such as Europe/London.")
            % {"time_zone": time_zone},
        )
    return time_zone
