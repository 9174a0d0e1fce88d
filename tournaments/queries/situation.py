"""The answer to a player's "what do I do now?"."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from uuid import UUID

from tournaments.models import Entry, Event, Match, PodSeat, Side
from tournaments.queries.entries import pod_seat_of
from tournaments.queries.rounds import current_round, matches_played_by


class Phase(StrEnum):
    WAITING = "waiting"
    DRAFTING = "drafting"
    BETWEEN_ROUNDS = "between_rounds"
    PLAYING = "playing"
    BYE = "bye"
    OUT = "out"
    FINISHED = "finished"
    CANCELLED = "cancelled"


@dataclass(frozen=True)
class OwnMatch:
    """A match from one side of the table."""

    match: Match
    own: Side
    opponent: Side | None

    @property
    def is_own_report(self) -> bool:
        return self.match.reported_by_id == self.own.entry_id

    @property
    def verdict(self) -> str:
        against = self.opponent.games_won if self.opponent else 0
        if self.match.kind == Match.Kind.MISSED or self.own.games_won < against:
            return "lost"
        return "won" if self.own.games_won > against else "drew"

    @property
    def score(self) -> str:
        return score_text([self.own.games_won, self.opponent.games_won if self.opponent else 0], self.match.draws)


def score_text(games: Sequence[int], draws: int) -> str:
    return "–".join(map(str, [*games, draws] if draws else games))


def seen_by(entry: Entry, match: Match) -> OwnMatch:
    own = next(side for side in match.sides.all() if side.entry_id == entry.pk)
    return OwnMatch(match, own, next((side for side in match.sides.all() if side != own), None))


@dataclass(frozen=True)
class Situation:
    entry: Entry
    phase: Phase
    pod_seat: PodSeat | None
    now: OwnMatch | None
    earlier: Sequence[OwnMatch]

    @property
    def room_id(self) -> UUID | None:
        return self.pod_seat.pod.draft.room_id if self.pod_seat and self.pod_seat.pod.draft else None


def situation_of(event: Event, entry: Entry) -> Situation:
    pod_seat = pod_seat_of(event, entry)
    matches = [seen_by(entry, match) for match in matches_played_by(event, entry)]
    is_current = matches and not event.is_over and matches[-1].match.round == current_round(event)
    now = matches[-1] if is_current and matches[-1].match.kind != Match.Kind.MISSED else None
    earlier = [played for played in matches if played is not now]
    return Situation(entry, _phase(event, entry, pod_seat, now), pod_seat, now, earlier)


def _phase(event: Event, entry: Entry, pod_seat: PodSeat | None, now: OwnMatch | None) -> Phase:
    if event.status == Event.Status.CANCELLED:
        return Phase.CANCELLED
    if event.status == Event.Status.FINISHED and entry.took_part:
        return Phase.FINISHED
    # Someone who drops in mid-round still owes the table a result.
    if now and now.opponent and (entry.is_active or not now.match.has_result):
        return Phase.PLAYING
    if not entry.is_active:
        return Phase.OUT
    if event.status == Event.Status.SIGNUP:
        return Phase.WAITING
    if pod_seat and pod_seat.pod.draft and pod_seat.pod.draft.room.ended_at is None:
        return Phase.DRAFTING
    return Phase.BYE if now else Phase.BETWEEN_ROUNDS
