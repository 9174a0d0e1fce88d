"""A card list: one row for each card or printing."""

import re
from dataclasses import replace

from cards.reading.errors import BadRow, Problems, Unreadable, quoted
from cards.reading.table import MAX_NUMBER, Column, Row, read_table
from cards.reading.text import read_text
from rules.cards import Card
from rules.wording import fold

MAX_COPIES = 999

_COLUMNS = (
    Column("name", ("card name", "card", "card title", "title"), required=True),
    Column("faction", ("alignment", "colour", "color", "colours", "colors")),
    Column("cost", ("gold", "gold cost", "cmc", "mana value", "mana cost")),
    Column("type", ("card type", "type line", "types")),
    Column("class", ("subtype", "subtypes")),
    Column("attack", ("offense", "offence", "power", "atk")),
    Column("defense", ("defence", "toughness", "def")),
    Column("text", ("card text", "rules text", "oracle text", "rules")),
    Column("discard_pile_text", ("discard text",)),
    Column("one_copy"),
    Column("copies", ("count", "quantity", "qty")),
    Column("maybeboard"),
)
_COLUMN_NAMES = {column.name for column in _COLUMNS}

_LOWEST_STATS = {"cost": 0, "attack": -MAX_NUMBER, "defense": -MAX_NUMBER}
_PRINTED_STAT = re.compile(
    r"""
      [\d+\- ]*+ [XYZxyz*?∞½] [\dXYZxyz*?²+\- ]*+   # decided in play: X, *, 1+*
    | \d++\+                                        # at least: 2+
    | [-–—]++ | (?i:n/a)                            # the card has none
    | (?:\{[^{}]++\})++ | [\dX]*+[WUBRG]++          # mana symbols: {2}{W}, 2WW
    """,
    re.VERBOSE,
)
_TOTALS = {"total", "totals", "grand total", "sum"}


def read_cards(data: bytes, filename: str) -> list[Card]:
    """The file's cards in order, each name once."""
    rows = read_table(read_text(data, filename), filename, _COLUMNS)
    printings: dict[str, _Printings] = {}
    problems = Problems(filename)
    for row in rows:
        with problems.on_line(row.line):
            if _is_maybe(row):
                continue
            if row is rows[-1] and _is_totals(row):
                raise row.fault("name", "which looks like a row of totals. Delete it, or move it up if it is a card.")
            card = _card(row)
            printings.setdefault(fold(card.name), _Printings(card)).add(card, row)
    problems.raise_if_any()
    if not printings:
        raise Unreadable.because("every card is on the maybeboard. Move some to the main list.", filename)
    return [printing.card for printing in printings.values()]


def _is_maybe(row: Row) -> bool:
    return row.yes_or_no("maybeboard") or fold(row.text("board")) == "maybeboard"


def _is_totals(row: Row) -> bool:
    return fold(row.label("name")).rstrip(":") in _TOTALS and not {"faction", "type", "text"} & row.cells.keys()


def _card(row: Row) -> Card:
    if not (name := row.label("name")):
        raise row.missing("name")
    printed = {stat: value for stat in _LOWEST_STATS if _PRINTED_STAT.fullmatch(value := row.label(stat))}
    stats = {stat: row.number(stat, lowest) for stat, lowest in _LOWEST_STATS.items() if stat not in printed}
    return Card(
        name=name,
        faction=row.label("faction"),
        cost=stats.get("cost"),
        type=row.label("type"),
        subtype=row.label("class"),
        attack=stats.get("attack"),
        defense=stats.get("defense"),
        text=row.text("text"),
        discard_pile_text=row.text("discard_pile_text"),
        one_copy=_is_one_copy(row),
        copies=row.number("copies", 1, MAX_COPIES) or 1,
        attributes={key: row.text(key) for key in row.cells if key not in _COLUMN_NAMES} | printed,
    )


def _is_one_copy(row: Row) -> bool:
    marked = row.yes_or_no("one_copy")
    return fold(row.text("cube_rarity")).removesuffix(".") == "rare" if marked is None else marked


class _Printings:
    """Adds up the rows that share a name. An empty cell contradicts nothing, so a repeat may be just the name."""

    def __init__(self, first: Card) -> None:
        self.card = Card(first.name, copies=0)
        self._stated: dict[str, tuple[str, Row]] = {}
        self._class_row: Row | None = None

    def add(self, printing: Card, row: Row) -> None:
        for column, value in _what_it_does(printing).items():
            earlier_value, earlier_row = self._stated.setdefault(column, (value, row))
            if value != earlier_value:
                raise self._contradiction(column, earlier_row, row)
        card = self.card
        if card.copies + printing.copies > MAX_COPIES:
            raise BadRow(f"{quoted(card.name)} comes to more than {MAX_COPIES} copies. Lower the count.")
        self.card = replace(
            card,
            faction=card.faction or printing.faction,
            cost=printing.cost if card.cost is None else card.cost,
            type=card.type or printing.type,
            subtype=self._fuller_class(printing, row),
            attack=printing.attack if card.attack is None else card.attack,
            defense=printing.defense if card.defense is None else card.defense,
            text=card.text or printing.text,
            discard_pile_text=card.discard_pile_text or printing.discard_pile_text,
            one_copy=card.one_copy or printing.one_copy,
            copies=card.copies + printing.copies,
            attributes={**printing.attributes, **card.attributes},
        )

    def _fuller_class(self, printing: Card, row: Row) -> str:
        """A reprint may add a class, as when a "Human" becomes a "Human Mage"."""
        known, new = set(fold(self.card.subtype).split()), set(fold(printing.subtype).split())
        if new <= known:
            return self.card.subtype
        if self._class_row and not known < new:
            raise self._contradiction("class", self._class_row, row)
        self._class_row = row
        return printing.subtype

    def _contradiction(self, column: str, earlier: Row, row: Row) -> BadRow:
        return row.fault(
            column,
            f"but on line {earlier.line} {quoted(self.card.name)} has {quoted(earlier.cells[column])}. "
            "Make the rows agree, or give the cards different names.",
        )


def _what_it_does(card: Card) -> dict[str, str]:
    """The filled columns on which printings must agree, in a form that ignores spelling."""
    stats = {"cost": card.cost, "attack": card.attack, "defense": card.defense}
    values = {
        "faction": card.faction_key,
        "type": card.type,
        **{stat: card.attributes.get(stat, "") if number is None else str(number) for stat, number in stats.items()},
        "text": card.text,
        "discard_pile_text": card.discard_pile_text,
    }
    return {column: fold(value) for column, value in values.items() if value}
