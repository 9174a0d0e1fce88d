"""Replays, the log and the record of the shuffle."""

import json
from hashlib import sha256

import pytest
from django.core.management import call_command

from common.errors import Forbidden, Refused
from drafting.formats.catalogue import FORMATS
from drafting.queries import records
from rules.games import GAMES
from stores.access import Actor
from tests.shop import Person
from tournaments.rounds.services.rounds import finish_event


def test_a_player_steps_through_their_own_picks_once_they_are_over(shop):
    evening = shop.evening(players=3, sizes={"packs": 1}).start()
    player = evening.players[0]
    opened = evening.room_view(player)
    with pytest.raises(Refused, match="once they are over"):
        records.own_picks(player.actor, opened.room_id, opened.seat.number)
    picks = player.api("get", evening.picked().seat_path(player) + "picks/").json()["results"]
    assert picks[0]["seen"] == [card.name for _, card in opened.zones["pack"]]
    assert [pick["taken"][0] for pick in picks] == evening.situation(player).seat.pool.cards
    assert "Pack 1, pick 4" in player.browser().get(f"/{evening.seat_path(player)}picks/?page=4").text
    assert len(records.whole_log(evening.let_look().staff, opened.room_id)) == 30


def test_staff_who_drafted_get_the_log_only_after_the_event(shop):
    evening = shop.evening().paired().all_results_in()
    playing_staff = Actor(evening.staff.user_id, evening.staff.roles, evening.players[0].actor.player_ids)
    room = evening.situation(evening.players[0]).room_id
    with pytest.raises(Forbidden, match="You play in this event"):
        records.whole_log(playing_staff, room)
    finish_event(evening.staff, evening.code)
    assert len(records.whole_log(playing_staff, room)) == 120


def published(evening):
    return Person().api("get", f"events/{evening.code}/shuffle/").json()


def finished_record(shop, format_id="pool", players=4):
    evening = shop.evening(players, format=format_id).start().drafted()
    finish_event(
        (evening if evening.event.stage.format.is_per_match else evening.paired()).all_results_in().staff, evening.code
    )
    return published(evening)


@pytest.fixture
def verify(tmp_path, capsys):
    def run(record, *flags, encoding="utf-8"):
        """The exit code, and all that was printed."""
        path = tmp_path / "shuffle.json"
        path.write_text(record if isinstance(record, str) else json.dumps(record), encoding)
        try:
            call_command("verifyshuffle", str(path), *flags)
        except SystemExit as stop:
            return stop.code, "".join(capsys.readouterr())
        return 0, "".join(capsys.readouterr())

    return run


def test_the_hash_is_public_from_the_start_and_the_seed_only_at_the_end(shop, verify):
    evening = shop.evening().paired()
    early = published(evening)
    assert (early["seed"], early["deals"], early["seed_hash"]) == (None, [], sha256(b"tests").hexdigest())
    assert early["seed_hash"] in evening.players[0].browser().get(f"/e/{evening.code}/").text
    assert verify(early)[0] == 2
    finish_event(evening.all_results_in().staff, evening.code)
    assert verify(published(evening), "--hash", early["seed_hash"][:16])[0] == 0


@pytest.mark.parametrize("format_id", FORMATS)
@pytest.mark.thorough
@pytest.mark.setup_free
def test_every_formats_deal_follows_from_its_seed(shop, verify, format_id):
    code, output = verify(finished_record(shop, format_id, players=10), "--json")
    assert code == 0
    tables = 5 if FORMATS[format_id].is_per_match else 1 if format_id == "booster" else 2
    assert [table["matches"] for table in json.loads(output)["tables"]] == [True] * tables


@pytest.mark.parametrize("was_dealt", [False, True], ids=["now", "by an earlier release"])
def test_a_deal_from_a_set_with_a_deity_can_be_verified(shop, verify, monkeypatch, was_dealt):
    size = 120 + was_dealt  # two lists, as a process keeps what it has dealt
    rows = "name,type,faction\nSun,Deity,\n" + "".join(f"Ox no{number},Champion,Wild\n" for number in range(size))
    with monkeypatch.context() as earlier:
        if was_dealt:
            earlier.setattr(GAMES["epic"].card_type, "is_dealt", True)
        evening = shop.evening(3, card_set=shop.card_set(rows.encode()).pk, sizes={"packs": 1}).paired()
    finish_event(evening.all_results_in().staff, evening.code)
    record = published(evening)
    assert (verify(record)[0], "type" in record["cards"][0]) == (0, not was_dealt)
    del record["deals"][0]["game_id"]  # as an earlier release wrote it
    assert verify(record)[0] == 0


def test_a_changed_deal_seed_or_hash_is_caught(shop, verify):
    record = finished_record(shop)
    assert verify(record, encoding="utf-16")[0] == 0
    assert verify(record, "--hash", "0" * 16)[0] == verify(record | {"seed": "another"})[0] == 1
    record["deals"][0]["tables"][0]["dealt"]["Seat 1, pack 1"].reverse()
    code, output = verify(record)
    assert (code, "NOT as dealt" in output) == (1, True)


@pytest.mark.parametrize(
    ("text", "cause"), [("{\n,", "line 2"), ("[]", "not a shuffle"), ('{"version": 9}', "Upgrade")]
)
def test_a_file_that_is_no_record_names_the_cause(verify, text, cause):
    code, output = verify(text)
    assert (code, cause in output) == (2, True)


def test_a_record_with_its_tables_taken_out_does_not_pass(shop, verify):
    assert verify(finished_record(shop) | {"deals": []})[0] == 2
