"""Writes decks for Arena and for MTGO, which finds the cards of a .dek only by their ids."""

import re
from collections import Counter
from xml.etree.ElementTree import Element, SubElement

from rules.cards import Card
from rules.decks.layouts import TEXT, XML, DeckToWrite, Layout, xml_text
from rules.decks.zones import MAIN, SIDEBOARD
from rules.games.magic.cards import as_magic
from rules.games.magic.commanders import COMMAND_ZONE

_BASIC_IDS = {"Plains": "104600", "Island": "104604", "Swamp": "104608", "Mountain": "104612", "Forest": "104616"}
"""For the basic lands that a pool adds, which no card list has."""


def _id(deck: DeckToWrite, name: str) -> str:
    """Returns a card's MTGO id, or "". Cube Cobra has nothing, 0 or -1 for a printing that MTGO lacks."""
    found = name in deck.cards and re.fullmatch(
        r"([1-9][0-9]*)(?:\.0)?", deck.cards[name].attributes.get("mtgo_id", "")
    )
    return found[1] if found else _BASIC_IDS.get(name, "")


def _offer_dek(deck: DeckToWrite) -> str:
    """Offers it only if every card has an id, as MTGO is reported to crash on one without."""
    names = deck.main + deck.sideboard
    return "MTGO (.dek)" if names and all(_id(deck, name) for name in names) else ""


def _dek(deck: DeckToWrite) -> str:
    root = Element("Deck")
    SubElement(root, "NetDeckID").text = "0"
    SubElement(root, "PreconstructedDeckID").text = "0"
    for is_sideboard, cards in (("false", deck.main), ("true", deck.sideboard)):
        for name, copies in cards.items():
            known = {"CatID": mtgo_id} if (mtgo_id := _id(deck, name)) else {}
            SubElement(root, "Cards", known, Quantity=str(copies), Sideboard=is_sideboard, Name=name)
    return xml_text(root)


def _lines(deck: DeckToWrite, cards: Counter[str], between_halves: str, before_aftermath: str) -> list[str]:
    """Names a split card by both halves, and any other card by its front, as both programs do."""
    lines = []
    for name, copies in cards.items():
        card = as_magic(deck.cards.get(name) or Card(name))
        is_known_by_front = not card.is_split and (card.faces or card.attributes.get("layout"))
        known_as = card.front.name if is_known_by_front else card.table_name
        lines.append(f"{copies} {known_as.replace(' // ', before_aftermath if card.has_aftermath else between_halves)}")
    return lines


def _text(deck: DeckToWrite) -> str:
    main, sideboard = (_lines(deck, cards, "/", "/") for cards in (deck.main, deck.sideboard))
    lines = [*main, "", "Sideboard", *sideboard] if sideboard else main
    return "".join(f"{line}\r\n" for line in lines)


def _arena(deck: DeckToWrite) -> str:
    blocks = [["About", f"Name {deck.title}"]] if deck.title else []
    for zone in (COMMAND_ZONE, MAIN, SIDEBOARD):
        if cards := deck.zones.get(zone):
            blocks.append([zone.title, *_lines(deck, cards, " // ", " /// ")])
    return "\n\n".join(map("\n".join, blocks)) + "\n"


LAYOUTS = {
    "arena": Layout(TEXT, _arena, lambda deck: "Arena", "txt", is_pasted=True),
    "dek": Layout(XML, _dek, _offer_dek),
    "mtgo": Layout(TEXT, _text, lambda deck: "MTGO (text)", "txt"),
}
