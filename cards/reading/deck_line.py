"""One typed line of a deck. Every way to read it is tried, and the longest real name wins."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

from cards.reading import marks
from cards.reading.headings import Board, as_heading, board_named
from cards.reading.names import CardNames
from cards.reading.row import MAX_LABEL_LENGTH

_DIGITS = r"(\d++)(?:\.0+)?"
_PLAIN_COUNT = re.compile(r"(\d++) (.+)")
_LABEL = re.compile(r"([^\W\d_][\w ]{1,20}):\s?(?=\S)|(SB)\s", re.IGNORECASE)
_COUNTS_FIRST = (
    re.compile(rf"{_DIGITS}(?:\s|[,;](?!\d)\s?)"),
    re.compile(rf"{_DIGITS}\s?[xX×*](?:[\s,;]\s?|(?=[^\sa-z\d]))"),
    re.compile(rf"{_DIGITS}(?:\s[-–—|]\s|[.):]\s|\scop(?:y|ies)\s(?:of\s)?)", re.IGNORECASE),
    re.compile(r"[(\[][xX×]?(\d++)[xX×]?[)\]]\s?|[xX×](\d++)\s"),
    re.compile(r'"(\d++)"[,;\t]\s?'),
)
_COUNT_RUN_ON = re.compile(r"(\d++)[xX]?(?=[^\W\d])")
_SET_FIRST = re.compile(r"\[[\w:*★-]*+\]\s?")
_COUNT_LAST = re.compile(
    r"""(?: \s[-–—]\s[x×]? | [\s,;]\s?[x×*]\s? | × | \s?[\t,;:]\s?"? )(\d++)(?:\.0+)?"?$
      | \s?[(\[] [x×]?\s?(\d{1,2})[x×]? [)\]]$ | \s(\d++)\s?[x×]$""",
    re.VERBOSE | re.IGNORECASE,
)
_COUNT_LAST_RUN_ON = re.compile(r"[\sxX](\d{1,2})$")
_AFTERTHOUGHT = re.compile(
    r"""\s?(?: \([^()]*+\)(?:\s\#?[A-Z]{0,4}-?\d[\w★-]*+)? | \[[^\[\]]*+\](?:\s\#?\d\w*+)?   # (SET) 12, [SET]
         | <[^<>]*+> | \{[^{}]*+\} | \^[^^]*+\^ | \*\w{1,6}\* | \|\w{2,6}(?:\|\w++)? )$      # *F*, ^tag^, |SET|1
      | \s\#[^\#]*+$""",
    re.VERBOSE,
)
_TRAILING_REMARK = re.compile(r"\s(?://|--|[-–—])\s.*+|\s//.*+")
_TRAILING_CELL = re.compile(r"(?:[\t;]|,(?! ))[^\t;,]*+$")
_REMARK_MARK = re.compile(r"//|#")
_BETWEEN_CARDS = re.compile(r"[\t;,]|\s[-–—]\s")
_BEFORE_COUNT = re.compile(r"[,;\t]\s?(?=\d{1,3}[xX×]?\s)")
_MOST_AFTERTHOUGHTS = 6
_MOST_READINGS = 36


@dataclass(frozen=True)
class Reading:
    name: str
    count: int | None = None
    board: Board | None = None
    is_guess: bool = False
    """Good only if it gives a real name: "Ox 3" is more likely a name than three of Ox."""


def known_card(text: str, names: CardNames, is_numbered: bool) -> Reading | None:
    """The reading that gives a card's name, or a title that several cards have."""
    if names.find_exactly(text):
        return Reading(text)
    readings = list(_readings(text, is_numbered))
    real = [reading for reading in readings if len(reading.name) <= MAX_LABEL_LENGTH and names.matches(reading.name)]
    if not real:
        return None
    longest = max(real, key=lambda reading: sum(map(str.isalnum, reading.name)))
    # Matching forgives punctuation, so the same card may also be there without a bullet or quotes.
    same = [reading for reading in real if names.matches(reading.name) == names.matches(longest.name)]
    best = max(same, key=lambda reading: (bool(names.find_exactly(reading.name)), reading.count is not None))
    # What follows a name is passed over, but not if it is another card.
    after = _REMARK_MARK.split(text.partition(best.name)[2])[0]
    others = (marks.without(_COUNTS_FIRST[0], part.strip()) for part in _BETWEEN_CARDS.split(after))
    return None if any(names.find_exactly(part) for part in others if part and not part.isdecimal()) else best


def several_cards(text: str, names: CardNames) -> list[str]:
    """The parts of "Sideboard: 3 Ox, 2 Yak", each as a line of its own. Any other line stays whole."""
    first, *others = _BEFORE_COUNT.split(text)
    if not others or names.matches(text) or counted_exactly(text, names):
        return [text]
    label = _LABEL.match(first)
    parts = [first, *(f"{label[0] if label else ''}{part}" for part in others)]
    readings = (known_card(part, names, is_numbered=False) for part in parts)
    return parts if all(reading and reading.count is not None for reading in readings) else [text]


def counted_exactly(text: str, names: CardNames) -> Reading | None:
    """For "3 Name", as programs write it."""
    plain = _PLAIN_COUNT.fullmatch(text)
    return Reading(plain[2], int(plain[1])) if plain and names.find_exactly(plain[2]) else None


def unknown_card(text: str, is_numbered: bool) -> Reading:
    """The usual reading, for when none gives a real name."""
    usual = (reading for reading in _readings(text, is_numbered) if not reading.is_guess)
    return min(usual, key=lambda reading: (reading.count is None, len(reading.name)))


def _readings(text: str, is_numbered: bool) -> Iterator[Reading]:
    readings = (reading for start in _starts(text, is_numbered) for end in _ends(start) for reading in _unquoted(end))
    return islice(readings, _MOST_READINGS)


def _unquoted(reading: Reading) -> Iterator[Reading]:
    yield reading
    if (name := marks.unpadded(reading.name.strip("*_"))) and name != reading.name:
        yield replace(reading, name=name)


def _starts(text: str, is_numbered: bool) -> Iterator[Reading]:
    """The line, less more and more of what may come before a name."""
    reading = Reading(text)
    yield reading
    steps = [marks.BULLET, marks.NUMBERING] if is_numbered else [marks.BULLET]
    rest = marks.unpadded(text) or text
    for mark in steps:
        if rest != reading.name:
            yield (reading := Reading(rest))
        rest = marks.without(mark, rest)
    if rest != reading.name:
        yield (reading := Reading(rest))
    if label := _LABEL.match(rest):
        heading = as_heading(label[1] or label[2])
        if heading.board or heading.names_a_group():
            yield (reading := Reading(rest[label.end() :], board=heading.board, is_guess=not heading.board))
    yield from _after_count(reading)


def _after_count(reading: Reading) -> Iterator[Reading]:
    for pattern in (*_COUNTS_FIRST, _COUNT_RUN_ON):
        if (match := pattern.match(reading.name)) and (name := reading.name[match.end() :]):
            is_guess = reading.is_guess or pattern is _COUNT_RUN_ON
            counted = Reading(name, _number(match), reading.board, is_guess)
            yield counted
            if _SET_FIRST.match(name):
                yield replace(counted, name=marks.without(_SET_FIRST, name))


def _ends(reading: Reading) -> Iterator[Reading]:
    """The reading, less more and more of what may come after a name."""
    yield reading
    for _ in range(_MOST_AFTERTHOUGHTS):
        if not (shorter := _shortened(reading)) or not shorter.name:
            return
        yield (reading := shorter)


def _shortened(reading: Reading) -> Reading | None:
    name = reading.name
    if reading.count is None and (match := _COUNT_LAST.search(name)):
        return replace(reading, name=name[: match.start()].strip(), count=_number(match))
    if match := _AFTERTHOUGHT.search(name) or _TRAILING_REMARK.search(name) or _TRAILING_CELL.search(name):
        tag = re.sub(r"\{.*", "", match[0]).strip(" \t,;()")
        is_guess = reading.is_guess or match.re is not _AFTERTHOUGHT
        board = board_named(tag)
        if board is Board.MAYBE and not tag.strip("[#! ").lower().startswith("maybeboard"):
            board = None  # "[Tokens]" and "# maybe" are remarks on a card that is in the deck
        if board is Board.MAIN or (match.re is _TRAILING_REMARK and board is not Board.SIDE):
            board = None
        return Reading(name[: match.start()].strip(), reading.count, board or reading.board, is_guess)
    if reading.count is None and (match := _COUNT_LAST_RUN_ON.search(name)):
        return replace(reading, name=name[: match.start()].strip(), count=_number(match), is_guess=True)
    return None


def _number(match: re.Match[str]) -> int:
    return int(next(digits for digits in match.groups() if digits))
