"""Runs a demo evening: an event in the store itself, with made-up players, that leaves nothing behind."""

from itertools import islice, product

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from common.errors import Refused
from rooms.jobs import enqueue
from rules.games import OTHER
from stores.access import SYSTEM, Actor
from stores.services.stores import lock_own_store
from tournaments.entries.services.entries import add_player
from tournaments.events.services.changes import lock_as_staff
from tournaments.events.services.demos import DEMO_LIFETIME
from tournaments.events.services.events import cancel_event, create_event
from tournaments.models import Event, Match
from tournaments.results.services.scores import log_match, settle_between_bots
from tournaments.rounds.queries.rounds import current_round, matches_in

_KINDS, _ANIMALS = ("Amber", "Brave", "Clever", "Dusty", "Eager"), ("Badger", "Heron", "Otter")
_PLAYERS = 15
"""With the owner's own phone, that is eight tables."""
_TABLES_LEFT_TO_STAFF = 2
_SETTINGS = {"rounds": 3, "top_cut": 4, "auto_start": False, "game_id": OTHER.id}


@transaction.atomic
def start_demo_evening(actor: Actor, slug: str) -> Event:
    """Opens the store's demo evening for sign-up, or returns the one that is not over yet."""
    store, now = lock_own_store(actor, slug), timezone.now()
    if running := store.events.filter(discard_at__gt=now).exclude(status__in=Event.OVER).first():
        return running
    event = create_event(actor, slug, {"name": _("Demo evening"), "starts_at": now, **_SETTINGS})
    event.discard_at = now + DEMO_LIFETIME
    event.save(update_fields=["discard_at"])
    for name in islice(product(_KINDS, _ANIMALS), _PLAYERS):
        add_player(SYSTEM, event.code, " ".join(name), is_bot=True)
    return event


@transaction.atomic
def report_for_made_up_players(actor: Actor, code: str) -> Event:
    """Gives their tables results. The first time in a round, it leaves a few for staff to try."""
    event = _lock_demo(actor, code)
    waiting = [
        match
        for match in matches_in(event, current_round(event)).filter(kind=Match.Kind.PLAYED)
        if not match.has_result and all(player.is_bot for side in match.sides.all() for player in side.entry.players)
    ]
    if event.status != Event.Status.PLAYING or not waiting:
        raise Refused(_("No table of made-up players is waiting for a result."))
    for match in waiting[_TABLES_LEFT_TO_STAFF:] or waiting:
        settle_between_bots(event, match)
        log_match(SYSTEM, event, match, "result.set")
    return event


@transaction.atomic
def end_demo_evening(actor: Actor, code: str) -> Event:
    event = _lock_demo(actor, code)
    event = event if event.is_over else cancel_event(actor, code)
    event.discard_at = timezone.now()
    event.save(update_fields=["discard_at"])
    enqueue("demo.discard", event.pk)
    return event


def _lock_demo(actor: Actor, code: str) -> Event:
    event = lock_as_staff(actor, code)
    if not event.is_demo:
        raise Refused(_("This event is not a demo."))
    return event
