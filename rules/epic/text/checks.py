"""Refuses what is good grammar but would do nothing, or the wrong thing, in play."""

from collections.abc import Iterable, Iterator

from rules.epic.text.nouns import UNPLACED
from rules.epic.text.parts import MINION_STATS, Ability, Effect, NotUnderstood, Selector, Trigger

_CREATURES = {"", "creatures"}
_CARDS = {"", "discard", "hand", "shown"}
_SUBJECTS = {
    "by": {"players"},
    "damage": {*_CREATURES, "players", "both"},
    "divide_damage": {"creatures", "both"},
    "choose": {*_CREATURES, *_CARDS, "players", "both"},
    "exile": _CREATURES | _CARDS,
    "to_hand": _CREATURES | _CARDS - {"hand"},
    "to_play": _CARDS,
    "play_free": _CARDS,
}
"""What a verb can act on. Those that are not listed act on creatures."""
_COSTS = {"pay_gold", "pay_exert", "pay_health", "destroy", "exile", "discard", "remove_counters", "to_hand"}
_PLAYER_KEYWORDS = {"elusive", "cannot be attacked"}
_OWN_EVENTS = {"leave_discard", "enter_discard", "recalled", "forced_discard"}
_PLAYER_EVENTS = {"turn_start", "turn_end", "gain_health"}
_SETS_COUNT = {"exile", "destroy", "discard"}


def walk(effects: Iterable[Effect]) -> Iterator[Effect]:
    """Every effect, nested or not, in the order of the text."""
    for effect in effects:
        yield effect
        yield from walk(effect.then + effect.otherwise)


def _require(holds: object) -> None:
    if not holds:
        raise NotUnderstood


def check_ability(ability: Ability, is_creature: bool) -> None:
    for trigger in ability.triggers:
        _check_trigger(trigger, ability.in_discard)
    for cost in ability.costs:
        _require(cost.verb in _COSTS and not cost.amount.per)
        _require(cost.verb != "pay_exert" or (is_creature and not ability.in_discard))
    if ability.kind == "static":
        _require(not ability.in_discard)
        for condition in ability.conditions:
            _require(condition.kind not in ("did", "was"))
            _check_selector(condition.subject, may_choose=False)
        for effect in ability.effects:
            _check_static(effect)
    else:
        _check_effects(ability.costs + ability.effects)
        _check_order(ability)


def _check_trigger(trigger: Trigger, in_discard: bool) -> None:
    subject = trigger.subject
    _check_selector(subject.whose, may_choose=False)
    if trigger.event in _OWN_EVENTS:
        _require(subject.how == "this")
    elif trigger.event in _PLAYER_EVENTS:
        _require(subject.how in ("you", "each"))
    elif subject.how == "this":
        _require(not in_discard)
    else:
        _require(subject.how in ("each", "choose") and subject.most == 1 and subject.among in ("creatures", "played"))


def _check_static(effect: Effect) -> None:
    subject = effect.subjects[0]
    _require(effect.verb in ("boost", "also_faction", "ambush_from_hand") and not effect.manner)
    _require(subject.how in ("each", "this", "you"))
    _check_selector(subject, may_choose=False)
    if subject.among == "players":
        _require(effect.keywords and _PLAYER_KEYWORDS.issuperset(effect.keywords))
        _require(not effect.attack and not effect.defense)
    elif effect.verb != "ambush_from_hand":
        _require(subject.among in _CREATURES and "cannot be attacked" not in effect.keywords)


def _check_effects(effects: Iterable[Effect]) -> None:
    for effect in effects:
        if effect.verb == "rule":
            _check_static(effect.then[0])
            continue
        _require(effect.verb not in ("also_faction", "otherwise") and "cannot be attacked" not in effect.keywords)
        _require(effect.verb not in ("minions", "transform") or effect.word in MINION_STATS)
        for subject in effect.subjects:
            _require(subject.among in _SUBJECTS.get(effect.verb, _CREATURES))
            _check_selector(subject, may_choose=True)
        _check_selector(effect.amount.counted, may_choose=True)
        _check_selector(effect.condition.subject if effect.condition else None, may_choose=False)
        _check_effects(effect.then + effect.otherwise)


def _check_selector(selector: Selector | None, may_choose: bool) -> None:
    if selector is not None:
        _require(selector.among != UNPLACED and (may_choose or selector.how not in ("target", "choose")))
        if selector.among == "hand":
            # Nobody may look through another player's hand.
            _require(selector.whose is not None and selector.whose.how in ("you", "that"))
        _check_selector(selector.whose, may_choose)


def _check_order(ability: Ability) -> None:
    """Words that point back need something to point at."""
    earlier: list[Effect] = []
    for effect in walk(ability.costs + ability.effects):
        verbs = {each.verb for each in earlier}
        _require(effect.amount.per != "count" or verbs & _SETS_COUNT)
        _require(effect.verb != "bind_gold" or "gain_gold" in verbs)
        for subject in effect.subjects:
            _require(subject.among != "shown" or "reveal" in verbs)
            _require(subject.how != "nth" or "choose" in verbs)
            _require(subject.how != "it" or ability.kind != "mode" or any(map(_names_something, earlier)))
        earlier.append(effect)


def _names_something(effect: Effect) -> bool:
    return bool(effect.subjects or effect.verb == "minions" or (effect.condition and effect.condition.subject))
