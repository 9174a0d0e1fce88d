"""Applies the organiser's choice of how packs are made to a format."""

from dataclasses import replace
from math import ceil

from drafting.formats.catalogue import FORMATS
from drafting.formats.format import Format
from drafting.formats.procedure import BadSize
from rules.collation.slots import BadSlots, Slots, filled_to, has_rest, read_slots, size_of, write_slots

USUAL, SHUFFLED, BALANCED, BY_SLOTS = "", "shuffled", "balanced", "slots"
_PACK_SIZES = (15, 14, 12, 16, 10, 13, 11, 9)


def collated(chosen: Format, choice: str, own_slots: str = "", set_slots: str = "") -> Format:
    """Returns the format as it is dealt, with sizes that follow the slots. Raises BadSlots."""
    is_usual = choice == USUAL and not own_slots.strip()
    if not chosen.deals_packs or choice == SHUFFLED or (is_usual and not chosen.collates):
        return replace(chosen, collates=False)
    balanced = replace(chosen, collates=True)
    slots = () if choice == BALANCED else read_slots(own_slots) or read_slots(set_slots)
    if not slots and choice == BY_SLOTS:
        raise BadSlots("This card set has no slots of its own. Type some, such as “1 rare” and “rest anything”.")
    is_resizable = any(size.name in ("pack_size", "cards") for size in chosen.sizes)
    if not slots or (is_usual and not is_resizable and not _suit(slots, chosen)):
        return balanced
    try:
        return _with_slots(balanced, slots)
    except BadSize as fault:
        raise BadSlots(f"The slots make packs of {size_of(slots)}. {fault}") from None


def _suit(slots: Slots, chosen: Format) -> bool:
    size = chosen.machine.pack_size(chosen.options)
    return size_of(slots) <= size if has_rest(slots) else size_of(slots) == size


def _with_slots(chosen: Format, slots: Slots) -> Format:
    options, usual, size = chosen.options, FORMATS[chosen.id].options, chosen.machine.pack_size(chosen.options)
    if not chosen.has_picks:
        slots = filled_to(slots, next((each for each in _PACK_SIZES if not size % each), _PACK_SIZES[0]))
        packs = chosen.pool_packs if chosen.pool_packs and options["cards"] == usual["cards"] else None
        chosen = chosen.resized({"cards": (packs or ceil(size / size_of(slots))) * size_of(slots)})
    elif size_of(slots := filled_to(slots, size)) != size:
        if size != usual.get("pack_size"):
            raise BadSlots(
                f"The slots make packs of {size_of(slots)}, and this draft has packs of {size}. "
                "Make them agree, or end with a slot such as “rest anything”."
            )
        chosen = _with_pack_size(chosen, size_of(slots))
    return replace(chosen, slots=write_slots(slots))


def _with_pack_size(chosen: Format, size: int) -> Format:
    """Resizes the packs, and adds packs if the players could otherwise build no deck."""
    each = chosen.machine.assured_picks({**chosen.options, "packs": 1, "pack_size": size})
    deck = 0 if chosen.free_cards else chosen.options.get("deck_size", 0)
    return chosen.resized({"pack_size": size, "packs": max(chosen.options["packs"], ceil(deck / each))})
