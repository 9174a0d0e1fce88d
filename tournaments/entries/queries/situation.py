"""Works out what a player should do now."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from uuid import UUID

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from drafting.models import Draft
from drafting.queries.drafts import must_build, seats_held
from rooms.models import Seat
from rules.wording import listing
from tournaments.entries.queries.entries import pod_seat_of
from tournaments.judging.queries.penalties import game_losses_in
from tournaments.models import Entry, Event, Match, Penalty, PodSeat, Side
from tournaments.play.queries.online import games_score
from tournaments.rounds.queries.reasons import why_paired
from tournaments.rounds.queries.rounds import current_round, matches_played_by
from tournaments.stages.queries.brackets import bracket_of


class Phase(StrEnum):
    WAITING = "waiting"
    WAITING_LIST = "waiting_list"
    DRAFTING = "drafting"
    DRAFTING_ON_PAPER = "drafting_on_paper"
    BUILDING = "building"
    OPPONENT_BUILDING = "opponent_building"
    BETWEEN_ROUNDS = "between_rounds"
    PLAYING = "playing"
    BYE = "bye"
    KNOCKED_OUT = "knocked_out"
    OUT = "out"
    FINISHED = "finished"
    CANCELLED = "cancelled"


@dataclass(frozen=True)
class OwnMatch:
    """A match from one side of the table."""

    match: Match
    own: Side
    opponents: Sequence[Side]

    @property
    def opponent(self) -> Side | None:
        return self.opponents[0] if self.opponents else None

    @property
    def against(self) -> str:
        return listing(side.entry.name for side in self.opponents) if self.opponents else ""

    @property
    def result(self) -> str:
        """Returns the result as a sentence, such as "You won 2–1"."""
        return self._told()[0]

    @property
    def result_clause(self) -> str:
        """Returns the result as a clause to follow "reported that", such as "you won 2–1"."""
        return self._told()[1]

    def _told(self) -> tuple[str, str]:
        winners = [side.entry.name for side in self.opponents if side.place == 1]
        if self.match.is_double_loss and not self.match.is_multiplayer:
            return _("You both lost"), _("you both lost")
        if not self.match.is_multiplayer:
            sentence, clause = {
                "won": (_("You won %(score)s"), _("you won %(score)s")),
                "drew": (_("You drew %(score)s"), _("you drew %(score)s")),
                "lost": (_("You lost %(score)s"), _("you lost %(score)s")),
            }[self.verdict]
            return sentence % {"score": self.score}, clause % {"score": self.score}
        if winners and self.own.place != 1:
            names = {"winners": listing(winners)}
            return _("You lost to %(winners)s") % names, _("you lost to %(winners)s") % names
        return {
            "won": (_("You won"), _("you won")),
            "drew": (_("You drew"), _("you drew")),
            "lost": (_("You lost"), _("you lost")),
        }[self.verdict]

    @property
    def is_own_report(self) -> bool:
        return self.match.reported_by_id == self.own.entry_id

    @property
    def may_report(self) -> bool:
        """Returns whether this side may make the first report, or correct its own."""
        unsettled = self.is_own_report and self.match.status in (Match.Status.REPORTED, Match.Status.DISPUTED)
        return (self.match.status == Match.Status.OPEN and not self.match.is_online) or unsettled

    @property
    def games_so_far(self) -> str:
        wins, draws = games_score(self.match)
        return score_text(wins if self.match.entry_ids[0] == self.own.entry_id else wins[::-1], draws)

    @property
    def verdict(self) -> str:
        if self.own.place != 1:
            return "lost"
        return "drew" if any(side.place == 1 for side in self.opponents) else "won"

    @property
    def outcome(self) -> str:
        """Returns the result for a list, such as "Won 2–1"."""
        if not self.match.has_result:
            return _("Disputed") if self.match.status == Match.Status.DISPUTED else _("No result")
        word = _({"won": gettext_noop("Won"), "drew": gettext_noop("Drew"), "lost": gettext_noop("Lost")}[self.verdict])
        return word if self.match.kind == Match.Kind.MISSED or self.match.is_multiplayer else f"{word} {self.score}"

    @property
    def tone(self) -> str:
        """Returns the class of the outcome's badge."""
        return {"won": "good", "drew": "accent", "lost": ""}[self.verdict] if self.match.has_result else ""

    @property
    def why(self) -> str:
        return why_paired(self.match, self.own, self.opponent)

    @property
    def game_losses(self) -> list[Penalty]:
        return game_losses_in(self.match)

    @property
    def score(self) -> str:
        return score_text([self.own.games_won, self.opponent.games_won if self.opponent else 0], self.match.draws)


