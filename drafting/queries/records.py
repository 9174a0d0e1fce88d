"""Reads what a draft leaves behind: each player's picks, the whole log, and the record of the shuffle."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any
from uuid import UUID

from django.utils.translation import gettext

from cards.piles import GROUPINGS
from cards.sets.queries.sets import cards_in
from common.errors import Forbidden, LookNeeded, Refused
from drafting.models import Draft
from drafting.queries.decks import build_of
from drafting.queries.drafts import drafts_in, get_draft, seats_of, with_seats
from drafting.queries.opinions import Opinion, opinions_on
from drafting.shuffles import COLLATED_RECORD, PLAIN_RECORD, check_tables, collation_record, seed_hash
from rooms.models import LoggedMove, Seat, StoredLogEntry
from rooms.queries import require_runner, seat_to_view
from rooms.registry import owner_of
from rules.cards import Card
from rules.games import game_of
from stores.access import Actor


@dataclass(frozen=True)
class PickRecord:
    seat: Seat
    caption: str
    by: str
    seen: list[Card]
    taken: list[Card]
    discarded: list[Card]
    bot: Opinion | None
    """Only in a seat's own picks, and where it had a choice."""


def own_picks(actor: Actor, room_id: UUID, number: int) -> list[PickRecord]:
    draft = get_draft(room_id)
    seat = seat_to_view(actor, draft.room, seats_of(draft), number)
    _require_ended(draft)
    return _picks(draft, seat)


def whole_log(actor: Actor, room_id: UUID) -> list[PickRecord]:
    return _picks(draft_to_review(actor, room_id), None)


def draft_to_review(actor: Actor, room_id: UUID) -> Draft:
    """Returns an ended draft to whoever ran it. If they play too, the others' cards stay hidden until play is over."""
    draft = get_draft(room_id)
    require_runner(actor, draft.room)
    _require_ended(draft)
    owner_of(draft.room).require_look(actor, draft.room, seats_of(draft))
    return draft


def faces_opponents(actor: Actor, draft: Draft) -> bool:
    try:
        owner_of(draft.room).require_look(actor, draft.room, seats_of(draft))
    except Forbidden as problem:
        return not isinstance(problem, LookNeeded)
    return False


def _require_ended(draft: Draft) -> None:
    if draft.phase == Draft.Phase.PICKING:
        raise Refused(gettext("The picks can be looked through once they are over."))


def _picks(draft: Draft, reader: Seat | None) -> list[PickRecord]:
    cards, seats = cards_in(draft.room.cards_id), seats_of(draft)
    made_by = dict(LoggedMove.objects.filter(seat__room=draft.room).values_list("revision", "by"))
    opinions = opinions_on(draft.room, reader.number) if reader else {}
    return [
        PickRecord(
            seats[logged.facts["seat"]],
            logged.facts["caption"],
            made_by.get(logged.revision, ""),
            **{zone: [cards[card_id] for card_id in logged.zones[zone]] for zone in ("seen", "taken", "discarded")},
            bot=opinions.get(logged.revision),
        )
        for logged in draft.room.log_entries.exclude(kind="deal").order_by("pk")
        if reader is None or logged.audience is None or reader.number in logged.audience
    ]


@dataclass(frozen=True)
class Pull:
    card: Card
    owners: Sequence[str]
    """Who gets a copy, and where it goes."""


def table_pulls(draft: Draft) -> list[Pull]:
    """Lists who gets each card of a table. The cards of bots that only filled seats stay in the box."""
    return pulls([seat for seat in seats_of(draft) if seat.player and hasattr(seat, "pool")])


def pulls(seats: Sequence[Seat]) -> list[Pull]:
    """Lists who gets each of these seats' cards, in the order of a sorted cube: faction, cost, name."""
    owners: defaultdict[Card, list[str]] = defaultdict(list)
    for seat in seats:
        build = build_of(seat.pool, as_submitted=True)
        for cards, place in ((build.main, "deck"), (build.sideboard, "sideboard")):
            whose = place if len(seats) == 1 else seat.name if place == "deck" else f"{seat.name} (sideboard)"
            for card, copies in Counter(cards).items():
                owners[card].append(whose if copies == 1 else f"{copies} × {whose}")
    by_faction = GROUPINGS["faction"].key
    return [
        Pull(card, owners[card])
        for card in sorted(owners, key=lambda card: (by_faction(card), card.cost or 0, card.name))
    ]


def shuffle_record(owner_key: str, seed: str, is_over: bool) -> dict[str, Any]:
    """Returns all that `drafthall verifyshuffle` needs or, until play is over, only the seed's hash."""
    record: dict[str, Any] = {
        "version": PLAIN_RECORD,
        "seed_hash": seed_hash(seed),
        "seed": None,
        "cards": [],
        "deals": [],
    }
    if not is_over:
        return record
    drafts = list(with_seats(drafts_in(owner_key)))
    cards = cards_in(drafts[0].room.cards_id) if drafts else ()
    dealt = dict(StoredLogEntry.objects.filter(room__owner_key=owner_key, kind="deal").values_list("room", "zones"))
    record |= {
        "version": COLLATED_RECORD if any(draft.format.collates for draft in drafts) else PLAIN_RECORD,
        "seed": seed,
        "cards": _card_records(cards),
        "deals": [
            _deal(list(tables), dealt, drafts[0].room.cards_id)
            for _, tables in groupby(drafts, lambda draft: draft.label)
        ],
    }
    lists = [record["cards"], *(deal.get("cards", ()) for deal in record["deals"])]
    if (undealt := [card for listed in lists for card in listed if "type" in card]) and not _deals_again(record):
        for card in undealt:  # an earlier release shuffled these in too
            del card["type"]
    return record


def _deals_again(record: Mapping[str, Any]) -> bool:
    try:
        return all(table.matches for table in check_tables(record))
    except ValueError:
        return False


def _card_records(cards: Sequence[Card]) -> list[dict[str, Any]]:
    """Lists the cards for a shuffle record, with a card's type only where that keeps it out of the packs."""
    return [
        {"name": card.name, "faction": card.faction, "copies": card.copies, "one_copy": card.one_copy}
        | ({} if card.is_dealt else {"type": card.type})
        for card in cards
    ]


def _deal(drafts: list[Draft], dealt: Mapping[UUID, Any], usual_cards_id: str) -> dict[str, Any]:
    first = drafts[0]
    cards = cards_in(first.room.cards_id)
    return {
        **({} if first.room.cards_id == usual_cards_id else {"cards": _card_records(cards)}),
        "label": first.label,
        "game_id": game_of(cards).id,
        "format": first.format.id,
        "sizes": {size.name: size.value for size in first.format.sizes},
        "free_cards": list(first.format.free_cards),
        "boxes": first.boxes,
        **({"collation": collation_record(first.format, cards)} if first.format.collates else {}),
        "tables": [
            {
                "seats": len(seats_of(draft)),
                "dealt": {
                    name: [cards[card_id].name for card_id in zone] for name, zone in dealt[draft.room_id].items()
                },
            }
            for draft in drafts
        ],
    }
