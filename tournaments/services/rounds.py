"""Pairing a round, and finishing the event."""

from itertools import count

from django.db import transaction
from django.utils import timezone

from drafting.services.drafts import close_drafts, reopen_drafts
from stores.access import Actor
from stores.errors import Refused
from tournaments.models import Event, Match, Round, Side
from tournaments.queries.pairing import Proposal, describe_rematches, propose_round
from tournaments.queries.progress import Action, NextStep, next_step
from tournaments.queries.rounds import matches_in, rounds_of
from tournaments.services.changes import lock_as_staff, require_not_over, save_change, step_taken
from tournaments.services.clock import set_full_clock, stop_clocks
from tournaments.services.drafts import deal_matches
from tournaments.services.results import settle_between_bots

_BYE_GAMES = 2


@transaction.atomic
def pair_round(actor: Actor, code: str, number: int, allow_rematch: bool = False) -> Round:
    """Naming the round means that a double click, or two staff at once, make one round."""
    event = lock_as_staff(actor, code)
    if rounds_of(event).filter(number=number).exists():
        raise Refused(f"Round {number} is already paired.")
    step = _unblocked_step(event)
    if step.action == Action.FINISH:
        raise Refused("There is no round left to pair. Finish the event, or add a round in its settings.")
    if number != step.round_number:
        raise Refused(f"The next round is {step.round_number}, not {number}.")
    pairings = propose_round(event, number)
    if not allow_rematch and (rematches := describe_rematches(event, pairings)):
        raise Refused(f"{rematches} Allow that, or finish here.")

    stop_clocks(event)
    stage, new_round = event.stage, Round(stage=event.stage, number=number, published_at=timezone.now())
    drafts_first = stage.drafts_each_match
    if event.auto_clock and not drafts_first:
        set_full_clock(new_round, stage)
    new_round.save()
    _save_matches(new_round, pairings)
    if drafts_first:
        close_drafts(event.scope)
        deal_matches(event, new_round)
    elif event.store.is_house:
        for match in matches_in(event, new_round).filter(kind=Match.Kind.PLAYED):
            settle_between_bots(event, match)
    stage.pods.filter(is_done=False).update(is_done=True)  # on paper, pairing is what ends the draft
    event.status = Event.Status.PLAYING
    step_taken(event)
    save_change(actor, event, "round.paired", round=number)
    return new_round


@transaction.atomic
def finish_event(actor: Actor, code: str) -> Event:
    """Also before the last planned round, once no table is open. It publishes the seed."""
    event = lock_as_staff(actor, code)
    if event.status != Event.Status.FINISHED:
        _unblocked_step(event)
        stop_clocks(event)
        event.status = Event.Status.FINISHED
        step_taken(event)
        save_change(actor, event, "event.finished")
        close_drafts(event.scope)
    return event


@transaction.atomic
def reopen_event(actor: Actor, code: str) -> Event:
    """To play more rounds. It comes back on hold, or it would finish again by itself."""
    event = lock_as_staff(actor, code)
    if event.status != Event.Status.FINISHED:
        raise Refused("Only a finished event can be reopened.")
    if event.stage.drafts_each_match:
        raise Refused("This event's seed is public now, so anyone could work out what a new round would deal.")
    event.status, event.is_held = Event.Status.PLAYING, True
    reopen_drafts(event.scope)
    save_change(actor, event, "event.reopened")
    return event


def _unblocked_step(event: Event) -> NextStep:
    require_not_over(event)
    step = next_step(event)
    if step is None or step.action == Action.START:
        raise Refused("The event has not started.")
    if step.blocker:
        raise Refused(step.blocker)
    return step


def _save_matches(new_round: Round, pairings: Proposal) -> None:
    tables = count(1)
    matches, sides = [], []
    for pod, pairing in pairings:
        for opponents in pairing.matches:
            matches.append(Match(round=new_round, pod=pod, table=next(tables)))
            sides += [Side(match=matches[-1], round=new_round, entry_id=entry_id) for entry_id in opponents]
    for pod, pairing in pairings:
        if pairing.bye is not None:
            matches.append(Match(round=new_round, pod=pod, kind=Match.Kind.BYE, status=Match.Status.FINAL))
            sides.append(Side(match=matches[-1], round=new_round, entry_id=pairing.bye, games_won=_BYE_GAMES, place=1))
    Match.objects.bulk_create(matches)
    Side.objects.bulk_create(sides)
