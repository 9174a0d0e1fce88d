"""Fills a cube's cards in from its game's catalogue. It guesses nothing, and what the cube says wins."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain

from cards.reading.card_rows import MAX_COPIES, web_address
from cards.reading.names import CardNames
from cards.reading.print_codes import EACH_COPY, SET_SEPARATOR, PrintCode, printings_of
from common.files.errors import quoted
from rules.cards import Card, Face, Printing
from rules.wording import count, fold, listing

MOST_SEARCHES = 100
"""Each compares a name with the whole catalogue."""
_MOST_CODES = 8
_BACK_PICTURES = ("image_back_url", "image_back", "back_image", "back_image_url")


@dataclass
class Matches:
    """How a list's names were found."""

    filled: int = 0
    unmatched: dict[str, list[str]] = field(default_factory=dict)
    """The suggestions for each name, best first."""
    renamed: dict[str, str] = field(default_factory=dict)
    """The card for each unknown name that its set and number identified."""

    @property
    def first_unmatched(self) -> list[tuple[str, list[str]]]:
        return list(self.unmatched.items())[:MOST_SEARCHES]

    @property
    def other_unmatched(self) -> list[str]:
        """Returns the names that get suggestions once earlier ones are settled."""
        return list(self.unmatched)[MOST_SEARCHES:]

    @property
    def renamed_pairs(self) -> list[tuple[str, str]]:
        return list(self.renamed.items())  # in a template, a card called "items" would hide the method

    @property
    def notes(self) -> Iterator[str]:
        yield f"Filled {count(self.filled, 'card')} in from the catalogue."
        for written, name in self.renamed.items():
            yield f"Read {quoted(written)} as {quoted(name)}, by its set and number."
        yield from self.warnings

    @property
    def warnings(self) -> Iterator[str]:
        for written, suggestions in self.unmatched.items():
            advice = f" Did you mean {listing(map(quoted, suggestions), 'or')}?" if suggestions else ""
            yield f"{quoted(written)} is not in the catalogue.{advice}"


def fill(
    listed: Sequence[Card], names: CardNames | None, corrections: Mapping[str, str] | None = None
) -> tuple[list[Card], Matches]:
    """Returns the cards, filled in where `names` has them. A correction to "" keeps a card as it is written."""
    filler = _Filler(listed, names, corrections or {}) if names else None
    cards: dict[str, Card] = {}
    for card in chain.from_iterable(map(filler.cards_for, listed)) if filler else listed:
        if first := cards.get(card.name):  # two spellings of one card
            cards[card.name] = replace(first, copies=min(first.copies + card.copies, MAX_COPIES))
        else:
            cards[card.name] = _with_own_back(card)
    return list(cards.values()), filler.matches if filler else Matches()


def is_whole(card: Card) -> bool:
    """Says whether the card came from a game's public files, and so has nothing to fill in."""
    return bool(card.printings or card.legalities or card.codes)


class _Filler:
    def __init__(self, listed: Sequence[Card], names: CardNames, corrections: Mapping[str, str]) -> None:
        self.matches = Matches()
        self._names, self._corrections = names, corrections
        wanted = (code for card in listed for code in (*_codes_of(card), PrintCode.read(card.name)))
        self._printings = printings_of(wanted, names.by_name.values())
        self._searches = 0
        self._called: dict[str, str] = {}  # so that a card is one, whether a row gives its front or its whole name

    def cards_for(self, own: Card) -> Iterator[Card]:
        """Yields several cards where copies of one name are different cards, as in a game that reuses names."""
        if is_whole(own) or _is_custom(own) or self._corrections.get(own.name) == "":
            yield own
            return
        for code, copies in _codes_of(own).items():
            card, printing = self._find(own, code)
            if card is None:
                yield replace(own, copies=copies)
                continue
            self.matches.filled += card.name not in self._called
            filled = _filled(replace(own, copies=copies), card, printing)
            yield replace(filled, name=self._called.setdefault(card.name, filled.name))

    def _find(self, own: Card, code: PrintCode) -> tuple[Card | None, Printing | None]:
        by_name = self._names.by_name
        printed, printing = self._printings.get(code.key, (None, None))
        corrected = self._corrections.get(own.name, "")
        alike = [corrected] if corrected in by_name else self._names.matches(own.name)
        if printed and (printed.name in alike or fold(own.name) in (fold(printed.title), fold(str(code)))):
            return printed, printing
        if len(alike) == 1:
            card = by_name[alike[0]]
            return card, next((each for each in card.printings if each.set == code.set.upper()), None)
        if not alike and (coded := self._printings.get(PrintCode.read(own.name).key)):
            return coded
        if printed and not (own.text or own.image):  # or a custom card with a made-up number would be replaced
            self.matches.renamed[own.name] = printed.name
            return printed, printing
        self._searches += 1
        suggestions = self._names.suggest(own.name) if alike or self._searches <= MOST_SEARCHES else []
        self.matches.unmatched[own.name] = list(dict.fromkeys([printed.name, *suggestions] if printed else suggestions))
        return None, None


def _codes_of(card: Card) -> Counter[PrintCode]:
    each = card.attributes.get(EACH_COPY, "").split(SET_SEPARATOR)
    if len(each) == card.copies > 1:
        return Counter(map(PrintCode.read, each))
    return Counter({PrintCode.of(card.attributes): card.copies})


def _is_custom(card: Card) -> bool:
    """Says whether the list marks the card as its own. Catalogues have no tokens, and some have a real card's name."""
    is_marked = fold(card.attributes.get("custom", "")) in ("true", "yes", "y", "x", "1")
    return is_marked or not {"token", "emblem"}.isdisjoint(fold(card.type).split()[:2])


def _filled(own: Card, card: Card, printing: Printing | None) -> Card:
    """Keeps one printing and no legalities, since each event stores the list."""
    printing = printing or next(iter(card.printings), None)
    card = (card.in_printing(printing) if printing else card).overridden_by(own)
    # Lists know a card of two faces by its front. Saved decks and learned picks go on finding it if that name stays.
    name = own.name if card.faces and own.name == card.faces[0].name and not card.is_split else card.name
    codes = (card.name,) * (name != card.name) + tuple(card.codes[:_MOST_CODES])
    attributes = {key: value for key, value in card.attributes.items() if key != EACH_COPY}
    return replace(card, name=name, codes=codes, legalities={}, attributes=attributes)


def _with_own_back(card: Card) -> Card:
    if not (back := next(filter(None, (web_address(card.attributes.get(key, "")) for key in _BACK_PICTURES)), "")):
        return card
    front, *others = card.faces or [Face(card.name, card.type, card.cost_symbols, card.text)]
    return replace(card, faces=(front, (others or [Face(card.name)])[0]._replace(image=back), *others[1:]))
