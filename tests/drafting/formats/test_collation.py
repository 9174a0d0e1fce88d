from collections import Counter
from dataclasses import replace

import pytest

from drafting.formats.catalogue import FORMATS
from drafting.formats.collating import collated
from drafting.formats.supply import needs_of
from drafting.shuffles import Deal
from rules.cards import Card
from rules.collation.packs import any_cards, collate
from rules.collation.sheets import cards_of, check_slots, colour_of, sheets_for
from rules.collation.slots import BadSlots, read_slots
from rules.dice import Dice
from rules.machine import Setup, opening_dice
from tests.drafting.formats.table import STARTER
from tests.rules.games.magic_cards import magic_card

COLOURS = ["Red", "Red", "Blue", "Green", "Red/Blue", ""]
BOOSTER = "1 rare or mythic (1 in 8)\n3 uncommon\n10 common"


def cards_by_rarity(**numbers):
    return [
        Card(f"{rarity} {n}", COLOURS[n % 6], attributes={"rarity": rarity})
        for rarity, number in numbers.items()
        for n in range(number)
    ]


SET = cards_by_rarity(common=90, uncommon=50, rare=30, mythic=6)


def dealt(draft_format, cards, seats, boxes, seed="seed"):
    """Returns each table's packs or pools."""
    return [
        [zone for name, zone in zones.items() if name != "Not dealt"]
        for size, (supply, own) in zip(seats, Deal(draft_format, cards, seats, boxes).tables(seed, "a"), strict=True)
        for setup in [Setup(size, cards, supply, draft_format.options, draft_format.collation)]
        for zones in [draft_format.machine.start(setup, opening_dice(own)).log_entries[0].shown.zones]
    ]


def rarities(pack, cards=SET):
    return [cards[card].attributes["rarity"] for card in pack]


def chi_squared(counts):
    mean = sum(counts) / len(counts)
    return sum((each - mean) ** 2 / mean for each in counts)


@pytest.mark.parametrize("format_id", ["booster", "sealed-boosters", "pool", "sealed", "rochester"])
def test_balanced_packs_have_even_colours_and_no_duplicates(format_id):
    [packs] = dealt(collated(FORMATS[format_id], "balanced"), STARTER, [8], None)
    assert all(len(set(pack)) == len(pack) for pack in packs)
    for colour in set(map(colour_of, STARTER)):
        held = [sum(colour_of(STARTER[card]) == colour for card in pack) for pack in packs]
        assert max(held) - min(held) <= 1


def test_only_the_cube_formats_collate_unless_asked():
    usual = {each.id for each in FORMATS.values() if collated(each, "", "", BOOSTER).collates}
    assert {"booster", "sealed-boosters", "grid", "rochester"} <= usual
    assert usual.isdisjoint({"pool", "triple", "sealed", "random", "blind", "quick", "winston", "preconstructed"})
    assert not collated(FORMATS["booster"], "shuffled", "", BOOSTER).collates
    assert not collated(FORMATS["booster"], "balanced", "", BOOSTER).slots


def test_overlapping_slots_are_filled_without_duplicates_whenever_that_is_possible():
    dice, made = Dice("cases"), Counter()
    slots = read_slots("1 tags: a or tags: b (1 in 3); 2 tags: b; 1 not tags: c; 1 anything")
    for _ in range(300):
        tags = ["|".join(tag for tag in "abc" if dice.below(2)) for _ in range(8)]
        cards = [Card(str(n), dice.choice(COLOURS), attributes={"tags": each}) for n, each in enumerate(tags)]
        supply, number = [n for n in range(8) for _ in range(dice.below(7))], 1 + dice.below(4)
        sheets = sheets_for(slots, cards)
        if sheets.shortage(Counter(supply), number):
            continue
        packs = collate(cards, supply, slots, number, dice)
        assert Counter(card for pack in packs for card in pack) <= Counter(supply)
        for pack in packs:
            assert all(sheets.fits[card] >> slot & 1 for card, slot in zip(pack, (0, 1, 1, 2, 3), strict=True))
        is_possible = not sheets.shortage({card: min(n, number) for card, n in Counter(supply).items()}, number)
        assert all(len(set(pack)) == 5 for pack in packs) == is_possible
        made[is_possible] += 1
    assert min(made[True], made[False]) > 20


def test_no_card_and_no_place_is_favoured():
    cards, times, places = cards_by_rarity(common=31), Counter(), Counter()
    for seed in range(800):
        for place, pack in enumerate(collate(cards, [*range(31)] * 2, any_cards(4), 6, Dice(str(seed)))):
            times.update(pack)
            places.update((place, card) for card in pack)
    # The 99.9th percentiles, for 30 and 185 degrees of freedom.
    assert chi_squared([times[card] for card in range(31)]) < 59.7
    assert chi_squared([places[place, card] for place in range(6) for card in range(31)]) < 250


def test_rarities_come_at_their_odds_at_every_seat():
    tables = dealt(collated(FORMATS["booster"], "", "", BOOSTER), SET, [4] * 120, None)
    packs = [pack for table in tables for pack in table]
    assert {tuple(rarities(pack[1:])) for pack in packs} == {("uncommon",) * 3 + ("common",) * 10}
    assert len(packs) == 1440
    mythics = [sum(rarities(table[place])[0] == "mythic" for table in tables) for place in range(12)]
    assert abs(sum(mythics) - 180) < 3 * 12.6
    assert chi_squared(mythics) < 31.3


