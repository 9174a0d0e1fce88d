"""Finds the card that someone means, however they typed its name."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from rapidfuzz import fuzz, process

from rules.cards import Card
from rules.game import Game
from rules.games import game_of
from rules.wording import fold, tidy

_SUGGESTIONS = 3
_CANDIDATES = 10
_LEAST_LIKENESS = 70
_MISSPELLING_LIKENESS = 80
_SHORTEST_PART = 4
_LONGEST_COMPARED = 200
_COMPARISONS_PER_DECK = 2_000_000
_LETTERS_COMPARED_PER_DECK = 50_000_000
_MOST_SEARCHES = 200
_EFFORT_PER_DECK = 2_000_000
_EFFORT_PER_TRY = 40
_EFFORT_PER_ACCENTED = 3
_LONGEST_TITLE = 6
_AFTER_TITLE = re.compile(r"\s[-–—(\[]|[,:;\t]")
_FACES = re.compile(r" /{1,3} ")
# "+2 Prod" and "-2 Prod" are different cards, so the sign before a number is not punctuation.
_PUNCTUATION = re.compile(r"[\s,.:;!?'\"()/]|(?<=[^ ])-|-(?!\d)")
_BETWEEN_NUMBERS = re.compile(r"(?<=\d)[\s,.:;()/-]++(?=\d)")  # "Ox 1, 3" is not "Ox 13"
_LIGATURES = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "&": "and"})


class TooMuchWork(Exception):
    """Raised when reading a deck has used up its share of the processor."""


class CardNames:
    """An index of one card list's names. It never changes, so it can be kept and shared."""

    def __init__(self, cards: Sequence[Card], game: Game | None = None) -> None:
        self.by_name: Mapping[str, Card] = {card.name: card for card in cards}
        self._by_code = _grouped((_letters(code), card.name) for card in cards for code in card.codes)
        self._by_folded = _grouped((fold(card.name), card.name) for card in cards)
        self._by_letters = _grouped((_letters(card.name), card.name) for card in cards)
        self._by_part = _grouped((_letters(part), card.name) for card in cards for part in _parts(card))
        self._spellings = [*self._by_letters, *(part for part in self._by_part if part not in self._by_letters)]
        self.letter_count = sum(map(len, self._spellings))
        # One of each sort, as a cached property would double the memory that each card takes.
        samples = {(card.faction, card.type): card for card in cards}.values()
        kinds = {label for card in samples for label in (card.faction, card.faction_key, card.type)}
        self.kinds = frozenset(map(fold, kinds))
        """The cards' factions and types, folded."""
        labels = kinds | {card.subtype for card in cards}
        self.group_words = frozenset(word for label in labels for word in re.findall(r"[^\W\d_]+", fold(label)))
        """The words of the cards' factions, types and classes, by which people head the parts of a deck."""
        sets = {card.attributes.get(key, "") for card in cards for key in ("set", "set_name")}
        self.sets = frozenset(fold(name) for cell in sets for name in cell.split("|")) - {""}
        """The names or codes of the cards' sets, folded."""
        self._titled = frozenset(card.name for card in cards if card.title not in ("", card.name))
        self.tokens = frozenset(card.name for card in cards if _is_token(card))
        self.habits = (game or game_of(cards)).list_habits
        doubling = list(filter(self.habits.may_double, cards))
        self.doubling = frozenset(card.name for card in doubling)
        self._by_nickname = _grouped(
            (_letters(part), card.name)
            for card in doubling
            for part in (card.name, card.title, *(card.title or card.name).split())
        )

    def __len__(self) -> int:
        return len(self.by_name)

    def find(self, written: str) -> str | None:
        """Returns the list's spelling if just one card has this name, title or front face, punctuation aside."""
        matches = self.matches(written)
        return matches[0] if len(matches) == 1 else None

    def find_exactly(self, written: str) -> str | None:
        """Finds a name as `find` does, but forgives only letter case, accents, quote styles and spacing."""
        if (name := tidy(written)) in self.by_name:
            return name
        matches = self._by_folded.get(fold(name), ())
        return matches[0] if len(matches) == 1 else None

    def matches(self, written: str) -> Sequence[str]:
        """Returns every card that this could be without a misspelling. Several cards can share a title."""
        letters = _letters(written)
        alike = self._by_letters.get(letters, ())
        if (len(alike) > 1 or not letters) and (name := self.find_exactly(written)):
            return (name,)
        return alike or self._by_part.get(letters) or self._by_code.get(letters, ())

    def versions(self, title: str) -> list[str]:
        """Returns the cards of which this is the title without the subtitle."""
        letters = _letters(title)
        alike = () if letters in self._by_letters else self._by_part.get(letters, ())
        return [name for name in alike if name in self._titled]

    def nicknamed(self, written: str) -> Sequence[str]:
        """Finds the cards that a mark can double, by name, by title or by a word of the title."""
        return self._by_nickname.get(_letters(written), ())

    def suggest(self, written: str) -> list[str]:
        """Returns the likeliest cards, best first. It compares with every name, so callers ration it."""
        if matches := self.matches(written):
            return list(matches[:_CANDIDATES])
        letters = _letters(written[:_LONGEST_COMPARED])
        alike = process.extract(
            letters, self._spellings, scorer=fuzz.ratio, limit=_SUGGESTIONS, score_cutoff=_LEAST_LIKENESS
        )
        spellings = [spelling for spelling, _, _ in alike]
        if len(letters) >= _SHORTEST_PART:
            spellings += [spelling for spelling in self._spellings if letters in spelling][:_SUGGESTIONS]
        named = (name for spelling in spellings for name in self._by_letters.get(spelling) or self._by_part[spelling])
        return list(dict.fromkeys([*self._with_other_subtitle(written), *named]))[:_SUGGESTIONS]

    def _with_other_subtitle(self, written: str) -> list[str]:
        words = written[:_LONGEST_COMPARED].replace(",", " ").split()[: _LONGEST_TITLE + 1]
        titles = (" ".join(words[:length]) for length in range(len(words) - 1, 0, -1))
        return next(filter(None, map(self.versions, titles)), [])

    def is_near(self, written: str) -> bool:
        """Says whether this could be a card's name with a slip in it, or with another subtitle."""
        if self.versions(_AFTER_TITLE.split(written[:_LONGEST_COMPARED])[0]):
            return True
        letters = _letters(written[:_LONGEST_COMPARED])
        return bool(process.extractOne(letters, self._spellings, scorer=fuzz.ratio, score_cutoff=_MISSPELLING_LIKENESS))


