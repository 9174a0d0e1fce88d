import json
import re

import pytest
from django.test import Client

from cards.formats.services import copy_format, delete_format, update_format
from cards.models import SavedDeck
from cards.sets.queries.search import search_of
from cards.sets.queries.sets import starter_set
from tests.lists import FREE, LEGAL, ONE_GOLD
from tests.shop import Person

pytestmark = pytest.mark.django_db


def save(text=LEGAL, **fields):
    browser = Client()
    usual = {"format": "epic-tournament", "card_set": starter_set().pk, "text": text, "save": "yes"}
    return browser, browser.post("/decks/check/", usual | fields)["Location"]


def test_taps_say_totals_so_that_a_repeat_acts_once():
    browser, page = save()
    change = {"copies": json.dumps({ONE_GOLD[0]: 4}), "sideboard": json.dumps({FREE[9]: 1})}
    answers = [browser.post(page, change).text for _ in range(2)]
    deck = SavedDeck.objects.get()
    assert (len(deck.main), deck.sideboard) == (61, [FREE[9]])
    assert "Not legal" in answers[1]


@pytest.mark.parametrize("copies", [{"Nothing": 1}, {ONE_GOLD[0]: 10**9}, {ONE_GOLD[0]: -1}, [1]])
def test_an_impossible_change_is_refused(copies):
    browser, page = save()
    assert browser.post(page, {"copies": json.dumps(copies)}).status_code == 400
    assert len(SavedDeck.objects.get().main) == 60


def test_an_unknown_name_is_kept_until_the_player_takes_it_out():
    browser, page = save(LEGAL + "1 Qqqq Zzzz")
    assert 'data-name="Qqqq Zzzz"' in browser.get(page).text
    assert "<strong>Legal." in browser.post(page, {"copies": '{"Qqqq Zzzz": 0}'}).text


def test_the_search_reads_names_and_text_and_filters_by_any_grouping():
    catalogue = search_of(starter_set().cards_id)
    assert catalogue.search(ONE_GOLD[3].upper())[0].name == ONE_GOLD[3]
    assert {card.name for card in catalogue.search(faction="wisdom", cost="Cost 0")} == set(FREE)
    flyers = catalogue.search("flying", type="Creature")
    assert flyers
    assert all("Flying" in card.text and card.is_creature for card in flyers)


def test_only_its_owner_reaches_a_deck():
    _, page = save()
    other, _ = save()
    for path in ("", "text/", "settings/", "deck.txt"):
        assert other.get(page + path).status_code == 403
    for path in ("", "text/", "settings/", "share/", "copy/", "delete/"):
        assert other.post(page + path).status_code == 403
    for method in ("get", "patch", "delete"):
        assert Person().api(method, page.lstrip("/"), {}).status_code == 403


def test_the_private_link_opens_the_decks_on_another_device():
    browser, page = save()
    other = Client()
    assert other.get(re.search(r"/p/\w+/", browser.get("/decks/").text)[0])["Location"] == "/decks/"
    assert other.get(page).status_code == 200


def test_a_share_link_lets_others_read_and_copy_until_it_is_stopped():
    browser, page = save()
    shared = re.search(r"/decks/shared/\w+/", browser.post(page + "share/", follow=True).text)[0]
    friend = Client()
    assert ONE_GOLD[0] in friend.get(shared).text
    friend.post(friend.post(shared)["Location"], {"copies": json.dumps({ONE_GOLD[0]: 0})})
    assert sorted(len(deck.main) for deck in SavedDeck.objects.all()) == [57, 60]
    browser.post(page + "share/", {"stop": "yes"})
    assert [friend.get(shared + path).status_code for path in ("", "deck.txt")] == [404, 404]


@pytest.mark.parametrize("layout", ["txt", "csv", "cod", "dek", "mtgo"])
def test_every_download_reads_back_as_the_same_deck(layout):
    browser, page = save(LEGAL + f"Sideboard\n2 {FREE[9]}")
    save(browser.get(f"{page}deck.{layout}").content.decode("utf-8-sig"))
    first, second = [(sorted(deck.main), deck.sideboard) for deck in SavedDeck.objects.all()]
    assert first == second
    assert first[1] == [FREE[9]] * 2


def test_a_deck_follows_its_format_and_outlives_it(shop):
    own = copy_format(shop.staff.actor, shop.store.slug, "epic-tournament").format.id
    made = Person().api("post", "decks/", {"format": own, "text": LEGAL}).json()
    owner, route = Person(token=made["token"]), f"decks/{made['deck']['id']}/"
    update_format(shop.staff.actor, shop.store.slug, own, rules=[{"rule": "size", "least": 61}])
    assert owner.api("patch", route, {"name": "Renamed"}).json()["verdict"]["legal"] is False
    delete_format(shop.staff.actor, shop.store.slug, own)
    assert "61" in owner.api("get", route).json()["verdict"]["problems"][0]["message"]


@pytest.mark.parametrize(("layout", "kind"), [("txt", "text/plain"), ("mtgo", "text/plain"), ("csv", "text/csv")])
def test_a_download_names_its_character_set_once(layout, kind):
    browser, page = save()
    assert browser.get(f"{page}deck.{layout}")["Content-Type"] == f"{kind}; charset=utf-8"
