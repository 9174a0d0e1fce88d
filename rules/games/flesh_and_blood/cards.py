"""The card class of Flesh and Blood, which reads keywords and the text that changes deck building."""

import re
from functools import cached_property

from rules.card_text import sentences
from rules.cards import Card, Symbol

COLOURS = {"1": "red", "2": "yellow", "3": "blue"}
"""By pitch."""

ANY_NUMBER = re.compile(r"You may have any number of (.+) in your deck\.")
ANY_CLASS = re.compile(r"You may have (?:cards with (\w+)|(\w+)) of any class or talent in your (?:deck|inventory)\.")
ANY_SPECIALIZATION = re.compile(r"(?i)You may have specialization cards of any hero in your deck\.")
ONE_COLOUR = re.compile(r"You may only have (red|yellow|blue) cards in your deck\.")
DIFFERENT_NAMES = re.compile(r"Each (\w+) in your starting inventory must have a different name\.")
ESSENCE = re.compile(r"Essence of (.+)")
SPECIALIZATION = re.compile(r"(?:Legendary )?([^.:]{1,40}) Specialization")
_HEROES_RULES = (ANY_NUMBER, ANY_CLASS, ANY_SPECIALIZATION, ONE_COLOUR, DIFFERENT_NAMES)
_ON_DECK_BUILDING = re.compile(
    r"(?i)\b(?:may|can|can't|cannot|must) (?:only )?(?:have|include)\b.*\bin your (?:deck|inventory|card.pool)"
    r"|deck.?building|your starting (?:deck|inventory)|your (?:deck|card.pool) (?:may|can|can't|must) (?:only )?"
    r"(?:have|include|contain)"
)
_SYMBOLS = {
    "p": Symbol("power", "sword", colour="yellow"),
    "d": Symbol("defense", "shield"),
    "r": Symbol("resource", "flame", colour="red"),
    "h": Symbol("life", "heart", colour="green"),
    "i": Symbol("intellect", "eye", colour="blue"),
    "c": Symbol("chi", "drop", colour="blue"),
    "t": Symbol("tap", "exert"),
    "u": Symbol("untap", "untap"),
}


def said(card: Card, pattern: re.Pattern[str]) -> list[re.Match[str]]:
    """Finds the keywords and the whole sentences of a card that match."""
    parts = [*card.attributes.get("keywords", "").split("|"), *sentences(card.text)]
    return list(filter(None, map(pattern.fullmatch, parts)))


def has_keyword(card: Card, keyword: str) -> bool:
    return bool(said(card, re.compile(rf"(?i){re.escape(keyword)}(?: \d+| .+ Specialization)?")))


def without_pitch(name: str) -> str:
    return re.sub(r" \((?:red|yellow|blue)\)$", "", name)


class FabCard(Card):
    """Its `faction` holds its classes and talents, with a slash between those of which either will do."""

    synonyms = {"generic": "neutral"}
    faction_colours = {
        **dict.fromkeys(("brute", "ninja", "draconic", "draconic ninja", "draconic illusionist"), "red"),
        **dict.fromkeys(("guardian", "wizard", "ice", "mystic"), "blue"),
        **dict.fromkeys(("ranger", "earth"), "green"),
        **dict.fromkeys(("warrior", "light", "light warrior", "light illusionist"), "yellow"),
        **dict.fromkeys(("assassin", "runeblade", "shadow", "shadow brute", "shadow runeblade"), "purple"),
        "mechanologist": "steel",
        "illusionist": "gold",
    }
    stat_words = {"pitch": "Pitch", "attack": "Power", "defense": "Defense", "intellect": "Intellect", "life": "Life"}

    def copy_limit(self, usual: int) -> int | None:
        if has_keyword(self, "Legendary"):
            return 1
        return None if has_keyword(self, "Unlimited") else usual

    @cached_property
    def unread_rule(self) -> str:
        understood = _HEROES_RULES if self.type == "Hero" else ()
        speaking = filter(_ON_DECK_BUILDING.search, sentences(self.text))
        return next((each for each in speaking if not any(rule.fullmatch(each) for rule in understood)), "")

    def symbol(self, name: str) -> Symbol | None:
        return _SYMBOLS.get(name.casefold())
