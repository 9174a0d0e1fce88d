"""The aims of a Swiss pairing, judged by trying every pairing there is."""

from collections import Counter
from functools import cache
from itertools import combinations


@cache
def every_pairing(places):
    """Each is a tuple of pairs, with the lower place first and in order."""
    if not places:
        return [()]
    first, *others = places
    return [
        ((first, partner), *rest)
        for partner in others
        for rest in every_pairing(tuple(other for other in others if other != partner))
    ]


class Judge:
    """Grades pairings, lower being better. A bye is a match against the place after the last."""

    def __init__(self, field, rounds_after=0, by_rank=False):
        self.field, self.rounds_after, self.by_rank = field, rounds_after, by_rank
        self.place = {contender.player: at for at, contender in enumerate(field)} | {None: len(field)}
        self.pairings = every_pairing(tuple(range(len(field) + len(field) % 2)))
        tables = dict(zip(combinations(range(len(field)), 2), combinations(field, 2), strict=True))
        self.rematches = {table for table, (one, other) in tables.items() if other.player in one.opponents}
        self.gaps = {table: (one.points - other.points) ** 2 for table, (one, other) in tables.items()}
        repeats = self.rematches | {(at, len(field)) for at, contender in enumerate(field) if contender.byes}
        self.fresh = [frozenset(each) for each in self.pairings if rounds_after and repeats.isdisjoint(each)]

    def best_grade(self):
        fewest = min(len(self.rematches.intersection(pairing)) for pairing in self.pairings)
        candidates = [pairing for pairing in self.pairings if len(self.rematches.intersection(pairing)) == fewest]
        # Looking ahead is slow, so the best on the other aims go first, until one leaves all the rounds there are.
        most = max(most_rounds(self.fresh, self.rounds_after + 1) - 1, 0)
        grades = []
        for pairing in sorted(candidates, key=lambda pairing: self._grade(pairing, rounds_after=0)):
            grades.append(self._grade(pairing, self.rounds_after))
            if grades[-1][2] == -most:
                break
        return min(grades)

    def grade(self, pairing):
        matches = pairing.matches if pairing.bye is None else [*pairing.matches, (pairing.bye, None)]
        return self._grade(self.tables(matches), self.rounds_after)

    def tables(self, matches):
        chosen = tuple(sorted(tuple(sorted(map(self.place.get, match))) for match in matches))
        assert chosen in self.pairings, "not everyone is seated exactly once"
        return chosen

    def _grade(self, pairing, rounds_after):
        bye = next((one for one, other in pairing if other == len(self.field)), None)
        later = [each for each in self.fresh if each.isdisjoint(pairing)] if rounds_after else []
        return (
            len(self.rematches.intersection(pairing)),
            0 if bye is None else self.field[bye].byes,
            -most_rounds(later, rounds_after),
            0 if bye is None else -bye,
            pairing if self.by_rank else sum(self.gaps.get(table, 0) for table in pairing),
        )


def most_rounds(pairings, wanted):
    """How many of the pairings, up to `wanted`, can be played without repeating a match."""
    # Nobody can play more rounds than they have opponents left.
    opponents_left = Counter(place for table in set().union(*pairings) for place in table)
    wanted = min([wanted, *opponents_left.values()])
    most = 0
    for index, first in enumerate(pairings):
        if most == wanted:
            break
        rest = [later for later in pairings[index + 1 :] if later.isdisjoint(first)]
        most = max(most, 1 + most_rounds(rest, wanted - 1))
    return most
