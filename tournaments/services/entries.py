"""Who is in an event."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db import transaction
from django.utils.translation import gettext as _

from cards.queries.files import File, reading
from cards.reading.errors import BadRow, Problems
from cards.reading.player_list import ListedPlayer, read_players
from drafting.services.control import hand_over_seats
from stores.access import Actor, require_staff
from stores.errors import Invalid, Refused
from stores.models import Player
from stores.nouns import count
from stores.queries import get_regular
from stores.services import audit
from stores.services.players import (
    find_or_create_regular,
    find_or_create_regulars,
    first_link,
    guest_called,
    issue_link,
    player_at_counter,
)
from stores.validation import check_fields, clean_player_name, name_key
from tournaments.models import Entry, Event
from tournaments.queries.entries import about, acting_for, entries_of, get_entry
from tournaments.queries.rounds import latest_round, matches_in
from tournaments.queries.seating import MOST_PLAYERS
from tournaments.queries.waiting import has_room_in, places_for_newcomers
from tournaments.services.changes import lock_as_staff, lock_event, require_not_over, save_change
from tournaments.services.latecomers import ThisRound, fit_in
from tournaments.services.matches import remove_matches
from tournaments.services.teams import enter, move_into_team, new_entry, team_to_join
from tournaments.services.waiting import move_up, seat_or_queue

_MOST_COUNTED_LIVE = 32


@dataclass(frozen=True)
class Admission:
    entry: Entry
    secret: str | None
    """Of the player's new private link. None if they came with one that stays good."""


@transaction.atomic
def join(actor: Actor, code: str, name: str, secret: str = "", team: str = "") -> Admission:
    """Joining again under the same name finds the same entry. `team` is the code that a teammate was given."""
    event = lock_event(code)
    player, new_secret = guest_called(clean_player_name(name), actor, event.store_id, secret)
    if entered := entries_of(event).filter(members__player=player).first():
        if team and move_into_team(event, entered, team):
            entered = entries_of(event).get(members__player=player)
            save_change(Actor(player_ids=(player.pk,)), event, "team.formed", entry=entered.pk)
        return Admission(about(entered, player.pk), new_secret)
    if event.status != Event.Status.SIGNUP:
        raise Refused(_("Sign-up for this event has closed. If you are already in it, ask the staff for your link."))
    _refuse_namesake(event, player.name, _("If that is you, ask the staff for your link. If not, add an initial."))
    wanted = team_to_join(event, team) if team else None
    if wanted and has_room_in(event, wanted):
        entry = enter(event, wanted, [player])
    else:
        entry = enter(event, new_entry(event), [player])
        seat_or_queue(event, [entry], to_join=wanted)
    save_change(Actor(player_ids=(player.pk,)), event, "entry.joined", _told_of_arrival(entry), entry=entry.pk)
    return Admission(entry, new_secret)


def _told_of_arrival(entry: Entry) -> list[int]:
    """To the others it changes only a count. In a big event that can wait, or each scan would reload every phone."""
    return [entry.pk] if entry.number > _MOST_COUNTED_LIVE else []


@transaction.atomic
def add_player(
    actor: Actor,
    code: str,
    name: str,
    is_bot: bool = False,
    this_round: str = ThisRound.LOSS,
    teammates: Sequence[str] = (),
    regular: int | None = None,
    is_new: bool = False,
) -> Admission:
    """At the counter, so the player is checked in. After the start, `this_round` says what they get in it.

    The one regular of that name is entered, unless `regular` is another's id or the player `is_new`.
    """
    event = lock_as_staff(actor, code)
    require_not_over(event)
    name = get_regular(event.store, regular).name if regular else name
    names, size = [each if is_bot else clean_player_name(each) for each in (name, *teammates)], event.stage.entry_size
    if len(names) > size or (len(names) < size and event.status != Event.Status.SIGNUP):
        raise Invalid(
            "teammates",
            _("An entry here is %(players)s, not %(number)s.")
            % {"players": count(size, "player"), "number": len(names)},
        )
    entry, players = new_entry(event, is_checked_in=True), list[Player]()
    for each in names:
        _refuse_namesake(event, each, _("Add an initial to tell them apart."))
        if is_bot:
            players.append(Player.objects.create(store=event.store, name=each, is_bot=True))
        elif players:
            players.append(find_or_create_regular(event.store, each))
        else:
            players.append(player_at_counter(event.store, each, regular, is_new))
        entry = enter(event, entry, players[-1:])
    entry = about(entry, players[0].pk)
    if event.status == Event.Status.SIGNUP:
        seat_or_queue(event, [entry])
        for player in players:
            save_change(actor, event, "entry.added", _told_of_arrival(entry), entry=entry.pk, player=player.pk)
    else:
        fit_in(event, entry, this_round)
        set_status(actor, event, entry, Entry.Status.ACTIVE, "entry.came_late")
    return Admission(entry, None if is_bot else first_link(players[0]))


