import json

import pytest

from drafting.formats.catalogue import FORMATS
from drafting.formats.format import Format
from drafting.formats.procedure import BadSize
from rules.decks import Deck, check_deck
from tests.drafting.formats.table import Table

EVERY_FORMAT = pytest.mark.parametrize("entry", FORMATS.values(), ids=FORMATS)


def faults(draft_format, main, pool):
    return [fault.code for fault in check_deck(Deck(main, pool=pool), draft_format.deck_rules(len(pool)))]


def test_the_formats_have_their_published_numbers():
    assert {
        entry.id: (entry.fewest_seats, entry.most_seats, entry.cards_needed(entry.most_seats), entry.sideboarding)
        for entry in FORMATS.values()
        if entry.id != "preconstructed"
    } == {
        "pool": (3, 8, 8 * 30, False),
        "triple": (2, 8, 8 * 36, False),
        "booster": (2, 12, 12 * 45, True),
        "sealed": (2, 8, 8 * 60, False),
        "sealed-boosters": (2, 8, 672, True),
        "random": (2, 8, 8 * 30, False),
        "blind": (2, 2, 100, False),
        "quick": (2, 2, 45, True),
        "winston": (2, 2, 45, True),
        "grid": (2, 2, 162, True),
        "winchester": (2, 2, 90, True),
        "rotisserie": (2, 8, 8 * 45, True),
        "rochester": (2, 8, 8 * 45, True),
    }


def test_two_player_formats_are_drafted_for_each_match():
    per_match = {entry.id for entry in FORMATS.values() if entry.is_per_match}
    assert per_match == {"blind", "quick", "winston", "grid", "winchester", "preconstructed"}
    assert {entry.id for entry in FORMATS.values() if entry.fills_with_bots} == {
        "pool",
        "triple",
        "booster",
        "rochester",
        "rotisserie",
    }


@pytest.mark.parametrize(
    ("format_id", "pool", "legal"),
    [
        ("pool", 30, [30]),
        ("blind", 30, [30]),
        ("random", 30, [30]),
        ("triple", 36, [30]),
        ("sealed", 60, [30]),
        ("preconstructed", 57, [57]),
        ("quick", 16, range(12, 17)),
        ("winston", 25, range(12, 26)),
        ("winston", 11, []),
        ("booster", 45, range(40, 46)),
    ],
)
def test_a_deck_of_30_is_exactly_30_and_other_sizes_are_a_minimum(format_id, pool, legal):
    names = [f"Card {n}" for n in range(pool)]
    assert [size for size in range(pool + 1) if not faults(FORMATS[format_id], names[:size], names)] == list(legal)


@EVERY_FORMAT
def test_there_is_no_copy_limit(entry):
    assert faults(entry, ["Wolf"] * entry.smallest_deck(60), ["Wolf"] * 60) == []


def test_only_the_named_free_cards_may_come_from_outside_the_pool():
    cube, pool = FORMATS["booster"].resized({}, ["Island"]), ["Drake"] * 45
    assert faults(cube, pool[:23] + ["Island"] * 17, pool) == []
    assert faults(cube, pool[:23] + ["Swamp"] * 17, pool) == ["not_in_pool"]


@pytest.mark.parametrize(
    ("format_id", "sizes", "name", "message"),
    [
        ("pool", {"packs": 0}, "packs", "Packs each must be a whole number from 1 to 20."),
        ("pool", {"pack_size": 31}, "pack_size", "Cards in a pack must be a whole number from 2 to 30."),
        *(("pool", {"packs": value}, "packs", "must be a whole number") for value in (True, 2.0, "3", None)),
        ("pool", {"burns": 1}, "burns", "Pool draft has no size called “burns”. It has packs and pack_size."),
        ("quick", {"may_reuse": 9}, "may_reuse", "Quick draft has no size called “may_reuse”."),
        ("preconstructed", {"cards": 9}, "cards", "It has no sizes to set."),
        ("booster", {"pack_size": 4, "picks": 2, "burns": 3}, "pack_size", "takes 5 cards from a pack of only 4."),
        ("blind", {"hand_size": 2}, "hand_size", "Players cannot keep 3 cards from a hand of 2."),
        ("booster", {"burns": 2}, "deck_size", "only 15. Lower the deck size to 15, or name some free cards."),
        ("sealed", {"cards": 29}, "deck_size", "Lower the deck size to 29, or name some free cards."),
        ("winston", {"deck_size": 18}, "deck_size", "Lower the deck size to 17, or give the players more cards."),
        ("winston", {"deck_size": 18}, "deck_size", "A deck needs 18 cards, but a player can count on only 17."),
    ],
)
def test_a_bad_size_names_the_setting_and_the_fix(format_id, sizes, name, message):
    with pytest.raises(BadSize) as fault:
        FORMATS[format_id].resized(sizes)
    assert fault.value.name == name
    assert message in str(fault.value)


@EVERY_FORMAT
def test_the_usual_sizes_are_accepted(entry):
    assert entry.resized({size.name: size.value for size in entry.sizes}) == entry


@EVERY_FORMAT
def test_each_size_at_its_limits_is_refused_or_gives_a_legal_deck(entry):
    for size in entry.sizes:
        for value in (size.least, size.most):
            try:
                table = Table(entry.id, entry.fewest_seats, **{size.name: value})
            except BadSize:
                continue
            assert all(0 < table.format.smallest_deck(len(pool)) <= len(pool) for pool in table.finish())


def test_resizing_leaves_the_catalogue_alone():
    assert FORMATS["pool"].resized({"packs": 4}).cards_needed(8) == 320
    assert FORMATS["pool"].cards_needed(8) == 240


def test_free_cards_are_tidied_and_make_up_for_a_small_pool():
    cube = FORMATS["booster"].resized({"packs": 2}, [" Island", "island", "", "Snow   Swamp"])
    assert cube.free_cards == cube.resized({"packs": 1}).free_cards == ("Island", "Snow Swamp")
    with pytest.raises(BadSize, match="count on only 30"):
        cube.resized({}, [])
    with pytest.raises(BadSize, match="Pool draft has no free cards"):
        FORMATS["pool"].resized({}, ["Island"])


@pytest.mark.parametrize("entry", [*FORMATS.values(), FORMATS["booster"].resized({"burns": 2}, ["Island"])])
def test_a_format_comes_back_from_json_unchanged(entry):
    data = entry.to_data()
    assert json.loads(json.dumps(data)) == data
    assert Format.from_data(data) == entry


def test_the_summary_follows_the_sizes():
    assert FORMATS["booster"].resized({"packs": 8, "burns": 2}, ["Island", "Swamp"]).summary == (
        "Everyone opens 8 packs of 15. Pick 1 card, burn (throw away) 2 and pass the rest, until you have 40. "
        "Build a deck of at least 40 cards, with as many Island and Swamp as you like."
    )
    assert FORMATS["random"].summary == "Everyone is dealt 30 cards at random. All your cards are your deck."
