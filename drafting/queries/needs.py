"""Choosing a format and its sizes, and saying what that takes."""

from collections.abc import Mapping, Sequence

from drafting.formats.catalogue import FORMATS, BadSize, Format, usual_free_cards
from drafting.formats.supply import needs_of
from drafting.shuffles import Deal
from rules.cards import Card
from rules.decks import DECK_FORMATS
from rules.wording import count, fold, listing
from stores.errors import Invalid
from stores.validation import clean_name

_MOST_FREE_CARDS = 20


def format_with(
    format_id: str, cards: Sequence[Card], sizes: Mapping[str, int], free_cards: Sequence[str] | None = None
) -> Format:
    """Without `free_cards`, a Magic cube gets the basic lands."""
    if format_id not in FORMATS:
        raise Invalid("format", f"There is no format called “{format_id}”, only {listing([*FORMATS, *DECK_FORMATS])}.")
    usual = FORMATS[format_id]
    if free_cards is None:
        free_cards = usual_free_cards(cards) if usual.offers_lands else ()
    if len(free_cards) > _MOST_FREE_CARDS:
        raise Invalid("free_cards", f"Name at most {_MOST_FREE_CARDS} free cards.")
    # Decks hold names, so a free card that is also in the set must be spelt as it is there.
    spellings = {fold(card.name): card.name for card in cards} if free_cards else {}
    names = [spellings.setdefault(fold(name), clean_name(name, 80, "free_cards")) for name in free_cards]
    try:
        return usual.resized(sizes, list(dict.fromkeys(names)))
    except BadSize as fault:
        raise Invalid("free_cards" if fault.name == "free_cards" else "sizes", str(fault)) from None


def describe_needs(deal: Deal) -> str:
    if fault := deal.fault():
        return fault
    needs = needs_of(deal.format, deal.cards, deal.seats, deal.boxes)
    tables = f" at {len(deal.seats)} tables" if len(deal.seats) > 1 else ""
    boxes = count(needs.boxes or 0, "box", "boxes")
    return f"{count(sum(deal.seats), 'seat')}{tables} need {needs.cards} cards: {boxes} of this set."