def test_a_grids_rare_can_lie_anywhere_and_a_sets_larger_packs_are_not_forced_on_it():
    tables = dealt(collated(FORMATS["grid"], "slots", "1 rare; rest common"), SET, [2] * 5, None)
    assert {rarities(grid).index("rare") for table in tables for grid in table} == set(range(9))
    assert collated(FORMATS["grid"], "", "", BOOSTER).collation == ""
    with pytest.raises(BadSlots, match="packs of 14, and this draft has packs of 9"):
        collated(FORMATS["grid"], "slots", "", BOOSTER)


def test_a_seed_always_deals_the_same_packs():
    """Published shuffles rely on it."""
    slots = read_slots("1 rare or mythic (1 in 2); 1 anything; 2 common")
    assert collate(SET, [*range(len(SET))] * 2, slots, 3, Dice("fixed")) == [
        [143, 71, 58, 78],
        [141, 78, 29, 20],
        [142, 112, 3, 0],
    ]


@pytest.mark.parametrize(("boxes", "seats"), [(3, [3, 3, 3]), (4, [8, 2]), (9, [4, 4])])
def test_tables_never_use_more_copies_than_the_store_has(boxes, seats):
    tables = dealt(collated(FORMATS["booster"], "slots", BOOSTER), SET, seats, boxes)
    packs = [pack for table in tables for pack in table]
    assert max(Counter(card for pack in packs for card in pack).values()) <= boxes
    assert all(len(set(pack)) == 14 and rarities(pack)[0] in ("rare", "mythic") for pack in packs)


def test_a_slot_that_cannot_be_filled_is_named():
    def fault(slots, cards=SET, format_id="booster"):
        return needs_of(collated(FORMATS[format_id], "slots", slots), cards, [8], 2).fault

    assert fault("1 mythic; rest anything") == (
        "For 24 packs, the slot “1 mythic” needs 24 cards, and there are 12 in 2 copies of the set. "
        "Use 4 copies, or change the slots."
    )
    assert "slots “2 rare” and “2 rare or mythic” together need 96 cards, and there are 72" in fault(
        "2 rare; 2 rare or mythic; rest anything"
    )
    marked = [replace(card, one_copy=card.name.startswith("mythic")) for card in SET]
    assert "there are 6 however many copies" in fault("1 mythic; rest anything", marked, "triple")


@pytest.mark.parametrize(
    ("format_id", "sizes", "slots", "options"),
    [
        ("booster", {}, "12 common", {"packs": 4, "pack_size": 12}),
        ("booster", {"pack_size": 20}, "1 rare; rest common", {"packs": 3, "pack_size": 20}),
        ("sealed-boosters", {}, "12 common", {"cards": 72}),
        ("sealed-boosters", {"cards": 50}, "12 common", {"cards": 60}),
        ("sealed-boosters", {}, "1 rare; rest common", {"cards": 84}),
    ],
)
def test_sizes_follow_the_slots(format_id, sizes, slots, options):
    assert options.items() <= collated(FORMATS[format_id].resized(sizes), "", slots).options.items()


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("1 Rares", "Ox"),
        ("1x mythic", "Elk"),
        ("1 Tags: Ramp", "Ox Elk"),
        ("1 tag: “rock and roll”", "Elk"),
        ("1 colour: white", "Ox Elk"),
        ("1 color: W and not colour: multicolor", "Ox"),
        ("1 type: creatures and cost: 2", "Ox"),
        ("1 colour: colourless", "Bog"),
        ("1 wildcard", "Ox Elk Bog"),
    ],
)
def test_a_slot_reads_any_column(text, names):
    cards = [
        magic_card("Ox", "W", 2, "Creature - Ox", attributes={"rarity": "rare", "tags": "ramp;big"}),
        magic_card("Elk", "WG", 3, "Creature", attributes={"rarity": "Mythic Rare", "tags": "Rock and Roll, ramp"}),
        magic_card("Bog", type="Land"),
    ]
    assert [cards[at].name for at in sorted(cards_of(read_slots(text)[0].alternatives[0], cards))] == names.split()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("rare", "Begin “rare” with a number"),
        ("0 rare", "Begin “0 rare” with a number"),
        ("1 rare (50%) or mythic (10%)", "do not add up"),
        ("1 rare or mythic (9 in 8)", "leave nothing"),
        ("1 rare or mythic (1 in 0)", "Write the odds"),
        ("1 rare or mythic 1 in 8", "Write the odds"),
        ("rest rare; rest common", "Only one slot"),
        ("31 common", "the largest has 30"),
        ("16 common; rest rare", "a pack has only 15"),
        ("1 tags:", "A value is missing"),
        ("15 rare or mithic (1 in 8)", "No card fits “mithic .* there is “common”, “uncommon”"),
        ("15 tags: ramp", "nothing under “tags”"),
        ("", "no slots of its own"),
    ],
)
def test_bad_slots_are_explained(text, message):
    with pytest.raises(BadSlots, match=message):
        check_slots(read_slots(collated(FORMATS["booster"], "slots", text).slots), SET)
