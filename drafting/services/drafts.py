"""Starts and closes drafts, and turns their picks into pools."""

import json
from collections.abc import Collection, Sequence
from functools import lru_cache, partial
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from cards.models import CardSet
from cards.sets.queries.sets import cards_in
from common.errors import Refused
from drafting.formats.format import Format
from drafting.models import Draft, DraftSettings, Pool
from drafting.queries.drafts import drafts_in, get_draft, seats_of
from drafting.queries.tastes import features_of
from drafting.services.decks import auto_submit, lock_draft, save_deck_progress
from drafting.services.learning import learning_for, plan_learning
from drafting.shuffles import Deal
from rooms.models import Room
from rooms.services.control import finish_with_bots, refresh_pages
from rooms.services.opening import Opening, open_rooms, prepare_room
from rules.machine import Outcome
from stores.models import Player


@transaction.atomic
def start_drafts(
    settings: DraftSettings,
    tables: Sequence[Sequence[Player | None]],
    *,
    game_id: str,
    seed: str,
    label: str,
    owner_key: str,
    store_id: int | None = None,
    time_zone: str = "UTC",
    is_casual: bool = False,
    card_set: CardSet | None = None,
    teaches_bots: bool = False,
) -> list[Draft]:
    """Starts tables that share the boxes. None is a bot's seat. A casual draft's decks can change until it closes."""
    openings = shuffle_tables(settings, [len(table) for table in tables], seed, label)
    format_data = settings.draft_format.to_data()
    stay_open = is_casual or settings.draft_format.sideboarding
    quiet_hours = settings.quiet_hours and f"{settings.quiet_hours} {settings.quiet_zone or time_zone}"
    learning = learning_for(card_set, store_id, teaches_bots)
    rooms = open_rooms(
        openings, tables, owner_key, store_id, quiet_hours, (learning.model_id if learning else "") or ""
    )
    return Draft.objects.bulk_create(
        Draft(
            room=room,
            game_id=game_id,
            format_data=format_data,
            label=label,
            number=number,
            boxes=settings.boxes,
            build_time=settings.build_time,
            decks_stay_open=stay_open,
            learning=learning if teaches_bots else None,
        )
        for number, room in enumerate(rooms, 1)
    )


def shuffle_tables(settings: DraftSettings, seats: Sequence[int], seed: str, label: str) -> list[Opening]:
    """Shuffles each table's cards. It caches, so calling it ahead of the lock spares `start_drafts` the work."""
    features_of(settings.cards_id)  # for the bots' first picks
    given = json.dumps(settings.draft_format.to_data()), settings.cards_id, settings.boxes, settings.pick_seconds
    return _shuffled(*given, tuple(seats), seed, label)


@lru_cache(maxsize=4)
def _shuffled(
    format_json: str,
    cards_id: str,
    boxes: int | None,
    seconds: int | None,
    seats: tuple[int, ...],
    seed: str,
    label: str,
) -> list[Opening]:
    draft_format = Format.from_data(json.loads(format_json))
    deal = Deal(draft_format, cards_in(cards_id), seats, boxes)
    if fault := deal.fault():
        raise Refused(fault)
    prepare = partial(
        prepare_room, draft_format.procedure, draft_format.table_options, collation=draft_format.collation
    )
    return [
        prepare(size, cards_id=cards_id, supply=supply, seed=room_seed, move_seconds=seconds)
        for size, (supply, room_seed) in zip(seats, deal.tables(seed, label), strict=True)
    ]


def save_pools(room: Room, outcome: Outcome) -> None:
    """Stores the pools and starts the deck clock. Seats with nothing to build, or with a bot, are done at once."""
    draft, cards = get_draft(room.pk), cards_in(room.cards_id)
    pools = [
        Pool(draft=draft, seat=seat, cards=[cards[card_id].name for card_id in outcome.pools[seat.number]])
        for seat in seats_of(draft)
    ]
    for pool in pools:
        if pool.seat.set_aside and draft.format.builds_deck:  # the player began the deck during the picks
            pool.work = pool.left_out_of([cards[card_id].name for card_id in pool.seat.set_aside])
    Pool.objects.bulk_create(pools)
    is_decided = any(pool.is_short for pool in pools)  # only Winston can end so, and it leaves no match to build for
    for pool in pools:
        if pool.seat.bot_plays or not draft.decks_can_change or is_decided:
            auto_submit(pool, Pool.By.BOT)
    if draft.build_time:
        draft.build_ends_at = room.clock_time.after(timezone.now(), draft.build_time)
    save_deck_progress(draft)
    plan_learning(draft)


def close_drafts(owner_key: str, only: Collection[int] | None = None) -> None:
    """Makes the decks final, and has bots finish whatever is unfinished. The caller holds the owner's lock.

    Bots finish one table at once. Several are left to a job, which gives each a transaction of its own.
    """
    still_open = drafts_in(owner_key).filter(closed_at=None)
    room_ids = list((still_open if only is None else still_open.filter(pk__in=only)).values_list("room", flat=True))
    if not room_ids:
        return
    closing = Draft.objects.filter(room__in=room_ids)
    closing.update(closed_at=timezone.now())
    refresh_pages(room_ids)
    if closing.filter(ready_at=None).update(finish_at=timezone.now()) == 1:
        finish_closed_draft(closing.get(ready_at=None).room_id)


@transaction.atomic
def finish_closed_draft(room_id: UUID) -> None:
    draft = lock_draft(room_id)
    if draft.finish_at is None:
        return
    draft.finish_at = None
    for pool in draft.pools.filter(submitted_by=""):
        auto_submit(pool, Pool.By.BOT)
    save_deck_progress(draft)
    if draft.phase == Draft.Phase.PICKING:
        finish_with_bots(draft.room_id)


def reopen_drafts(owner_key: str) -> None:
    """Reopens the owner's drafts, so that sideboarding goes on."""
    drafts_in(owner_key).update(closed_at=None)
