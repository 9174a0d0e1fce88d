"""Deals from a seed, and checks a published deal against its seed. Pure."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from django.utils.translation import gettext as _

from drafting.formats.catalogue import FORMATS
from drafting.formats.format import Format
from drafting.formats.supply import needs_of, share_out
from rules.cards import Card
from rules.collation.sheets import cell_of
from rules.collation.slots import columns_of, has_rest, read_slots
from rules.dice import Dice
from rules.games import get_game, suggest_game
from rules.machine import CardId, Setup, opening_dice

RECORD_VERSIONS = PLAIN_RECORD, COLLATED_RECORD = 1, 2
"""A record without collation keeps the first, which earlier releases can check too."""
MOST_CARDS = 200_000


def seed_hash(seed: str) -> str:
    return hashlib.sha256(seed.encode()).hexdigest()


@dataclass(frozen=True)
class Deal:
    """Tables that draft at the same time, and so share the boxes."""

    format: Format
    cards: Sequence[Card]
    seats: Sequence[int]
    boxes: int | None

    def fault(self) -> str:
        """Says why the tables cannot be dealt, or returns ""."""
        total = sum(card.copies for card in self.cards) * (self.boxes or 1)
        if total > MOST_CARDS:
            return _("That makes %(total)s cards, and a draft shuffles at most %(most_cards)s. Use fewer copies.") % {
                "total": total,
                "most_cards": MOST_CARDS,
            }
        return needs_of(self.format, self.cards, self.seats, self.boxes).fault

    def tables(self, seed: str, label: str) -> list[tuple[list[CardId], str]]:
        """Returns each table's cards, and the seed of its room."""
        dice = Dice(seed).fork(label)
        supplies = share_out(self.format, self.cards, self.seats, self.boxes, dice.fork("boxes"))
        return [(supply, dice.fork(f"table:{number}").seed) for number, supply in enumerate(supplies, 1)]


@dataclass(frozen=True)
class TableCheck:
    label: str
    number: int
    dealt: Mapping[str, list[str]]
    """By the seed."""
    matches: bool


def collation_record(draft_format: Format, cards: Sequence[Card]) -> dict[str, Any]:
    """Returns the slots, and each card's cell in the columns that they read."""
    columns = columns_of(read_slots(draft_format.slots))
    return {"slots": draft_format.slots, "columns": {each: [cell_of(card, each) for card in cards] for each in columns}}


def check_tables(record: Mapping[str, Any]) -> Iterator[TableCheck]:
    """Deals every table of a shuffle record again. A malformed record raises KeyError, TypeError or ValueError."""
    for given in record["deals"]:
        # A card has its type only if that kept it out of the packs.
        cards = [
            Card(**({"name": card["name"], "copies": 0} if "type" in card else card))
            for card in given.get("cards", record["cards"])
        ]
        cards = (get_game(given["game_id"]) if "game_id" in given else suggest_game("", cards)).adopt(cards)
        draft_format = FORMATS[given["format"]].resized(given["sizes"], given["free_cards"])
        collation = given.get("collation", {"slots": "", "columns": {}})
        draft_format = replace(draft_format, collates="collation" in given, slots=collation["slots"])
        for column, cells in collation["columns"].items():
            cards = [
                replace(card, attributes={**card.attributes, column: text})
                for card, text in zip(cards, cells, strict=True)
            ]
        if has_rest(read_slots(draft_format.slots)):
            raise ValueError(_("Each slot needs its number of cards."))
        deal = Deal(draft_format, cards, [table["seats"] for table in given["tables"]], given["boxes"])
        if not all(draft_format.fewest_seats <= seats <= draft_format.most_seats for seats in deal.seats):
            raise ValueError(_("%(name)s has no table of that size.") % {"name": draft_format.name})
        if fault := deal.fault():
            raise ValueError(fault)
        tables = zip(given["tables"], deal.tables(record["seed"], given["label"]), strict=True)
        for number, (table, (supply, seed)) in enumerate(tables, 1):
            setup = Setup(table["seats"], cards, supply, draft_format.table_options, draft_format.collation)
            log_entries = draft_format.machine.start(setup, opening_dice(seed)).log_entries
            zones = next(log_entry.shown.zones for log_entry in log_entries if log_entry.kind == "deal")
            dealt = {name: [cards[card_id].name for card_id in zone] for name, zone in zones.items()}
            yield TableCheck(given["label"], number, dealt, dealt == table["dealt"])
