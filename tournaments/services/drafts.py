"""An event's drafts: dealing them, pausing them, and registering their decks."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from django.db import transaction

from drafting.models import Draft
from drafting.queries.decks import faults_in
from drafting.services.control import set_paused
from drafting.services.drafts import start_drafts
from stores.access import SYSTEM, Actor
from tournaments.models import Entry, Event, Match, Pod, RegisteredDeck, Round
from tournaments.queries.drafts import unfinished_drafts
from tournaments.queries.rounds import matches_in, matches_of
from tournaments.services.changes import lock_as_staff, lock_by_id, save_change
from tournaments.services.clock import start_clock_after_drafts
from tournaments.services.results import forfeit, settle_between_bots


def deal(event: Event, tables: Sequence[Sequence[Entry | None]], label: str) -> list[Draft]:
    players = [[entry.players[0] if entry else None for entry in table] for table in tables]
    return start_drafts(event.stage, players, seed=event.seed, label=label, scope=event.scope, store_id=event.store_id)


def deal_matches(event: Event, new_round: Round) -> None:
    """The dice say who sits first, which in some formats is who chooses first."""
    matches, dice = list(matches_in(event, new_round).filter(kind=Match.Kind.PLAYED)), event.dice.fork("first")
    tables = [
        dice.fork(f"{new_round.number}:{match.table}").shuffled(side.entry for side in match.sides.all())
        for match in matches
    ]
    for match, draft in zip(matches, deal(event, tables, f"round:{new_round.number}"), strict=True):
        match.draft = draft
    Match.objects.bulk_update(matches, ["draft"])


@transaction.atomic
def set_drafts_paused(actor: Actor, code: str, is_paused: bool) -> Event:
    """Every table that is picking, or has a deck clock."""
    event = lock_as_staff(actor, code)
    for draft in unfinished_drafts(event):
        if draft.phase == Draft.Phase.PICKING or draft.build_ends_at or draft.is_build_paused:
            set_paused(actor, draft.room_id, is_paused)
    return event


def register_decks(draft: Draft, **_: Any) -> None:
    """Hears `decks_ready`. A draft with no event has neither a pod nor a match."""
    pod = Pod.objects.filter(draft=draft).select_related("stage").first()
    event_id = Match.objects.filter(draft=draft).values_list("round__stage__event", flat=True).first()
    event = lock_by_id(pod.stage.event_id if pod else event_id or 0)
    if event is None or event.is_over:
        return
    match = None if pod else matches_of(event).get(draft=draft)
    decks = _register(event, draft, match)
    if pod:
        pod.is_done = True
        pod.save()
        if not event.stage.pods.filter(is_done=False).exists():
            event.status = Event.Status.PLAYING
    if match and not match.has_result:
        if short := next((deck for deck in decks if not deck.is_legal), None):
            forfeit(event, match, short.member.entry_id)
        else:
            settle_between_bots(event, match)
    phones = [deck.member.entry_id for deck in decks] if match else []
    save_change(SYSTEM, event, "draft.finished", phones, draft=draft.number)
    if match:
        start_clock_after_drafts(event, match.round)


def _register(event: Event, draft: Draft, match: Match | None) -> list[RegisteredDeck]:
    pools = {pool.seat.player_id: pool for pool in draft.pools.select_related("seat").exclude(seat__player=None)}
    decks = []
    for member in event.members.filter(player__in=pools):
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
