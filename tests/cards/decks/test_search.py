import re

import pytest

from cards.decks.services import CardSource, create_deck
from cards.sets.queries.search import CardSearch
from cards.sets.services.sets import freeze
from rules.cards import Card, Face, Printing
from rules.decks import Deck, DeckFormat
from rules.decks.pool import barred_cards
from rules.games import GAMES, shipped_formats
from stores.access import Actor

MAGIC = GAMES["magic"]


def card(name, faction="G", kind="Creature", status="legal", number="1", **more):
    lists = {"printings": (Printing("AB1", number),), "legalities": {"commander": status}}
    return Card(name, faction, **{"cost": 2, "type": kind, "attributes": {"set": "AB1|ZZ"}} | lists | more)


CARDS = MAGIC.adopt(
    [
        card("Aardvark", text="Fears an ox."),
        card("Boxer", "GU", number="017"),
        card("Musk Ox", status="restricted", number="170"),
        card("Ox", status="banned", number="5"),
        card("Oxen’s Élan, the Herd", "U", "Legendary Creature", attack=1, cost=9, attributes={"set": "ZZ"}),
        card("Pasture", "", "Land", cost=0, faces=(Face("Pasture"), Face("Mire", text="Sinks."))),
    ]
)
BY_NAME = {each.name: each for each in CARDS}
SEARCH = CardSearch(CARDS, BY_NAME)
HERD = "Oxen’s Élan, the Herd"


@pytest.mark.parametrize(
    ("asked", "names"),
    [
        ({"q": "ox"}, ["Ox", HERD, "Musk Ox", "Boxer", "Aardvark"]),
        ({"q": "oxens elan the"}, [HERD]),
        ({"q": "sinks"}, ["Pasture"]),
        *(({"q": code}, ["Boxer"]) for code in ("AB1 17", "ab1-017", "(AB1) 17")),
        ({"faction": "Any Blue"}, ["Boxer", HERD]),
        ({"faction": "Blue"}, [HERD]),
        ({"cost": "Mana value 9"}, [HERD]),
        ({"set": "ab1", "q": "oxe"}, ["Boxer"]),
        ({"zone": "commander"}, [HERD]),
        ({"pitch": "1"}, []),
    ],
)
def test_a_search_finds_the_best_names_first_and_codes_however_they_are_typed(asked, names):
    assert [each.name for each in SEARCH.matching(asked)] == names


def test_a_format_bars_what_is_banned_on_the_day_but_not_what_is_restricted():
    rules = [
        {"rule": "legality", "format": "commander"},
        {"rule": "banned", "names": [{"name": "Boxer", "from": "2030-01-01"}]},
        {"rule": "size", "least": 60},
    ]
    barred = [barred_cards(DeckFormat("own", "Own", rules), BY_NAME, day) for day in ("2029-12-31", "2030-01-01")]
    assert barred == [{"Ox"}, {"Ox", "Boxer"}]


def test_the_builder_keeps_to_legal_cards_until_told_otherwise_and_offers_only_commanders_as_one(db, client):
    made = create_deck(
        Actor(), "", shipped_formats()["magic-commander"], CardSource("Herd", freeze(CARDS).pk), Deck([])
    )
    client.get(f"/p/{made.secret}/")
    page = f"/decks/{made.deck.pk}/"

    def found(**asked):
        text = client.get(page, asked, headers={"HX-Request": "true"}).text
        assert 'id="deck-list"' not in text
        return set(re.findall(r'data-card="([^"]+)"', text)) or text

    assert found() == BY_NAME.keys() - {"Ox"}
    assert found(q="") == BY_NAME.keys()
    assert found(q="", to="commander") == {HERD}
    assert "not legal in Commander match" in found(q="AB1 5", legal="on")
    assert "No card matches" in found(q="zebu", legal="on")
