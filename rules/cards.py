"""What is printed on a card, for any game."""

from collections.abc import Mapping
from dataclasses import dataclass, field

# Epic's rulebooks and its English cards name two of the factions differently.
_FACTION_SYNONYMS = {"sage": "wisdom", "wild": "nature"}
_CREATURE_TYPES = {"creature", "champion"}


@dataclass(frozen=True)
class Card:
    name: str
    faction: str = ""
    cost: int | None = None
    type: str = ""
    subtype: str = ""
    attack: int | None = None
    defense: int | None = None
    text: str = ""
    discard_pile_text: str = ""
    one_copy: bool = False
    """Marked so that a triple draft uses one copy, however many boxes there are."""
    copies: int = 1
    """How many are in one box."""
    attributes: Mapping[str, str] = field(default_factory=dict, hash=False)
    """The card list's other columns, by heading."""

    @property
    def faction_key(self) -> str:
        """The same for every spelling of a faction."""
        folded = self.faction.casefold()
        return _FACTION_SYNONYMS.get(folded, folded)

    @property
    def is_creature(self) -> bool:
        return not _CREATURE_TYPES.isdisjoint(self.type.casefold().split())
