"""A player's picks beside the bot's."""

import pytest

from drafting.formats.catalogue import formats_where
from drafting.queries import records
from rooms.models import LoggedMove, Room
from rooms.services.control import finish_with_bots


def own_picks(evening):
    player = evening.players[0]
    seat = evening.situation(player).seat
    return records.own_picks(player.actor, seat.room_id, seat.number)


@pytest.mark.parametrize("format_id", formats_where(lambda each: each.has_picks))
def test_the_bot_agrees_with_every_pick_that_a_bot_made(shop, format_id):
    evening = shop.evening(3 if format_id == "pool" else 2, format=format_id).start()
    finish_with_bots(Room.objects.get().pk)
    opinions = [pick.bot for pick in own_picks(evening) if pick.bot]
    assert all(opinion.agrees for opinion in opinions)
    assert opinions or format_id == "preconstructed"  # where only one seat chooses


def test_the_page_marks_both_picks_and_leads_to_the_next_difference(shop):
    evening = shop.evening(players=3, sizes={"packs": 1}).start().picked()
    picks, player = own_picks(evening), evening.players[0]
    differences = [step for step, pick in enumerate(picks, 1) if pick.bot and pick.bot.cards != pick.taken]
    assert [step for step, pick in enumerate(picks, 1) if pick.bot and not pick.bot.agrees] == differences
    assert picks[-1].bot is None
    first, second = differences[:2]
    page = player.browser().get(f"/{evening.seat_path(player)}picks/?page={first}").text
    assert f"The bot would have chosen {picks[first - 1].bot.cards[0].name}." in page
    assert f'href="?page={second}">Next difference' in page
    assert f"agreed on {9 - len(differences)} of 9" in page
    assert "There was no choice." in player.browser().get(f"/{evening.seat_path(player)}picks/?page=10").text


def test_the_bots_opinion_names_no_card_that_the_player_did_not_see(shop):
    evening = shop.evening(players=2, format="winston").start()
    finish_with_bots(Room.objects.get().pk)
    picks = own_picks(evening)
    assert all(set(pick.bot.cards) <= set(pick.seen) for pick in picks if pick.bot)


def test_picks_that_no_longer_play_again_are_still_shown(shop):
    evening = shop.evening(players=3, sizes={"packs": 1}).start().picked()
    LoggedMove.objects.filter(revision=1).update(move={"pick": -1})
    assert [pick.bot for pick in own_picks(evening)] == [None] * 10
