"""The usual booster. The odds are estimates, and a foil is one more card of any rarity."""

from rules.collation.boosters import Booster

BOOSTERS = (
    Booster(
        """
        1 super rare or ultra rare (1 in 6) or secret rare (1 in 12)
        8 common or short print or rare
        """
    ),
)
