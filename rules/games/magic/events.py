"""Lists the scoring and the ready-made events of Magic."""

from rules.game import ReadyMade, with_boosters
from rules.games.magic.cards import BASIC_LANDS

_POINTS = {"win": 3, "draw": 1, "loss": 0}
SCORINGS = [
    {"id": "mtr", "name": "Magic Tournament Rules", **_POINTS, "floor": "0.33", "tiebreaks": ["omw", "gw", "ogw"]}
]
DEFAULTS = {"scoring": "mtr"}
FORMAT_DEFAULTS = {"magic-commander": {"table": "free-for-all", "best_of": 1, "round_minutes": 75}}

_LANDS = {"free_cards": [card.name for card in BASIC_LANDS]}
_ROUNDS = "Best of three in 50 minutes."
_PODS = "Pods of four play one game of 75 minutes a round."
_ACHIEVEMENTS = (
    "First to deal combat damage to a player: 1",
    "Knock out a player: 1",
    "Knock out a player with commander damage: 1",
    "Save another player from losing: 1",
    "Cast your commander four times: 1",
    "The table's favourite play: 2",
    "Win before your fifth turn: -3",
)

READY_MADE = (
    *(
        ReadyMade(f"magic-{name.lower()}", f"Friday Night Magic, {name}", _ROUNDS, {"format": f"magic-{name.lower()}"})
        for name in ("Standard", "Pioneer", "Modern", "Pauper")
    ),
    ReadyMade("magic-commander", "Commander night", _PODS, {"format": "magic-commander", "rounds": 2}),
    ReadyMade(
        "magic-commander-achievements",
        "Commander night with achievements",
        f"{_PODS} Players also earn points from a list, which you can change.",
        {"format": "magic-commander", "rounds": 2, "achievements": "\n".join(_ACHIEVEMENTS)},
    ),
    ReadyMade(
        "magic-draft",
        "Booster draft",
        "Pods of eight draft three real boosters each, and build 40 cards or more.",
        with_boosters("booster", 50, pack_size=14) | _LANDS,
    ),
    ReadyMade(
        "magic-prerelease",
        "Prerelease",
        "Players open six boosters, and build 40 cards or more.",
        with_boosters("sealed-boosters", 45) | _LANDS,
    ),
    ReadyMade(
        "magic-store-championship",
        "Store Championship",
        "Standard, best of three, with a top cut.",
        {"format": "magic-standard", "top_cut": "auto"},
    ),
    *(
        ReadyMade(f"magic-{key}", name, _ROUNDS, {"format": f"magic-{key}"})
        for name in ("Legacy", "Vintage", "Premodern", "Duel Commander")
        for key in [name.lower().replace(" ", "-")]
    ),
    ReadyMade(
        "cube",
        "Cube draft",
        "Draft any cube that you have imported. {format}",
        {"format": "booster"},
        takes_any_cards=True,
    ),
    *(
        ReadyMade(
            f"cube-{name.lower()}",
            f"Cube: {name} draft",
            f"{who} {{format}} It takes any cube that you have imported.",
            {"format": name.lower(), **settings},
            takes_any_cards=True,
        )
        for name, who, settings in (
            ("Grid", "Each pairing drafts afresh.", {}),
            ("Winchester", "Each pairing drafts afresh.", {}),
            # One player picks at a time, so a minute each would fill the evening.
            ("Rochester", "Pods of up to eight.", {"pick_seconds": 30}),
        )
    ),
)
