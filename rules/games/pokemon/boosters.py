"""The usual booster. The odds are estimates, and a foil is one more card of any rarity."""

from rules.collation.boosters import Booster

_HIGHER = "not common and not uncommon and not rare and not rare holo and not promo"

BOOSTERS = (
    Booster(
        f"""
        1 rare or rare holo or {_HIGHER} (1 in 4)
        2 common or uncommon (35%) or rare (10%)
        3 uncommon
        4 common
        """
    ),
)
