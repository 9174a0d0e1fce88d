"""Turns a typed, uploaded or stored deck list into its cards and its verdict."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

from django.http import HttpResponse
from django.utils import timezone
from django.utils.text import slugify
from django.utils.translation import gettext as _

from cards.reading.deck_export import all_layouts, layouts_for, to_write, write_deck
from cards.reading.deck_list import DeckLine, read_deck
from cards.reading.deck_text import GAP_ADVICE
from cards.reading.names import CardNames
from cards.sets.queries.sets import CardIndex
from common.errors import Invalid, NotFound
from common.files.uploads import File, reading
from common.web.pages import attachment
from rules.cards import Card
from rules.decks import Deck, DeckFormat, Fault, Verdict
from rules.decks.layouts import DeckToWrite
from rules.decks.unchecked import judge_counts
from rules.decks.zones import MAIN, SIDEBOARD, Zone, by_zone
from rules.game import Game
from rules.games import OTHER, free_card, game_of, get_game
from rules.wording import listing

MAIN_PART = "copies"

_LINES_NAMED = 5
_LONGEST_NAME = 200
_APART = Zone("apart", "Set apart")


@dataclass(frozen=True)
class CheckedDeck:
    """A deck with all that a page says about it."""

    game: Game
    index: CardIndex
    deck: Deck
    verdict: Verdict
    title: str = ""
    notes: Sequence[str] = ()
    """How the list was read."""
    unknown: Sequence[DeckLine] = ()

    @property
    def main(self) -> list[Card]:
        """Returns the main deck without the cards that the format sets apart."""
        return self.faces(name for name in self.deck.main if name not in self.verdict.apart)

    @cached_property
    def zones(self) -> dict[Zone, list[Card]]:
        """Returns each zone's cards. Those that a store's format sets apart, and its game does not, come first."""
        names = by_zone(self.deck, self.game.zones, self.index.by_name)
        main, apart = next(zone for zone in names if zone.id == MAIN.id), set(self.verdict.apart)
        names = {_APART: [name for name in names[main] if name in apart], **names}
        names[main] = [name for name in names[main] if name not in apart]
        return {zone: self.faces(listed) for zone, listed in names.items()}

    @cached_property
    def parts(self) -> dict[str, Counter[str]]:
        return parts_of(self.deck, self.game, not self.is_unchecked)

    @property
    def faults(self) -> Sequence[Fault]:
        return self.verdict.faults

    @property
    def is_legal(self) -> bool:
        return not self.faults

    @property
    def is_unchecked(self) -> bool:
        return not self.verdict.are_names_checked

    @property
    def outcome(self) -> str:
        if not self.is_legal:
            return _("For staff to decide") if self.verdict.needs_staff else _("Not legal")
        return _("Counts are right") if self.is_unchecked else _("Legal")

    @cached_property
    def name(self) -> str:
        """Returns what its game calls such a deck."""
        return self.game.deck_name(self.deck, self.index.by_name)[:_LONGEST_NAME]

    @property
    def text(self) -> str:
        return write_deck("txt", self.to_write()).decode()

    @property
    def layouts(self) -> dict[str, str]:
        """Returns the label of each layout in which the deck can be downloaded."""
        return layouts_for(self.to_write(), self.game)

    @property
    def pasted(self) -> dict[str, str]:
        """Returns its text in each layout that a program takes from the clipboard, by label."""
        deck, layouts = self.to_write(self.title), all_layouts()
        return {label: write_deck(key, deck).decode() for key, label in self.layouts.items() if layouts[key].is_pasted}

    def to_write(self, title: str = "") -> DeckToWrite:
        return to_write(self.deck, self.game, self.index.by_name, title)

    def faces(self, names: Iterable[str]) -> list[Card]:
        kind = _("Not checked") if self.is_unchecked else _("Unknown")
        return [self.index.by_name.get(name) or Card(name, type=kind, game_id=self.game.id) for name in names]


@dataclass(frozen=True)
class Referee:
    """Checks decks against a format, a card list and the bans of one day."""

    format: DeckFormat
    index: CardIndex
    on: str = ""
    """An ISO date. Empty is today."""
    had_cards: bool = False
    """The index is what a list kept of a catalogue, so an empty one means that no name was known."""

    @property
    def checks_names(self) -> bool:
        return self.had_cards or bool(self.index.cards)

    @property
    def game(self) -> Game:
        """Returns the format's game, or else that of the cards."""
        return self.index.game if self.format.game_id == OTHER.id else get_game(self.format.game_id)

    @property
    def zones(self) -> list[Zone]:
        """Returns the game's zones that the format has."""
        return [zone for zone in self.game.zones if zone.is_in(self.format.rules)]

    def sheet(self, deck: Deck) -> CheckedDeck:
        respelt = self.index.respelt
        placed = {zone.id: names for zone in self.zones if (names := self._listed_in(zone, deck))}
        deck = Deck(respelt(deck.main), respelt(deck.sideboard), placed=placed)
        day = self.on or timezone.localdate().isoformat()
        if message := other_games_cards(self.format, self.index.game):
            verdict = Verdict(len(deck.main), len(deck.sideboard), [], [Fault("composition", message)], [], [])
        elif self.checks_names:
            verdict = self.game.judge(deck, self.format, self.index.by_name, day)
        else:
            verdict = judge_counts(deck, self.format, self.zones, self._limited_as, self.game.is_copy_limit_firm)
        return CheckedDeck(self.game, self.index, deck, verdict)

    def _listed_in(self, zone: Zone, deck: Deck) -> list[str]:
        """Returns the cards that only the list can put into the zone. Where it goes by type, those are the unknown."""
        names = self.index.respelt(deck.placed.get(zone.id, ()))
        return sorted(name for name in names if zone.is_chosen or (zone.cards and name not in self.index.by_name))

    def _limited_as(self, written: str) -> str:
        title = self.game.list_habits.title_of(written)
        return "" if free_card(title, self.game).copy_limit(1) is None else title

    def check_again(self, deck: Deck, was_unchecked: bool) -> CheckedDeck:
        """Checks a stored list. One that met no cards is read afresh, as only the reader finds a card by its print."""
        if was_unchecked and self.checks_names:
            with suppress(Invalid):
                return self.sheet(self.read(File.typed(write_deck("txt", to_write(deck, self.game, {})).decode())).deck)
        return self.sheet(deck)

    def read(self, file: File, field: str = "file") -> CheckedDeck:
        if message := other_games_cards(self.format, self.index.game):
            raise Invalid("card_set", message)
        with reading(field):
            read = read_deck(file.data, file.name, self.index.names, file.encoding)
        listed = read.deck(self.zones)
        sheet = self.sheet(self.game.list_habits.find_zones(listed, self.format, self.index.by_name))
        # What followed a blank line may have turned out to be no sideboard, and then the line must stay.
        notes = [note for note in read.notes if sheet.deck.sideboard or not note.endswith(GAP_ADVICE)]
        notes += [
            f"Taken for the {zone.title.lower()}: {listing(found)}. To choose, use the heading “{zone.title}”."
            for zone in self.zones
            if (found := sheet.deck.placed.get(zone.id)) and len(found) != len(listed.placed.get(zone.id, ()))
        ]
        # A game may judge a card that the list lacks, such as a new printing.
        unplaced = {fault.card for fault in sheet.faults if fault.code == "unknown_card"}
        unknown = [line for line in read.unknown if line.written in unplaced]
        faults = [_located(fault, unknown, self.index.names) for fault in sheet.faults]
        verdict = replace(sheet.verdict, faults=faults)
        return replace(sheet, verdict=verdict, title=read.title, notes=notes, unknown=unknown)


