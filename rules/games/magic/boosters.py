"""The usual booster. The odds are estimates, and a foil is one more card of any rarity."""

from rules.collation.boosters import Booster

BOOSTERS = (
    # A Play Booster, with a common for its land. Its sets are those that have more uncommons than commons.
    Booster(
        """
        1 rare or mythic (1 in 7)
        2 common or uncommon (40%) or rare (12%) or mythic (2%)
        3 uncommon
        8 common
        """,
        suits=lambda rarities: rarities["uncommon"] > rarities["common"] and rarities["mythic"] > 0,
    ),
    # A Draft Booster, without its land.
    Booster("1 rare or mythic (1 in 8); 3 uncommon; 10 common", suits=lambda rarities: rarities["mythic"] > 0),
    Booster("1 rare; 3 uncommon; 11 common"),
)