class Suggester:
    """Rations the searches for one deck, so that a list of nothing but unknown names is answered quickly too."""

    def __init__(self, names: CardNames) -> None:
        self.names = names
        self.is_spent = False
        self._searches = min(
            _MOST_SEARCHES,
            _COMPARISONS_PER_DECK // max(1, len(names)),
            _LETTERS_COMPARED_PER_DECK // max(1, names.letter_count),
        )
        self._suggestions: dict[str, list[str]] = {}
        self._nearness: dict[str, bool] = {}
        self._effort = _EFFORT_PER_DECK

    def spend(self, text: str, tries: int = 1) -> None:
        """Counts the work of trying to match this text, in about the time that one plain letter takes."""
        self._effort -= tries * (_EFFORT_PER_TRY + len(text) * (1 if text.isascii() else _EFFORT_PER_ACCENTED))
        if self._effort < 0:
            raise TooMuchWork

    def suggest(self, written: str) -> list[str]:
        if written not in self._suggestions:
            if len(self._suggestions) >= self._searches and not self.names.matches(written):
                self.is_spent = True
                return []
            self._suggestions[written] = self.names.suggest(written)
        return list(self._suggestions[written])

    def is_near(self, written: str) -> bool:
        """Says whether this is like a card's name. Past the ration anything is, so that it is reported, not dropped."""
        if written not in self._nearness and len(self._nearness) < self._searches:
            self._nearness[written] = self.names.is_near(written)
        return self._nearness.get(written, True)


def _letters(name: str) -> str:
    return _PUNCTUATION.sub("", _BETWEEN_NUMBERS.sub("_", fold(name).translate(_LIGATURES)))


def _is_token(card: Card) -> bool:
    return "token" in f"{card.type} {card.subtype} {card.name.rpartition(' ')[2]}".casefold().split()


def _parts(card: Card) -> Iterator[str]:
    """Yields the other names that lists use for a card."""
    if card.title:
        yield card.title
    front, *backs = _FACES.split(card.name)
    if backs:
        yield front
    elif card.faces:
        yield " // ".join(face.name for face in card.faces)  # a cube may list a split card by one half


def _grouped(pairs: Iterable[tuple[str, str]]) -> dict[str, tuple[str, ...]]:
    groups: defaultdict[str, dict[str, None]] = defaultdict(dict)
    for key, name in pairs:
        if key:
            groups[key][name] = None
    return {key: tuple(names) for key, names in groups.items()}
