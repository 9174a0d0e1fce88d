"""A player's report counts at once. The opponent may confirm or dispute it, and staff have the last word."""

from collections.abc import Sequence

from django.db import transaction

from drafting.services.drafts import close_drafts
from stores.access import SYSTEM, Actor
from stores.errors import Forbidden, Invalid, Refused
from tournaments.models import Entry, Event, Match
from tournaments.queries.entries import acting_for, own_player
from tournaments.queries.rounds import current_round, get_match
from tournaments.queries.situation import score_text
from tournaments.scoring.results import score_fault
from tournaments.services.changes import lock_as_staff, lock_event, save_change

Status = Match.Status


@transaction.atomic
def report_result(
    actor: Actor, code: str, match_id: int, games: Sequence[int], draws: int = 0, revision: int | None = None
) -> Match:
    """`games` is in the order of the match's sides. Reporting the opponent's score back confirms it."""
    event = lock_event(code)
    match = get_match(event, match_id)
    own = _own_entries(actor, match)
    if not own and actor.is_staff(event.store_id):
        return set_result(actor, code, match_id, games, draws, revision)
    if not own:
        raise Forbidden("Only this match's players and the store's staff can report its result.")
    entry = own[0]
    _check_score(event, match, games, draws)
    is_own_report = match.reported_by_id == entry.pk
    if match.status != Status.OPEN and _has_score(match, games, draws):
        if match.status in (Status.REPORTED, Status.DISPUTED) and not is_own_report:
            return confirm_result(actor, code, match_id)
        return match
    _require_open_to_players(event, match)
    if match.status == Status.CONFIRMED:
        raise Refused(f"You both agreed on {_result_text(match)}. Ask the staff to change it.")
    if match.status != Status.OPEN and not is_own_report:
        advice = "Confirm it or dispute it." if match.status == Status.REPORTED else "The staff will settle it."
        raise Refused(f"Your opponent has reported {_result_text(match)}. {advice}")
    if match.draft and not match.draft.ready_at:
        raise Refused("The decks for this match are not in yet. If it will not be played, ask the staff.")
    _require_revision(match, revision)
    match.reported_by = entry
    _store_score(match, games, draws, Status.REPORTED)
    event.next_step_at = None  # the opponent gets a whole pause in which to object
    return _logged(acting_for(actor, event, entry), event, match, "result.reported")


@transaction.atomic
def confirm_result(actor: Actor, code: str, match_id: int, revision: int | None = None) -> Match:
    return _answer(actor, code, match_id, revision, Status.CONFIRMED)


@transaction.atomic
def dispute_result(actor: Actor, code: str, match_id: int, revision: int | None = None) -> Match:
    """The result stops counting, and the next round waits until it is settled."""
    return _answer(actor, code, match_id, revision, Status.DISPUTED)


@transaction.atomic
def set_result(
    actor: Actor, code: str, match_id: int, games: Sequence[int], draws: int = 0, revision: int | None = None
) -> Match:
    """For staff, in any round. With `revision`, a result that came in meanwhile is not overwritten."""
    event = lock_as_staff(actor, code)
    match = get_match(event, match_id)
    if event.status == Event.Status.CANCELLED:
        raise Refused("This event is cancelled.")
    _check_score(event, match, games, draws)
    if not (match.status != Status.OPEN and _has_score(match, games, draws)):
        _require_revision(match, revision)
    elif match.status == Status.FINAL:
        return match
    match.is_forfeit = False
    _store_score(match, games, draws, Status.FINAL)
    _logged(actor, event, match, "result.set")
    if match.draft and not match.draft.ready_at:
        close_drafts(event.scope, only=match.draft)
    return match


def forfeit(event: Event, match: Match, loser_id: int) -> None:
    to_win = event.stage.best_of // 2 + 1
    match.is_forfeit = True
    _store_score(match, [0 if side.entry_id == loser_id else to_win for side in match.sides.all()], 0, Status.FINAL)
    _logged(SYSTEM, event, match, "result.forfeited")


def settle_between_bots(event: Event, match: Match) -> None:
    """In demos and rehearsals, such a match gets a random result."""
    if all(player.is_bot for side in match.sides.all() for player in side.entry.players):
        dice, to_win = event.dice.fork(f"result:{match.round.number}:{match.table}"), event.stage.best_of // 2 + 1
        _store_score(match, dice.shuffled([to_win, dice.below(to_win)]), 0, Status.FINAL)


def _store_score(match: Match, games: Sequence[int], draws: int, status: Match.Status) -> None:
    for side, won in zip(match.sides.all(), games, strict=True):
        side.games_won, side.place = won, 1 + sum(other > won for other in games)
        side.save(update_fields=["games_won", "place"])
    match.draws = draws
    _store_status(match, status)


def _store_status(match: Match, status: Match.Status) -> None:
    match.status = status
    match.revision += 1
    match.save()


def _answer(actor: Actor, code: str, match_id: int, revision: int | None, answer: Match.Status) -> Match:
    event = lock_event(code)
    match = get_match(event, match_id)
    own = _own_entries(actor, match)
    if not own and not actor.is_staff(event.store_id):
        raise Forbidden("Only this match's players and the store's staff can answer its result.")
    if match.status == Status.OPEN:
        raise Refused("No result has been reported yet.")
    answering = next((entry for entry in own if entry.pk != match.reported_by_id), None)
    if own and answering is None:
        raise Refused("That is your own report. Your opponent answers it.")
    if match.status == answer:
        return match
    _require_open_to_players(event, match)
    _require_revision(match, revision)
    _store_status(match, answer)
    return _logged(acting_for(actor, event, answering) if answering else actor, event, match, f"result.{answer}")


def _own_entries(actor: Actor, match: Match) -> list[Entry]:
    """Both, if one phone holds both links. The one opened last comes first."""
    held = {own_player(actor, side.entry): side.entry for side in match.sides.all()}
    return [held[player_id] for player_id in actor.player_ids if player_id in held]


def _check_score(event: Event, match: Match, games: Sequence[int], draws: int) -> None:
    if match.kind != Match.Kind.PLAYED:
        raise Refused("With no opponent there is no result to enter.")
    if len(games) != len(match.games):
        raise Invalid("games", f"Give the games won by each of the {len(match.games)} sides.")
    if fault := score_fault(games[0], games[1], draws, event.stage.best_of):
        raise Invalid("games", fault)


def _require_open_to_players(event: Event, match: Match) -> None:
    if event.is_over or match.round != current_round(event):
        raise Refused(f"Round {match.round.number} is over. Ask the staff to correct its result.")
    if match.status == Status.FINAL:
        raise Refused(f"The staff have entered {_result_text(match)}. Ask them if it is wrong.")


def _require_revision(match: Match, revision: int | None) -> None:
    if revision is not None and revision != match.revision:
        raise Refused(f"The result has changed since your page loaded. It is now {_result_text(match)}.")


def _has_score(match: Match, games: Sequence[int], draws: int) -> bool:
    return (match.games, match.draws) == (list(games), draws)


def _result_text(match: Match) -> str:
    first, second = sorted(match.sides.all(), key=lambda side: -side.games_won)
    score = score_text([first.games_won, second.games_won], match.draws)
    return f"a {score} draw" if first.games_won == second.games_won else f"{score} to {first.entry.name}"


def _logged(actor: Actor, event: Event, match: Match, action: str) -> Match:
    entries = [side.entry_id for side in match.sides.all()]
    place = {"round": match.round.number, "table": match.table}
    save_change(actor, event, action, entries, entries=entries, games=match.games, draws=match.draws, **place)
    return match
