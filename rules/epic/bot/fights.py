"""How a battle would go, and from that which attacks and blocks are good."""

from collections.abc import Sequence
from itertools import combinations

from rules.epic.bot.scene import Item, Scene

_BLOCKERS_TRIED = 6


def _losses(victims: Sequence[Item], damage: int) -> float:
    lost = 0.0
    for victim in sorted(victims, key=lambda item: -item.worth):
        if "invulnerable" not in victim.keywords and 0 < victim.defense - victim.damage <= damage:
            damage -= victim.defense - victim.damage
            lost += victim.worth
    return lost


def outcome(
    scene: Scene, attackers: Sequence[Item], blockers: Sequence[Item], defender: int, is_blocked: bool
) -> float:
    """For the bot, whichever side it is on."""
    attack = through = sum(max(0, each.attack) for each in attackers)
    if is_blocked:
        trample = sum(each.attack for each in attackers if "trample" in each.keywords)
        through = max(0, trample - sum(each.defense for each in blockers))
    traded = _losses(attackers, sum(each.attack for each in blockers)) - _losses(blockers, attack - through)
    healed = sum(
        scene.health_change(each.seat, max(0, each.attack))
        for each in (*attackers, *blockers)
        if "piety" in each.keywords
    )
    return scene.side(defender) * traded + scene.health_change(defender, -through) + healed


def change_in_battle(scene: Scene, creature: Item, changed: Item) -> float:
    attackers, blockers = scene.fighting("attacking"), scene.fighting("blocking")
    terms = scene.facts["defender"], scene.facts["is_blocked"]
    after = ([changed if each == creature else each for each in group] for group in (attackers, blockers))
    return outcome(scene, next(after), next(after), *terms) - outcome(scene, attackers, blockers, *terms)


def can_block(blocker: Item, attacker: Item) -> bool:
    return "unblockable" not in attacker.keywords and (
        "flying" in blocker.keywords or "flying" not in attacker.keywords
    )


def _blocks(able: Sequence[Item]) -> list[tuple[Item, ...]]:
    """The cheapest alone, and the strongest alone, in twos and together."""
    ranked = sorted(able, key=lambda item: -item.worth)
    best = ranked[:_BLOCKERS_TRIED]
    return [*((each,) for each in (*ranked[-1:], *best)), *combinations(best, 2), *([tuple(ranked)] if able else [])]


def best_block(scene: Scene, able: Sequence[Item], may_decline: bool) -> tuple[Item, ...]:
    attackers, defender = scene.fighting("attacking"), scene.facts["defender"]
    earlier = scene.fighting("blocking")
    return max(
        [*([()] if may_decline else []), *_blocks(able)],
        key=lambda block: outcome(scene, attackers, [*earlier, *block], defender, bool(block or earlier)),
    )


def attack_worth(scene: Scene, attacker: Item, defender: int) -> float:
    """Alone, as one blocker would stop a whole group. Against the best block, less what it would have blocked."""
    ready = [each for each in scene.creatures if "ready" in each.states]
    able = [each for each in ready if each.seat == defender and can_block(each, attacker)]
    worst = min(outcome(scene, [attacker], block, defender, bool(block)) for block in [(), *_blocks(able)])
    guards = sum(each.seat == scene.me for each in ready) - 1
    threats = sorted(
        (each.attack for each in scene.creatures if scene.side(each.seat) < 0 and can_block(attacker, each)),
        reverse=True,
    )[guards:]
    exposed = scene.health_change(scene.me, -sum(threats)) - scene.health_change(scene.me, -sum(threats[1:]))
    return worst + 0.6 * exposed
