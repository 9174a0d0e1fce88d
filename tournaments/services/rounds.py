"""Pairing a round, and finishing the event."""

from collections.abc import Sequence
from itertools import count

from django.db import transaction
from django.utils import timezone

from stores.access import Actor
from stores.errors import Refused
from tournaments.models import Event, Match, Pod, Round, Side
from tournaments.pairing.swiss import Pairing
from tournaments.queries.pairing import propose_round
from tournaments.queries.progress import Action, NextStep, next_step
from tournaments.queries.rounds import matches_in, rounds_of
from tournaments.services.changes import lock_as_staff, require_not_over, save_change, step_taken
from tournaments.services.clock import set_full_clock, stop_clocks
from tournaments.services.results import store_score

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
    if not allow_rematch and any(pairing.rematches for _, pairing in pairings):
        raise Refused(f"Too few players are left to pair round {number} without a rematch. Allow one, or finish here.")

    stop_clocks(event)
    new_round = Round(stage=event.stage, number=number, published_at=timezone.now())
    if event.auto_clock:
        set_full_clock(new_round, event.stage)
    new_round.save()
    _save_matches(new_round, pairings)
    if event.store.is_house:
        _settle_bot_matches(event, new_round)
    step_taken(event)
    save_change(actor, event, "round.paired", round=number)
    return new_round


@transaction.atomic
def finish_event(actor: Actor, code: str) -> Event:
    """Also before the last planned round, once no table is open."""
    event = lock_as_staff(actor, code)
    if event.status != Event.Status.FINISHED:
        _unblocked_step(event)
        stop_clocks(event)
        event.status = Event.Status.FINISHED
        step_taken(event)
        save_change(actor, event, "event.finished")
    return event


def _unblocked_step(event: Event) -> NextStep:
    require_not_over(event)
    step = next_step(event)
    if step is None or step.action == Action.START:
        raise Refused("The event has not started.")
    if step.blocker:
        raise Refused(step.blocker)
    return step


def _save_matches(new_round: Round, pairings: Sequence[tuple[Pod | None, Pairing[int]]]) -> None:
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


def _settle_bot_matches(event: Event, new_round: Round) -> None:
    """In demos and rehearsals, a match between bots gets a random result."""
    to_win = event.stage.best_of // 2 + 1
    for match in matches_in(event, new_round).filter(kind=Match.Kind.PLAYED):
        if all(player.is_bot for side in match.sides.all() for player in side.entry.players):
            dice = event.dice.fork(f"result:{new_round.number}:{match.table}")
            store_score(match, dice.shuffled([to_win, dice.below(to_win)]), 0, Match.Status.FINAL)
