"""Reads the symbols in Magic's costs and rules text."""

import re

from rules.cards import Symbol

_COLOURED = {
    "W": Symbol("white", "sun", colour="ivory"),
    "U": Symbol("blue", "drop", colour="blue"),
    "B": Symbol("black", "skull", colour="charcoal"),
    "R": Symbol("red", "flame", colour="red"),
    "G": Symbol("green", "tree", colour="green"),
    "C": Symbol("colourless", "diamond"),
    "S": Symbol("snow", "snow"),
}
_OTHERS = {
    "T": Symbol("tap", "exert"),
    "Q": Symbol("untap", "untap", colour="charcoal"),
    "E": Symbol("energy", "bolt"),
    "H": Symbol("Phyrexian mana", "phi"),
    "P": Symbol("pawprint", "paw"),
    "TK": Symbol("ticket", letters="TK"),
    "A": Symbol("acorn", "leaf"),
    "PW": Symbol("planeswalker", "shield"),
    "CHAOS": Symbol("chaos", "star"),
}
_GENERIC = re.compile(r"\d+|[XYZ½∞]")
_LOYALTY = re.compile(r"^\[?([+−–-](?:\d+|X)|0)\]?: ?")
_CHAPTERS = re.compile(r"^([IVX]+(?:, [IVX]+)*) [—–-] ")
_BARE = re.compile(r"(?:\d+|[WUBRGCSX])(?:/[WUBRGP])*", re.I)


def symbol_of(name: str) -> Symbol | None:
    kind, _, value = name.partition(" ")
    if value and kind in ("loyalty", "chapter"):
        return Symbol(name, letters=value, shape="badge")
    if other := _OTHERS.get(name.upper()):
        return other
    parts = name.upper().split("/")
    is_phyrexian = "P" in parts
    halves = [_mana(part) for part in parts if part != "P"]
    known = [half._replace(icon="phi", letters="") if is_phyrexian else half for half in halves if half]
    if len(known) != len(halves) or len(known) not in (1, 2):
        return None
    words = f"{'Phyrexian ' * is_phyrexian}{' or '.join(half.words for half in known)} mana"
    return known[0]._replace(words=words, half=known[1] if known[1:] else None)


def _mana(part: str) -> Symbol | None:
    return Symbol(f"{part} generic", letters=part) if _GENERIC.fullmatch(part) else _COLOURED.get(part)


def braced_line(line: str) -> str:
    """Turns the loyalty cost or the chapters that start a line into symbols."""
    line = _LOYALTY.sub(lambda cost: f"{{loyalty {re.sub('[–-]', '−', cost[1])}}} ", line)
    return _CHAPTERS.sub(r"{chapter \1} ", line)


def braced_cost(cost: str) -> str:
    """Gives "{2}{W}{W}" for "2WW", as people type it."""
    return cost if _BARE.sub("", cost).strip(" /") else _BARE.sub(lambda each: f"{{{each[0].upper()}}}", cost)
