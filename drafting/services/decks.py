"""Builds a deck from a pool. Every change is stored, so a reload resumes and the clock can use what is there."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext as _

from cards.decks.queries.builder import Placings, with_placings
from cards.decks.services import LARGEST_DECK
from common.errors import Invalid, Refused
from drafting.bots.decks import basics_for
from drafting.models import Draft, Pool
from drafting.queries.decks import Build, build_of, faults_in, get_pool, made_playable, suggestion_for
from drafting.queries.drafts import get_draft, seats_of
from drafting.signals import decks_ready
from rooms.jobs import ClockChange
from rooms.live import notify
from rooms.models import Room
from rooms.queries import room_topic, seat_to_play
from rooms.registry import owner_of
from rooms.timing import clock_time
from rules.wording import fold
from stores.access import Actor
from stores.services import audit


def lock_draft(room_id: UUID) -> Draft:
    """Locks a draft and returns it. It takes the owner's lock, as the last deck goes on to change the owner."""
    if room := Room.objects.filter(pk=room_id).only("owner_key").first():
        owner_of(room).lock()
    return get_draft(room_id)


@transaction.atomic
def set_copies(
    actor: Actor, room_id: UUID, number: int, copies: Mapping[str, int], piles: Placings | None = None
) -> Build:
    """Sets how many of each card the deck has. It takes totals, not "one more", so that a repeated tap acts once."""
    pool = _lock_for_change(actor, room_id, number)
    if min(copies.values(), default=0) < 0 or sum(copies.values()) > LARGEST_DECK:
        raise Invalid("copies", _("A deck holds from 0 to %(largest_deck)s cards.") % {"largest_deck": LARGEST_DECK})
    pool.piles = with_placings(pool.piles, piles or {}, [*pool.cards, *pool.draft.format.free_cards])
    changed = set(map(fold, copies))
    return _store_work(
        pool, [*(card for card in pool.shown_deck if fold(card) not in changed), *Counter(copies).elements()]
    )


@transaction.atomic
def add_lands(actor: Actor, room_id: UUID, number: int) -> Build:
    """Replaces the deck's basic lands with those that its spells need."""
    pool = _lock_for_change(actor, room_id, number)
    build = build_of(pool)
    if not build.free_resources:
        raise Refused(_("This format has no lands to add."))
    kept = [card for card in build.main if card not in build.free_resources]
    if all(card.is_resource for card in kept):
        raise Refused(_("Put some cards in your deck first. The lands follow their costs."))
    return _store_work(pool, [*(card.name for card in kept), *basics_for(kept, pool.draft.format)])


@transaction.atomic
def set_deck(actor: Actor, room_id: UUID, number: int, main: Sequence[str]) -> Build:
    return _store_work(_lock_for_change(actor, room_id, number), main)


@transaction.atomic
def use_suggestion(actor: Actor, room_id: UUID, number: int) -> Build:
    pool = _lock_for_change(actor, room_id, number)
    return _store_work(pool, suggestion_for(pool))


@transaction.atomic
def submit_deck(actor: Actor, room_id: UUID, number: int) -> Build:
    """Submits a seat's deck. Submitting again after the last deck is in counts as sideboarding."""
    draft = lock_draft(room_id)
    seat_to_play(actor, draft.room, seats_of(draft), number)
    if (build := build_of(get_pool(actor, room_id, number))).is_submitted:
        return build
    pool = _lock_for_change(actor, room_id, number)
    if faults := faults_in(pool, pool.shown_deck):
        raise Refused(" ".join(fault.message for fault in faults))
    pool.deck, pool.submitted_by = pool.shown_deck, Pool.By.PLAYER
    pool.save()
    room, player_id = pool.draft.room, pool.seat.player_id
    who = Actor(player_ids=(player_id,)) if player_id and player_id in actor.players_in(room.owner_key) else actor
    action = "deck.sideboarded" if pool.draft.ready_at else "deck.submitted"
    audit.record(who, room.store_id, room.owner_key, action, room=str(room.pk), player=player_id)
    save_deck_progress(pool.draft)
    return build_of(pool)