@dataclass(frozen=True)
class PlayerImport:
    new: list[str]
    already_in: list[str]
    notes: Sequence[str]
    waiting: Sequence[str]
    """Those of the new who find the event full."""


@transaction.atomic
def import_players(actor: Actor, code: str, file: File, is_preview: bool = False, field: str = "file") -> PlayerImport:
    """All or nothing. They are not checked in, as a list is usually of those who said that they would come."""
    event = lock_as_staff(actor, code)
    if event.status != Event.Status.SIGNUP:
        raise Refused(_("Sign-up for this event has closed."))
    taken = {name_key(name) for name in event.members.values_list("player__name", flat=True)}
    with reading(field):
        listing = read_players(file.data, file.name)
        names = _usable_names(listing.players, file.name)
    new = [name for name in names if name_key(name) not in taken]
    if len(taken) + len(new) > MOST_PLAYERS:
        raise Invalid(
            field,
            _("That makes %(number)s players, and an event takes %(most_players)s.")
            % {"number": len(taken) + len(new), "most_players": MOST_PLAYERS},
        )
    waiting = new[places_for_newcomers(event) :]
    if new and not is_preview:
        players = find_or_create_regulars(event.store, new)
        seat_or_queue(event, [enter(event, new_entry(event), [player]) for player in players])
        save_change(actor, event, "entries.imported", players=len(new))
    return PlayerImport(new, [name for name in names if name_key(name) in taken], listing.notes, waiting)


def _usable_names(listed: Sequence[ListedPlayer], filename: str) -> list[str]:
    problems, names, lines = Problems(filename), [], dict[str, int]()
    for player in listed:
        with problems.on_line(player.line):
            try:
                name = clean_player_name(player.name)
            except Invalid as problem:
                raise BadRow(str(problem)) from None
            if name_key(name) in lines:
                raise BadRow(
                    _("“%(name)s” is also on line %(lines)s. Add an initial, or delete one.")
                    % {"name": name, "lines": lines[name_key(name)]}
                )
            lines[name_key(name)] = player.line
            names.append(name)
    problems.raise_if_any()
    return names


@transaction.atomic
def rename(actor: Actor, code: str, entry_id: int, name: str, player: int | None = None) -> Entry:
    event = lock_as_staff(actor, code)
    entry = get_entry(event, entry_id, player)
    renamed, name = entry.member.player, clean_player_name(name)
    if renamed.is_erased:
        raise Refused(_("That player's name was erased."))
    if name != renamed.name:
        for member in renamed.memberships.select_related("event"):
            _refuse_namesake(member.event, name, _("Add an initial to tell them apart."), other_than=renamed)
            if member.event != event:  # a regular is one player, so their other events show the new name too
                audit.record(actor, event.store_id, member.event.scope, "entry.renamed", player=renamed.pk)
        renamed.name = name
        renamed.save()
        save_change(actor, event, "entry.renamed", player=renamed.pk)
    return entry


@transaction.atomic
def check_in(actor: Actor, code: str, entry_id: int, is_here: bool = True) -> Entry:
    event = lock_as_staff(actor, code)
    entry = get_entry(event, entry_id)
    if entry.is_checked_in != is_here:
        if event.status != Event.Status.SIGNUP:
            raise Refused(_("Check-in closed when the event started."))
        entry.is_checked_in = is_here
        entry.save()
        save_change(actor, event, "entry.checked_in" if is_here else "entry.checked_out", [entry.pk], entry=entry.pk)
    return entry


