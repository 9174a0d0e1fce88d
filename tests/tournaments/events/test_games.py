"""Which game an event is of, and what follows from it."""

import json
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

import pytest
from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile

from cards.formats.services import copy_format, update_format
from cards.models import CardList, CardSet
from cards.sets.services.sets import delete_card_set, install_starter_set, update_card_set
from common.errors import Invalid
from hall.calendar.services.repeats import copy_event, repeat_weekly, use_for_series
from records.models import Ladder
from rooms.registry import MACHINES
from rules.game import Game, ReadyMade
from rules.games import GAMES, scorepads
from rules.table_kinds import DUEL, TableKind
from tests.records.events import exported, imported
from tests.records.nights import counted, night
from tournaments.events.queries.events import get_event, has_newer_rules
from tournaments.events.queries.games import game_name
from tournaments.events.queries.ready_made import ready_made_for
from tournaments.events.services.events import take_newer_rules, update_event
from tournaments.play.queries.scorepads import pad_game
from tournaments.play.services.scorepads import open_match_pad

MOODS = b"name,color,value\nCalm,Blue,3\nRage,Red,5\n"
CUBE = b"name,color,type\nOld Oak,G,Land\nSpark,R,Instant\n"
OWN_FACTIONS = b"name,faction,cost,type,attack,defense,text\nEmber Ox,Fire,1,Creature,5,5,\n"
RESULTS = b"round,player,opponent,wins,losses,draws\n1,A,B,2,0,0\n"
SAVED_FILE = Path(__file__).parents[2] / "saved" / "event-v1.json"


def test_a_stores_copy_of_a_format_keeps_its_scorepad_and_its_ratings(shop):
    moods, copy = shop.card_set(MOODS).pk, copy_format(shop.staff.actor, shop.store.slug, "mood-power").format.id
    assert pad_game(shop.evening(2, format=copy, card_set=moods).start().matches()[0]) == "mood-swings"
    for week, format_id in enumerate(("mood-power", copy)):
        night(shop, week=week, format=format_id, card_set=moods, scorepad="auto")
    counted()
    assert list(Ladder.objects.values_list("game", flat=True)) == ["Mood Swings"]


@pytest.fixture
def relay(monkeypatch):
    table = TableKind("relay", "Relay", "Partners swap.", has_teams=True, team_size=3)
    pad = replace(scorepads()["epic"], title="Relay", tables={"duel": [2]})
    ready = ReadyMade("relay", "Relay night", "Bring friends.", {"format": "unlisted", "table": "relay"})
    game = Game("relay", "Relay Race", tables=[DUEL, table], ready_made=[ready], scorepad=pad)
    monkeypatch.setitem(GAMES, "relay", replace(game, event_defaults={"round_minutes": 20}))
    with patch.dict(MACHINES):
        apps.get_app_config("scorepads").ready()  # as at a start with this game installed
        yield


def test_a_table_that_epic_lacks_is_of_the_game_that_lists_it(shop, relay):
    evening = shop.evening(0, format="unlisted", table="relay")
    assert (evening.event.game_id, game_name(evening.event), evening.event.stage.team_size) == (
        "relay",
        "Relay Race",
        3,
    )
    assert shop.evening(0, format="unlisted", table="open-team").event.game_id == "mood-swings"


def test_a_further_game_brings_its_events_its_defaults_and_its_scorepad(shop, relay):
    page = shop.staff.browser().get(f"/stores/{shop.store.slug}/events/new/?like=relay").text
    assert '<option value="relay" selected>' in page  # the table
    assert 'name="game_id" value="relay"' in page
    assert ready_made_for(shop.store, "relay").settings["round_minutes"] == 20
    evening = shop.evening(2, game_id="relay").start()
    assert (evening.event.stage.is_unlisted, evening.event.stage.round_minutes) == (True, 20)
    assert open_match_pad(evening.staff, evening.code, evening.matches()[0].pk).pad.kind == "pad-relay"


def test_another_game_is_plain_swiss_with_no_cards_and_no_scorepad(shop):
    evening = shop.evening(2, game_id="other").start()
    stage = evening.event.stage
    assert (stage.is_unlisted, stage.is_swiss, stage.best_of, stage.scoring.id) == (True, True, 3, "standard")
    assert (pad_game(evening.matches()[0]), game_name(evening.event)) == (None, "Other games")


