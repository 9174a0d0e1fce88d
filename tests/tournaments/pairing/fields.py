"""Fields of players to pair: written out, or played round by round."""

from dataclasses import replace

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


def after_round(field, pairing, dice):
    """The field in its new order, once the pairing is played with random results."""
    by_player = {contender.player: contender for contender in field}
    played = []
    for match in pairing.matches:
        earned = dice.choice([(3, 0), (3, 0), (0, 3), (0, 3), (1, 1)])
        for player, opponent, points in zip(match, reversed(match), earned, strict=True):
            before = by_player[player]
            played.append(replace(before, points=before.points + points, opponents=before.opponents | {opponent}))
    if pairing.bye is not None:
        before = by_player[pairing.bye]
        played.append(replace(before, points=before.points + 3, byes=before.byes + 1))
    return sorted(played, key=lambda contender: -contender.points)


def point_gaps(field, pairing):
    points = {contender.player: contender.points for contender in field}
    return sorted(abs(points[one] - points[other]) for one, other in pairing.matches)
