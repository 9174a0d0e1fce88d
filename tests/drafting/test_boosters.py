"""Takes a set from a catalogue through its pages, an event, a lobby and the check of the shuffle."""

import json
from collections import Counter
from dataclasses import replace

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from cards.catalogues.services.catalogues import upload_catalogue
from cards.models import CardSet, PictureBatch
from cards.sets.queries.sets import cards_in
from drafting.models import Lobby, Pool
from drafting.queries.records import shuffle_record
from drafting.shuffles import check_tables
from hall.calendar.services.repeats import copy_event
from records.rehearsal import players_report, rehearse
from rooms.jobs import run_due
from rules.cards import Card, Printing
from rules.collation.boosters import booster_set
from rules.collation.slots import read_slots
from rules.games import GAMES
from tests.cards.catalogues.conftest import work

SLOTS = "1 rare or mythic (1 in 8)\n3 uncommon\n10 common"


def record(name, rarity, number, **fields):
    usual = {"type_line": "Creature", "colors": ["WUBRG"[number % 5]], "set": "aaa", "booster": True}
    usual["set_name"] = None if "set" in fields else "Zenith"
    known = {"name": name, "rarity": rarity, "collector_number": str(number), "color_identity": []}
    return known | {"legalities": {"modern": "legal"}} | usual | fields


@pytest.fixture
def boosters(shop):
    sizes = {"common": 20, "uncommon": 10, "rare": 5, "mythic": 2}
    records = [record(f"{rarity} {n}", rarity, n) for rarity, size in sizes.items() for n in range(size)]
    records += [
        record("Prize", "rare", 90, booster=False),
        record("Forest", "common", 91, type_line="Basic Land"),
        record("rare 0", "common", 1, set="bbb", released_at="2030-01-01"),
    ]
    file = SimpleUploadedFile("cards.json", json.dumps(records).encode())
    upload_catalogue(shop.staff.actor, shop.store.slug, "magic", [file])
    work()
    page = shop.staff.browser().post(f"/stores/{shop.store.slug}/catalogues/magic/sets/", {"code": "AAA"}, follow=True)
    assert "A sample pack" in page.text
    return CardSet.objects.get(name="Zenith (AAA)")


def test_a_set_has_what_its_boosters_have(shop, boosters):
    cards = {card.name: card for card in cards_in(boosters.cards_id)}
    assert (len(cards), boosters.slots, cards["rare 0"].attributes["rarity"]) == (37, SLOTS, "rare")
    path = f"stores/{shop.store.slug}/"
    assert len(shop.staff.api("get", f"{path}card-sets/{boosters.pk}/sample-pack/").json()["results"]) == 14
    listed = shop.staff.api("get", f"{path}catalogues/magic/sets/").json()["results"]
    assert listed == [{"code": "BBB", "name": "", "cards": 1}, {"code": "AAA", "name": "Zenith", "cards": 39}]
    assert "Zenith (AAA, 39 cards)" in shop.staff.browser().get(f"/{path}catalogues/magic/sets/").text
    assert shop.staff.api("post", f"{path}catalogues/magic/sets/", {"code": "ZZZ"}).status_code == 400
    refused = shop.staff.api("post", f"{path}card-sets/{boosters.pk}/packs/", {"slots": "1 legendary"})
    assert "No card fits “legendary”" in refused.text


def test_an_event_seals_whole_packs_from_its_own_copy_of_the_slots_and_the_shuffle_verifies(shop, boosters):
    evening = shop.evening(2, format="sealed-boosters", card_set=boosters.pk)
    assert copy_event(shop.staff.actor, evening.code).stage.draft_format.slots == SLOTS
    shop.staff.api("post", f"stores/{shop.store.slug}/card-sets/{boosters.pk}/packs/", {"slots": "15 common"})
    event = evening.start().event
    run_due()
    pools = [Counter(name.split()[0] for name in pool.cards) for pool in Pool.objects.all()]
    assert [(pool["common"], pool["uncommon"], pool.total()) for pool in pools] == [(60, 18, 84)] * 2
    shuffle = json.loads(json.dumps(shuffle_record(event.owner_key, event.seed, True)))
    assert [table.matches for table in check_tables(shuffle)] == [True]
    shuffle["deals"][0]["collation"]["columns"]["rarity"].reverse()
    assert [table.matches for table in check_tables(shuffle)] == [False]


def test_a_new_event_with_the_set_is_a_booster_draft_whose_form_shows_a_sample(shop, boosters):
    browser, page = shop.staff.browser(), f"{reverse('new-event', args=[shop.store.slug])}?card_set={boosters.pk}"
    assert browser.get(page).context["form"]["format"].value() == "booster"
    note = browser.post(page, {"format": "booster", "card_set": boosters.pk}, headers={"HX-Request": "true"})
    assert "Packs are balanced, with slots" in note.text


def test_the_lobbys_form_shows_a_sample_or_the_slot_that_lacks_cards(shop, boosters):
    browser, given = shop.staff.browser(), {"name": "Host", "format": "booster", "card_set": boosters.pk, "seats": 8}

    def note(**fields):
        return browser.post("/drafts/new/", given | fields, headers={"HX-Request": "true"}).text

    assert "3 packs of 14" in note()
    assert note().count("data-read") == 14
    assert "plain shuffle" in note(collation="shuffled")
    assert "“1 rare or mythic (1 in 8)” needs 24 cards, and there are 7" in note(boxes=1)
    browser.post("/drafts/new/", given | {"collation": "slots", "slots": "2 rare\r\nrest common", "against_bots": "y"})
    assert Lobby.objects.get().draft.format.slots == "2 rare\n13 common"


def test_a_rehearsal_opens_the_sets_boosters_and_asks_for_no_picture(boosters, other_server):
    cards = [replace(card, image=other_server.url("/a.jpg")) for card in cards_in(boosters.cards_id)]
    event = rehearse("sealed-boosters", 2, 1, cards, None, False, "duel", lambda *_: None, set_slots=boosters.slots)
    assert [sum(name.startswith("uncommon") for name in each["pool"]) for each in players_report(event)] == [18, 18]
    assert not PictureBatch.objects.exists()


@pytest.mark.parametrize("game", [game for game in GAMES.values() if game.card_data], ids=lambda game: game.id)
def test_each_game_with_a_catalogue_has_boosters_that_can_do_without_their_rarest_cards(game):
    slots = [slot for booster in game.boosters for slot in read_slots(booster.slots)]
    assert slots
    assert all(any(not each.odds for each in slot.alternatives) for slot in slots)


def test_a_card_takes_its_regular_printing_and_a_rarity_in_no_slot_is_left_out():
    def card(name, *printings):
        return Card(name, printings=tuple(Printing("1", *each) for each in printings))

    catalogue = [
        card("Ox", ("210", "Enchanted", "art"), ("9", "Rare", "plain")),
        *(card(rarity, ("20", rarity)) for rarity in ("Common", "Uncommon", "Promo")),
    ]
    cards, slots = booster_set(catalogue, "1", GAMES["lorcana"].boosters, ())
    assert [(each.name, each.image) for each in cards] == [("Ox", "plain"), ("Common", ""), ("Uncommon", "")]
    assert slots.startswith("2 rare\n")
