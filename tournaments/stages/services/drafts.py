"""Deals an event's drafts, pauses them, and registers their decks."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import Count, F, Max, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext

from common.db.prepared import Writes
from common.errors import Refused
from drafting.models import Draft
from drafting.queries.decks import faults_in
from drafting.queries.drafts import free_label
from drafting.services.control import set_paused
from drafting.services.drafts import shuffle_tables, start_drafts
from rooms.models import Seat
from stores.access import SYSTEM, Actor
from stores.models import Player
from tournaments.events.services.changes import lock_as_judge, lock_by_id, save_change
from tournaments.models import Entry, Event, Match, Member, Pod, RegisteredDeck, Round, Stage
from tournaments.play.services.online import schedule_game
from tournaments.results.services.scores import log_match, rule_against, settle_between_bots
from tournaments.rounds.queries.rounds import matches_of
from tournaments.rounds.services.clock import start_clock_after_drafts
from tournaments.stages.queries.drafts import unfinished_drafts
from tournaments.stages.queries.seating import Seating

_LONGEST_DRAFT_AT_A_TABLE = timedelta(hours=4)


def pods_label(stage: Stage) -> str:
    return "pods" if stage.number == 1 else f"pods:{stage.number}"


def shuffle_pods(event: Event, stage: Stage, seating: Seating) -> None:
    """Shuffles what a step is about to deal, before it takes the lock. A wrong guess costs only time."""
    if stage.has_pods and stage.deals_cards and not seating.blocker:
        shuffle_tables(stage, seating.seats, event.seed, free_label(event.owner_key, pods_label(stage)))


def shuffle_matches(event: Event, number: int, matches: int) -> None:
    """Does what `shuffle_pods` does, for a round in which each match drafts."""
    if event.stage.drafts_each_match and matches:
        with suppress(Refused):  # dealing says why
            shuffle_tables(event.stage, [2] * matches, event.seed, free_label(event.owner_key, f"round:{number}"))


def deal(event: Event, players: Sequence[Sequence[Player | None]], label: str) -> list[Draft]:
    label = free_label(event.owner_key, label)
    return start_drafts(
        event.stage,
        players,
        game_id=event.game_id,
        seed=event.seed,
        label=label,
        owner_key=event.owner_key,
        store_id=event.store_id,
        card_set=event.stage.card_set,
        teaches_bots=not (event.store.is_house or event.is_demo),
        time_zone=event.store.time_zone,
    )


def deal_matches(event: Event, played: Round, matches: Sequence[Match]) -> None:
    """Starts a draft for each match. The dice say who sits first, which in some formats is who chooses first."""
    if not matches:
        return
    dice, seated = event.dice.fork("first"), defaultdict(list)
    people = Player.objects.filter(memberships__entry__sides__match__in=matches).only("is_bot")
    for player in people.annotate(match_id=F("memberships__entry__sides__match")).order_by("memberships__entry__sides"):
        seated[player.match_id].append(player)
    tables = [dice.fork(f"{played.number}:{match.table}").shuffled(seated[match.pk]) for match in matches]
    writes = Writes()
    for match, draft in zip(matches, deal(event, tables, f"round:{played.number}"), strict=True):
        match.draft = draft
        writes.update(match, ["draft"])
    writes.send()


def seat_late(event: Event, entry: Entry, pod_id: int | None) -> None:
    for member in entry.members.all():
        if not entry.pod_seats.filter(pod__stage=event.stage, player=member.player).exists():
            _seat_late(event, member, pod_id)


def _seat_late(event: Event, member: Member, pod_id: int | None) -> None:
    """Seats a late player in a bot's seat, with its cards, or else in the pod that needs a player most."""
    pods = list(event.stage.pods.annotate(size=Count("seats"), last=Max("seats__number")).select_related("draft"))
    if not pods:
        return
    bots = Seat.objects.filter(room__draft__pod__in=pods, player=None)
    free = {seat.room_id: seat for seat in bots.order_by("-number")}
    pod = min(pods, key=lambda p: (p.pk != pod_id, not (p.draft and p.draft.room_id in free), p.size % 2 == 0, p.size))
    seat = free.get(pod.draft.room_id) if pod.draft else None
    number = seat.number if seat else (pod.last or 0) + 1
    pod.seats.create(entry_id=member.entry_id, player=member.player, number=number)
    if seat and pod.draft:
        Seat.objects.filter(pk=seat.pk).update(player=member.player)
        if pod.is_done:
            _register(event, pod.draft, None, event.members.filter(pk=member.pk))


def set_drafts_paused(actor: Actor, code: str, is_paused: bool) -> Event:
    """Pauses or resumes each table that picks or has a deck clock, one transaction each. A repeat does the rest."""
    with transaction.atomic():
        event = lock_as_judge(actor, code)
    has_a_clock = Q(room__ended_at=None) | Q(build_ends_at__isnull=False) | Q(is_build_paused=True)
    for room_id in list(unfinished_drafts(event).filter(has_a_clock).values_list("room", flat=True)):
        with suppress(Refused):  # it has finished meanwhile
            set_paused(actor, room_id, is_paused)
    return event


def register_decks(draft: Draft, **_: Any) -> None:
    """Registers a finished draft's decks, if it belongs to an event. It receives the `decks_ready` signal."""
    pod = Pod.objects.filter(draft=draft).select_related("stage").first()
    event_id = Match.objects.filter(draft=draft).values_list("round__stage__event", flat=True).first()
    event = lock_by_id(pod.stage.event_id if pod else event_id or 0)
    if event is None or event.is_over:
        return
    match = None if pod else matches_of(event).get(draft=draft)
    decks = _register(event, draft, match, event.members.all())
    if pod:
        pod.is_done = True
        pod.save()
        if not event.stage.pods.filter(is_done=False).exists():
            event.status = Event.Status.PLAYING
            if event.auto_pair and _players_have_left(event, draft):
                event.failure = gettext("The draft took many hours. Check that the players are here.")
    if match and not match.has_result:
        if short := next((deck for deck in decks if not deck.is_legal), None):
            rule_against(match, [short.member.entry_id], Match.Ruling.SHORT_DECK)
            log_match(SYSTEM, event, match, "result.forfeited")
        elif match.is_online:
            schedule_game(match)
        else:
            settle_between_bots(event, match)
    phones = [deck.member.entry_id for deck in decks] if match else []
    save_change(SYSTEM, event, "draft.finished", phones, draft=draft.number)
    if match and not _players_have_left(event, draft):
        start_clock_after_drafts(event, match.round)


def _players_have_left(event: Event, draft: Draft) -> bool:
    """Says whether the last deck may have come in at any hour, with nobody there to play. A league expects that."""
    return not event.stage.round_days and timezone.now() - draft.room.created_at > _LONGEST_DRAFT_AT_A_TABLE


def _register(event: Event, draft: Draft, match: Match | None, members: QuerySet[Member]) -> list[RegisteredDeck]:
    pools = {pool.seat.player_id: pool for pool in draft.pools.select_related("seat").exclude(seat__player=None)}
    decks = []
    for member in members.filter(player__in=pools):
        pool = pools[member.player_id]
        decks.append(
            RegisteredDeck(
                member=member,
                stage=event.stage,
                match=match,
                cards_id=draft.room.cards_id,
                main=pool.deck,
                sideboard=pool.left_out_of(pool.deck),
                faults=[asdict(fault) for fault in faults_in(pool, pool.deck)],
            )
        )
    return RegisteredDeck.objects.bulk_create(decks)
