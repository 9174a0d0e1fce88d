"""Fitting someone into an event that has started. Callers check access and hold the event's lock."""

from enum import StrEnum

from django.utils.translation import gettext as _

from rules.wording import listing
from stores.access import SYSTEM
from stores.errors import Invalid, Refused
from stores.services import audit
from tournaments.models import Entry, Event, Match
from tournaments.pairing.multiplayer import LARGEST_TABLE
from tournaments.queries.pairing import Planned, Reason, fits_schedule
from tournaments.queries.rounds import latest_round, matches_in, rounds_of
from tournaments.queries.seating import rounds_with_one_more
from tournaments.services.brackets import return_to_bracket
from tournaments.services.drafts import seat_late
from tournaments.services.matches import record_missed, replace_matches


class ThisRound(StrEnum):
    LOSS = "loss"
    BYE = "bye"
    BYE_HOLDER = "bye_holder"
    TABLE = "table"  # the smallest open one, where more than two play


def fit_in(event: Event, entry: Entry, this_round: str) -> None:
    """Rounds that are over count as losses. In a previewed round they are left for staff to pair."""
    if this_round not in set(ThisRound):
        raise Invalid("this_round", _("Choose one of %(thisround)s.") % {"thisround": listing(ThisRound)})
    stage, played = event.stage, latest_round(event)
    if not _take_a_place(event, entry):
        return
    if stage.is_elimination:
        return_to_bracket(event, entry)
        return
    is_open = played is not None and played.published_at is not None and not played.sides.filter(entry=entry).exists()
    if is_open and stage.is_final_table and this_round == ThisRound.BYE:
        raise Refused(_("The final table has no byes. Seat them at it, or give a loss."))
    find_host = {ThisRound.BYE_HOLDER: _open_bye, ThisRound.TABLE: _smallest_table}.get(ThisRound(this_round))
    host = find_host(event, entry) if is_open and find_host else None
    seat_late(event, entry, host.pod_id if host else None)
    missed = [each for each in rounds_of(event).exclude(sides__entry=entry) if not each.stage.is_playoff]
    record_missed(entry.pk, [each for each in missed if each != played])
    if played and host:
        seated = (*host.entry_ids, entry.pk)
        if stage.is_final_table:
            seated = tuple(stage.seeds.filter(entry__in=seated).values_list("entry", flat=True))
        replace_matches(event, played, [host], [Planned(seated, Reason.LATE, host.pod_id)])
    elif played and is_open:
        replace_matches(event, played, [], [Planned((entry.pk,), Reason.LATE, is_loss=this_round == ThisRound.LOSS)])


def _take_a_place(event: Event, entry: Entry) -> bool:
    """Whether they are in the current stage. Someone who comes back after a cut is not."""
    stage = event.stage
    if stage.seeds.filter(entry=entry).exists():
        return True
    if not stage.is_swiss or any(earlier.was_cut for earlier in event.all_stages):
        if entry.took_part:
            return False
        raise Refused(_("Nobody can join a round robin, a bracket or a stage after a cut once it has begun."))
    entry.took_part = True
    entry.save()
    if rounds := rounds_with_one_more(stage):
        stage.rounds_planned = rounds
        stage.save()
        audit.record(
            SYSTEM, event.store_id, event.scope, "stage.lengthened", stage=stage.number, rounds=rounds, entry=entry.pk
        )
    stage.seeds.create(entry=entry, number=stage.seeds.count() + 1)
    return True


def _open_bye(event: Event, entry: Entry) -> Match:
    played = latest_round(event)
    byes = matches_in(event, played).filter(kind=Match.Kind.BYE).exclude(reason=Reason.AWARDED) if played else ()
    for bye in byes:
        holder = bye.sides.all()[0].entry
        if holder.is_active and fits_schedule(event.stage, bye.round.number, (holder.pk, entry.pk)):
            return bye
    raise Refused(_("Nobody has an ordinary bye in this round whom they could meet. Give a bye or a loss instead."))


def _smallest_table(event: Event, entry: Entry) -> Match:
    played = latest_round(event)
    tables = matches_in(event, played).filter(status=Match.Status.OPEN) if played and event.stage.is_multiplayer else ()
    smallest = min(reversed(tables), key=lambda match: len(match.games), default=None)
    if smallest is None or len(smallest.games) >= LARGEST_TABLE:
        raise Refused(_("No open table can take another player. Give a bye or a loss instead."))
    return smallest
