"""Builds selectors, amounts and conditions from their parse trees. Each method is named after a grammar rule."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from lark import Token, Transformer, v_args

from rules.epic.text.parts import (
    ANY_NUMBER,
    EACH_OPPONENT,
    EACH_PLAYER,
    IT,
    THAT_PLAYER,
    THIS,
    YOU,
    Amount,
    Condition,
    NotUnderstood,
    Selector,
    Trait,
)

UNPLACED = "cards"
"""Where a noun such as "event card" is until a zone is named."""
_ORDINALS = ("first", "second", "third", "fourth")


class Place(NamedTuple):
    among: str
    whose: Selector | None


def always(value: object) -> Callable[..., Any]:
    """A rule that means the same whatever its words."""
    return lambda self, *children: value


def _words(self: object, *words: Token) -> str:
    return " ".join(words)


@v_args(inline=True)
class Nouns(Transformer[Token, Any]):
    edge = ordinal = bound = stat = simple_verb = duty = _words

    this = always(THIS)
    this_discarded = always(Selector("this", "discard"))
    it = always(IT)
    the_rest = always(Selector("each", "shown"))
    you = always(YOU)
    that_player = always(THAT_PLAYER)
    each_player = always(EACH_PLAYER)
    each_opponent = always(EACH_OPPONENT)
    target_player = always(Selector("target", "players"))
    target_opponent = always(replace(EACH_OPPONENT, how="target"))
    defender = always(Selector("defender", "players"))
    active = always(Selector("active", "players"))
    controller = always(Selector("controller", "players"))
    owner = always(Selector("owner", "players"))

    each = always(Selector("each"))
    one_target = always(Selector("target"))
    any_number = always((0, ANY_NUMBER))

    creature = always(Selector("each", "creatures"))
    creature_card = always(Selector("each", UNPLACED, traits=(Trait("creature"),)))
    event_card = always(Selector("each", UNPLACED, traits=(Trait("creature", negated=True),)))
    any_card = always(Selector("each", UNPLACED))
    creature_or_player = always(Selector("each", "both"))

    minion = always(Trait("minion"))
    other = always(Trait("other"))
    enemy = always(Trait("enemy"))
    just_destroyed = always(Trait("just_destroyed"))
    same_name = always(Trait("same_name"))
    not_namesake = always(Trait("namesake", negated=True))
    damaged_by_this = always(Trait("damaged_by_this"))
    under_you = always(Place("", YOU))
    that_discard = always(Place("discard", THAT_PLAYER))
    any_discard = always(Place("discard", None))
    among_shown = always(Place("shown", None))

    per_moved = always(Amount(1, "count"))
    per_damage = always(Amount(1, "damage"))

    your_turn = always(Condition("your_turn"))
    their_turn = always(Condition("their_turn"))
    did = always(Condition("did"))
    did_not = always(Condition("did", negated=True))
    this_in_play = always(Condition("exists", Selector("this", "creatures")))
    was_yours = always(Condition("was", Selector("it", whose=YOU)))

    def number(self, digits: Token) -> int:
        return int(digits)

    def gold(self, amount: Token | int = 1) -> int:
        return int(amount)

    def things(self, *groups: Selector) -> tuple[Selector, ...]:
        return groups

    def exactly(self, number: int) -> tuple[int, int]:
        return number, number

    def at_most(self, number: int) -> tuple[int, int]:
        return 0, number

    def targets(self, how_many: tuple[int, int]) -> Selector:
        return Selector("target", "", *how_many)

    def chosen(self, how_many: tuple[int, int]) -> Selector:
        return Selector("choose", "", *how_many)

    def quantified(self, quantity: Selector, noun: Selector) -> Selector:
        return replace(noun, how=quantity.how, least=quantity.least, most=quantity.most)

    def all_of(self, noun: Selector) -> Selector:
        return noun

    def yours(self, noun: Selector) -> Selector:
        return replace(noun, whose=YOU)

    def some_of_yours(self, quantity: Selector, noun: Selector) -> Selector:
        return replace(noun, how=quantity.how, least=quantity.least, most=quantity.most, whose=YOU)

    def any_target(self, targets: Selector) -> Selector:
        return replace(targets, among="both")

    def whole_pile(self, pile: Place) -> Selector:
        return Selector("each", pile.among, whose=pile.whose)

    def some_shown(self, number: int) -> Selector:
        return Selector("choose", "shown", number, number)

    def nth(self, ordinal: str) -> Selector:
        return Selector("nth", least=_ORDINALS.index(ordinal) + 1)

    def discard_of(self, player: Selector) -> Place:
        return Place("discard", player)

    def hand_of(self, player: Selector) -> Place:
        return Place("hand", player)

    def controlled_by(self, player: Selector) -> Place:
        return Place("", player)

    def noun(self, *parts: Selector | Trait | Place) -> Selector:
        noun = next(part for part in parts if isinstance(part, Selector))
        noun = replace(noun, traits=noun.traits + tuple(part for part in parts if isinstance(part, Trait)))
        for place in (part for part in parts if isinstance(part, Place)):
            noun = placed(noun, place)
        return noun

    def creature_of_kind(self, kind: Trait) -> Selector:
        return Selector("each", "creatures", traits=(kind,))

    def of_class(self, word: Token) -> Trait:
        return Trait("class", str(word))

    def of_faction(self, word: Token) -> Trait:
        return Trait("faction", str(word))

    def of_cost(self, cost: Token | int) -> Trait:
        return Trait("cost", number=int(cost))

    def state(self, *words: Token) -> Trait:
        return Trait("_".join(words))

    def with_keyword(self, word: Token) -> Trait:
        return Trait("keyword", str(word))

    def without_keyword(self, word: Token) -> Trait:
        return Trait("keyword", str(word), negated=True)

    def with_stat(self, number: int, bound: str, stat: str) -> Trait:
        return Trait("most" if bound == "less" else "least", stat, number)

    def negated(self, trait: Trait | Place) -> Trait:
        if not isinstance(trait, Trait):
            raise NotUnderstood
        return replace(trait, negated=not trait.negated)

    def fixed(self, number: int) -> Amount:
        return Amount(number)

    def x_plus(self, plus: int = 0) -> Amount:
        return Amount(1, "count", plus=plus)

    def per_each(self, noun: Selector) -> Amount:
        return Amount(1, "each", noun)

    def its_stat(self, stat: str) -> Amount:
        return Amount(1, stat)

    def this_is(self, state: Trait) -> Condition:
        return Condition("exists", Selector("this", "creatures", traits=(state,)))

    def one_is(self, noun: Selector, state: Trait) -> Condition:
        return Condition("exists", replace(noun, traits=(*noun.traits, state)))

    def controls(self, player: Selector, number: int, noun: Selector) -> Condition:
        return Condition("exists", replace(noun, whose=player, least=number))

    def it_was(self, *states: Trait) -> Condition:
        return Condition("was", Selector("it", traits=states))

    def played(self, noun: Selector) -> Condition:
        return Condition("played", placed(noun, Place("played", YOU)))


def placed(noun: Selector, place: Place) -> Selector:
    """Outside play, "creature" is a trait of a card."""
    is_card = place.among and noun.among == "creatures"
    traits = (*noun.traits, Trait("creature")) if is_card else noun.traits
    return replace(noun, among=place.among or noun.among, whose=place.whose, traits=traits)