def other_games_cards(deck_format: DeckFormat, game: Game) -> str:
    """Says why that game's cards will not do, if the format's game has a catalogue of its own."""
    own = get_game(deck_format.game_id)
    if not own.card_data or game.id in (own.id, OTHER.id):
        return ""
    cause = _("%(format)s is a format of %(own)s, and these cards are of %(other)s. Choose other cards.")
    return cause % {"format": deck_format.name, "own": own.name, "other": game.name}


def index_of_upload(deck_format: DeckFormat, cards: Sequence[Card]) -> CardIndex:
    """Reads a card file as the format's game's, unless it is another game's catalogue. Other games are only guessed."""
    own = get_game(deck_format.game_id)
    if own is OTHER or (own.card_data and game_of(cards).card_data):
        return CardIndex(cards)
    return CardIndex(own.adopt(cards), own)


def parts_of(deck: Deck, game: Game, has_cards: bool) -> dict[str, Counter[str]]:
    """Counts the copies in each part that a builder adds to. Cards that find their own zone are in the first."""
    zones = [zone for zone in game.zones if zone.is_chosen or (zone.id in deck.placed and not has_cards)]
    placed = {zone.id: Counter(deck.placed.get(zone.id, ())) for zone in zones}
    rest = Counter(deck.main) - sum(placed.values(), Counter[str]())
    return {MAIN_PART: rest, **placed, SIDEBOARD.id: Counter(deck.sideboard)}


def _located(fault: Fault, unknown: Sequence[DeckLine], names: CardNames) -> Fault:
    lines = [line for line in unknown if line.written == fault.card] if fault.code == "unknown_card" else []
    if not lines:
        return fault
    place = f"Line{'s' if len(lines) > 1 else ''} {listing(line.line for line in lines[:_LINES_NAMED])}"
    guesses = " or ".join(f"“{name}”" for name in lines[0].suggestions)
    advice = f"Did you mean {guesses}?" if guesses else "Check the spelling and the card set."
    cause = "several cards are" if names.matches(fault.card) else "no card is"
    return replace(fault, message=f"{place}: {cause} called “{fault.card}”. {advice}")


def deck_download(sheet: CheckedDeck, title: str, layout: str) -> HttpResponse:
    if not (chosen := all_layouts().get(layout)):
        raise NotFound(_("A deck can be saved as %(layouts)s.") % {"layouts": listing(all_layouts())})
    content = write_deck(layout, sheet.to_write(title))
    return attachment(content, f"{slugify(title) or 'deck'}.{chosen.extension or layout}", chosen.content_type)
