"""Writes a deck in the layouts that other programs, and `read_deck`, take."""

import csv
import io
from collections import Counter
from collections.abc import Mapping
from xml.etree.ElementTree import Element, SubElement

from cards.reading.deck_entries import EXPORTED_TITLE
from common.files.formulas import guarded
from rules.cards import Card
from rules.decks import Deck
from rules.decks.layouts import TEXT, XML, DeckToWrite, Layout, xml_text
from rules.decks.zones import by_zone
from rules.game import Game
from rules.games import GAMES
from rules.wording import tidy


def to_write(deck: Deck, game: Game, cards: Mapping[str, Card], title: str = "") -> DeckToWrite:
    zones = {zone: Counter(map(tidy, names)) for zone, names in by_zone(deck, game.zones, cards).items() if names}
    aside = sum((names for zone, names in zones.items() if zone.is_exported_aside), Counter[str]())
    main, sideboard = Counter(map(tidy, deck.main)) - aside, Counter(map(tidy, deck.sideboard)) + aside
    return DeckToWrite(tidy(title), main, sideboard, zones, cards)


def write_deck(key: str, deck: DeckToWrite) -> bytes:
    layout = all_layouts()[key]
    return (guarded(layout.write(deck)) if layout.content_type == TEXT else layout.write(deck)).encode()


def all_layouts() -> dict[str, Layout]:
    """Lists them by key. Any deck can be written in any, though a page offers only those of its game."""
    return _LAYOUTS | {key: layout for game in GAMES.values() for key, layout in game.deck_layouts.items()}


def layouts_for(deck: DeckToWrite, game: Game) -> dict[str, str]:
    """Picks the layouts to offer, each with its label."""
    return {key: label for key, layout in {**_LAYOUTS, **game.deck_layouts}.items() if (label := layout.label(deck))}


def _text(deck: DeckToWrite) -> str:
    blocks = [f"{EXPORTED_TITLE}{deck.title}\n"] if deck.title else []
    for zone, cards in deck.zones.items():
        blocks.append(f"{zone.title}:\n" + "".join(f"{copies} {name}\n" for name, copies in cards.items()))
    return "\n".join(blocks)


def _csv(deck: DeckToWrite) -> str:
    output = io.StringIO()
    writer = csv.writer(output)
    writer.writerow(("Count", "Name", "Board"))
    for zone, cards in deck.zones.items():
        writer.writerows((copies, guarded(name), zone.id) for name, copies in cards.items())
    return "\ufeff" + output.getvalue()  # without the mark, Excel garbles accents


def _cod(deck: DeckToWrite) -> str:
    root = Element("cockatrice_deck", version="1")
    SubElement(root, "deckname").text = deck.title
    SubElement(root, "comments")
    for zone_name, cards in (("main", deck.main), ("side", deck.sideboard)):
        zone = SubElement(root, "zone", name=zone_name)
        for name, copies in cards.items():
            known_as = deck.cards[name].table_name if name in deck.cards else name
            SubElement(zone, "card", number=str(copies), name=known_as)
    return xml_text(root)


_LAYOUTS = {
    "txt": Layout(TEXT, _text, lambda deck: "Text", is_pasted=True),
    "csv": Layout("text/csv", _csv, lambda deck: "Spreadsheet (CSV)"),
    "cod": Layout(XML, _cod, lambda deck: "Cockatrice (.cod)"),
}
