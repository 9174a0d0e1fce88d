"""The weights with which bots pick before they have learned anything. `benchmarks/picks.py --refit` prints them."""

_WEIGHTS = {
    # Without ratings, and with them.
    "rating": (0.0, 0.7),
    "rating in a cube": (0.0, -0.33),
    "left unrated": (0.0, -2.54),
    "popularity": (0.09, 0.12),
    "rarity": (1.91, 2.01),
    "rarity in a cube": (-1.56, -1.7),
    "resource": (-0.17, -0.29),
    "basic resource": (-4.98, -5.2),
    "several factions": (0.19, 0.12),
    "no faction": (-1.11, -0.7),
    "no faction in a cube": (0.32, 0.01),
    "cost": (-0.06, 0.1),
    "creature": (0.02, 0.14),
    "body for its cost": (0.1, 0.1),
    "abilities": (0.09, 0.04),
    "removal": (0.36, 0.32),
    "playable": (1.45, 1.39),
    "playable, late": (-1.33, -1.26),
    "loosely playable": (1.05, 1.06),
    "several factions, late": (-0.88, -0.92),
    "rating if playable": (0.0, 0.32),
    "rating, late": (0.0, -0.59),
    "resource fits": (2.08, 2.1),
    "resource, late": (0.01, 0.15),
    "no faction, late": (0.37, 0.25),
    "rare but unplayable, late": (0.62, 0.6),
    "cost, late": (-0.05, -0.16),
    "surplus at its cost": (-0.02, -0.05),
}


def default_weights(is_rated: bool) -> dict[str, float]:
    return {name: both[is_rated] for name, both in _WEIGHTS.items()}
