"""Times each layout of a card list at two sizes. Run it as `.venv/bin/python benchmarks/reading.py`."""

import csv
import io
import json
import time
from collections.abc import Callable
from statistics import mean

import openpyxl
from rich.console import Console
from rich.table import Table

from cards.reading.card_list import read_cards

SMALL, LARGE = 3_000, 30_000
ROUNDS = 2
SMALL_READINGS_PER_ROUND = 5

Rows = list[dict[str, object]]


def made_up_cards(size: int) -> Rows:
    return [
        {
            "name": f"Café Ox {number}",
            "faction": ("Good", "Evil", "Wisdom", "Nature")[number % 4],
            "cost": number % 2,
            "type": "Creature",
            "attack": number % 9,
            "defense": number % 7,
            "set": f"S{number % 30}",
            "text": f"Rally → Gain {number} health.",
        }
        for number in range(size)
    ]


def delimited(rows: Rows, separator: str = ",") -> bytes:
    output = io.StringIO()
    writer = csv.DictWriter(output, rows[0], delimiter=separator)
    writer.writeheader()
    writer.writerows(rows)
    return output.getvalue().encode()


def workbook(rows: Rows) -> bytes:
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    for cells in (rows[0], *(row.values() for row in rows)):
        sheet.append(list(cells))
    output = io.BytesIO()
    book.save(output)
    return output.getvalue()


def destiny(rows: Rows) -> bytes:
    codes = {"affiliation_code": "hero", "faction_code": "red", "type_code": "character", "is_unique": True}
    cards = [
        {"name": row["name"], "subtitle": "Slow", "set_code": row["set"], "text": f"<b>{row['text']}</b>", **codes}
        for row in rows
    ]
    return json.dumps(cards, indent=1).encode()


def cube_cobra(rows: Rows) -> bytes:
    extras = {"Color": "W", "Rarity": "common", "maybeboard": "false", "image URL": "https://example.com/ox.png"}
    return delimited([{"name": row["name"], "CMC": row["cost"], "Set": row["set"], **extras} for row in rows])


LAYOUTS: dict[str, Callable[[Rows], bytes]] = {
    "CSV": delimited,
    "TSV": lambda rows: delimited(rows, "\t"),
    "xlsx": workbook,
    "JSON": lambda rows: json.dumps(rows, indent=1).encode(),
    "SWDestinyDB": destiny,
    "Cube Cobra CSV": cube_cobra,
    "Cube Cobra text": lambda rows: "\n".join(["# mainboard", *(str(row["name"]) for row in rows)]).encode(),
    "Names with counts": lambda rows: "\n".join(f"2 {row['name']}" for row in rows).encode(),
}


def seconds_to_read(data: bytes, size: int) -> float:
    start = time.process_time()
    read = len(read_cards(data, "cards"))
    assert read == size
    return time.process_time() - start


def main() -> None:
    table = Table("Layout", f"{SMALL:,} cards", f"{LARGE:,} cards", "Ratio")
    for layout, write in LAYOUTS.items():
        small_file, large_file = write(made_up_cards(SMALL)), write(made_up_cards(LARGE))
        # Short and long readings take turns, so that a busy spell slows both alike.
        small_times, large_times = [], []
        for _ in range(ROUNDS):
            small_times += [seconds_to_read(small_file, SMALL) for _ in range(SMALL_READINGS_PER_ROUND)]
            large_times.append(seconds_to_read(large_file, LARGE))
        small, large = mean(small_times), mean(large_times)
        table.add_row(layout, f"{small:.2f} s", f"{large:.2f} s", f"{large / small:.1f}")
    Console().print(table)


if __name__ == "__main__":
    main()
