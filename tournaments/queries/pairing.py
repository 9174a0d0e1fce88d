"""Works out a round's pairings without saving them."""

from collections import Counter, defaultdict

from tournaments.models import Event, Pod
from tournaments.pairing import swiss
from tournaments.pairing.pods import opposite_seats
from tournaments.queries.entries import active_entries
from tournaments.queries.standings import results_of, standings_of


def propose_round(event: Event, number: int) -> list[tuple[Pod | None, swiss.Pairing[int]]]:
    """One pairing of entry ids for each pod, or a single one where play crosses pods."""
    stage, field = event.stage, _contenders(event)
    dice, rounds_after = event.dice.fork(f"round:{number}"), max((stage.rounds_planned or 0) - number, 0)
    pods = list(stage.pods.prefetch_related("seats"))
    if not stage.play_in_pods and len(pods) > 1:
        return [(None, swiss.pair(list(field.values()), dice, rounds_after))]

    pairings: list[tuple[Pod | None, swiss.Pairing[int]]] = []
    for pod in pods:
        seated = [seat.entry_id for seat in pod.seats.all() if seat.entry_id in field]
        if number == 1:
            pairings.append((pod, opposite_seats(seated)))
        else:
            ranked = [contender for entry_id, contender in field.items() if entry_id in seated]
            pairings.append((pod, swiss.pair(ranked, dice.fork(f"pod:{pod.number}"), rounds_after)))
    return pairings


def needs_rematch(event: Event, number: int) -> bool:
    """Only drops from a small field can force one, so a large field is spared the cost of finding out."""
    if not event.stage.play_in_pods and active_entries(event).count() > 2 * number:
        return False
    return any(pairing.rematches for _, pairing in propose_round(event, number))


def _contenders(event: Event) -> dict[int, swiss.Contender[int]]:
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
