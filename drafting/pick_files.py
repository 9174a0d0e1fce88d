"""Reads files of picks, which have one JSON object a line."""

import json
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from cards.reading.names import CardNames
from common.files.errors import BadRow, Problems, Unreadable, quoted
from common.files.text import read_text
from common.files.uploads import File
from drafting.bots.learning import Pick
from rules.cards import Card
from rules.machine import CardId

T = TypeVar("T")

MOST_MEGABYTES = 100


class PickReader:
    def __init__(self, cards: Sequence[Card]) -> None:
        self.notes: list[str] = []
        self._names = CardNames(cards)
        self._ids = {card.name: card_id for card_id, card in enumerate(cards)}

    def questions(self, file: File) -> list[tuple[list[CardId], list[CardId]]]:
        """Returns each line's pack and pool."""
        return self._read(file, self._question)

    def picks(self, file: File) -> list[Pick]:
        return self._read(file, self._pick)

    def _read(self, file: File, read_line: Callable[[dict[str, Any]], T]) -> list[T]:
        text, notes = read_text(*file, most_megabytes=MOST_MEGABYTES)
        self.notes += notes
        problems, read = Problems(file.name), []
        for number, line in enumerate(text.split("\n"), 1):
            if line.strip():
                with problems.on_line(number):
                    read.append(read_line(_object_in(line)))
        problems.raise_if_any()
        if not read:
            raise Unreadable.because("the file has no picks.", file.name)
        return read

    def _question(self, line: dict[str, Any]) -> tuple[list[CardId], list[CardId]]:
        if not (pack := self._cards(line, "pack")):
            raise BadRow("the pack is empty.")
        return pack, self._cards(line, "pool")

    def _pick(self, line: dict[str, Any]) -> Pick:
        pack, pool = self._question(line)
        if not isinstance(name := line.get("pick"), str):
            raise BadRow('"pick" must be the name of the card that was taken.')
        if (taken := self._card(name)) not in pack:
            raise BadRow(f"the pick {quoted(name)} is not in the pack.")
        return Pick(pack, pool, taken)

    def _cards(self, line: dict[str, Any], key: str) -> list[CardId]:
        if not isinstance(names := line.get(key), list) or not all(isinstance(name, str) for name in names):
            raise BadRow(f'"{key}" must be a list of card names.')
        return [self._card(name) for name in names]

    def _card(self, name: str) -> CardId:
        if name not in self._ids:
            if (spelling := self._names.find(name)) is None:
                raise BadRow(f"{quoted(name)} is not one of the cards. Correct it, or add its list with --cards.")
            self._ids[name] = self._ids[spelling]
        return self._ids[name]


def _object_in(line: str) -> dict[str, Any]:
    try:
        value = json.loads(line)
    except (ValueError, RecursionError):
        value = None
    if not isinstance(value, dict):
        raise BadRow('this is not one whole JSON object, such as {"pack": ["A card"], "pool": []}.')
    return value
