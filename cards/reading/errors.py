"""Telling people what is wrong with a file, and where."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Self

from rules.wording import count, tidy

_PROBLEMS_SHOWN = 5
_CHARACTERS_QUOTED = 60


class Unreadable(Exception):
    """The message names the file, the line and the cause, and can be shown as it is."""

    @classmethod
    def because(cls, cause: str, filename: str, line: int | None = None) -> Self:
        return cls(_located(cause, filename, line))


class BadRow(Exception):
    """What is wrong with one row. `Problems` adds the place."""


class Problems:
    """Gathers a file's bad rows, so that they can all be mended before the next try."""

    def __init__(self, filename: str) -> None:
        self._filename = filename
        self._messages: list[str] = []

    @contextmanager
    def on_line(self, line: int) -> Iterator[None]:
        try:
            yield
        except BadRow as problem:
            self._messages.append(_located(str(problem), self._filename, line))

    def raise_if_any(self) -> None:
        shown, rest = self._messages[:_PROBLEMS_SHOWN], self._messages[_PROBLEMS_SHOWN:]
        if rest:
            shown.append(f"And {count(len(rest), 'more row')} with problems.")
        if shown:
            raise Unreadable("\n".join(shown))


def quoted(value: str) -> str:
    """A cell as it may appear in a message: short, on one line, and harmless to a terminal."""
    shown = tidy(value[:_CHARACTERS_QUOTED])
    return f'"{shown}…"' if len(value) > _CHARACTERS_QUOTED else f'"{shown}"'


def _located(cause: str, filename: str, line: int | None) -> str:
    place = tidy(filename) if line is None else f"{tidy(filename)}, line {line}"
    return f"{place}: {cause}"