def test_the_game_follows_the_format_until_staff_choose_one(shop):
    evening = shop.evening(0)

    def after(**changes):
        return update_event(evening.staff, evening.code, changes).game_id

    assert [after(), after(format="destiny"), after(game_id="magic")] == ["epic", "destiny", "magic"]
    assert copy_event(evening.staff, evening.code).game_id == "magic"
    assert [after(format="mood-power"), after(game_id="")] == ["magic", "mood-swings"]
    with pytest.raises(Invalid, match="no game called “chess”"):
        after(game_id="chess")
    with pytest.raises(Invalid, match="The tables are"):
        after(table="round")


@pytest.mark.parametrize(
    ("settings", "shown"),
    [({"game_id": "magic"}, "Magic"), ({"game": "Chess"}, "Chess"), ({}, "Another game")],
)
def test_an_event_without_lists_shows_its_game(shop, settings, shown):
    code, browser = shop.evening(0, format="unlisted", is_listed=True, **settings).code, shop.staff.browser()
    for path in (f"/e/{code}/", f"/e/{code}/run/", f"/e/{code}/run/poster/"):
        page = browser.get(path, follow=True).text
        assert f">{shown}" in page
        assert "No lists and no draft" not in page


def test_the_preview_suggests_a_game_and_staff_can_change_it(shop):
    browser, path = shop.staff.browser(), f"/stores/{shop.store.slug}/cards/"
    preview = browser.post(path, {"file": SimpleUploadedFile("ours.csv", CUBE)})
    assert '<option value="magic" selected>' in preview.text
    browser.post(f"{path}save/", preview.context["form"].initial | {"game_id": "other", "may_replace": ""})
    card_set = CardSet.objects.get(store=shop.store)
    assert card_set.game_id == "other"
    again = browser.post(path, {"file": SimpleUploadedFile("ours.csv", MOODS)})
    assert '<option value="other" selected>' in again.text
    browser.post(f"{path}{card_set.pk}/public/", {"game_id": "destiny"})
    assert '<option value="destiny" selected>' in browser.get(f"{path}{card_set.pk}/").text


def test_the_api_suggests_a_game_and_takes_another(shop):
    path, headers = f"stores/{shop.store.slug}/card-sets/", {"Authorization": f"Bearer {shop.staff.token}"}

    def upload(to="", **fields):
        body = {"file": SimpleUploadedFile("box.csv", MOODS), **fields}
        return shop.staff.browser().post(f"/api/v1/{path}{to}", body, headers=headers)

    assert upload("preview/").json()["game_id"] == "mood-swings"
    assert upload(game_id="chess").status_code == 400
    made = upload(game_id="other", is_public=True).json()
    assert made["game_id"] == upload(replace=True).json()["game_id"] == "other"
    changed = shop.staff.api("patch", f"{path}{made['id']}/", {"game_id": "magic"}).json()
    assert (changed["game_id"], changed["is_public"]) == ("magic", True)
    own = copy_format(shop.staff.actor, shop.store.slug, "destiny").format.id
    shop.staff.api("patch", f"stores/{shop.store.slug}/deck-formats/{own}/", {"game_id": "magic"})
    assert shop.evening(0, format=own).event.game_id == "magic"


def test_an_event_file_carries_the_game_and_an_older_one_gets_a_suggestion(shop, rival):
    def arrives(content, **options):
        event = imported(rival, content, again=True, **options)
        return event.game_id, game_name(event)

    file = exported(shop, night(shop, game_id="guardians", scorepad="auto", best_of=3).code)
    older = {name: value for name, value in file.items() if name != "game_id"}
    assert arrives(file) == arrives(older) == ("guardians", "Guardians Total Combat")
    assert arrives(file | {"game": "League"}) == ("guardians", "League")
    assert arrives(file | {"game_id": "from-a-later-release"}) == ("other", "Guardians Total Combat")
    assert arrives(file, game_id="magic") == ("magic", "Magic")
    assert arrives(json.loads(SAVED_FILE.read_text()))[0] == "epic"
    played = {"date": night(shop, week=1).event.starts_at.date()}
    assert arrives(RESULTS, **played) == ("other", "Other games")
    assert arrives(RESULTS, game="magic", **played) == ("magic", "magic")


