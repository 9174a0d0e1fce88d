"""Making the rows of a checked event file. The caller holds the transaction."""

import secrets
from collections.abc import Sequence

from django.utils import timezone

from cards.queries.sets import starter_set
from cards.services.sets import freeze
from records.transfer import layout
from records.transfer.checks import format_data, scoring_of
from rules.cards import Card
from stores.access import Actor
from stores.errors import Invalid
from stores.models import Player, Store
from tournaments.models import (
    Entry,
    Event,
    Match,
    Member,
    Penalty,
    Pod,
    PodSeat,
    RegisteredDeck,
    Round,
    Seed,
    Side,
    Stage,
)
from tournaments.queries.events import get_event
from tournaments.services.events import create_event
from tournaments.services.stages import fit_to_table


def store_event(actor: Actor, store: Store, file: layout.EventFile, players: Sequence[Player]) -> Event:
    """`players` are saved, in the order of `file.players`. The event gets a new code and seed, and is over."""
    settings = {"name": file.name, "starts_at": timezone.now(), "auto_start": False, "format": "unlisted"}
    event = create_event(actor, store.slug, settings | {"game": file.game})
    event.stage.delete()
    event.starts_at, event.lists_are_open = file.starts_at, file.lists_are_open
    event.status = Event.Status.CANCELLED if file.status == "cancelled" else Event.Status.FINISHED
    event.stage_number = sum(bool(stage.seeds) for stage in file.stages)
    event.save()
    rows, first_round = _Rows(event, file, players), 1
    for number, part in enumerate(file.stages, 1):
        rows.add_stage(part, number, first_round)
        first_round += len(part.rounds)
    return get_event(event.code)


class _Rows:
    def __init__(self, event: Event, file: layout.EventFile, players: Sequence[Player]) -> None:
        self.event, self.file = event, file
        self.card_lists = [freeze([Card(**card.model_dump()) for card in cards]).pk for cards in file.card_lists]
        self.entries = {part.number: _entry(event, part) for part in file.entries}
        Entry.objects.bulk_create(self.entries.values())
        seats = [(part.number, at) for part in file.entries for at in range(1, len(part.players) + 1)]
        self.members = {
            seat: Member(event=event, entry=self.entries[seat[0]], player=player)
            for seat, player in zip(seats, players, strict=True)
        }
        Member.objects.bulk_create(self.members.values())
        Penalty.objects.bulk_create(
            Penalty(
                entry=self.entries[part.number],
                kind=each.kind,
                reason=each.reason,
                round_number=each.round,
                given_at=each.given_at,
            )
            for part in file.entries
            for each in part.penalties
        )

    def add_stage(self, part: layout.StagePart, number: int, first_round: int) -> None:
        stage = self._stage(part, number, first_round)
        try:
            fit_to_table(stage)
        except Invalid as problem:
            raise layout.Damaged(f"stages[{number - 1}].{problem.field}", str(problem)) from None
        stage.save()
        Seed.objects.bulk_create(
            Seed(stage=stage, entry=self.entries[entry], number=at) for at, entry in enumerate(part.seeds, 1)
        )
        match_of = self._add_rounds(stage, part, self._add_pods(stage, part))
        RegisteredDeck.objects.bulk_create(
            RegisteredDeck(
                member=self.members[deck.entry, deck.member],
                stage=stage,
                match=match_of[deck.round, deck.entry] if deck.round else None,
                cards_id=self.card_lists[deck.card_list - 1],
                main=deck.main,
                sideboard=deck.sideboard,
                faults=[fault.model_dump() for fault in deck.faults],
                accepted_because=deck.accepted_because,
            )
            for deck in part.decks
        )

    def _stage(self, part: layout.StagePart, number: int, first_round: int) -> Stage:
        return Stage(
            event=self.event,
            number=number,
            structure=part.structure,
            table=self.file.table,
            table_size=self.file.table_size,
            team_size=self.file.team_size,
            scoring_data=scoring_of(self.file).to_data(),
            format_data=format_data(part.format),
            is_constructed=part.format.kind != "draft",
            on_paper=part.format.kind == "draft",  # its draft rooms stayed behind
            cards_id=self.card_lists[part.card_list - 1] if part.card_list else starter_set().cards_id,
            card_set_name=part.card_set_name,
            best_of=part.best_of,
            cut=part.cut,
            was_cut=part.was_cut,
            keeps_decks=part.keeps_decks,
            keeps_points=part.keeps_points,
            first_round=first_round if part.seeds else None,
            rounds_planned=part.rounds_planned,
            round_minutes=part.round_minutes,
            play_in_pods=part.play_in_pods,
            last_round_by_rank=part.last_round_by_rank,
        )

    def _add_pods(self, stage: Stage, part: layout.StagePart) -> list[Pod]:
        pods = Pod.objects.bulk_create(Pod(stage=stage, number=at + 1, is_done=True) for at in range(len(part.pods)))
        PodSeat.objects.bulk_create(
            PodSeat(
                pod=pod,
                entry=self.entries[seat.entry],
                player=self.members[seat.entry, seat.member].player,
                number=seat.seat,
            )
            for pod, seats in zip(pods, part.pods, strict=True)
            for seat in seats
        )
        return pods

    def _add_rounds(self, stage: Stage, part: layout.StagePart, pods: list[Pod]) -> dict[tuple[int, int], Match]:
        """Returns each entry's match, by round and entry."""
        rounds = Round.objects.bulk_create(
            Round(stage=stage, number=each.number, name=each.name, published_at=each.published_at)
            for each in part.rounds
        )
        matches = [
            (_match(played, match, pods), match.sides)
            for played, each in zip(rounds, part.rounds, strict=True)
            for match in each.matches
        ]
        Match.objects.bulk_create(match for match, _ in matches)
        Side.objects.bulk_create(
            Side(
                match=match,
                round=match.round,
                entry=self.entries[side.entry],
                games_won=side.games,
                place=side.place,
                points=side.points,
                points_before=side.points_before,
            )
            for match, sides in matches
            for side in sides
        )
        return {(match.round.number, side.entry): match for match, sides in matches for side in sides}


def _entry(event: Event, part: layout.EntryPart) -> Entry:
    return Entry(
        event=event,
        number=part.number,
        status=part.status,
        is_checked_in=part.took_part,
        took_part=part.took_part,
        awarded_byes=part.awarded_byes,
        fixed_table=part.fixed_table,
        team_code=secrets.token_hex(6),
        lot=int(part.lot),
    )


def _match(played: Round, part: layout.MatchPart, pods: list[Pod]) -> Match:
    alone = Match.Kind.BYE if part.sides[0].games else Match.Kind.MISSED
    return Match(
        round=played,
        kind=Match.Kind.PLAYED if len(part.sides) > 1 else alone,
        table=part.table,
        pod=pods[part.pod - 1] if part.pod else None,
        status=Match.Status.FINAL if part.has_result else Match.Status.OPEN,
        draws=part.draws,
        reason=part.reason,
        slot=part.slot,
        ruling=part.ruling,
    )
