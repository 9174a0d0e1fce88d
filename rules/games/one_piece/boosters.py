"""The usual booster. The odds are estimates, and a foil is one more card of any rarity."""

from rules.collation.boosters import Booster

BOOSTERS = (
    Booster(
        """
        1 rare or super rare (1 in 3) or secret rare (1 in 24)
        1 rare or leader (1 in 2)
        3 uncommon
        7 common
        """
    ),
)
