"""The audit log in sentences. Names are looked up now, as the log holds ids."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext, gettext_noop

from rules.wording import count, listing
from stores.models import AuditEntry
from tournaments.models import Event
from tournaments.queries.entries import entries_of
from tournaments.queries.situation import score_text

_SENTENCES = {
    "event.created": "Created the event",
    "event.imported": "Imported {players} and their results from a file",
    "event.changed": "Changed {settings}",
    "event.started": "Started the event with {players}",
    "event.held": "Put the next step on hold",
    "event.released": "Let the event carry on",
    "event.step_failed": "Could not take the next step: {reason}",
    "event.finished": "Finished the event",
    "prizes.set": "Set the prizes: {total} {unit}",
    "prizes.removed": "Removed the prizes",
    "event.reopened": "Reopened the event",
    "event.cancelled": "Cancelled the event",
    "entry.joined": "Signed up",
    "entry.added": "Added {player}",
    "team.formed": "Made a team of {entry}",
    "team.split": "Split up the team of {player}",
    "table.left": "Took {entry} off {match}, as a loss",
    "entry.renamed": "Changed the name of {player}",
    "entry.checked_in": "Checked in {entry}",
    "entry.checked_out": "Undid the check-in of {entry}",
    "entry.moved_up": gettext_noop("Gave {entry} a seat from the waiting list"),
    "entry.paid": gettext_noop("Ticked {player} as paid"),
    "entry.unpaid": gettext_noop("Took the paid tick off {player}"),
    "event.copied": gettext_noop("Created the event as a copy of {source}"),
    "series.begun": gettext_noop("Made the event repeat every week"),
    "series.stopped": gettext_noop("Stopped the event from repeating"),
    "announcement.made": gettext_noop("Made an announcement"),
    "announcement.withdrawn": gettext_noop("Took down an announcement"),
    "entry.dropped": "Dropped {entry}",
    "entry.disqualified": "Disqualified {entry}",
    "entry.reinstated": "Put {entry} back in",
    "entry.link_reissued": "Gave {player} a new private link",
    "seat.moved_for": "Moved for {player}",
    "seat.to_bot": "Handed the seat of {player} to a bot",
    "seat.to_player": "Gave {player} their seat back",
    "draft.paused": "Paused {draft}",
    "draft.resumed": "Resumed {draft}",
    "draft.time_added": "Added {seconds} seconds to {draft}",
    "draft.finished": "Registered the decks of {draft}",
    "paper.clock_changed": "Changed the draft's clock by {minutes:+} min",
    "deck.submitted": "Submitted the deck of {player}",
    "deck.sideboarded": "Changed the deck of {player} with their sideboard",
    "deck.registered": "Registered a list for {player}, with {faults}",
    "deck.accepted": "Accepted the deck of {player} despite its faults: {reason}",
    "lists.opened": "Opened the deck lists to everyone",
    "lists.closed": "Made the deck lists private",
    "event.rules_renewed": "Took the store's newer cards and format",
    "entries.imported": "Added {players} from a list",
    "round.paired": "Paired round {round}",
    "clock.started": "Started the clock of round {round}",
    "clock.changed": "Changed the clock of round {round} by {minutes:+} min",
    "clock.called": "Called time in round {round}",
    "result.reported": "Reported {score} for {match}",
    "result.confirmed": "Confirmed {score} for {match}",
    "result.disputed": "Disputed {score} for {match}",
    "result.forfeited": "Set {score} for {match}, as one player had too few cards for a deck",
    "result.set": "Set {score} for {match}",
    "result.corrected": "Changed {was} to {score} for {match}",
    "result.cleared": "Cleared {was} for {match}",
    "result.no_show": "Set {score} for {match}, as a no-show",
    "result.penalised": "Set {score} for {match}, as a penalty",
    "result.timed_out": "Set {score} for {match}, as no result came by the deadline",
    "event.break_set": "Set a break of {minutes} min before the next step",
    "stage.added": "Added stage {stage}",
    "stage.changed": "Changed {settings} of stage {stage}",
    "stage.removed": "Removed stage {stage}",
    "stage.begun": "Began stage {stage} with {players}",
    "stage.lengthened": "Lengthened stage {stage} to {rounds} rounds, as {entry} made the field larger",
    "stage.undone": "Took back the start of stage {stage}",
    "round.previewed": "Paired round {round}, for staff only",
    "round.published": "Published round {round}",
    "round.unpaired": "Unpaired round {round}{discarded}",
    "round.changed": "Changed round {round} by hand: {change}",
    "round.repaired": "Paired part of round {round} again after a correction: {change}",
    "round.kept": "Kept the pairings of round {round} after a correction",
    "entry.came_late": "Added {entry} after the start",
    "entry.arranged": "Gave {entry} {byes} and {fixed_table}",
    "penalty.given": "Gave {entry} a {kind}: {reason}",
    "penalty.withdrawn": "Withdrew the {kind} of {entry}",
    "table.to_online": "Switched {match} to online",
    "table.to_paper": "Switched {match} to paper",
    "table.fell_back": "Left {match} on paper, as a deck is missing, is not legal or cannot be played online",
    "game.begun": "Began a game of {match}",
    "game.ended": "Counted a game of {match}",
    "game.ready": "Said that {entry} is ready for the next game",
    "result.played": "Set {score} for {match}, as played online",
    "seat.conceded_for": "Conceded a game for {player}",
    "table.extended": "Set the extra time of {match} to {minutes} min",
    "table.deck_checked": "Drew {match} for a deck check",
}


@dataclass(frozen=True)
class HistoryLine:
    at: datetime
    who: str
    action: str
    text: str


def audit_of(event: Event) -> QuerySet[AuditEntry]:
    return AuditEntry.objects.filter(scope=event.scope).select_related("user", "player").order_by("-pk")


def score_of(logged: dict[str, Any]) -> str:
    games = logged.get("games", ())
    if len(games) == 1:
        return "a bye" if games[0] else "a missed round"
    if len(games) > 2 and not logged.get("is_double_loss"):
        return f"places {', '.join(map(str, logged['places']))}"
    return "a double loss" if logged.get("is_double_loss") else score_text(games, logged.get("draws", 0))


def describe(event: Event, rows: Iterable[AuditEntry]) -> list[HistoryLine]:
    entries = list(entries_of(event))
    entry_names = {entry.pk: entry.name for entry in entries}
    player_names = {player.pk: player.name for entry in entries for player in entry.players}

    def tables(matches: Iterable[list[int]]) -> str:
        return ", ".join(" v ".join(entry_names[entry_id] for entry_id in match) for match in matches) or "no match"

    def words(details: dict[str, Any]) -> dict[str, Any]:
        opponents = " v ".join(entry_names[entry_id] for entry_id in details.get("entries", ()))
        table = f", table {details['table']}" if details.get("table") else ""
        return details | {
            "entry": entry_names.get(details.get("entry", 0), "someone who then joined a team"),
            "player": player_names.get(details.get("player", 0), "a bot"),
            "players": count(details.get("players", 0), "player"),
            "faults": count(details.get("faults", 0), "fault"),
            "draft": f"draft table {details.get('draft')}",
            "byes": count(details.get("byes", 0), "awarded bye"),
            "fixed_table": f"table {details['fixed']}" if details.get("fixed") else "no fixed table",
            "kind": details.get("kind", "").replace("_", " "),
            "was": score_of(details.get("was", {})),
            "change": f"from {tables(details.get('before', ()))} to {tables(details.get('after', ()))}",
            "discarded": "".join(
                f"; discarded {score_of(result)} for {tables([result['entries']])}"
                for result in details.get("results", ())
            ),
            "settings": listing(name.replace("_", " ") for name in details.get("settings", ["nothing"])),
            "score": score_of(details),
            "match": f"{opponents} (round {details.get('round')}{table})",
        }

    return [
        HistoryLine(row.at, _who(row), row.action, gettext(_SENTENCES[row.action]).format(**words(row.details)))
        for row in rows
    ]


def _who(row: AuditEntry) -> str:
    if row.user:
        return f"{row.user.name} (staff)"
    return row.player.name if row.player else "Drafthall"
