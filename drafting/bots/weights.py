"""The weights with which bots pick before they have learned anything. `benchmarks/picks.py --refit` prints them."""

_WEIGHTS = {
    # Without ratings, and with them.
    "rating": (0.0, 0.69),
    "rating in a cube": (0.0, -0.35),
    "left unrated": (0.0, -2.49),
    "popularity": (0.1, 0.14),
    "popularity in a cube": (0.18, 0.03),
    "rarity": (1.95, 2.02),
    "rarity in a cube": (-1.59, -1.68),
    "resource": (-0.25, -0.09),
    "basic resource": (-5.12, -5.31),
    "several factions": (0.41, 0.11),
    "rare of several factions": (-0.45, -0.04),
    "no faction": (-1.15, -0.71),
    "no faction in a cube": (0.6, 0.04),
    "cost": (0.08, 0.17),
    "cheap": (0.3, 0.17),
    "cheap instant in a cube": (0.18, 0.21),
    "planeswalker": (0.4, 0.17),
    "creature": (0.05, 0.16),
    "body for its cost": (0.1, 0.1),
    "abilities": (0.05, 0.05),
    "removal": (0.43, 0.35),
    "removal for its cost in a cube": (0.33, 0.28),
    "tokens": (0.72, 0.23),
    "evasion": (0.11, 0.1),
    "playable": (1.44, 1.4),
    "playable, late": (-1.3, -1.26),
    "loosely playable": (1.03, 1.05),
    "several factions, late": (-0.92, -0.93),
    "rating if playable": (0.0, 0.33),
    "rating, late": (0.0, -0.58),
    "resource fits": (2.56, 2.64),
    "resource, late": (-0.04, 0.08),
    "no faction, late": (0.36, 0.25),
    "rare but unplayable, late": (0.68, 0.62),
    "cost, late": (-0.05, -0.16),
    "surplus at its cost": (-0.05, -0.06),
}


def default_weights(is_rated: bool) -> dict[str, float]:
    return {name: both[is_rated] for name, both in _WEIGHTS.items()}