def score_text(games: Sequence[int], draws: int) -> str:
    return "–".join(map(str, [*games, draws] if draws else games))


def seen_by(entry: Entry, match: Match) -> OwnMatch:
    own = next(side for side in match.sides.all() if side.entry_id == entry.pk)
    return OwnMatch(match, own, [side for side in match.sides.all() if side != own])


@dataclass(frozen=True)
class Situation:
    entry: Entry
    phase: Phase
    pod_seat: PodSeat | None
    seats: Sequence[Seat]
    """At each of the player's drafts so far."""
    now: OwnMatch | None
    earlier: Sequence[OwnMatch]

    @property
    def seat(self) -> Seat | None:
        return self.seats[-1] if self.seats else None

    @property
    def matches(self) -> list[OwnMatch]:
        return [*self.earlier, self.now] if self.now else list(self.earlier)

    @property
    def room_id(self) -> UUID | None:
        return self.seat.room_id if self.seat else None

    @property
    def urgent_room_id(self) -> UUID | None:
        """Returns the room in which a timer is running for the player, if there is one."""
        game = self.now.match.running_game if self.now else None
        return game.room_id if game else self.room_id if self.is_needed_at_draft else None

    @property
    def is_needed_at_draft(self) -> bool:
        return self.phase in (Phase.DRAFTING, Phase.BUILDING)


def situation_of(event: Event, entry: Entry) -> Situation:
    is_constructed = all(stage.is_constructed for stage in event.all_stages)
    seats = [] if is_constructed else seats_held(event.owner_key, [entry.member.player_id])
    matches = [seen_by(entry, match) for match in matches_played_by(event, entry)]
    is_current = matches and not event.is_over and matches[-1].match.round == current_round(event)
    now = matches[-1] if is_current and matches[-1].match.kind != Match.Kind.MISSED else None
    earlier = [played for played in matches if played is not now]
    phase = _at_draft(entry, seats[-1], now) if seats and not event.is_over else None
    pod_seat = None if is_constructed else pod_seat_of(event, entry)
    return Situation(entry, phase or _phase(event, entry, now), pod_seat, seats, now, earlier)


def _at_draft(entry: Entry, seat: Seat, now: OwnMatch | None) -> Phase | None:
    draft = seat.room.draft
    if not entry.is_active or draft.closed_at or draft.phase == Draft.Phase.READY:
        return None
    if draft.phase == Draft.Phase.PICKING:
        return Phase.DRAFTING
    if must_build(seat):
        return Phase.BUILDING
    return Phase.OPPONENT_BUILDING if now else None


def _phase(event: Event, entry: Entry, now: OwnMatch | None) -> Phase:
    if event.status == Event.Status.CANCELLED:
        return Phase.CANCELLED
    if event.status == Event.Status.FINISHED and entry.took_part:
        return Phase.FINISHED
    # Someone who drops in mid-round still owes the table a result, and may dispute one.
    if now and now.opponent:
        return Phase.PLAYING
    if entry.is_waiting:
        return Phase.WAITING_LIST
    if not entry.is_active:
        return Phase.OUT
    if event.status == Event.Status.SIGNUP:
        return Phase.WAITING
    if not now and _is_knocked_out(event, entry):
        return Phase.KNOCKED_OUT
    if event.status == Event.Status.DRAFTING and event.stage.on_paper:
        return Phase.DRAFTING_ON_PAPER
    return Phase.BYE if now else Phase.BETWEEN_ROUNDS


def _is_knocked_out(event: Event, entry: Entry) -> bool:
    stage = event.stage
    if stage.is_elimination and entry.pk in bracket_of(stage).are_done():
        return True
    return stage.was_cut and not stage.seeds.filter(entry=entry).exists()
