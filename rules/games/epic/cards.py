"""Epic's card class."""

from rules.cards import Card, Symbol

_FACTIONS = {
    "good": ("yellow", "sun"),
    "evil": ("red", "flame"),
    "wisdom": ("blue", "eye"),
    "nature": ("green", "leaf"),
}


class EpicCard(Card):
    # The English cards have other words than the rulebooks.
    synonyms = {"sage": "wisdom", "wild": "nature", "champion": "creature"}
    faction_colours = {faction: colour for faction, (colour, _) in _FACTIONS.items()}

    @property
    def is_dealt(self) -> bool:
        """Says whether the card goes into drafts. A Deity starts the game in play, and is never part of a deck."""
        return self.type.casefold() != "deity"

    def symbol(self, name: str) -> Symbol | None:
        if name.isdigit():
            return Symbol(f"{name} gold", letters=name, shape="coin")
        if (word := self.word_key(name)) in _FACTIONS:
            colour, icon = _FACTIONS[word]
            return Symbol(f"{name} ally", icon, colour=colour)
        if word in ("exert", "expend"):
            return Symbol(name, "exert")
        return Symbol(name) if word in ("attack", "offense", "defense") else None
