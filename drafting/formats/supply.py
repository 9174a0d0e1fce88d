"""Shares out the physical cards, so that tables drafting at once never need more copies than the store has.

`seats` has one number for each table. `boxes` is how many the store has, or None for as many as it takes.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from drafting.formats.boxes import Box, Shortfall
from drafting.formats.factions import FactionSplit, faction_fault, sort_by_faction
from drafting.formats.format import Format
from drafting.formats.slot_supply import SlottedBox
from rules.cards import Card
from rules.collation.slots import read_slots, size_of
from rules.dice import Dice
from rules.machine import CardId
from rules.wording import count, listing


@dataclass(frozen=True)
class Needs:
    cards: int
    """For all the tables."""
    boxes: int | None
    """The fewest that suffice, or None if no number does."""
    fault: str
    """Why the draft cannot start and how to fix that, or "" if it can."""


def needs_of(draft_format: Format, cards: Sequence[Card], seats: Sequence[int], boxes: int | None) -> Needs:
    box = _box(draft_format, cards)
    needs = _table_needs(draft_format, box, seats, boxes)
    if fault := _unsuitable(draft_format, cards, box):
        return Needs(sum(needs), None, fault)
    if draft_format.slots:
        return _slot_needs(draft_format, cards, box, seats, boxes)
    fewest = box.fewest(needs)
    if fewest is None:
        fault = (
            f"A table of {max(seats)} needs {count(max(needs), 'card')}, and however many copies of the set there are, "
            f"it can have only {len(box.marked)}: one copy of each marked card. Choose another set or format."
        )
    elif boxes is not None and (shortfall := box.shortfall(needs, boxes)):
        fault = f"{_describe(shortfall, box, seats, boxes)} Use {_copies(fewest)}."
    return Needs(sum(needs), fewest, fault)


def share_out(
    draft_format: Format, cards: Sequence[Card], seats: Sequence[int], boxes: int | None, dice: Dice
) -> list[list[CardId]]:
    """Returns each table's supply, in sorted order. Raises ValueError with the fault, if there is one."""
    needs = needs_of(draft_format, cards, seats, boxes)
    if needs.fault or needs.boxes is None:
        raise ValueError(needs.fault)
    box = _box(draft_format, cards)
    if draft_format.slots and seats:
        return SlottedBox(box, cards, read_slots(draft_format.slots)).share(_packs(draft_format, seats), boxes, dice)
    opened = needs.boxes if boxes is None or _takes_one_box(draft_format) else boxes
    return box.share(_table_needs(draft_format, box, seats, boxes), opened, dice) if seats else []


def _packs(draft_format: Format, seats: Sequence[int]) -> list[int]:
    return [draft_format.cards_needed(players) // size_of(read_slots(draft_format.slots)) for players in seats]


def _slot_needs(
    draft_format: Format, cards: Sequence[Card], box: Box, seats: Sequence[int], boxes: int | None
) -> Needs:
    slotted, packs = SlottedBox(box, cards, read_slots(draft_format.slots)), _packs(draft_format, seats)
    needed, fewest = sum(map(draft_format.cards_needed, seats)), slotted.fewest(packs)
    if fewest is not None and (boxes is None or fewest <= boxes):
        return Needs(needed, fewest if boxes else sum(slotted.plenty(packs)), "")
    if fewest is None:
        packs = [max(packs)]
    shortage = slotted.shortage(packs, needed if fewest is None else boxes or 1)
    assert shortage
    names = listing(f"“{slot}”" for slot in shortage.slots)
    who = f"slot {names} needs" if len(shortage.slots) == 1 else f"slots {names} together need"
    there = "is 1" if shortage.there == 1 else f"are {shortage.there}"
    fix = "Change the slots" if fewest is None else f"Use {_copies(fewest)}, or change the slots"
    where = "however many copies there are" if fewest is None else f"in {_copies(boxes or 1)}"
    lack = f"For {count(sum(packs), 'pack')}, the {who} {count(shortage.needed, 'card')}"
    return Needs(needed, fewest, f"{lack}, and there {there} {where} of the set. {fix}.")


def _takes_one_box(draft_format: Format) -> bool:
    return isinstance(draft_format.machine, FactionSplit)


def _box(draft_format: Format, cards: Sequence[Card]) -> Box:
    needs_faction = _takes_one_box(draft_format)
    usable = {at: card for at, card in enumerate(cards) if card.is_dealt and (card.faction or not needs_faction)}
    marked = {card_id: card.copies for card_id, card in usable.items() if draft_format.one_copy and card.one_copy}
    return Box(
        [card_id for card_id, card in usable.items() if card_id not in marked for _ in range(card.copies)], marked
    )


def _table_needs(draft_format: Format, box: Box, seats: Sequence[int], boxes: int | None) -> list[int]:
    if _takes_one_box(draft_format):
        return [len(box.ordinary)] * len(seats)
    cards_for = draft_format.machine.cards_wanted if boxes is None else draft_format.machine.cards_needed
    return [cards_for(players, draft_format.options) for players in seats]


def _unsuitable(draft_format: Format, cards: Sequence[Card], box: Box) -> str:
    if not any(card.is_dealt for card in cards):
        return "This card set has no cards. Choose another."
    return faction_fault(sort_by_faction(cards, box.ordinary)) if _takes_one_box(draft_format) else ""


def _describe(shortfall: Shortfall, box: Box, seats: Sequence[int], boxes: int) -> str:
    who = count(sum(sorted(seats)[-shortfall.tables :]), "seat")
    if shortfall.tables < len(seats):
        who = f"The {who} at the largest {'table' if shortfall.tables == 1 else 'tables'}"
    counting = ", counting each marked card once for a table" if box.marked else ""
    there = "is 1" if shortfall.there == 1 else f"are {shortfall.there}"
    return f"{who} need {count(shortfall.needed, 'card')}, and there {there} in {_copies(boxes)} of the set{counting}."


def _copies(number: int) -> str:
    return count(number, "copy", "copies")
