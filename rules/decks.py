"""Checks a deck against rules that are data, and reports every fault at once."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from rules.wording import count

Rule = Mapping[str, Any]
"""As in {"rule": "size", "least": 30, "most": 30}."""


@dataclass(frozen=True)
class Deck:
    """Card names, one for each copy."""

    main: Sequence[str]
    sideboard: Sequence[str] = ()
    pool: Sequence[str] = ()


@dataclass(frozen=True)
class Fault:
    code: str
    message: str


def check_deck(deck: Deck, rules: Sequence[Rule]) -> list[Fault]:
    """A deck with no fault is legal."""
    return [fault for rule in rules for fault in _CHECKS[rule["rule"]](deck, rule)]


def _size(deck: Deck, rule: Rule) -> Iterator[Fault]:
    size, least, most = len(deck.main), rule["least"], rule.get("most")
    has = f"The deck has {count(size, 'card')}"
    if size < least:
        yield Fault(
            "deck_size", f"{has} and needs {'exactly' if least == most else 'at least'} {least}. Add {least - size}."
        )
    elif most is not None and size > most:
        limit = "needs exactly" if least == most else "may have at most"
        yield Fault("deck_size", f"{has} and {limit} {most}. Remove {size - most}.")


def _from_pool(deck: Deck, rule: Rule) -> Iterator[Fault]:
    """The names in "free" are allowed in any number."""
    owned, free = Counter(deck.pool), rule.get("free", ())
    for name, used in Counter([*deck.main, *deck.sideboard]).items():
        if used > owned[name] and name not in free:
            message = f"{name}: the deck has {used} and the pool has {owned[name]}. Remove {used - owned[name]}."
            yield Fault("not_in_pool", message)


_CHECKS: Mapping[str, Callable[[Deck, Rule], Iterator[Fault]]] = {"size": _size, "from_pool": _from_pool}
