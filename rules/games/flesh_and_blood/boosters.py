"""The usual booster. The odds are estimates, and a foil is one more card of any rarity."""

from rules.collation.boosters import Booster

BOOSTERS = (
    Booster(
        """
        1 rare or super rare (1 in 6) or majestic (1 in 4) or legendary (1 in 96)
        1 rare
        11 common
        1 common or rare (15%) or majestic (3%)
        1 basic or token
        """
    ),
    Booster("1 rare or majestic (1 in 4) or legendary (1 in 96); 1 rare; 13 common"),
)
