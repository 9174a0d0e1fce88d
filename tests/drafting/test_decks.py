"""Building a deck after the picks."""

import json
from collections import Counter
from datetime import timedelta

import pytest

from cards.decks.queries.builder import pile_id
from cards.reading.deck_list import read_deck
from cards.reading.names import CardNames
from cards.sets.queries.sets import cards_in
from common.errors import Invalid, Refused
from drafting.queries.decks import build_of, get_pool, suggestion_for
from drafting.services import control, decks
from rooms.tasks import sweep
from tests.rules.games.magic_cards import BASIC_LANDS
from tournaments.models import RegisteredDeck
from tournaments.rounds.services.rounds import finish_event, reopen_event


def seat_of(evening, index=0):
    """As the services take it."""
    player = evening.players[index]
    seat = evening.situation(player).seat
    return player.actor, seat.room_id, seat.number


def names(cards):
    return [card.name for card in cards]


@pytest.fixture
def evening(shop, clock):
    return shop.evening(players=2, format="sealed", build_minutes=10).start().picked()


def test_a_sealed_deck_starts_empty_and_the_verdict_follows_each_move(evening):
    seat = seat_of(evening)
    pool = get_pool(*seat).cards
    assert build_of(get_pool(*seat)).faults[0].message == "The deck has 0 cards and needs exactly 30. Add 30."
    build = decks.set_copies(*seat, dict.fromkeys(pool[30:], 1))
    assert (build.is_legal, names(build.main), names(build.sideboard)) == (True, pool[30:], pool[:30])


def test_a_repeated_tap_moves_one_card(evening):
    seat = seat_of(evening)
    change = {get_pool(*seat).cards[0]: 1}
    assert [len(decks.set_copies(*seat, change).main) for _ in range(2)] == [1, 1]


def test_a_deck_must_come_from_its_pool(evening):
    seat = seat_of(evening)
    own, theirs = get_pool(*seat).cards[0], get_pool(*seat_of(evening, 1)).cards[0]
    for change, message in [
        ({own: 2}, "has 2 and the pool has 1"),
        ({theirs: 1}, "pool has 0"),
        ({own: 10**9}, "1000"),
    ]:
        with pytest.raises(Invalid, match=message):
            decks.set_copies(*seat, change)
    assert get_pool(*seat).work is None


def test_an_illegal_deck_cannot_be_submitted_and_round_one_waits_for_the_last(evening):
    with pytest.raises(Refused, match="needs exactly 30"):
        decks.submit_deck(*seat_of(evening))
    for index in range(2):
        assert evening.event.status == "drafting"
        decks.use_suggestion(*seat_of(evening, index))
        decks.submit_deck(*seat_of(evening, index))
    assert evening.event.status == "playing"
    assert [(len(deck.main), len(deck.sideboard)) for deck in RegisteredDeck.objects.all()] == [(30, 30)] * 2
    with pytest.raises(Refused, match="The decks are final"):
        decks.use_suggestion(*seat_of(evening))


def test_the_clock_submits_legal_work_as_it_is_and_otherwise_the_suggestion(evening, after):
    busy, absent = seat_of(evening), seat_of(evening, 1)
    work = names(decks.set_deck(*busy, get_pool(*busy).cards[:30]).main)
    after(minutes=9, seconds=59)
    assert not RegisteredDeck.objects.exists()
    after(seconds=1)
    assert [deck.main for deck in RegisteredDeck.objects.order_by("member")] == [
        work,
        suggestion_for(get_pool(*absent)),
    ]
    assert "Time ran out, so this deck" in evening.players[1].browser().get(f"/e/{evening.code}/deck/").text


def test_the_deck_clock_can_be_paused_and_extended_and_loses_nothing_to_an_outage(evening, after, clock):
    room = seat_of(evening)[1]
    after(minutes=4)
    control.set_paused(evening.staff, room, True)
    after(hours=1)
    control.add_time(evening.staff, room, 60)
    control.set_paused(evening.staff, room, False)
    sweep()
    clock.shift(timedelta(hours=1))
    sweep()
    after(minutes=6, seconds=59)
    assert evening.event.status == "drafting"
    after(seconds=1)
    assert evening.event.status == "playing"


def test_sideboarding_changes_the_deck_in_play_but_not_the_registered_one(shop):
    evening = shop.evening(players=2, format="quick", rounds=1).start().drafted()
    seat, registered = seat_of(evening), RegisteredDeck.objects.order_by("member").first().main
    decks.set_deck(*seat, get_pool(*seat).cards)
    assert len(decks.submit_deck(*seat).pool.deck) == 16
    assert RegisteredDeck.objects.order_by("member").first().main == registered
    finish_event(evening.all_results_in().staff, evening.code)
    with pytest.raises(Refused, match="The decks are final"):
        decks.use_suggestion(*seat)


