"""The types for writing a deck in a file layout."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from xml.etree.ElementTree import Element, indent, tostring

from rules.cards import Card
from rules.decks.zones import Zone

TEXT, XML = "text/plain", "application/xml"


@dataclass(frozen=True)
class DeckToWrite:
    title: str
    main: Counter[str]
    """For a layout that knows only this and the sideboard. Each other zone is in one of the two."""
    sideboard: Counter[str]
    zones: Mapping[Zone, Counter[str]]
    cards: Mapping[str, Card]


@dataclass(frozen=True)
class Layout:
    content_type: str
    write: Callable[[DeckToWrite], str]
    label: Callable[[DeckToWrite], str]
    """Empty if the layout is of no use for this deck."""
    extension: str = ""
    """Of the file, where it is not the layout's key."""
    is_pasted: bool = False
    """Its program takes it from the clipboard, so a page offers to copy it."""


def xml_text(root: Element) -> str:
    indent(root)
    text = tostring(root, encoding="unicode").replace("\ufffe", "").replace("\uffff", "")  # XML cannot hold these
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n'
