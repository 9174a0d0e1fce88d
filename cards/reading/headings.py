"""The headings that divide a typed deck or cube."""

import re
from collections.abc import Set
from dataclasses import dataclass
from enum import Enum, auto

from rules.wording import fold


class Board(Enum):
    MAIN = auto()
    SIDE = auto()
    MAYBE = auto()
    COMPANION = auto()
    """Arena lists a companion under its own heading, and again in the sideboard."""


_BOARDS = {
    Board.MAIN: "main maindeck mainboard md deck decklist drawdeck library core cube",
    Board.SIDE: "side sideboard sideboards sidedeck sb reserve reserves",
    Board.MAYBE: "maybe maybes maybeboard considering wishlist acquireboard token tokens",
    Board.COMPANION: "companion",
}
_BOARD_BY_WORD = {word: board for board, words in _BOARDS.items() for word in words.split()}
_ROLES = {"commander", "character", "battlefield", "plot", "guardian", "leader", "team"}
_GROUPS = {
    *("creature", "champion", "event", "spell", "land", "instant", "sorcery", "artifact", "enchantment", "battle"),
    *("planeswalker", "upgrade", "downgrade", "support", "other", "misc", "noncreature", "basic", "mood", "hero"),
    *("villain", "neutral", "white", "blue", "black", "red", "green", "yellow", "gray", "grey", "gold", "colorless"),
    *("colourless", "multicolor", "multicolour", "multicolored", "common", "uncommon", "rare", "mythic"),
}
_FILLERS = {"and", "card", "cards", "name", "list", "total", "cost", "free", "sorc"}
_MOST_WORDS = 4

_DECORATION = " \t#/*=_~-–—:[]<>!"
_STATED_COUNT = re.compile(
    r"[(\[]\s?(\d{1,5})(?: cards?)?\s?[)\]]:?$|[\s:,;]x?(\d{1,5})(?: cards?)?$|^(\d{1,5})[\s,;]", re.IGNORECASE
)
_SET_APART = re.compile(r".*:[*_]*|\[.*\]|(?:==|--|\*\*|__).*(?:==|--|\*\*|__)")


@dataclass(frozen=True)
class Heading:
    """A line as it would read if it were a heading."""

    label: str
    stated_count: int | None
    is_set_apart: bool
    """By a colon, brackets or bold type."""

    @property
    def board(self) -> Board | None:
        """The part of the deck that this starts, if it names one."""
        words = [word for word in _words(self.label) if word not in ("card", "cards")]
        if len(words) == 1 and _singular(words[0]) & _ROLES:
            return Board.MAIN
        return _BOARD_BY_WORD.get("".join(words))

    @property
    def is_total(self) -> bool:
        words = set(_words(self.label))
        is_about_size = words <= {"total", "totals", "grand", "sum", "card", "cards", "deck", "main", "size", "in"}
        return is_about_size and bool(words & {"total", "totals", "sum"} or (self.stated_count and "cards" in words))

    def names_a_group(self, group_words: Set[str] = frozenset()) -> bool:
        """Whether every word is a type, a faction or the like."""
        words = _words(self.label)
        return 0 < len(words) <= _MOST_WORDS and all(
            word in _FILLERS
            or any(form in _GROUPS or form in _ROLES or form in group_words for form in _singular(word))
            for word in words
        )


def as_heading(text: str) -> Heading:
    is_set_apart = bool(_SET_APART.fullmatch(text))
    label = text.lstrip(_DECORATION).rstrip(_DECORATION.replace("]", ""))
    if "[" not in label:
        label = label.rstrip(_DECORATION)
    if not (stated := _STATED_COUNT.search(label)):
        return Heading(label, None, is_set_apart)
    label = (label[: stated.start()] + label[stated.end() :]).strip(_DECORATION + ",;")
    return Heading(label, int(stated[1] or stated[2] or stated[3]), is_set_apart)


def board_named(name: str) -> Board | None:
    """For a sheet's name, or a cell that says where a card belongs."""
    return as_heading(name[:100]).board


def _words(label: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", fold(label))


def _singular(word: str) -> set[str]:
    return {word, word.removesuffix("s"), word.removesuffix("es"), re.sub("ies$", "y", word)}