def test_a_cube_of_another_game_gets_its_basic_lands(cube_draft):
    seat = seat_of(cube_draft)
    suggested = decks.use_suggestion(*seat)
    assert (len(suggested.main), sum(card.is_resource for card in suggested.main), suggested.is_legal) == (40, 17, True)
    assert Counter(names(decks.set_copies(*seat, {"island": 20}).main))["Island"] == 20
    player = cube_draft.players[0]
    page = player.browser().get(f"/{cube_draft.seat_path(player)}deck/").text
    assert all(words in page for words in ("<summary>Basic lands", ">By colour<", ">Add lands<"))
    assert "Faction" not in page


def test_the_text_and_the_pull_list_hold_the_whole_pool(evening):
    build, player = decks.use_suggestion(*seat_of(evening)), evening.players[0]
    main, sideboard = player.browser().get(f"/{evening.seat_path(player)}deck.txt").text.split("\n\nSideboard\n")
    assert main.splitlines() == sorted(f"1 {name}" for name in names(build.main))
    assert sideboard.splitlines() == sorted(f"1 {name}" for name in names(build.sideboard))
    page = player.browser().get(f"/{evening.seat_path(player)}pull-list/").text
    assert (page.count("<strong>deck</strong>"), page.count("<strong>sideboard</strong>")) == (30, 30)


@pytest.mark.parametrize("size", [27, 31])
def test_the_clock_fixes_a_nearly_finished_deck_and_does_not_replace_it(evening, after, size):
    seat = seat_of(evening)
    own = get_pool(*seat).cards[:size]
    decks.set_deck(*seat, own)
    after(minutes=10)
    deck = get_pool(*seat).deck
    assert (len(deck), len(set(deck) & set(own))) == (30, min(size, 30))


def test_a_seat_that_comes_back_from_a_bot_has_its_work_and_must_submit(evening):
    seat = seat_of(evening)
    own = get_pool(*seat).cards[:31]
    decks.set_deck(*seat, own)
    for bot_plays in (True, False):
        control.set_bot_plays(evening.staff, *seat[1:], bot_plays)
    assert (get_pool(*seat).shown_deck, evening.situation(evening.players[0]).phase) == (own, "building")


def test_a_legal_change_after_submitting_counts_when_the_last_deck_comes_in(evening):
    for index in (0, 1):
        seat = seat_of(evening, index)
        pool = get_pool(*seat).cards
        decks.set_deck(*seat, pool[:30])
        decks.submit_deck(*seat)
        if index == 0:
            changed = names(decks.set_deck(*seat, pool[1:31]).main)
    assert RegisteredDeck.objects.get(member__entry=evening.players[0].entry_id).main == changed


def test_sideboarding_goes_on_in_a_reopened_event(shop):
    evening = shop.evening(format="booster").paired().all_results_in()
    finish_event(evening.staff, evening.code)
    reopen_event(evening.staff, evening.code)
    assert decks.use_suggestion(*seat_of(evening)).is_legal


def test_downloads_and_a_judge_get_the_submitted_deck_and_not_later_edits(evening):
    seat, player = seat_of(evening), evening.players[0]
    pool, path = get_pool(*seat).cards, evening.seat_path(player)
    decks.set_deck(*seat, pool[:30])
    decks.submit_deck(*seat)
    decks.set_deck(*seat, pool[40:])
    for text in (player.browser().get(f"/{path}deck.txt").text, player.api("get", f"{path}deck.txt").text):
        assert text.split("\n\n")[0].splitlines() == sorted(f"1 {name}" for name in pool[:30])
    assert player.browser().get(f"/{path}pull-list/").text.count("<strong>deck</strong>") == 30
    evening.let_look(judge := evening.shop.judge)
    assert names(judge.browser().get(f"/{path}deck/").context["build"].main) == pool[:30]


@pytest.fixture
def cube(shop):
    rows = [f"Spell {n},{'WUBRG'[n % 5]},{1 + n % 6},{('Creature', 'Instant')[n % 2]}" for n in range(90)]
    return shop.card_set("\n".join(["name,color,cmc,type", *rows]).encode(), "c.csv")


@pytest.fixture
def cube_draft(shop, cube, clock):
    return shop.evening(players=2, format="booster", card_set=cube.pk, build_minutes=10).start().picked()


def test_after_one_tap_the_clock_submits_a_deck_with_lands_and_without_the_card_that_was_cut(cube_draft, after):
    seat = seat_of(cube_draft)
    cut = suggestion_for(get_pool(*seat))[0]
    decks.set_copies(*seat, {cut: 0})
    after(minutes=10)
    deck = build_of(get_pool(*seat)).main
    assert (len(deck), sum(card.is_resource for card in deck), cut in names(deck)) == (40, 17, False)
    assert len({card.faction for card in deck}) <= 3


