"""Who is in an event."""

from dataclasses import dataclass, replace

from django.db import transaction
from django.db.models import Max

from rooms.services.rooms import set_bot_plays
from rules.wording import fold
from stores.access import Actor
from stores.errors import Invalid, Refused
from stores.models import MAX_PERSON_NAME, Player
from stores.queries import players_by_link
from stores.services.players import issue_link
from stores.validation import clean_name
from tournaments.models import Entry, Event, Match, Member, Side
from tournaments.queries.entries import acting_for, get_entry, known_players, own_entries, pod_seat_of
from tournaments.queries.rounds import rounds_of
from tournaments.services.changes import lock_as_staff, lock_event, require_not_over, save_change

MOST_ENTRIES = 2048


@dataclass(frozen=True)
class Admission:
    entry: Entry
    secret: str | None
    """Of the player's new private link. None if they came with one that stays good."""


@transaction.atomic
def join(actor: Actor, code: str, name: str, secret: str = "") -> Admission:
    """A regular who types their usual name stays the same player.

    A form brings the `secret` that its player will get. If the answer to a first tap is lost, the second still
    finds that player, and does not take them for a namesake.
    """
    event = lock_event(code)
    name = clean_name(name, MAX_PERSON_NAME)
    already_used = players_by_link([secret]).get(secret)
    if already_used:
        actor = replace(actor, player_ids=(already_used, *actor.player_ids))
    for entry in own_entries(actor, event):
        if fold(entry.name) == fold(name):
            return Admission(entry, secret if entry.players[0].pk == already_used else None)
    if event.status != Event.Status.SIGNUP:
        raise Refused("Sign-up for this event has closed. If you are already in it, ask the staff for your link.")
    _refuse_namesake(event, name, "If that is you, ask the staff for your link. If not, add an initial.")
    player = next((known for known in known_players(actor, event.store_id) if fold(known.name) == fold(name)), None)
    new_secret = None
    if player is None:
        player = Player.objects.create(store=event.store, name=name)
        new_secret = issue_link(player, "" if already_used else secret)
    entry = _enter(event, player)
    save_change(Actor(player_ids=(player.pk,)), event, "entry.joined", entry=entry.pk)
    return Admission(entry, new_secret)


@transaction.atomic
def add_player(actor: Actor, code: str, name: str, is_bot: bool = False) -> Admission:
    """At the counter, so the player is checked in."""
    event = lock_as_staff(actor, code)
    name = clean_name(name, MAX_PERSON_NAME)
    require_not_over(event)
    if event.status != Event.Status.SIGNUP:
        raise Refused("The cards are dealt, so a new player would have no deck.")
    _refuse_namesake(event, name, "Add an initial to tell them apart.")
    player = Player.objects.create(store=event.store, name=name, is_bot=is_bot)
    entry = _enter(event, player, is_checked_in=True)
    save_change(actor, event, "entry.added", entry=entry.pk)
    return Admission(entry, None if is_bot else issue_link(player))


def _enter(event: Event, player: Player, is_checked_in: bool = False) -> Entry:
    number = (event.entries.aggregate(last=Max("number"))["last"] or 0) + 1
    if number > MOST_ENTRIES:
        raise Refused(f"This event is full, at {MOST_ENTRIES} players.")
    lot = event.dice.fork(f"lot:{number}").below(2**62)
    entry = event.entries.create(number=number, lot=lot, is_checked_in=is_checked_in)
    Member.objects.create(entry=entry, event=event, player=player)
    return entry


@transaction.atomic
def rename(actor: Actor, code: str, entry_id: int, name: str) -> Entry:
    event = lock_as_staff(actor, code)
    entry = get_entry(event, entry_id)
    player, name = entry.players[0], clean_name(name, MAX_PERSON_NAME)
    if name != player.name:
        for entered in Event.objects.filter(members__player=player):
            _refuse_namesake(entered, name, "Add an initial to tell them apart.", other_than=player)
        player.name = name
        player.save()
        save_change(actor, event, "entry.renamed", entry=entry.pk)
    return entry


@transaction.atomic
def check_in(actor: Actor, code: str, entry_id: int, is_here: bool = True) -> Entry:
    event = lock_as_staff(actor, code)
    entry = get_entry(event, entry_id)
    if entry.is_checked_in != is_here:
        if event.status != Event.Status.SIGNUP:
            raise Refused("Check-in closed when the event started.")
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
    if entry.is_active:
        _set_status(event, entry, Entry.Status.DROPPED)
        save_change(actor, event, "entry.dropped", entry=entry.pk)
    return entry


@transaction.atomic
def reinstate(actor: Actor, code: str, entry_id: int) -> Entry:
    """Each round that was paired meanwhile counts as a loss."""
    event = lock_as_staff(actor, code)
    entry = get_entry(event, entry_id)
    if not entry.is_active:
        if event.status != Event.Status.SIGNUP and not entry.took_part:
            raise Refused(f"{entry.name} was not in the draft, and so has no deck.")
        _set_status(event, entry, Entry.Status.ACTIVE)
        for missed in rounds_of(event).exclude(sides__entry=entry):
            match = Match.objects.create(round=missed, kind=Match.Kind.MISSED, status=Match.Status.FINAL)
            Side.objects.create(match=match, round=missed, entry=entry)
        save_change(actor, event, "entry.reinstated", entry=entry.pk)
    return entry


@transaction.atomic
def reissue_link(actor: Actor, code: str, entry_id: int) -> Admission:
    """The old link stops working, on every device that had it."""
    event = lock_as_staff(actor, code)
    entry = get_entry(event, entry_id)
    secret = issue_link(entry.players[0])
    save_change(actor, event, "entry.link_reissued", [entry.pk], entry=entry.pk)
    return Admission(entry, secret)


def _set_status(event: Event, entry: Entry, status: Entry.Status) -> None:
    require_not_over(event)
    entry.status = status
    entry.save()
    seat = pod_seat_of(event, entry)
    if seat and seat.pod.draft and not seat.pod.is_done:
        set_bot_plays(seat.pod.draft.room_id, [player.pk for player in entry.players], not entry.is_active)


def _refuse_namesake(event: Event, name: str, advice: str, other_than: Player | None = None) -> None:
    folded = fold(name)
    for player_id, taken in event.members.values_list("player", "player__name"):
        if fold(taken) == folded and (other_than is None or player_id != other_than.pk):
            raise Invalid("name", f"{event.name} already has a player called {taken}. {advice}")
