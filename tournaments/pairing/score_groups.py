"""The least sum of squared point differences with no rematch, in about linear time.

Players are numbered by falling points, and those on equal points are a group. Pairing neighbours is cheapest if
rematches are ignored, and swaps inside a group cost nothing. Where swaps fail, the groups become hard: rematches
among their players are ruled out by the exact solver, and the others are again left to swaps. Each attempt obeys
only some of the rules, at the least cost, so the first that turns out to obey them all is optimal.
"""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, combinations
from operator import neg

from tournaments.pairing.matching import HaveMet, cheapest_matching

_Groups = dict[int, range]  # by points, from the top


def closest_partners(points: Sequence[int], have_met: HaveMet) -> list[int] | None:
    """Each player's opponent, or None if a rematch is forced. `points` are falling, and even in number."""
    groups = _groups(points)
    hard: set[int] = set()
    while True:
        partners = [player ^ 1 for player in range(len(points))]
        hard_players = [player for score in sorted(hard) for player in groups[score]]
        banned = {(min(pair), max(pair)) for pair in combinations(hard_players, 2) if have_met(*pair)}
        for stretch in _hard_stretches(groups, hard, _clique_bound(banned)):
            if not _solve(stretch, points, banned, partners):
                return None
        stuck = _swap_rematches_away(partners, points, groups, have_met)
        if not stuck:
            return partners
        hard |= stuck


def _groups(points: Sequence[int]) -> _Groups:
    groups = {}
    start = 0
    while start < len(points):
        stop = bisect_right(points, -points[start], start, key=neg)
        groups[points[start]] = range(start, stop)
        start = stop
    return groups


def _clique_bound(banned: set[tuple[int, int]]) -> int:
    """No more players than this have all met each other, since the first of them has met the rest."""
    return 1 + max(Counter(one for one, _ in banned).values(), default=0)


def _hard_stretches(groups: _Groups, hard: set[int], clique: int) -> Iterator[range]:
    """The runs of players that hold a hard group, each of which can be paired apart from the rest.

    If two players of an easy group both play up, it is cheaper to pair them and to pair their opponents, unless
    those have met. So at most `clique` play up, and as many down. A larger group than that keeps a match of its own,
    and then no match reaches across it: it would be cheaper for each of those two to take one of its players.
    """
    start = stop = 0
    is_hard = False
    for score, group in groups.items():
        stop = group.stop
        if score in hard:
            is_hard = True
        elif len(group) > 2 * clique:
            if is_hard:
                yield range(start, (group.start + clique) // 2 * 2)
            start, is_hard = (group.stop - clique + 1) // 2 * 2, False
    if is_hard:
        yield range(start, stop)


def _solve(stretch: range, points: Sequence[int], banned: set[tuple[int, int]], partners: list[int]) -> bool:
    first = stretch.start
    costs = {
        (one - first, other - first): (points[one] - points[other]) ** 2
        for one, other in combinations(stretch, 2)
        if (one, other) not in banned
    }
    matching = cheapest_matching(len(stretch), costs)
    for one, other in matching or ():
        partners[first + one], partners[first + other] = first + other, first + one
    return matching is not None


def _swap_rematches_away(partners: list[int], points: Sequence[int], groups: _Groups, have_met: HaveMet) -> set[int]:
    """Returns the points of the players who are still in a rematch."""

    def swap(player: int) -> bool:
        group, opponent = groups[points[player]], partners[player]
        for peer in chain(range(player + 1, group.stop), range(group.start, player)):
            theirs = partners[peer]
            if peer != opponent and not have_met(peer, opponent) and not have_met(player, theirs):
                partners[peer], partners[opponent] = opponent, peer
                partners[player], partners[theirs] = theirs, player
                return True
        return False

    in_rematch = [one for one, other in enumerate(partners) if one < other and have_met(one, other)]
    stuck = [one for one in in_rematch if have_met(one, partners[one]) and not swap(one) and not swap(partners[one])]
    return {points[each] for one in stuck if have_met(one, partners[one]) for each in (one, partners[one])}
