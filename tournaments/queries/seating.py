"""How the players who are here would be seated, and whether the cards go round."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from cards.queries import cards_in
from rooms.models import Seat
from rooms.queries import sight_of
from rules.wording import count
from tournaments.models import Event, Pod, Stage
from tournaments.pairing.length import default_rounds, round_robin_rounds
from tournaments.pairing.pods import pod_sizes

_FULL_TABLE = 8
FEWEST_PLAYERS = 2


@dataclass(frozen=True)
class Seating:
    players: Sequence[int]
    """How many in each pod."""
    seats: Sequence[int]
    """The same, with bots."""
    cards_needed: int
    boxes_needed: int
    rounds: int
    blocker: str

    @property
    def player_count(self) -> int:
        return sum(self.players)

    @property
    def bots(self) -> int:
        return sum(self.seats) - self.player_count


def plan_seating(stage: Stage, players: int) -> Seating:
    draft_format = stage.format
    box_size = sum(card.copies for card in cards_in(stage.cards_id))
    available = stage.boxes * box_size if stage.boxes else None
    sizes = pod_sizes(players, draft_format.fewest_seats, draft_format.most_seats)
    seats = [max(size, draft_format.fewest_seats) for size in sizes]

    def needed() -> int:
        return sum(map(draft_format.cards_needed, seats))

    while stage.fill_with_bots and min(seats) < min(_FULL_TABLE, draft_format.most_seats):
        emptiest = seats.index(min(seats))
        seats[emptiest] += 1
        if available is not None and needed() > available:
            seats[emptiest] -= 1
            break

    boxes_needed, blocker = ceil(needed() / box_size), ""
    if players < FEWEST_PLAYERS:
        blocker = f"An event needs at least {FEWEST_PLAYERS} players, and this one has {players}."
    elif available is not None and needed() > available:
        blocker = (
            f"{count(sum(seats), 'seat')} need {needed()} cards, and there are {available} "
            f"in {count(stage.boxes or 0, 'box', 'boxes')} of {stage.card_set_name}. Use {boxes_needed} boxes."
        )
    return Seating(sizes, seats, needed(), boxes_needed, plan_rounds(stage, sizes), blocker)


def plan_rounds(stage: Stage, pod_players: Sequence[int]) -> int:
    """Never more than can be played without a rematch."""
    field = min(pod_players) if stage.play_in_pods else sum(pod_players)
    return min(stage.rounds_wanted or default_rounds(field, stage.play_in_pods), round_robin_rounds(field))


@dataclass(frozen=True)
class SeatProgress:
    seat: Seat
    packs: int
    picks: int


@dataclass(frozen=True)
class PodProgress:
    pod: Pod
    seats: Sequence[SeatProgress]


def pods_of(event: Event) -> list[PodProgress]:
    """As a spectator sees them."""
    pods = event.stage.pods.select_related("draft__room").prefetch_related("draft__room__seats__player")
    return [PodProgress(pod, _seat_progress(pod)) for pod in pods]


def _seat_progress(pod: Pod) -> list[SeatProgress]:
    if pod.draft is None:
        return []
    seats = sorted(pod.draft.room.seats.all(), key=lambda seat: seat.number)
    counts = sight_of(pod.draft.room, seats, None).facts["seats"]
    return [SeatProgress(seat, held["packs"], held["picks"]) for seat, held in zip(seats, counts, strict=True)]
