"""Imports and refreshes cubes from Cube Cobra. Staff ask, and a job fetches."""

import logging
import re
from datetime import timedelta
from http import HTTPStatus
from itertools import count

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from cards.models import CardSet, CubeLink
from cards.reading import cube_cobra
from cards.sets.queries.contents import changes_between
from cards.sets.queries.files import LONGEST_NAME, read_card_files
from cards.sets.queries.links import get_link, link_of
from cards.sets.queries.sets import card_sets_of, cards_in
from cards.sets.services.sets import fill_card_set, freeze, lock_own_set, save_card_set
from common.errors import Invalid, NotFound, Refused
from common.files.text import MAX_FILE_BYTES
from common.files.uploads import File
from common.outbound import CallFailed, call
from common.validation import clean_name
from rules.games import GAMES
from rules.wording import fold, tidy
from stores.access import SYSTEM, Actor
from stores.models import Store
from stores.services.stores import lock_own_store, log

logger = logging.getLogger(__name__)

_SECONDS = 60
_LEASE = timedelta(minutes=2)
_MOST_TRIES = 3
_WORD_START = re.compile(r"(?<=[a-z])(?=[A-Z\d])|(?<=[A-Z\d])(?=[A-Z][a-z])|_")


@transaction.atomic
def import_cube(actor: Actor, slug: str, link: str, name: str = "") -> CubeLink:
    """Asks for a cube as a new set. If the store has that cube already, it is refreshed."""
    store, cube_id = lock_own_store(actor, slug), _cube_id(link)
    name = clean_name(name, LONGEST_NAME) if name.strip() else ""
    known = CubeLink.objects.filter(store=store, cube_id__iexact=cube_id).select_related("card_set").order_by("pk")
    same = (each for each in known if not (name and each.card_set) or fold(each.card_set.name) == fold(name))
    row = next(same, None) or CubeLink(store=store, cube_id=cube_id)
    if not row.card_set:
        if fold(name) in _taken_names(store):
            cause = _("You already have a card set called “%(name)s”. Link it on its page, or choose another name.")
            raise Invalid("name", cause % {"name": name})
        row.name = name
    return _queued(actor, row)


@transaction.atomic
def refresh_cube(actor: Actor, slug: str, set_id: int, link: str = "") -> CubeLink:
    """Asks for a set's cards to be replaced by those of its cube, or of the cube at a new link."""
    card_set = lock_own_set(actor, slug, set_id)
    row = link_of(card_set) or CubeLink(store=card_set.store, card_set=card_set)
    if (link or not row.pk) and (cube_id := _cube_id(link)) != row.cube_id:
        row.cube_id, row.due_at, row.fetched_at, row.changes = cube_id, None, None, {}
    return _queued(actor, row)


@transaction.atomic
def delete_link(actor: Actor, slug: str, link_id: int) -> None:
    """Forgets a link, or calls its import off. A set keeps its cards."""
    store = lock_own_store(actor, slug)
    get_link(actor, slug, link_id).delete()
    log(actor, store, "cube.unlinked", link=link_id)


def fetch_if_due(link_id: int) -> None:
    now = timezone.now()
    with transaction.atomic():
        if not (row := CubeLink.objects.select_for_update(no_key=True).filter(pk=link_id, due_at__lte=now).first()):
            return
        row.due_at, row.tries = now + _LEASE, row.tries + 1
        row.save()
    try:
        _fetch(row)
    except (CallFailed, Invalid, NotFound, Refused) as error:
        _finish(row, failure=tidy(str(error)))
    except Exception:  # another try would fail in the same way
        logger.exception("Could not import the cube %s.", row.cube_id)
        _finish(row, failure="Drafthall could not read this cube. The server's log has the details.")


def _fetch(row: CubeLink) -> None:
    if row.tries > _MOST_TRIES:
        raise Refused(f"The server stopped {_MOST_TRIES} times while it fetched this cube.")
    file, title = _download(row.cube_id)
    old: CardSet | None = row.card_set
    game = next(game for game in GAMES.values() if game.is_on_cube_cobra)
    digest = freeze(read_card_files([file], game=game).cards).pk
    if not CubeLink.objects.filter(pk=row.pk, cube_id=row.cube_id).exists():
        return  # staff have called it off
    if old:
        card_set = fill_card_set(SYSTEM, row.store.slug, old.pk, game_id=game.id, digest=digest)
    else:
        card_set = save_card_set(SYSTEM, row.store.slug, digest, _free_name(row.store, row.name or title))
    changes = changes_between(cards_in(old.cards_id), cards_in(card_set.cards_id)) if old else {}
    _finish(row, card_set=card_set, name="", fetched_at=timezone.now(), changes=changes)


@transaction.atomic
def _finish(row: CubeLink, **outcome: object) -> None:
    CubeLink.objects.filter(pk=row.pk, cube_id=row.cube_id).update(due_at=None, **outcome)


def _download(cube_id: str) -> tuple[File, str]:
    """Returns the export, and a name made from the file's, which is the cube's without spaces or punctuation."""
    missing = f"Cube Cobra has no cube “{cube_id}”, or it is private. Check the link, or upload the cube's CSV export."
    address = f"{cube_cobra.SITE}/cube/download/csv/{cube_id}"
    try:
        with call(address, max_bytes=MAX_FILE_BYTES, seconds=_SECONDS, hosts=cube_cobra.HOSTS) as answer:
            if "html" in answer.headers.get("Content-Type", ""):  # it redirects to its error page
                raise Refused(missing)
            named = re.search(r'filename="?(\w+)\.', answer.headers.get("Content-Disposition", ""))
            file = File(b"".join(answer.chunks), f"{cube_id}.csv")
    except CallFailed as error:
        if error.status == HTTPStatus.NOT_FOUND:
            raise Refused(missing) from None
        raise
    if not cube_cobra.starts_as_export(file.data):
        raise Refused("Cube Cobra sent something other than a cube's list. Try again later.")
    return file, tidy(_WORD_START.sub(" ", named[1] if named else "")) or cube_id


def _cube_id(link: str) -> str:
    if not (cube_id := cube_cobra.cube_id_in(link)):
        raise Invalid("link", _("Paste the address of a cube on Cube Cobra, or its short ID."))
    return cube_id


def _queued(actor: Actor, row: CubeLink) -> CubeLink:
    if not row.is_busy:
        row.due_at, row.tries, row.failure = timezone.now(), 0, ""
        row.save()
        log(actor, row.store, "cube.asked", link=row.pk)
    return row


def _taken_names(store: Store) -> set[str]:
    return {fold(each.name) for each in card_sets_of(store)}


def _free_name(store: Store, name: str) -> str:
    taken = _taken_names(store)
    names = (f"{name[: LONGEST_NAME - 5]} {number}" if number > 1 else name[:LONGEST_NAME] for number in count(1))
    return next(each for each in names if fold(each) not in taken)
