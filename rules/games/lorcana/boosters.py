"""The usual booster. The odds are estimates, and a foil is one more card of any rarity."""

from rules.collation.boosters import Booster

BOOSTERS = (
    Booster(
        """
        2 rare or super rare (1 in 4) or legendary (1 in 12)
        3 uncommon
        6 common
        1 common or uncommon (25%) or rare (10%) or super rare (4%) or legendary (1%)
        """
    ),
)