def test_a_half_made_change_does_not_replace_a_submitted_deck(shop, cube, after):
    settings = {"format": "sealed", "card_set": cube.pk, "free_cards": list(BASIC_LANDS), "boxes": 2}
    seat = seat_of(shop.evening(players=2, **settings).start().picked())
    decks.use_suggestion(*seat)
    submitted = decks.submit_deck(*seat).pool.deck
    decks.set_deck(*seat, get_pool(*seat).cards[:30])
    after(minutes=10)
    assert get_pool(*seat).deck == submitted


def test_the_settings_of_a_magic_event_call_free_cards_basic_lands(shop, cube):
    evening = shop.evening(players=0, format="sealed", card_set=cube.pk)
    page = shop.staff.browser().get(f"/e/{evening.code}/run/settings/").text
    assert ("Basic lands" in page, "Free cards" in page) == (True, False)


def test_a_drafted_deck_starts_without_what_was_set_aside_and_the_clock_leaves_that_out(shop, cube, clock, after):
    evening = shop.evening(players=2, format="booster", card_set=cube.pk, build_minutes=10).start()
    seat = seat_of(evening)
    row = evening.situation(evening.players[0]).seat
    listed = names(cards_in(row.room.cards_id))
    # Every copy of a card that the seat may come to hold, as the picks are yet to be made.
    row.set_aside = [number for number, name in enumerate(listed) if name.endswith("0")]
    row.save(update_fields=["set_aside"])
    evening.picked()
    other = get_pool(*seat_of(evening, 1))
    assert other.shown_deck == other.cards
    aside = [name for name in get_pool(*seat).cards if name.endswith("0")]
    assert names(build_of(get_pool(*seat)).sideboard) == aside != []
    after(minutes=10)
    deck = build_of(get_pool(*seat)).main
    assert (len(deck), sum(card.is_resource for card in deck), set(aside) & set(names(deck))) == (40, 17, set())


def test_add_lands_replaces_the_basics_and_keeps_the_spells(cube_draft):
    seat = seat_of(cube_draft)
    decks.set_deck(*seat, [])
    with pytest.raises(Refused, match="Put some cards in your deck first"):
        decks.add_lands(*seat)
    spells = [card for card in decks.use_suggestion(*seat).main if not card.is_resource]
    decks.set_deck(*seat, [*names(spells), *BASIC_LANDS])
    once, twice = (decks.add_lands(*seat).main for _ in range(2))
    assert (once[:23], len(once), twice) == (spells, 40, once)
    assert {card.faction for card in once[23:]} == {card.faction for card in spells}


def test_the_curve_leaves_out_lands_and_counts_a_card_in_the_pile_that_it_was_put_in(cube_draft):
    seat, player = seat_of(cube_draft), cube_draft.players[0]
    browser, page = player.browser(), f"/{cube_draft.seat_path(player)}deck/"
    two, three = (next(card for card in build_of(get_pool(*seat)).main if card.cost == cost) for cost in (2, 3))
    decks.set_deck(*seat, [two.name, *BASIC_LANDS])

    def curve_after(piles):
        assert browser.post(f"{page}copies/", {"piles": json.dumps(piles)}).status_code == 302
        builder = browser.get(page).context["builder"]
        assert (builder.factions, builder.kinds[-1]) == ([(two.faction_title, 1)], ("Lands", 5))
        return {cost: number for cost, number in builder.curve.bars.items() if number}

    assert curve_after({"cost": {two.name: pile_id(three, "cost"), "Not mine": "x"}}) == {"3": 1}
    assert list(get_pool(*seat).piles["cost"]) == [two.name]
    assert curve_after({}) == {"3": 1}
    assert curve_after({"cost": {two.name: "no such pile"}}) == {"2": 1}
    assert (curve_after({"cost": {two.name: ""}}), get_pool(*seat).piles) == ({"2": 1}, {})
    assert browser.post(f"{page}copies/", {"piles": '{"cost": [1]}'}).status_code == 400


def test_each_export_of_a_drafted_deck_reads_back_with_its_sideboard(cube_draft):
    build, player = decks.use_suggestion(*seat_of(cube_draft)), cube_draft.players[0]
    browser, path = player.browser(), cube_draft.seat_path(player)
    assert list(browser.get(f"/{path}deck/export/").context["sheet"].layouts) == ["txt", "csv", "cod", "arena", "mtgo"]
    known = CardNames(list({*build.main, *build.sideboard}))
    for layout in ("txt", "csv", "cod", "arena", "mtgo", "dek"):
        data = browser.get(f"/{path}deck.{layout}").content
        read = read_deck(data, "", known)
        assert (Counter(read.main), Counter(read.sideboard)) == (
            Counter(names(build.main)),
            Counter(names(build.sideboard)),
        )
        assert player.api("get", f"{path}deck.{layout}").content == data
