from collections.abc import Sequence
from pathlib import PurePath

from django.utils.translation import gettext as _

from cards.reading.card_list import read_card_lists
from cards.reading.catalogue import CardListing, read_catalogue
from cards.reading.filling import fill
from cards.reading.names import CardNames
from cards.reading.print_codes import PrintCode
from common.errors import Invalid
from common.files.errors import Unreadable
from common.files.streams import Stream
from common.files.uploads import File, reading
from rules.game import Game
from rules.games import game_of

LONGEST_NAME = 80
_MOST_FILES = 50
_MOST_FOR_EACH_KNOWN = 50


def read_card_files(
    files: Sequence[File], field: str = "file", add_copies: bool = False, name: str = "", game: Game | None = None
) -> CardListing:
    if not 1 <= len(files) <= _MOST_FILES:
        raise Invalid(field, _("Choose from 1 to %(most_files)s files.") % {"most_files": _MOST_FILES})
    with reading(field):
        if public := read_catalogue([Stream.of(file.data, file.name) for file in files]):
            return cube_among([file for file in files if is_unread(file.name, public)], public, add_copies)
        return read_card_lists(files, add_copies, name, game)


def is_unread(filename: str, public: CardListing) -> bool:
    return not any(each == filename or each.startswith(f"{filename}, ") for each in public.files)


def cube_among(others: Sequence[File], public: CardListing, add_copies: bool = False) -> CardListing:
    """Fills in the card lists that came with a game's public files. With none, it returns the public cards."""
    if not others:
        return public
    game, names = game_of(public.cards), CardNames(public.cards)
    if not (lists := [file for file in others if _is_card_list(file, names, game)]):
        return public
    cube = read_card_lists(lists, add_copies, game=game)
    cards, matches = fill(cube.cards, names)
    return CardListing(cards, [*cube.notes, *matches.notes], public.files)


def _is_card_list(file: File, names: CardNames, game: Game) -> bool:
    """Tells a cube from a README or a list of sets. It raises if a table of cards has a fault."""
    try:
        cards = read_card_lists([file], game=game).cards
    except Unreadable:
        if file.name.lower().endswith((".csv", ".tsv", ".xlsx", ".ods")):
            raise
        return False
    named = sum(bool(names.matches(card.name) or all(PrintCode.of(card.attributes))) for card in cards)
    return named * _MOST_FOR_EACH_KNOWN >= len(cards) or game.recognises("", cards)


def name_from_file(filename: str) -> str:
    words = PurePath(filename).stem.replace("-", " ").replace("_", " ").strip()[:LONGEST_NAME]
    return words[:1].upper() + words[1:] or "Card set"
