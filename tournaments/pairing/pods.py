"""Splitting players into draft pods, seating them, and their first round."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil

from rules.dice import Dice
from rules.wording import count
from tournaments.pairing.swiss import P, Pairing

_IDEAL_SIZE = 8


def pod_sizes(players: int, smallest: int, largest: int) -> list[int]:
    """How many people go in each pod: as near to eight as allowed, larger pods first, and few of them odd.

    No pod is above `largest`. One is below `smallest` only if no split avoids it, and bots then fill it up.
    """
    if players < smallest:
        return [players]
    fewest_pods, most_pods = ceil(players / largest), players // smallest
    if fewest_pods > most_pods:
        return _split(players, fewest_pods, smallest=2, largest=largest)
    pods = min(range(fewest_pods, most_pods + 1), key=lambda pods: abs(Fraction(players, pods) - _IDEAL_SIZE))
    return _split(players, pods, smallest, largest)


def _split(players: int, pods: int, smallest: int, largest: int) -> list[int]:
    size, left_over = divmod(players, pods)
    sizes = [size + (pod < left_over) for pod in range(pods)]
    # An odd pod has a bye every round, so two of them trade a player where the limits allow.
    odd = [pod for pod in range(pods) if sizes[pod] % 2 and smallest < sizes[pod] < largest]
    for taker, giver in zip(odd[::2], odd[1::2], strict=False):
        sizes[taker] += 1
        sizes[giver] -= 1
    return sorted(sizes, reverse=True)


def seat_order(players: Sequence[P], seats: int, dice: Dice) -> list[P | None]:
    """The players at random round the table. None is a bot's seat, and those are spread evenly between people."""
    if seats < len(players):
        raise ValueError(f"Cannot seat {count(len(players), 'player')} in {count(seats, 'seat')}.")
    taken = {turn * seats // len(players): player for turn, player in enumerate(dice.shuffled(players))}
    return [taken.get(seat) for seat in range(seats)]


def opposite_seats(seated: Sequence[P]) -> Pairing[P]:
    """Round one in a pod: everyone meets the player whose picks they know least about."""
    half, odd = divmod(len(seated), 2)
    matches = [(seated[seat], seated[seat + half]) for seat in range(half)]
    return Pairing(matches, bye=seated[-1] if odd else None, rematches=0)
