"""Lorcana's card class, which reads inks and what a card says about decks."""

import re
from collections.abc import Sequence
from functools import cached_property

from rules.cards import Card, Symbol
from rules.wording import fold

INKS = ("Amber", "Amethyst", "Emerald", "Ruby", "Sapphire", "Steel")

_SYMBOLS = {
    "I": Symbol("ink", "hexagon"),
    "E": Symbol("exert", "exert"),
    "L": Symbol("lore", "star"),
    "S": Symbol("strength", "sun"),
    "W": Symbol("willpower", "shield"),
    "IW": Symbol("inkwell", "drop"),
}
_COPIES = re.compile(
    r"you (?:may|can) (?:only )?have (?:only )?(?:(?P<any>any number)|(?:up to )?(?P<most>\d{1,3}) cop(?:y|ies))"
    r"(?: of (?:cards named )?(?P<name>.+?))? in your deck"
)
_ANY_INK = re.compile(
    r"you (?:may|can) have (?:other )?(.+?) (character|item|action|location|song|card)s"
    r" in your deck regardless of (?:their )?ink"
)
_ON_DECKS = re.compile(
    r"\b(?:may|can|can't|cannot|must)(?: only| not)? (?:have|include)\b.*\bin your deck"
    r"|\byour deck (?:may|can|can't|cannot|must)(?: only| not)? (?:have|include|contain)"
    r"|\bdeck ?(?:building|construction)"
)
_SENTENCE_END = re.compile(r"(?<!\bMr\.)(?<!\bMrs\.)(?<!\bDr\.)(?<=\.)\s+")


class LorcanaCard(Card):
    faction_colours = {"amber": "yellow", "amethyst": "purple", "emerald": "green", "ruby": "red", "sapphire": "blue"}
    stat_words = {
        "attack": "Strength",
        "defense": "Willpower",
        "lore": "Lore",
        "move cost": "Move",
        "inkable": "Inkable",
    }

    @property
    def faction_title(self) -> str:
        return "/".join(self.faction_names)

    @property
    def faction_names(self) -> list[str]:
        return sorted(word.title() for word in re.findall(r"\w+", self.faction))

    def copy_limit(self, usual: int) -> int | None:
        said = next(filter(None, map(self._own_copies, self._sentences)), None)
        if not said:
            return usual
        if said["any"]:
            return None
        return min(usual, int(said["most"])) if "only" in said[0] else int(said["most"])

    @cached_property
    def frees_from_inks(self) -> list[tuple[str, str]]:
        """Lists the classification and type of the other cards that may then be of any ink."""
        return [(found[1], found[2]) for each in self._sentences if (found := _ANY_INK.search(fold(each)))]

    @cached_property
    def unread_rule(self) -> str:
        on_decks = (each for each in self._sentences if _ON_DECKS.search(fold(each)))
        return next((each for each in on_decks if not (self._own_copies(each) or _ANY_INK.search(fold(each)))), "")

    def symbol(self, name: str) -> Symbol | None:
        return _SYMBOLS.get(name)

    @property
    def _sentences(self) -> list[str]:
        return _SENTENCE_END.split(" ".join(self.text.split()))

    def _own_copies(self, sentence: str) -> re.Match[str] | None:
        said = _COPIES.search(fold(sentence))
        own = ("", "thiscard", letters(self.name), letters(self.name.partition(" - ")[0]))
        return said if said and letters(said["name"] or "") in own else None


def is_lorcana(cards: Sequence[Card]) -> bool:
    return 2 * sum(not set(INKS).isdisjoint(LorcanaCard.of(card).faction_names) for card in cards) > len(cards)


def letters(name: str) -> str:
    return re.sub(r"[\W_]", "", fold(name))
