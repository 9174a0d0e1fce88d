"""The usual booster. The odds are estimates, and a foil is one more card of any rarity."""

from rules.collation.boosters import Booster

_COMMON = "common and not type: leader and not type: base"

BOOSTERS = (
    Booster(
        f"""
        1 type: leader and common or type: leader and rare (1 in 6)
        1 type: base and common
        1 rare and not type: leader or legendary (1 in 8)
        3 uncommon
        9 {_COMMON}
        1 {_COMMON} or uncommon (20%) or rare and not type: leader (8%) or legendary (2%)
        """
    ),
)
