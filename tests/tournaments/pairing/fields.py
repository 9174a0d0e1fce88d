"""Fields of players to pair: written out, or played round by round."""

from dataclasses import replace
from itertools import combinations

from tournaments.pairing.swiss import Contender


def field_of(points, met="", byes=""):
    """Players A, B, C and so on. `met` reads like "AB CD", and `byes` names a player once for each bye."""
    meetings = [*met.split(), *(meeting[::-1] for meeting in met.split())]
    players = [chr(ord("A") + place) for place in range(len(points))]
    return [
        Contender(player, score, frozenset(other for one, other in meetings if one == player), byes.count(player))
        for player, score in zip(players, points, strict=True)
    ]


def newcomers(size):
    return [Contender(f"player {number}", 0, frozenset(), 0) for number in range(size)]


def after_round(field, pairing, dice, win=3, draw=1):
    """The field in its new order, once the pairing is played with random results."""
    by_player = {contender.player: contender for contender in field}
    played = []
    for match in pairing.matches:
        earned = dice.choice([(win, 0), (win, 0), (0, win), (0, win), (draw, draw)])
        for player, opponent, points in zip(match, reversed(match), earned, strict=True):
            before = by_player[player]
            played.append(replace(before, points=before.points + points, opponents=before.opponents | {opponent}))
    if pairing.bye is not None:
        before = by_player[pairing.bye]
        played.append(replace(before, points=before.points + win, byes=before.byes + 1))
    return sorted(played, key=lambda contender: -contender.points)


def tangled(size, dice):
    """A field that is hard to pair: small groups on uneven points, whose neighbours have often met."""
    scores = [dice.below(40) for _ in range(1 + dice.below(size // 2))]
    crowds = scores[: dice.below(3)] * len(scores)
    points = sorted((dice.choice(scores + crowds) for _ in range(size)), reverse=True)
    reach, tenths = 1 + dice.below(8), 2 + dice.below(8)
    met = [set() for _ in points]
    for one, other in combinations(range(size), 2):
        if other - one <= reach and dice.below(10) < tenths:
            met[one].add(other)
            met[other].add(one)
    return [Contender(at, points[at], frozenset(met[at]), dice.choice([0, 0, 1, 2])) for at in range(size)]


def point_gaps(field, pairing):
    points = {contender.player: contender.points for contender in field}
    return sorted(abs(points[one] - points[other]) for one, other in pairing.matches)
