"""A deck has the zones that its game names, and a game's words head its piles."""

import json
import re

import pytest
from django.test import Client

from cards.decks.queries.verdicts import Referee
from cards.models import SavedDeck
from cards.piles import piles_of
from cards.reading.deck_export import write_deck
from cards.sets.queries.search import search_of
from cards.sets.queries.sets import CardIndex
from cards.sets.services.sets import freeze, save_card_set
from common.files.uploads import File
from rules.cards import Card
from rules.decks import Deck, DeckFormat
from rules.decks.selectors import condition
from rules.decks.zones import MAIN, Zone
from rules.game import Game
from rules.games import GAMES, shipped_formats
from tests.rules.decks.made_cards import DESTINY
from tests.rules.games.magic_cards import magic_card
from tournaments.decks.services.decks import register_deck
from tournaments.models import RegisteredDeck

HERDS = Game(
    "herds",
    "Herds",
    zones=(
        Zone("bellwether", "Bellwether"),
        MAIN,
        Zone("extra", "Extra deck", [condition("type", "Dream")]),
        Zone("sideboard", "Barn"),
    ),
    deck_formats=[DeckFormat("herds-open", "Open Herds", [{"rule": "size", "least": 3}], "herds")],
)
CARDS = HERDS.adopt([Card("Ox", type="Beast"), Card("Yak", type="Beast"), Card("Cloud", type="Dream")])
LIST = "Bellwether:\n1 Ox\n\nDeck:\n2 Ox\n1 Yak\n\nExtra deck:\n1 Cloud\n\nBarn:\n1 Yak\n"
ZONES = {"bellwether": ["Ox"], "main": ["Ox", "Ox", "Yak"], "extra": ["Cloud"], "sideboard": ["Yak"]}


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(GAMES, HERDS.id, HERDS)


@pytest.fixture
def card_set(shop):
    return save_card_set(shop.staff.actor, shop.store.slug, freeze(CARDS).pk, "Herds", is_public=True)


def read(text):
    return Referee(HERDS.deck_formats[0], CardIndex(CARDS)).read(File.typed(text))


def zones(sheet):
    return {zone.id: sorted(card.name for card in cards) for zone, cards in sheet.zones.items() if cards}


def headings(page):
    return re.findall(r'<h2>([\w ]+) <span class="muted">(\d+)', page.text)


@pytest.mark.parametrize(
    "text",
    [
        LIST,
        "Bellwether\n1 Ox\n\n1 Cloud\n2 Ox\n1 Yak\nSideboard\n1 Yak",
        "BELLWETHER: 1 Ox\n2 Ox\n1 Yak\n1 Cloud\nSB: 1 Yak",
        "Count,Name,Zone\n1,Ox,Bellwether\n2,Ox,main\n1,Yak,\n1,Cloud,Extra\n1,Yak,barn",
        '<cockatrice_deck><zone name="bellwether"><card name="Ox"/></zone><zone name="main"><card name="Yak"/>'
        '<card name="Ox" number="2"/><card name="Cloud"/></zone><zone name="side"><card name="Yak"/></zone>'
        "</cockatrice_deck>",
    ],
)
def test_a_card_is_in_the_zone_of_its_heading_or_its_type(text):
    sheet = read(text)
    assert (zones(sheet), sheet.verdict.size) == (ZONES, 5)


def test_exports_name_the_zones_and_read_back():
    sheet = read(LIST)
    assert sheet.text == LIST
    assert zones(read(write_deck("csv", sheet.to_write()).decode("utf-8-sig"))) == ZONES


def test_the_builder_shows_the_zones_and_adds_to_one_that_is_chosen(card_set):
    browser = Client()
    asked = {"format": "herds-open", "card_set": card_set.pk, "text": LIST, "save": "yes"}
    address = browser.post("/decks/check/", asked)["Location"]
    page = browser.get(address)
    builder = page.context["builder"]
    assert [(area.zone.title, area.part) for area in builder.areas if area.zone.id != "apart"] == [
        ("Bellwether", "bellwether"),
        ("Deck", "copies"),
        ("Extra deck", "copies"),
        ("Barn", "sideboard"),
    ]
    assert (builder.homes["Cloud"], builder.homes["Ox"], builder.parts["bellwether"]) == ("extra", "main", {"Ox": 1})
    assert re.findall(r">To the ([\w ]+)<", page.text) == ["deck", "bellwether", "barn"]
    browser.post(address, {"bellwether": json.dumps({"Ox": 0, "Yak": 1}), "copies": json.dumps({"Cloud": 2})})
    deck = SavedDeck.objects.get()
    assert sorted(deck.main) == ["Cloud", "Cloud", "Ox", "Ox", "Yak", "Yak"]
    assert (deck.placed, deck.sideboard) == ({"bellwether": ["Yak"]}, ["Yak"])


def test_a_registered_list_keeps_its_zones(shop, card_set):
    evening = shop.evening(format="herds-open", card_set=card_set.pk)
    player = evening.players[0]
    registration = register_deck(player.actor, evening.code, player.entry_id, File.typed(LIST))
    assert (RegisteredDeck.objects.get().placed, zones(registration.sheet)) == ({"bellwether": ["Ox"]}, ZONES)


def test_destinys_team_battlefield_and_plot_are_written_apart():
    referee = Referee(shipped_formats()["destiny"], CardIndex(list(DESTINY.values())))
    sheet = referee.sheet(Deck(["Hope", "Debt", "Dunes", "Monk", "Monk"]))
    assert sheet.text == "Characters:\n2 Monk\n\nBattlefield:\n1 Dunes\n\nPlot:\n1 Debt\n\nDeck:\n1 Hope\n"
    assert zones(referee.read(File.typed(sheet.text))) == zones(sheet)


def test_what_only_a_stores_format_sets_apart_has_a_zone_too():
    own = DeckFormat("own", "Own", [{"rule": "apart", "cards": [condition("name", "Yak")]}], HERDS.id)
    assert zones(Referee(own, CardIndex(CARDS)).sheet(Deck(["Ox", "Yak"]))) == {"apart": ["Yak"], "main": ["Ox"]}


def test_magics_piles_are_headed_by_colour_words_with_single_colours_first():
    cards = [magic_card(str(number), faction) for number, faction in enumerate(["", "BU", "W", "UB", "B"])]
    piles = [(pile.title, pile.size) for pile in piles_of(cards)]
    assert piles == [("White", 1), ("Black", 1), ("Blue and black", 2), ("No colour", 1)]


def test_a_colour_is_found_by_its_word_and_as_the_list_writes_it(db):
    catalogue = search_of(freeze([magic_card("Bat", "B"), magic_card("Eel", "BU")]).pk)
    assert [[card.name for card in catalogue.search(faction=asked)] for asked in ("Black", "B")] == [["Bat"], ["Bat"]]