@transaction.atomic
def submit_for_the_absent(room_id: UUID) -> None:
    draft = lock_draft(room_id)
    if draft.build_ends_at and draft.build_ends_at <= timezone.now():
        for pool in draft.pools.filter(submitted_by=""):
            auto_submit(pool, Pool.By.CLOCK)
        save_deck_progress(draft)


@transaction.atomic
def extend_deck_clocks(outage: timedelta) -> None:
    running = Draft.objects.filter(build_ends_at__isnull=False)
    running.filter(room__quiet_hours="").update(build_ends_at=F("build_ends_at") + outage)
    _move_past_quiet_hours(timezone.now() - outage, outage)


def move_deck_clocks(change: ClockChange) -> None:
    change.move(Draft.objects.filter(room__quiet_hours=""), "build_ends_at")
    _move_past_quiet_hours(change.last_sweep, change.by)


def _move_past_quiet_hours(since: datetime, by: timedelta) -> None:
    """Moves the deck clocks that have quiet hours, so that each keeps the time that it had at `since`."""
    running = Draft.objects.exclude(build_ends_at=None).exclude(room__quiet_hours="")
    for pk, ends_at, quiet_hours in list(running.values_list("pk", "build_ends_at", "room__quiet_hours")):
        time = clock_time(quiet_hours)
        moved = time.after(since + by, time.between(since, ends_at or since))
        Draft.objects.filter(pk=pk, build_ends_at=ends_at).update(build_ends_at=moved)


def auto_submit(pool: Pool, by: Pool.By) -> None:
    """Submits the player's own work, finished, or else the suggestion."""
    if not pool.draft.format.builds_deck or pool.is_short:
        pool.deck, by = pool.cards, Pool.By.RULE
    else:
        pool.deck = made_playable(pool, pool.work) if pool.work else suggestion_for(pool)
    if by != Pool.By.BOT:  # a bot may give the seat back
        pool.work = None
    pool.submitted_by = by
    pool.save()


def save_deck_progress(draft: Draft) -> None:
    """Saves the draft, tells open pages, and sends `decks_ready` once all decks are in."""
    submitted = list(draft.pools.values_list("submitted_by", flat=True))
    became_ready = draft.ready_at is None and bool(submitted) and all(submitted)
    if became_ready:
        draft.ready_at, draft.build_ends_at, draft.is_build_paused = timezone.now(), None, False
        if not draft.decks_stay_open:
            _adopt_late_changes(draft)
    draft.save()
    notify((room_topic(draft.room_id, seat) for seat in (None, *range(len(submitted)))), draft.room.revision)
    if became_ready:
        decks_ready.send(Draft, draft=draft)


def _adopt_late_changes(draft: Draft) -> None:
    """Submits playable changes to submitted decks, whose players could not know that the last deck was coming in."""
    for pool in draft.pools.filter(submitted_by=Pool.By.PLAYER):
        if pool.work is not None and made_playable(pool, pool.work) == pool.work:
            pool.deck = pool.work
            pool.save()


def _lock_for_change(actor: Actor, room_id: UUID, number: int) -> Pool:
    draft = lock_draft(room_id)
    seat_to_play(actor, draft.room, seats_of(draft), number)
    pool = get_pool(actor, room_id, number)
    if not draft.format.builds_deck:
        raise Refused(_("In this format all your cards are your deck."))
    if not draft.decks_can_change:
        raise Refused(
            _("The decks are final.") + (" " + _("Time ran out.") if pool.submitted_by == Pool.By.CLOCK else "")
        )
    return pool


def _store_work(pool: Pool, names: Sequence[str]) -> Build:
    if len(names) > LARGEST_DECK:
        raise Invalid("main", _("A deck holds at most %(largest_deck)s cards.") % {"largest_deck": LARGEST_DECK})
    spellings = {fold(name): name for name in (*pool.draft.format.free_cards, *pool.cards)}
    deck = [spellings.get(fold(name), name) for name in names]
    if foreign := [fault.message for fault in faults_in(pool, deck) if fault.code == "not_in_pool"]:
        raise Invalid("main", " ".join(foreign))
    pool.work = deck
    pool.save(update_fields=["work", "piles"])
    return build_of(pool)
