"""What every layout of a deck comes down to."""

from dataclasses import dataclass, field

from cards.reading.headings import Board

MAX_DECK_CARDS = 1_000
MAX_DECK_LINES = 5_000


@dataclass(frozen=True)
class Entry:
    line: int
    count: int
    written: str
    board: Board


@dataclass
class Entries:
    cards: list[Entry] = field(default_factory=list)
    title: str = ""
    notes: list[str] = field(default_factory=list)

    def extend(self, other: "Entries") -> None:
        self.cards += other.cards
        self.title = self.title or other.title
        self.notes += other.notes
