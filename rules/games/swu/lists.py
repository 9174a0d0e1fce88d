"""Reads and writes SWUDB's JSON and Melee's text, and reads SWUDB's pick list."""

import json
import re
from collections.abc import Iterator
from functools import partial
from typing import Any

from rules.card_habits import BadList, ListedCard, Lookup, OwnList
from rules.decks.layouts import TEXT, DeckToWrite, Layout
from rules.decks.zones import MAIN, SIDEBOARD
from rules.games.swu.cards import code_of
from rules.games.swu.decks import BASE, LEADER
from rules.list_lines import IGNORED, ListLine, is_table, read_lines

_KEYS = {"leader": LEADER, "secondleader": LEADER, "base": BASE, "deck": MAIN, "sideboard": SIDEBOARD}
_HEADINGS = {
    **{key: zone.id for key, zone in _KEYS.items()},
    **dict.fromkeys(("main", "maindeck", "mainboard", "unit", "groundunit", "spaceunit", "event", "upgrade"), MAIN.id),
    "side": SIDEBOARD.id,
    **dict.fromkeys(("maybeboard", "token", "author", "format"), IGNORED),
}
_MELEE_HEADINGS = {LEADER.id: "Leaders", BASE.id: "Base", MAIN.id: "Deck", SIDEBOARD.id: "Sideboard"}
_BOXES = re.compile(r"(?m)^[ \t]*+((?>(?:\[[ xX]?\][ \t]*+)+))")
_PRINTINGS = re.compile(r"(?m)^[ \t]*+(?>(?:[A-Z][A-Z0-9]{1,7} \d{1,4}F?(?:, *+)?)+)[ \t\r]*+$")
_CODE = re.compile(r"[(\[]?\b([A-Z][A-Z0-9]{2,7}[_ ]\d{1,4}F?)\b[)\]]?")


def read(text: str, lookup: Lookup) -> OwnList | None:
    if "{" in text and re.search(r'(?i)"(?:leader|base)"\s*:', text):
        return _from_json(text, lookup)
    if is_table(text) or not re.search(r"\w ?\| ?\S|[A-Z0-9]{3}_\d", text):
        return None
    if _BOXES.search(text):
        text = _BOXES.sub(lambda boxes: f"{boxes[1].count('[')} ", _PRINTINGS.sub("", text))
    return read_lines(text, _HEADINGS, partial(_cards_on, lookup))


def _cards_on(lookup: Lookup, line: ListLine) -> Iterator[ListedCard]:
    name = ", ".join(filter(None, (part.strip() for part in line.words.split("|"))))
    spellings = [f"{name} ({line.zone})", name]
    if code := _CODE.search(name):
        spellings += [_CODE.sub("", name), code_of(code[1])]
    found = _found(lookup, *spellings)
    if found or line.copies is not None or line.zone in (LEADER.id, BASE.id) or code_of(name):
        yield ListedCard(line.number, 1 if line.copies is None else line.copies, found or name, line.zone)


def _found(lookup: Lookup, *spellings: str) -> str:
    return next((names[0] for names in map(lookup.matches, spellings) if len(names) == 1), "")


def _from_json(text: str, lookup: Lookup) -> OwnList:
    try:
        # A chat leaves a code fence or a remark around it.
        parsed, end = json.JSONDecoder().raw_decode(text, text.index("{"))
    except json.JSONDecodeError as error:
        raise BadList("the JSON is broken or cut short here. Export the deck again.", error.lineno) from None
    except (RecursionError, ValueError):
        raise BadList("this JSON is not a deck. Export the deck again.") from None
    if '"id"' in text[end:]:
        raise BadList("a second deck follows here. Keep only one.", text.count("\n", 0, end) + 1)
    whole, cards = {key.casefold(): value for key, value in parsed.items()}, []
    for key, zone in _KEYS.items():
        part, place = whole.get(key) or [], max(0, text.lower().find(f'"{key}"'))
        for entry in part if isinstance(part, list) else [part]:
            written, copies = _entry(entry)
            place = max(place, text.find(json.dumps(written), place)) if written else place
            line = text.count("\n", 0, place) + 1
            if not written or not re.fullmatch("[0-9]{1,4}", copies):
                raise BadList(f'each card under "{key}" needs an "id", and a whole number as its "count".', line)
            code = code_of(written) or written
            cards.append(ListedCard(line, int(copies), _found(lookup, code) or code, zone.id))
    title = metadata.get("name") if isinstance(metadata := whole.get("metadata"), dict) else ""
    return OwnList(cards, title if isinstance(title, str) else "")


def _entry(entry: Any) -> tuple[str, str]:
    fields = entry if isinstance(entry, dict) else {"id": entry}
    written = fields.get("id")
    return written.strip() if isinstance(written, str) else "", str(fields.get("count", 1)).removesuffix(".0")


def _id(deck: DeckToWrite, name: str) -> str:
    return next(filter(None, map(code_of, deck.cards[name].codes if name in deck.cards else [name])), "")


def _swudb(deck: DeckToWrite) -> str:
    parts = {
        zone.id: [{"id": _id(deck, name) or name, "count": copies} for name, copies in cards.items()]
        for zone, cards in deck.zones.items()
    }
    leaders, bases = iter(parts.get(LEADER.id, ())), iter(parts.get(BASE.id, ()))
    whole = {
        "metadata": {"name": deck.title},
        "leader": next(leaders, None),
        "secondleader": next(leaders, None),
        "base": next(bases, None),
        "deck": [*parts.get(MAIN.id, ()), *leaders, *bases],
        "sideboard": parts.get(SIDEBOARD.id, []),
    }
    return json.dumps(whole, indent=2, ensure_ascii=False) + "\n"


def _melee_name(deck: DeckToWrite, name: str) -> str:
    subtitle = deck.cards[name].attributes.get("subtitle") if name in deck.cards else ""
    return name.replace(f", {subtitle}", f" | {subtitle}") if subtitle else name


def _melee(deck: DeckToWrite) -> str:
    return "\n".join(
        f"{_MELEE_HEADINGS.get(zone.id, zone.title)}\n"
        + "".join(f"{copies} | {_melee_name(deck, name)}\n" for name, copies in cards.items())
        for zone, cards in deck.zones.items()
    )


LAYOUTS = {
    "swudb": Layout(
        "application/json", _swudb, lambda deck: "SWUDB (JSON)" * any(_id(deck, name) for name in deck.main), "json"
    ),
    "melee": Layout(TEXT, _melee, lambda deck: "Melee", "txt"),
}
