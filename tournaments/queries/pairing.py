"""Works out a round's pairings without saving them."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from rules.wording import listing
from tournaments.models import Event, Pod
from tournaments.pairing import swiss
from tournaments.pairing.pods import pair_pods
from tournaments.queries.entries import active_entries
from tournaments.queries.standings import results_of, standings_of

Proposal = Sequence[tuple[Pod | None, swiss.Pairing[int]]]
"""A pairing of entry ids for each pod. Those that cross pods have none."""


def propose_round(event: Event, number: int) -> Proposal:
    stage, field = event.stage, _contenders(event)
    dice, rounds_after = event.dice.fork(f"round:{number}"), max((stage.rounds_planned or 0) - number, 0)
    pods = list(stage.pods.prefetch_related("seats"))
    if not pods or (not stage.play_in_pods and len(pods) > 1):
        return [(None, swiss.pair(list(field.values()), dice, rounds_after))]
    seated = [[seat.entry_id for seat in pod.seats.all() if seat.entry_id in field] for pod in pods]
    pairings = pair_pods(seated, list(field.values()), dice, rounds_after, is_first=number == 1)
    return [(pods[together[0]] if len(together) == 1 else None, pairing) for together, pairing in pairings]


def forced_rematches(event: Event, number: int) -> str:
    """Only drops from a small field can force one, so a large field is spared the cost of finding out."""
    return "" if active_entries(event).count() > 2 * number else describe_rematches(event, propose_round(event, number))


def describe_rematches(event: Event, proposal: Proposal) -> str:
    matches = [match for _, pairing in proposal if pairing.rematches for match in pairing.matches]
    if not matches:
        return ""
    field, names = _contenders(event), {entry.pk: entry.name for entry in active_entries(event)}
    again = [f"{names[one]} would meet {names[other]}" for one, other in matches if field[one].has_met(field[other])]
    return f"Too few players are left to avoid a rematch: {listing(again)} again."


def _contenders(event: Event) -> Mapping[int, swiss.Contender[int]]:
    """The active entries, best first."""
    results = results_of(event)
    byes = Counter(result.sides[0].player for result in results if result.is_bye)
    met: defaultdict[int, set[int]] = defaultdict(set)
    for result in results:
        for side in result.sides:
            met[side.player] |= {other.player for other in result.sides if other is not side}
    return {
        row.entry.pk: swiss.Contender(
            row.entry.pk, row.standing.points, frozenset(met[row.entry.pk]), byes[row.entry.pk]
        )
        for row in standings_of(event, results)
        if row.entry.is_active
    }
