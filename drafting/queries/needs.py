"""Builds a format with the chosen sizes, and says what it needs."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _

from common.errors import Invalid
from common.nouns import count
from common.validation import clean_name
from drafting.formats.catalogue import FORMATS
from drafting.formats.collating import BALANCED, BY_SLOTS, SHUFFLED, USUAL, collated
from drafting.formats.format import Format
from drafting.formats.procedure import BadSize
from drafting.formats.supply import needs_of
from drafting.models import DraftSettings
from drafting.shuffles import Deal
from rules.cards import Card
from rules.collation.packs import any_cards, sample_pack
from rules.collation.sheets import check_slots
from rules.collation.slots import BadSlots, read_slots
from rules.dice import Dice
from rules.games import game_of, shipped_formats
from rules.wording import fold, listing

_MOST_FREE_CARDS = 20


def format_with(
    format_id: str, cards: Sequence[Card], sizes: Mapping[str, int], free_cards: Sequence[str] | None = None
) -> Format:
    """Returns the format with these sizes. Without `free_cards`, it has those of the cards' game."""
    if format_id not in FORMATS:
        raise Invalid(
            "format",
            _("There is no format called “%(format_id)s”, only %(names)s.")
            % {"format_id": format_id, "names": listing([*FORMATS, *shipped_formats()])},
        )
    usual = FORMATS[format_id]
    if free_cards is None:
        free_cards = [card.name for card in game_of(cards).free_cards] if usual.offers_lands else ()
    if len(free_cards) > _MOST_FREE_CARDS:
        raise Invalid(
            "free_cards", _("Name at most %(most_free_cards)s free cards.") % {"most_free_cards": _MOST_FREE_CARDS}
        )
    # Decks hold names, so a free card that is also in the set must be spelt as it is there.
    spellings = {fold(card.name): card.name for card in cards} if free_cards else {}
    names = [spellings.setdefault(fold(name), clean_name(name, 80, "free_cards")) for name in free_cards]
    try:
        return usual.resized(sizes, list(dict.fromkeys(names)))
    except BadSize as fault:
        raise Invalid("free_cards" if fault.name == "free_cards" else "sizes", str(fault)) from None


def check_packs(settings: DraftSettings, cards: Sequence[Card] | None) -> None:
    """Refuses slots that do not suit the format, or the cards if those are known."""
    if settings.collation not in (choices := (USUAL, SHUFFLED, BALANCED, BY_SLOTS)):
        raise Invalid("collation", _("Packs are %(choices)s.") % {"choices": listing(choices[1:], "or")})
    try:
        dealt = collated(settings.chosen_format, settings.collation, settings.slots, settings.set_slots)
        if cards is not None:
            check_slots(read_slots(dealt.slots), cards)
    except BadSlots as fault:
        raise Invalid("slots" if settings.collation == BY_SLOTS else "collation", str(fault)) from None


def describe_packs(draft_format: Format, cards: Sequence[Card]) -> dict[str, Any]:
    """Returns the context that says how the packs are made, with a sample."""
    if not (draft_format.deals_packs and any(card.is_dealt and card.copies for card in cards)):
        return {}
    slots, size = read_slots(draft_format.slots), draft_format.machine.pack_size(draft_format.options)
    shown = slots or any_cards(size)
    sample = sample_pack(cards, shown, Dice(secrets.token_hex())) if draft_format.collates else []
    return {"packs": {"is_collated": draft_format.collates, "slots": slots, "sample": sample}}


def seats_fault(draft_format: Format, seats: int) -> str:
    """Says why the format has no table of that size, or returns ""."""
    if draft_format.fewest_seats <= seats <= draft_format.most_seats:
        return ""
    return _("%(name)s is for %(players)s.") % {"name": draft_format.name, "players": draft_format.players_text}


def most_seats(deal: Deal) -> int | None:
    """Returns the largest table that the cards can serve, up to the deal's own size."""
    sizes = range(deal.seats[0], deal.format.fewest_seats - 1, -1)
    return next((seats for seats in sizes if not replace(deal, seats=[seats]).fault()), None)


def table_fault(deal: Deal) -> str:
    """Says why one table cannot be dealt, or returns "". A cube has no second copy, so it offers a smaller table."""
    if (fault := deal.fault()) and (seats := most_seats(deal)):
        return fault + " " + _("There are enough cards for %(seats)s.") % {"seats": count(seats, "seat")}
    return fault


def describe_needs(deal: Deal) -> str:
    """Says how many cards and copies of the set one table needs."""
    needs = needs_of(deal.format, deal.cards, deal.seats, deal.boxes)
    words = {"seats": count(sum(deal.seats), "seat"), "cards": needs.cards, "boxes": count(needs.boxes or 0, "copy")}
    return _("%(seats)s need %(cards)s cards: %(boxes)s of this set.") % words
