"""Tells a cube's own changes to a card from the columns that Cube Cobra fills in for every card."""

import re
from dataclasses import replace

from rules.cards import Card

_WUBRG = "WUBRG"
_CATEGORIES = {"white": "W", "blue": "U", "black": "B", "red": "R", "green": "G", "colorless": "", "c": ""}
_CATEGORIES |= {letter.lower(): letter for letter in _WUBRG}
_OF_SEVERAL_COLOURS = {"m", "h", "multicolored", "multicolor", "hybrid"}
_MANA = re.compile(r"\{([^{}]+)\}|(\d+|[XWUBRG])")


def letters_in(text: str) -> str:
    return "".join(letter for letter in _WUBRG if letter in text)


def playing_colours(card: Card, own: Card, own_letters: str | None) -> str:
    """Returns the colours of the decks that want the card. `own_letters` is None unless the list gives colours."""
    is_land = card.is_resource
    identity = letters_in(card.attributes.get("color_identity", ""))
    usual = card.faction or (identity if is_land else letters_in(card.cost_symbols))
    category = own.attributes.get("color_category", "").casefold()
    if category in _CATEGORIES and not is_land:
        return _CATEGORIES[category]
    is_export = bool(category) or {"status", "finish"} <= own.attributes.keys()
    if own_letters is None:
        return own.faction or ("" if is_export and not is_land else usual)
    # Unless the owner changes it, Cube Cobra's colour is the identity, which counts the symbols in the text too.
    is_unchanged = is_export and own_letters == identity and card.faction and category not in _OF_SEVERAL_COLOURS
    return usual if is_unchanged else own_letters


def with_real_changes(own: Card, card: Card) -> Card:
    """Empties the cells of a list's row that only repeat the catalogue, and reads a cost in symbols."""
    attributes = dict(own.attributes)
    if not re.fullmatch(r"[1-9]\d*", attributes.get("mtgo_id", "")):
        attributes.pop("mtgo_id", None)
    cost = own.cost
    if re.search(r"[{WUBRG]", attributes.get("cost", "")):
        attributes["mana_cost"] = attributes.pop("cost")
    if symbols := [braced or bare for braced, bare in _MANA.findall(attributes.get("mana_cost", ""))]:
        attributes["mana_cost"] = "".join(f"{{{each}}}" for each in symbols)
        if attributes["mana_cost"] in (card.cost_symbols.replace(" // ", ""), *(face.cost for face in card.faces[:1])):
            del attributes["mana_cost"]
        elif cost is None:
            cost = sum(map(_mana_value, symbols))
    printed = {_words(kind) for kind in (card.type, card.type.partition(" // ")[0])}
    kind = " — ".join(filter(None, (own.type.replace(" - ", " — "), own.subtype))) if own.type else ""
    is_usual = not kind or any(_words(kind) in (words, words.partition(" — ")[0]) for words in printed)
    subtype = "" if kind or _words(own.subtype) in _words(card.type) else own.subtype
    return replace(own, cost=cost, type="" if is_usual else kind, subtype=subtype, attributes=attributes)


def _mana_value(symbol: str) -> int:
    number = re.match(r"\d{1,4}", symbol)
    return int(number[0]) if number else int(symbol not in "XYZ")


def _words(type_line: str) -> str:
    return re.sub(r"\s+[-–—]\s+", " — ", type_line.casefold())