def test_a_chosen_game_stays_even_if_it_was_that_of_the_cards(shop):
    evening = shop.evening(0, **ready_made_for(shop.store, "epic-pool").settings)
    for code in (copy_event(evening.staff, evening.code).code, evening.code):
        assert update_event(evening.staff, code, {"on_paper": True}).game_id == "epic"
    assert update_event(evening.staff, evening.code, {"game_id": ""}).game_id == "other"
    assert update_event(evening.staff, evening.code, {"on_paper": False}).game_id == "epic"


@pytest.mark.parametrize("is_deleted", [True, False])
def test_the_game_still_follows_the_cards_after_their_set_has_changed(shop, is_deleted):
    cube = shop.card_set(CUBE).pk
    evening = shop.evening(0, format="booster", card_set=cube)
    if is_deleted:
        delete_card_set(evening.staff, shop.store.slug, cube)
    else:
        update_card_set(evening.staff, shop.store.slug, cube, game_id="destiny")
    assert update_event(evening.staff, evening.code, {"name": "Renamed"}).game_id == "magic"
    starter = CardSet.objects.get(store=None).pk
    assert update_event(evening.staff, evening.code, {"card_set": starter}).game_id == "epic"


def test_newer_rules_bring_the_corrected_game_of_the_cards(shop):
    cube = shop.card_set(b"name\nSpark\n").pk
    follows, chosen = (shop.evening(0, format="booster", card_set=cube, game_id=each) for each in ("", "other"))
    update_card_set(follows.staff, shop.store.slug, cube, game_id="magic")
    assert [take_newer_rules(each.staff, each.code).game_id for each in (follows, chosen)] == ["magic", "other"]
    assert get_event(follows.code).game_id == "magic"


def test_newer_rules_do_not_leave_an_online_event_without_its_engine(shop):
    cards = shop.card_set(OWN_FACTIONS).pk
    evening = shop.evening(0, card_set=cards, plays_online=True)
    update_card_set(evening.staff, shop.store.slug, cards, game_id="magic")
    with pytest.raises(Invalid, match="cannot referee"):
        take_newer_rules(evening.staff, evening.code)
    assert get_event(evening.code).game_id == "epic"


def test_the_same_cards_under_an_older_digest_are_no_newer_rules(shop):
    """The upgrade wrote each card's game into the lists, and kept their digests."""
    older = CardList.objects.create(digest="older", text=CardSet.objects.get(store=None).cards.text)
    CardSet.objects.update(cards=older)
    code = shop.evening(0).code
    install_starter_set()
    assert not has_newer_rules(get_event(code))


@pytest.mark.parametrize(
    ("cards", "game"),
    [
        (OWN_FACTIONS, "epic"),
        (OWN_FACTIONS.replace(b"Creature", b"Champion"), "epic"),
        (OWN_FACTIONS + b"Old Sun,Fire,,Deity,,,Shine on everything.\n", "epic"),
        (b"name,color,type,value\nSpark,R,Instant,0.20\nBear,G,Creature,0.10\n", "magic"),
    ],
)
def test_a_list_is_recognised_whatever_else_it_has(shop, cards, game):
    assert shop.card_set(cards).game_id == game


def test_the_history_calls_free_cards_by_the_games_word(shop):
    evening = shop.evening(0, format="booster", card_set=shop.card_set(CUBE).pk)
    update_event(evening.staff, evening.code, {"free_cards": ["Forest"]})
    assert "“Basic lands”" in shop.staff.browser().get(f"/e/{evening.code}/run/history/").text


def test_a_format_refuses_two_of_its_games_words_for_one_group(shop):
    def change(**changes):
        return update_format(shop.staff.actor, shop.store.slug, own, **changes)

    own = copy_format(shop.staff.actor, shop.store.slug, "epic-constructed").format.id
    rules = [{"rule": "equal_groups", "column": "faction", "values": ["Sage", "wisdom"]}]
    with pytest.raises(Invalid, match="the same group"):
        change(rules=rules)
    assert change(rules=rules, game_id="other").rules == rules
    with pytest.raises(Invalid, match="the same group"):
        change(game_id="epic")


def test_a_weekly_series_drops_the_label_that_the_upgrade_gave_it(shop):
    evening = shop.evening(0, format="destiny", game="Our dice")
    series = repeat_weekly(evening.staff, evening.code).series
    update_event(evening.staff, evening.code, {"game": ""})
    assert game_name(series.pattern) == "Our dice"
    use_for_series(evening.staff, evening.code)
    series.refresh_from_db()
    assert {game_name(week) for week in (series.pattern, *series.events.all())} == {"Star Wars: Destiny"}
