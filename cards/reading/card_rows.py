"""Reads one row of a card list as one printing of a card."""

import re
from collections.abc import Sequence
from dataclasses import replace

from cards.reading import cube_cobra
from cards.reading.print_codes import NUMBER_COLUMNS, PrintCode
from common.files.formulas import unguarded
from common.files.row import MAX_LABEL_LENGTH, MAX_NUMBER, Column, Row
from rules.cards import Card
from rules.wording import fold

MAX_COPIES = 999

COLUMNS = (
    Column("name", ("card name", "card", "card title", "title", "cards", "names"), required=True),
    Column("subtitle"),
    Column("faction", ("alignment", "colour", "color", "colours", "colors", "faction name")),
    Column("cost", ("gold", "gold cost", "cmc", "mana value", "mv", "converted mana cost", "mana cost")),
    Column("type", ("card type", "type line", "types", "type name")),
    Column("class", ("subtype", "subtypes")),
    Column("attack", ("offense", "offence", "power", "atk")),
    Column("defense", ("defence", "toughness", "def")),
    Column("text", ("card text", "rules text", "oracle text", "rules")),
    Column("discard_pile_text", ("discard text",)),
    Column("one_copy"),
    Column("copies", ("count", "quantity", "qty", "amount")),
    Column("maybeboard"),
    Column(
        "image",
        (
            *("image url", "image uri", "image link", "image src", "image uris normal", "card image", "img", "img url"),
            *("picture", "picture url", "pic url", "art url"),
        ),
    ),
    Column("set", ("set code", "edition code", "edition", "expansion", "set name", "card set", "sets")),
    Column("rarity", ("card rarity", "rarity name", "rarity code")),
)
FIELD_COLUMNS = {column.name for column in COLUMNS} - {"set", "rarity"}
"""Those that do not become attributes."""
NAMELESS_COLUMNS = (
    *(replace(column, required=column.name == "set") for column in COLUMNS),
    Column(NUMBER_COLUMNS[0], NUMBER_COLUMNS[1:], required=True),
)
"""For a table that has sets and numbers in place of names."""

_LOWEST_STATS = {"cost": 0, "attack": -MAX_NUMBER, "defense": -MAX_NUMBER}
_PRINTED_STAT = re.compile(
    r"""
      [\d+\- ]*+ [XYZxyz*?∞½] [\dXYZxyz*?²+\- ]*+   # decided in play: X, *, 1+*
    | \d++\+                                        # at least: 2+
    | 0?[.,]50?                                     # a half
    | [-–—]++ | (?i:n/a)                            # the card has none
    | (?>(?:\{[^{}]++\})+) | [\dX]*+[WUBRG]++       # mana symbols: {2}{W}, 2WW
    """,
    re.VERBOSE,
)
_MAIN_BOARDS = {"", "mainboard", "main"}
_OTHER_BOARDS = {"maybeboard", "basics", "tokens"}
_ODD_COST = re.compile(r"\d++[.,]5|\d{6,9}")
_TOTALS = {"total", "totals", "grand total", "sum"}
_WEB_ADDRESS = re.compile(r'https?://[^\s/\\"<>@]++(?:/[^\n\t\\"<>]*+)?', re.IGNORECASE)
_PICTURE_FILE = re.compile(r"\.(?:png|jpe?g|webp|gif|avif)(?:\?|$)", re.IGNORECASE)
_LONGEST_ADDRESS = 2_000


def other_board(row: Row) -> str:
    """Names the board that keeps this row out of the cube, if it is on one."""
    board = fold(row.label("board"))
    if board in _OTHER_BOARDS or (board not in _MAIN_BOARDS and cube_cobra.is_export(row.headings)):
        return board
    return "maybeboard" if row.yes_or_no("maybeboard") else ""


def is_comment(row: Row) -> bool:
    return len(row.headings) > 1 and len(row.cells) == 1 and row.cells.get("name", "").startswith(("# ", "// "))


def is_totals(row: Row) -> bool:
    return fold(row.label("name")).rstrip(":") in _TOTALS and not {"faction", "type", "text"} & row.cells.keys()


def picture_column(rows: Sequence[Row]) -> str:
    """Finds the column of pictures: the one headed so, else the first that holds addresses of picture files."""
    if "image" not in rows[0].headings:
        for key in rows[0].headings:
            first = next((row.cells[key] for row in rows if key in row.cells), "")
            if key not in FIELD_COLUMNS and web_address(first) and _PICTURE_FILE.search(first):
                return key
    return "image"


def card_of(row: Row, pictures: str = "image") -> Card:
    if not (name := unguarded(row.label("name")) or _code_for_name(row)):
        raise row.missing("name" if "name" in row.headings else "collector_number" if "set" in row.cells else "set")
    printed = {stat: value for stat in _LOWEST_STATS if _is_printed(value := row.label(stat), row)}
    stats = {stat: row.number(stat, lowest) for stat, lowest in _LOWEST_STATS.items() if stat not in printed}
    card = Card(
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
        attributes={key: row.text(key) for key in row.cells if key not in FIELD_COLUMNS and key != pictures} | printed,
        image=web_address(row.cells.get(pictures, "")),
        is_text_known="text" in row.headings,
    )
    if not (subtitle := row.label("subtitle")) or fold(name).endswith(f" {fold(subtitle)}"):
        return card
    if len(full_name := f"{name}, {subtitle}") > MAX_LABEL_LENGTH:
        raise row.fault("subtitle", f"which makes the name longer than {MAX_LABEL_LENGTH} characters. Shorten it.")
    return replace(card, name=full_name, title=name)


def _code_for_name(row: Row) -> str:
    """Names a card by its set and number, until a catalogue gives its name."""
    code = PrintCode.of({column: row.label(column) for column in ("set", *NUMBER_COLUMNS)})
    return str(code)[:MAX_LABEL_LENGTH] if all(code) else ""


def _is_printed(stat: str, row: Row) -> bool:
    """Says whether to keep a value as written. Only in Cube Cobra's files is a cost of 2.5 or 1000000 no slip."""
    return bool(_PRINTED_STAT.fullmatch(stat) or (_ODD_COST.fullmatch(stat) and cube_cobra.is_export(row.headings)))


def _is_one_copy(row: Row) -> bool:
    marked = row.yes_or_no("one_copy")
    return fold(row.text("cube_rarity")).removesuffix(".") == "rare" if marked is None else marked


def web_address(cell: str) -> str:
    is_usable = len(cell) <= _LONGEST_ADDRESS and cell.isprintable() and _WEB_ADDRESS.fullmatch(cell)
    return cell.replace(" ", "%20") if is_usable else ""