@transaction.atomic
def drop(actor: Actor, code: str, entry_id: int) -> Entry:
    """A match already paired still needs its result. In a draft, a bot takes over the seat."""
    event = lock_event(code)
    entry = get_entry(event, entry_id)
    actor = acting_for(actor, event, entry)
    if entry.is_active or entry.is_waiting:
        require_not_over(event)
        set_status(actor, event, entry, Entry.Status.DROPPED, "entry.dropped")
    return entry


@transaction.atomic
def reinstate(actor: Actor, code: str, entry_id: int, this_round: str = ThisRound.LOSS) -> Entry:
    """Each round that was played meanwhile counts as a loss. Before the start, players can do it themselves."""
    event = lock_event(code)
    entry = get_entry(event, entry_id)
    if event.status == Event.Status.SIGNUP:
        actor = acting_for(actor, event, entry)
    else:
        require_staff(actor, event.store_id)
    if not entry.is_active:
        require_not_over(event)
        if entry.status == Entry.Status.DISQUALIFIED:
            raise Refused(_("%(name)s is disqualified. Staff can withdraw that penalty first.") % {"name": entry.name})
        if event.status != Event.Status.SIGNUP:
            fit_in(event, entry, this_round)
            set_status(actor, event, entry, Entry.Status.ACTIVE, "entry.reinstated")
        elif not entry.is_waiting:  # asking again must not cost a place in the queue
            seat_or_queue(event, [entry])
            save_change(actor, event, "entry.reinstated", entry=entry.pk)
    return entry


@transaction.atomic
def arrange(actor: Actor, code: str, entry_id: int, **changes: int | None) -> Entry:
    """Takes `awarded_byes` and `fixed_table`. They apply from the next pairing."""
    event = lock_as_staff(actor, code)
    entry = get_entry(event, entry_id)
    for name in ("awarded_byes", "fixed_table"):
        setattr(entry, name, changes.get(name, getattr(entry, name)))
    check_fields(entry, "awarded_byes", "fixed_table")
    if changes.get("awarded_byes") and not event.all_stages[0].is_swiss:
        raise Invalid("awarded_byes", _("Byes can be awarded only in an event that starts with Swiss rounds."))
    entry.save()
    byes, table = entry.awarded_byes, entry.fixed_table
    save_change(actor, event, "entry.arranged", [entry.pk], entry=entry.pk, byes=byes, fixed=table)
    return entry


@transaction.atomic
def reissue_link(actor: Actor, code: str, entry_id: int, player: int | None = None) -> Admission:
    """The old link stops working, on every device that had it."""
    event = lock_as_staff(actor, code)
    entry = get_entry(event, entry_id, player)
    secret = issue_link(entry.member.player)
    save_change(actor, event, "entry.link_reissued", [entry.pk], player=entry.member.player_id)
    return Admission(entry, secret)


def set_status(actor: Actor, event: Event, entry: Entry, status: Entry.Status, action: str) -> None:
    entry.status = status
    entry.save()
    if not entry.is_active:
        _leave_the_preview(event, entry)
    save_change(actor, event, action, entry=entry.pk)
    move_up(event)
    # Last, because it may hand in a table's last deck, which changes the event again.
    hand_over_seats(event.scope, [player.pk for player in entry.players], to_bot=not entry.is_active)


def _leave_the_preview(event: Event, entry: Entry) -> None:
    """Nobody has seen that match, so it is not owed. The opponent waits for staff to pair them."""
    played = latest_round(event)
    if played and not played.published_at and not event.stage.is_playoff:
        remove_matches(event, list(matches_in(event, played).filter(sides__entry=entry)))


def _refuse_namesake(event: Event, name: str, advice: str, other_than: Player | None = None) -> None:
    key = name_key(name)
    for player_id, taken in event.members.values_list("player", "player__name"):
        if name_key(taken) == key and (other_than is None or player_id != other_than.pk):
            raise Invalid(
                "name",
                _("%(name)s already has a player called %(taken)s. %(advice)s")
                % {"name": event.name, "taken": taken, "advice": advice},
            )
