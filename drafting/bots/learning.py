"""Fits the pick model to people's picks. A normal prior holds it to the defaults until the picks say otherwise."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from drafting.bots.features import Features, Indices
from drafting.bots.taste import Learned
from drafting.bots.traits import Floats
from rules.dice import Dice
from rules.machine import CardId

_MOST_RIVALS = 19
_MOST_STEPS = 200
_DIGITS = 3
# The prior's precision: one over the variance that is expected around each default.
_OF_A_WEIGHT, _OF_A_CARD, _OF_AN_AFFINITY, _OF_A_NEUTRAL_AFFINITY = 100.0, 3.0, 2.0, 0.25


class Pick(NamedTuple):
    pack: Sequence[CardId]
    pool: Sequence[CardId]
    taken: CardId

    @property
    def is_choice(self) -> bool:
        return len(set(self.pack)) > 1


@dataclass(frozen=True)
class Choices:
    """Has a row for each card that was on offer. Each pick's rows begin with the card that was taken."""

    starts: Indices
    offered: Indices
    leanings: Floats
    columns: dict[str, Floats]

    @classmethod
    def of(cls, features: Features, picks: Sequence[Pick]) -> "Choices":
        dice = Dice("rivals")
        packs = [[pick.taken, *_rivals(pick, dice)] for pick in picks]
        sizes, offered = np.array(list(map(len, packs))), np.concatenate(packs)
        pools = np.repeat(np.arange(len(picks)), sizes)
        tallies = np.array([features.tally(pick.pool) for pick in picks])
        columns = {name: trait[offered] for name, trait in features.traits.items()}
        columns |= features.in_context(tallies, pools, offered)
        return cls(sizes.cumsum() - sizes, offered, features.leanings(tallies)[pools], columns)


def learn(features: Features, picks: Iterable[Pick]) -> Learned:
    from scipy import sparse  # noqa: PLC0415  (it would slow every command's start)

    if not (picks := [pick for pick in picks if pick.is_choice]):
        return Learned()
    choices = Choices.of(features, picks)
    general = np.column_stack(list(choices.columns.values()))
    seen, card_of_row = np.unique(choices.offered, return_inverse=True)
    rows = np.arange(len(general))
    by_card = [sparse.csr_array((values, (rows, card_of_row))) for values in (np.ones(len(rows)), *choices.leanings.T)]
    # Where the list gives a card no faction, as with many lands, only the picks can tell where it belongs.
    loose = [_OF_AN_AFFINITY if features.cards[at].factions else _OF_A_NEUTRAL_AFFINITY for at in seen]
    precisions = [_OF_A_WEIGHT] * len(choices.columns) + [_OF_A_CARD] * len(seen) + loose * len(features.factions)
    defaults = general @ np.array([features.defaults[name] for name in choices.columns])
    design = sparse.hstack([sparse.csr_array(general), *by_card], format="csr")
    fitted = fit_logit(design, choices.starts, np.array(precisions), defaults).round(_DIGITS)
    weights, of_cards = np.split(fitted, [len(choices.columns)])
    names = [features.cards[at].name for at in seen]
    cards, *affinities = (dict(zip(names, row, strict=True)) for row in of_cards.reshape(-1, len(seen)).tolist())
    return Learned(
        dict(zip(choices.columns, weights.tolist(), strict=True)),
        cards,
        dict(zip(features.factions, affinities, strict=True)),
    )


def fit_logit(design: Any, starts: Indices, precisions: Floats, offsets: Floats | float = 0.0) -> Floats:
    """Returns the likeliest weights for a sparse matrix's columns, if each group's first row is the one chosen."""
    from scipy.optimize import minimize  # noqa: PLC0415

    sizes = np.diff(starts, append=design.shape[0])
    # The search is several times shorter when all columns bend the loss about equally.
    scale = 1 / np.sqrt(precisions + design.power(2).sum(axis=0) / 10)

    def loss(scaled: Floats) -> tuple[float, Floats]:
        weights = scaled * scale
        scores = design @ weights + offsets
        scores -= np.repeat(np.maximum.reduceat(scores, starts), sizes)
        totals = np.add.reduceat(odds := np.exp(scores), starts)
        errors = odds / np.repeat(totals, sizes)
        errors[starts] -= 1
        value = (np.log(totals) - scores[starts]).sum() + (precisions * weights**2).sum() / 2
        return value, (design.T @ errors + precisions * weights) * scale

    options = {"maxiter": _MOST_STEPS, "ftol": 1e-7}
    return np.asarray(minimize(loss, np.zeros(len(scale)), jac=True, method="L-BFGS-B", options=options).x * scale)


def _rivals(pick: Pick, dice: Dice) -> list[CardId]:
    """Returns the cards that were passed over. A fair sample of a whole cube gives a logit the same weights."""
    rivals = [card for card in dict.fromkeys(pick.pack) if card != pick.taken]
    if len(rivals) <= _MOST_RIVALS:
        return rivals
    return [rivals.pop(dice.below(len(rivals))) for _ in range(_MOST_RIVALS)]
