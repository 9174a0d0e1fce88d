"""Turns an event's audit log into sentences. Names are looked up now, as the log holds ids."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext, gettext_noop

from common.nouns import count
from stores.models import AuditEntry
from tournaments.entries.queries.entries import entries_of
from tournaments.entries.queries.situation import score_text
from tournaments.events.queries.settings import labels_of
from tournaments.models import Event

_SENTENCES = {
    "event.created": gettext_noop("Created the event"),
    "event.imported": gettext_noop("Imported {players} and their results from a file"),
    "event.changed": gettext_noop("Changed {settings}"),
    "event.picture_set": gettext_noop("Gave the event a picture"),
    "event.picture_removed": gettext_noop("Removed the picture"),
    "event.started": gettext_noop("Started the event with {players}"),
    "event.held": gettext_noop("Put the next step on hold"),
    "event.released": gettext_noop("Let the event carry on"),
    "event.step_failed": gettext_noop("Could not take the next step: {reason}"),
    "event.finished": gettext_noop("Finished the event"),
    "prizes.set": gettext_noop("Set the prizes: {total} {unit}"),
    "prizes.removed": gettext_noop("Removed the prizes"),
    "event.reopened": gettext_noop("Reopened the event"),
    "event.cancelled": gettext_noop("Cancelled the event"),
    "entry.joined": gettext_noop("Signed up"),
    "entry.added": gettext_noop("Added {player}"),
    "team.formed": gettext_noop("Made a team of {entry}"),
    "team.split": gettext_noop("Split up the team of {player}"),
    "table.left": gettext_noop("Took {entry} off {match}, as a loss"),
    "entry.renamed": gettext_noop("Changed the name of {player}"),
    "entry.details_changed": gettext_noop("Changed the details of {player}"),
    "entries.details_imported": gettext_noop("Took the details of {players} from a list"),
    "question.added": gettext_noop("Added a question to the sign-up"),
    "question.changed": gettext_noop("Changed a question of the sign-up"),
    "question.removed": gettext_noop("Removed a question of the sign-up, with its answers"),
    "entry.checked_in": gettext_noop("Checked in {entry}"),
    "entry.checked_out": gettext_noop("Undid the check-in of {entry}"),
    "entry.moved_up": gettext_noop("Gave {entry} a seat from the waiting list"),
    "entry.paid": gettext_noop("Ticked {player} as paid"),
    "entry.unpaid": gettext_noop("Took the paid tick off {player}"),
    "event.copied": gettext_noop("Created the event as a copy of {source}"),
    "series.begun": gettext_noop("Made the event repeat every week"),
    "series.week_made": gettext_noop("Created the event as a week of its series"),
    "series.changed": gettext_noop("Made the later weeks like this event"),
    "series.followed": gettext_noop("Took the settings and the time of {source}"),
    "series.stopped": gettext_noop("Stopped the event from repeating"),
    "announcement.made": gettext_noop("Made an announcement"),
    "announcement.withdrawn": gettext_noop("Took down an announcement"),
    "entry.left_out": gettext_noop("Left {entry} out for a list that is not legal"),
    "entry.dropped": gettext_noop("Dropped {entry}"),
    "entry.disqualified": gettext_noop("Disqualified {entry}"),
    "entry.reinstated": gettext_noop("Put {entry} back in"),
    "entry.link_reissued": gettext_noop("Moved the seat of {player} to a new private link"),
    "entry.link_returned": gettext_noop("Ended the loan of the seat of {player}"),
    "entry.profile_linked": gettext_noop("Gave the profile of {player} to another device"),
    "look.at_cards": gettext_noop("Looked at the hidden cards of {player}"),
    "look.at_cards.of_many": gettext_noop("Looked at the hidden cards of {players}"),
    "look.at_decks": gettext_noop("Looked at the deck of {player}"),
    "look.at_decks.of_many": gettext_noop("Looked at the decks of {players}"),
    "event.restored": gettext_noop("Went back to a backup"),
    "seat.moved_for": gettext_noop("Moved for {player}"),
    "seat.wanted_for": gettext_noop("Changed the queue or the marked card of {player}"),
    "seat.to_bot": gettext_noop("Handed the seat of {player} to a bot"),
    "seat.to_player": gettext_noop("Gave {player} their seat back"),
    "draft.paused": gettext_noop("Paused {draft}"),
    "draft.resumed": gettext_noop("Resumed {draft}"),
    "draft.time_added": gettext_noop("Added {seconds} seconds to {draft}"),
    "draft.finished": gettext_noop("Registered the decks of {draft}"),
    "paper.clock_changed": gettext_noop("Changed the draft's clock by {minutes:+} min"),
    "deck.submitted": gettext_noop("Submitted the deck of {player}"),
    "deck.sideboarded": gettext_noop("Changed the deck of {player} with their sideboard"),
    "deck.registered": gettext_noop("Registered a list for {player}, with {faults}"),
    "deck.accepted": gettext_noop("Accepted the deck of {player} despite its faults: {reason}"),
    "deck.refused": gettext_noop("Decided that the list of {player} is not legal"),
    "deck.named": gettext_noop("Changed the deck name of {player}"),
    "lists.checked": gettext_noop("Checked the lists against the catalogue"),
    "lists.opened": gettext_noop("Opened the deck lists to everyone"),
    "lists.closed": gettext_noop("Made the deck lists private"),
    "event.rules_renewed": gettext_noop("Took the store's newer cards and format"),
    "entries.imported": gettext_noop("Added {players} from a list"),
    "round.paired": gettext_noop("Paired round {round}"),
    "clock.started": gettext_noop("Started the clock of round {round}"),
    "clock.changed": gettext_noop("Changed the clock of round {round} by {minutes:+} min"),
    "clock.called": gettext_noop("Called time in round {round}"),
    "result.reported": gettext_noop("Reported {score} for {match}"),
    "result.confirmed": gettext_noop("Confirmed {score} for {match}"),
    "result.disputed": gettext_noop("Disputed {score} for {match}"),
    "result.forfeited": gettext_noop("Set {score} for {match}, as one player had too few cards for a deck"),
    "result.set": gettext_noop("Set {score} for {match}"),
    "result.corrected": gettext_noop("Changed {was} to {score} for {match}"),
    "result.cleared": gettext_noop("Cleared {was} for {match}"),
    "result.no_show": gettext_noop("Set {score} for {match}, as a no-show"),
    "result.penalised": gettext_noop("Set {score} for {match}, as a penalty"),
    "result.timed_out": gettext_noop("Set {score} for {match}, as no result came by the deadline"),
    "event.break_set": gettext_noop("Set a break of {minutes} min before the next step"),
    "stage.added": gettext_noop("Added stage {stage}"),
    "stage.changed": gettext_noop("Changed {settings} of stage {stage}"),
    "stage.removed": gettext_noop("Removed stage {stage}"),
    "stage.begun": gettext_noop("Began stage {stage} with {players}"),
    "stage.lengthened": gettext_noop("Lengthened stage {stage} to {rounds} rounds, as {entry} made the field larger"),
    "stage.replanned": gettext_noop("Set stage {stage} to {rounds} rounds, to suit the cut"),
    "stage.undone": gettext_noop("Took back the start of stage {stage}"),
    "round.previewed": gettext_noop("Paired round {round}, for staff only"),
    "round.published": gettext_noop("Published round {round}"),
    "round.unpaired": gettext_noop("Unpaired round {round}{discarded}"),
    "round.changed": gettext_noop("Changed round {round} by hand: {change}"),
    "round.repaired": gettext_noop("Paired part of round {round} again after a correction: {change}"),
    "round.kept": gettext_noop("Kept the pairings of round {round} after a correction"),
    "entry.came_late": gettext_noop("Added {entry} after the start"),
    "entry.arranged": gettext_noop("Gave {entry} {byes} and {fixed_table}"),
    "penalty.given": gettext_noop("Gave {entry} a {kind}: {reason}"),
    "penalty.withdrawn": gettext_noop("Withdrew the {kind} of {entry}"),
    "table.to_online": gettext_noop("Switched {match} to online"),
    "table.to_paper": gettext_noop("Switched {match} to paper"),
    "table.fell_back": gettext_noop(
        "Left {match} on paper, as a deck is missing, is not legal or cannot be played online"
    ),
    "game.begun": gettext_noop("Began a game of {match}"),
    "game.ended": gettext_noop("Counted a game of {match}"),
    "game.ready": gettext_noop("Said that {entry} is ready for the next game"),
    "result.played": gettext_noop("Set {score} for {match}, as played online"),
    "result.deserted": gettext_noop("Set {score} for {match}, as everyone had left the game"),
    "seat.conceded_for": gettext_noop("Conceded a game for {player}"),
    "table.extended": gettext_noop("Set the extra time of {match} to {minutes} min"),
    "call.made": gettext_noop("Called a judge"),
    "call.taken_back": gettext_noop("Took back their call for a judge"),
    "call.claimed": gettext_noop("Took the judge call of {entry}"),
    "call.released": gettext_noop("Handed back the judge call of {entry}"),
    "call.closed": gettext_noop("Closed the judge call of {entry}"),
    "table.deck_checked": gettext_noop("Drew {match} for a deck check"),
}


@dataclass(frozen=True)
class HistoryLine:
    at: datetime
    who: str
    action: str
    text: str


def audit_of(event: Event) -> QuerySet[AuditEntry]:
    return AuditEntry.objects.filter(owner_key=event.owner_key).select_related("user", "player").order_by("-pk")


def score_of(logged: dict[str, Any]) -> str:
    games = logged.get("games", ())
    if bonuses := logged.get("bonuses"):
        words = {"score": score_of(logged | {"bonuses": ()}), "points": ", ".join(map(str, bonuses))}
        return gettext("%(score)s with %(points)s points for achievements") % words
    if len(games) == 1:
        return gettext("a bye") if games[0] else gettext("a missed round")
    if len(games) > 2 and not logged.get("is_double_loss"):
        return gettext("places %(places)s") % {"places": ", ".join(map(str, logged["places"]))}
    return gettext("a double loss") if logged.get("is_double_loss") else score_text(games, logged.get("draws", 0))


def describe(event: Event, rows: Iterable[AuditEntry]) -> list[HistoryLine]:
    entries = list(entries_of(event))
    entry_names = {entry.pk: entry.name for entry in entries}
    player_names = {player.pk: player.name for entry in entries for player in entry.players}

    def versus(entry_ids: Iterable[int]) -> str:
        return " v ".join(entry_names[entry_id] for entry_id in entry_ids)

    def tables(matches: Iterable[list[int]]) -> str:
        return ", ".join(map(versus, matches)) or gettext("no match")

    def words(details: dict[str, Any]) -> dict[str, Any]:
        player = details.get("player", 0)
        table = gettext(", table %(table)s") % {"table": details["table"]} if details.get("table") else ""
        return details | {
            "entry": entry_names.get(details.get("entry", 0), gettext("a sign-up that is gone")),
            "player": player_names.get(player, gettext("a sign-up that is gone") if player else gettext("a bot")),
            "players": count(details.get("players", 0), "player"),
            "faults": count(details.get("faults", 0), "fault"),
            "draft": gettext("draft table %(number)s") % {"number": details.get("draft")},
            "byes": count(details.get("byes", 0), "awarded bye"),
            "fixed_table": gettext("table %(fixed)s") % {"fixed": details["fixed"]}
            if details.get("fixed")
            else gettext("no fixed table"),
            "kind": details.get("kind", "").replace("_", " "),
            "was": score_of(details.get("was", {})),
            "change": gettext("from %(before)s to %(after)s")
            % {"before": tables(details.get("before", ())), "after": tables(details.get("after", ()))},
            "discarded": "".join(
                gettext("; discarded %(score)s for %(tables)s")
                % {"score": score_of(result), "tables": tables([result["entries"]])}
                for result in details.get("results", ())
            ),
            "settings": labels_of(details["settings"], event) if details.get("settings") else gettext("nothing"),
            "score": score_of(details),
            "match": gettext("%(opponents)s (round %(round)s%(table)s)")
            % {"opponents": versus(details.get("entries", ())), "round": details.get("round"), "table": table},
        }

    return [
        HistoryLine(row.at, _who(row), row.action, gettext(_SENTENCES[row.action]).format(**words(row.details)))
        for row in rows
    ]


def _who(row: AuditEntry) -> str:
    if row.user:
        return gettext("%(name)s (staff)") % {"name": row.user.name}
    return row.player.name if row.player else "Drafthall"
