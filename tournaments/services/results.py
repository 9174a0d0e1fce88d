"""A player's report counts at once. The opponent may confirm or dispute it, and staff have the last word."""

from collections.abc import Sequence

from django.db import transaction

from stores.access import Actor
from stores.errors import Forbidden, Invalid, Refused
from tournaments.models import Entry, Event, Match
from tournaments.queries.entries import acting_for, own_player
from tournaments.queries.rounds import get_match, get_round, latest_round, matches_in, open_tables
from tournaments.queries.situation import score_text
from tournaments.result_keys import read_keys
from tournaments.scoring.results import score_fault
from tournaments.services.changes import lock_as_staff, lock_event
from tournaments.services.matches import mend_bracket
from tournaments.services.scores import end_its_draft, log_match, score_details, store_score, store_status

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
        return enter_result(actor, code, match_id, games, draws, revision)
    if not own:
        raise Forbidden("Only this match's players and the store's staff can report its result.")
    entry = own[0]
    _check_score(match, games, draws)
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
    if match.is_online:
        raise Refused("This match is played online, so its result comes in by itself.")
    if match.draft and not match.draft.ready_at:
        raise Refused("The decks for this match are not in yet. If it will not be played, ask the staff.")
    _require_revision(match, revision)
    match.reported_by = entry
    store_score(match, games, draws, Status.REPORTED)
    event.next_step_at = None  # the opponent gets a whole pause in which to object
    return log_match(acting_for(actor, event, entry), event, match, "result.reported")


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
    _check_score(match, games, draws)
    is_same = match.status != Status.OPEN and _has_score(match, games, draws)
    if not is_same:
        _require_revision(match, revision)
    elif match.status == Status.FINAL:
        return match
    was = score_details(match) if match.has_result and not is_same else None
    store_score(match, games, draws, Status.FINAL)
    if was:
        _follow_correction(event, match)
        log_match(actor, event, match, "result.corrected", was=was)
    else:
        log_match(actor, event, match, "result.set")
    end_its_draft(event, match)
    return match


@transaction.atomic
def enter_result(
    actor: Actor, code: str, match_id: int, games: Sequence[int], draws: int = 0, revision: int | None = None
) -> Match:
    """As `set_result`, but a colleague's result is replaced only by someone who shows that they have seen it."""
    match = get_match(lock_as_staff(actor, code), match_id)
    is_unseen = revision is None and match.kind == Match.Kind.PLAYED and match.status == Status.FINAL
    if is_unseen and not _has_score(match, games, draws):
        raise Refused(f"Staff have entered {_result_text(match)}. To change it, send the match's revision too.")
    return set_result(actor, code, match_id, games, draws, revision)


@transaction.atomic
def key_in_result(actor: Actor, code: str, number: int, keys: str) -> Match:
    """Takes "12a", or "12 1-0". It never replaces a result that counts."""
    event = lock_as_staff(actor, code)
    played = get_round(event, number)
    try:
        table, games, draws = read_keys(keys, played.stage.best_of)
    except ValueError as error:
        raise Invalid("keys", str(error)) from None
    match = matches_in(event, played).filter(table=table).first()
    if match is None:
        raise Invalid("keys", f"Round {number} has no table {table}.")
    if match.has_result and not _has_score(match, games, draws):
        raise Refused(f"Table {table} already has {_result_text(match)}. To replace it, press Change.")
    return set_result(actor, code, match.pk, games, draws)


def _follow_correction(event: Event, match: Match) -> None:
    latest = latest_round(event)
    if match.round.stage.is_elimination:
        mend_bracket(event, match.round)
    elif latest and latest != match.round and event.stage.is_swiss and not event.is_over and open_tables(latest):
        latest.needs_review = True
        latest.save()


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
    store_status(match, answer)
    return log_match(acting_for(actor, event, answering) if answering else actor, event, match, f"result.{answer}")


def _own_entries(actor: Actor, match: Match) -> list[Entry]:
    """Both, if one phone holds both links. The one opened last comes first."""
    held = {own_player(actor, side.entry): side.entry for side in match.sides.all()}
    return [held[player_id] for player_id in actor.player_ids if player_id in held]


def _check_score(match: Match, games: Sequence[int], draws: int) -> None:
    if match.kind != Match.Kind.PLAYED:
        raise Refused("With no opponent there is no result to enter.")
    if len(games) != len(match.games):
        raise Invalid("games", f"Give the games won by each of the {len(match.games)} sides.")
    if fault := score_fault(games[0], games[1], draws, match.round.stage.best_of):
        raise Invalid("games", fault)
    if match.round.stage.is_elimination and games[0] == games[1]:
        raise Invalid("games", "A match in a bracket needs a winner. Play on until one of you leads.")


def _require_open_to_players(event: Event, match: Match) -> None:
    if event.is_over or match.round != latest_round(event):
        raise Refused(f"Round {match.round.number} is over. Ask the staff to correct its result.")
    if match.status == Status.FINAL:
        raise Refused(f"The staff have entered {_result_text(match)}. Ask them if it is wrong.")


def _require_revision(match: Match, revision: int | None) -> None:
    if revision is not None and revision != match.revision:
        raise Refused(f"The result has changed since your page loaded. It is now {_result_text(match)}.")


def _has_score(match: Match, games: Sequence[int], draws: int) -> bool:
    return (match.games, match.draws) == (list(games), draws) and not match.is_double_loss


def _result_text(match: Match) -> str:
    if match.is_double_loss:
        return "a double loss"
    first, second = sorted(match.sides.all(), key=lambda side: -side.games_won)
    score = score_text([first.games_won, second.games_won], match.draws)
    return f"a {score} draw" if first.games_won == second.games_won else f"{score} to {first.entry.name}"
