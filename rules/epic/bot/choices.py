"""Which of the listed moves the bot makes."""

from collections.abc import Sequence
from typing import Any

from rules.cards import Card
from rules.dice import Dice
from rules.epic.bot.fights import attack_worth, best_block
from rules.epic.bot.scene import Item, Scene, card_item
from rules.epic.bot.weighing import CARD_WORTH, Scales, card_worth
from rules.epic.play.tables import HUNTER_TABLES
from rules.epic.text.parts import Effect
from rules.machine import Move, View

_SAFE_HEALTH = 8
_PATIENCE = {"main": 0.5, "ending": 0.5, "before_blocks": 6.0, "before_damage": 3.0}
"""What a play must be worth in each step. In a battle, the gold may soon find a better use."""


def choose_move(view: View, moves: Sequence[Move], cards: Sequence[Card], dice: Dice) -> Move:
    purpose = view.facts["choice"]["purpose"]
    if purpose in ("split", "excavate", "loyalty", "attack", "redraw", "first", "order", "reconsider", "shield"):
        return _as_suggested(view, moves)
    scene = Scene(view, cards)
    if purpose in _PATIENCE:
        return max(moves, key=lambda move: _worth_of_play(scene, move, purpose))
    if "answer" in moves[0]:
        return moves[_answer(scene)]
    return _toward(_wanted(scene, moves), scene, moves)


def _as_suggested(view: View, moves: Sequence[Move]) -> Move:
    if view.facts["choice"]["purpose"] == "shield":
        return moves[1 if view.facts["seats"][view.facts["reader"]]["health"] < 3 * _SAFE_HEALTH else 0]
    return next(
        (move for move, option in zip(moves, view.facts["options"], strict=True) if option["is_main"]), moves[-1]
    )


def _defenders(scene: Scene) -> list[int]:
    enemies = [player.seat for player in scene.players if scene.side(player.seat) < 0]
    enemies.sort(key=lambda seat: (seat - scene.me) % len(scene.seats))
    return enemies[:1] if scene.facts["table"] in HUNTER_TABLES else enemies


def _worth_of_play(scene: Scene, move: Move, step: str) -> float:
    if "attack" in move:
        worth = max(attack_worth(scene, scene.item(move["attack"]), seat) for seat in _defenders(scene))
        # Cards come first, as they may clear the way.
        return min(worth, _PATIENCE[step] + 0.001 * worth) if worth > 0 else worth
    if "play" not in move and "use" not in move:
        return _PATIENCE[step] if "pass" in move else 0.0
    item = scene.item(move.get("play") or move["use"])
    card, scales = item.card, Scales(scene, item)
    assert card
    if "use" in move:
        ability = card.abilities[move["talent"]]
        exerted = 0.3 * item.attack * any(cost.verb == "pay_exert" for cost in ability.costs)
        return scales.weigh(ability.costs + ability.effects) - exerted
    worth = scales.playing(card, move.get("mode"))
    if card.is_creature and step == "before_blocks" and scene.facts["defender"] == scene.me:
        worth += _PATIENCE[step]
    elif card.is_creature and step == "before_damage":
        return 0.0
    # A free event keeps until it is needed, while gold that is not spent is lost.
    return worth - (0 if card.is_creature else CARD_WORTH * (0.5 if card.cost else 0.8))


def _current(scene: Scene) -> tuple[Scales, Effect] | None:
    """The card whose ability is asking, and the effect that it has reached."""
    card, choice = scene.source(), scene.facts["choice"]
    if card is None:
        return None
    in_play = (each for each in scene.creatures if each.card is card and each.seat == scene.me)
    this = next(in_play, None) or card_item("", scene.me, "aside", card)
    return Scales(scene, this), card.programs[choice["ability"]][choice["instruction"]].effect


def _answer(scene: Scene) -> int:
    current = _current(scene)
    if current is None or scene.facts["choice"]["purpose"] != "may":
        return 0
    scales, effect = current
    if effect.then[0].verb == "pay_health":
        return int(scene.seats[scene.me]["health"] < _SAFE_HEALTH + effect.then[0].amount.number)
    return int(effect.then[0].verb != "pay_gold" and scales.weigh(effect.then) < 0)


def _wanted(scene: Scene, moves: Sequence[Move]) -> list[str]:
    choice: dict[str, Any] = scene.facts["choice"]
    items = [scene.item(ref) for ref in choice["among"]]
    if choice["purpose"] == "block":
        return [item.ref for item in best_block(scene, items, {"decline": True} in moves)]
    current = _current(scene)

    def worth(item: Item) -> float:
        if choice["purpose"] == "defender":
            guards = sum(each.seat == item.seat and "ready" in each.states for each in scene.creatures)
            return -float(scene.seats[item.seat]["health"] + 10 * guards)
        return (
            -card_worth(item) if current is None or choice["purpose"] == "discard" else current[0].on(current[1], item)
        )

    ranked = sorted(items, key=worth, reverse=True)[: choice["most"]]
    return [item.ref for place, item in enumerate(ranked) if place < choice["least"] or worth(item) > 0]


def _toward(wanted: list[str], scene: Scene, moves: Sequence[Move]) -> Move:
    steps: list[Move] = [{"unselect": ref} for ref in scene.facts["selected"] if ref not in wanted]
    steps += [{kind: ref} for ref in wanted for kind in ("target", "select")]
    return next(move for move in [*steps, {"confirm": True}, {"decline": True}, moves[-1]] if move in moves)
