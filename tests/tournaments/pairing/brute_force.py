"""The aims of a Swiss pairing, judged by trying every pairing there is."""

from functools import cache
from itertools import combinations


def every_pairing(players):
    if not players:
        yield frozenset()
        return
    first, *others = players
    for partner in others:
        for rest in every_pairing([other for other in others if other != partner]):
            yield rest | {frozenset((first, partner))}


class Judge:
    """Grades pairings, lower being better. A bye is a match against None."""

    def __init__(self, field, rounds_after):
        self.field = {contender.player: contender for contender in field}
        self.rounds_after = rounds_after
        self.pairings = list(every_pairing([*self.field, *[None] * (len(field) % 2)]))
        self.rematches = {frozenset((a.player, b.player)) for a, b in combinations(field, 2) if b.player in a.opponents}
        repeats = self.rematches | {frozenset((each.player, None)) for each in field if each.byes}
        self.fresh = tuple(pairing for pairing in self.pairings if not pairing & repeats)

    def best_grade(self):
        return min(map(self._grade, self.pairings))

    def grade(self, pairing):
        matches = pairing.matches if pairing.bye is None else [*pairing.matches, (pairing.bye, None)]
        chosen = frozenset(map(frozenset, matches))
        assert chosen in self.pairings, "not everyone is seated exactly once"
        return self._grade(chosen)

    def _grade(self, pairing):
        bye = next((player for player in self.field if frozenset((player, None)) in pairing), None)
        played = [match for match in pairing if None not in match]
        return (
            len(pairing & self.rematches),
            0 if bye is None else self.field[bye].byes,
            -most_rounds(tuple(later for later in self.fresh if not later & pairing), self.rounds_after),
            0 if bye is None else -list(self.field).index(bye),
            sum((self.field[one].points - self.field[other].points) ** 2 for one, other in played),
        )


@cache
def most_rounds(pairings, wanted):
    """How many of the pairings, up to `wanted`, can be played without repeating a match."""
    most = 0
    for index, first in enumerate(pairings):
        if most == wanted:
            break
        rest = tuple(later for later in pairings[index + 1 :] if not later & first)
        most = max(most, 1 + most_rounds(rest, wanted - 1))
    return most
