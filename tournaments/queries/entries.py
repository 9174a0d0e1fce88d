from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass, replace

from django.db.models import Prefetch, QuerySet
from django.utils.translation import gettext as _

from cards.queries.sets import cards_named
from rules.cards import Card
from stores.access import STRANGER, Actor
from stores.errors import Forbidden, NotFound
from tournaments.models import Entry, Event, Member, PodSeat, RegisteredDeck, Stage


def with_names(path: str = "") -> Prefetch:  # type: ignore[type-arg]
    """Loads what `Entry.name` reads, for the entries at the end of `path`."""
    return Prefetch(f"{path}members", Member.objects.select_related("player"))


def entries_of(event: Event) -> QuerySet[Entry]:
    return event.entries.prefetch_related(with_names())


def entries_shown_to(actor: Actor, event: Event) -> QuerySet[Entry]:
    """Someone who left or was removed before the start is not listed in public."""
    entries = entries_of(event)
    return entries if actor.is_staff(event.store_id) else entries.filter(took_part=True) | active_entries(event)


def active_entries(event: Event) -> QuerySet[Entry]:
    return entries_of(event).filter(status=Entry.Status.ACTIVE)


def contestants(event: Event) -> QuerySet[Entry]:
    """The active entries that are in the current stage."""
    return active_entries(event).filter(seeds__stage=event.stage)


def entries_to_seat(event: Event) -> QuerySet[Entry]:
    entries = active_entries(event).filter(is_checked_in=True) if event.check_in_required else active_entries(event)
    if event.deck_required and event.stage.takes_lists:
        return entries.exclude(members__in=members_without_a_list(event, event.stage))
    return entries


def members_without_a_list(event: Event, stage: Stage) -> QuerySet[Member]:
    return event.members.exclude(pk__in=[deck.member_id for deck in stage.decks.all() if deck.may_play])


def get_entry(event: Event, entry_id: int, player: int | None = None, actor: Actor = STRANGER) -> Entry:
    """Its `member` is that `player`, or else the actor's own."""
    entry = entries_of(event).filter(pk=entry_id).first()
    if entry is None or (player and player not in [each.pk for each in entry.players]):
        raise NotFound(_("That player is not in this event."))
    return about(entry, player or own_player(actor, entry))


def about(entry: Entry, player_id: int | None) -> Entry:
    entry = copy(entry)
    entry.member = next((each for each in entry.members.all() if each.player_id == player_id), entry.member)
    return entry


def each_member(entries: Iterable[Entry]) -> list[Entry]:
    """A team once for each of its players."""
    return [about(entry, player.pk) for entry in entries for player in entry.players]


def own_entries(actor: Actor, event: Event) -> list[Entry]:
    """The one whose link was opened last comes first."""
    entries = each_member(entries_of(event).filter(members__player__in=actor.player_ids).distinct())
    held = {entry.member.player_id: entry for entry in entries}
    return [held[player_id] for player_id in dict.fromkeys(actor.player_ids) if player_id in held]


def own_entry(actor: Actor, event: Event) -> Entry | None:
    return next(iter(own_entries(actor, event)), None)


def require_own_entry(actor: Actor, event: Event) -> Entry:
    entry = own_entry(actor, event)
    if entry is None:
        raise Forbidden(_("This is for players in the event. If you are one, open your private link."))
    return entry


def own_player(actor: Actor, entry: Entry) -> int | None:
    members = [player.pk for player in entry.players]
    return next((player_id for player_id in actor.player_ids if player_id in members), None)


def acting_for(actor: Actor, event: Event, entry: Entry) -> Actor:
    """The entry's own player or the store's staff, as the audit log should name them."""
    if player_id := own_player(actor, entry):
        return Actor(player_ids=(player_id,))
    if not actor.is_staff(event.store_id):
        raise Forbidden(_("Only that player and the store's staff can do that. Players: open your private link first."))
    return actor


def acting_for_member(actor: Actor, event: Event, entry: Entry) -> Actor:
    """A player's deck is their own, even in a team."""
    others = [player.pk for player in entry.players if player.pk != entry.member.player_id]
    return acting_for(replace(actor, player_ids=tuple(set(actor.player_ids) - set(others))), event, entry)


def pod_seat_of(event: Event, entry: Entry) -> PodSeat | None:
    return entry.pod_seats.filter(pod__stage=event.stage, player=entry.member.player_id).select_related("pod").first()


@dataclass(frozen=True)
class DeckSheet:
    main: list[Card]
    sideboard: list[Card]
    faults: list[dict[str, str]]

    @property
    def is_legal(self) -> bool:
        return not self.faults


def deck_of(actor: Actor, event: Event, entry: Entry) -> DeckSheet | None:
    deck = RegisteredDeck.objects.filter(member=entry.member).order_by("-stage__number", "-pk").first()
    if not (event.lists_are_open and deck and deck.stage.takes_lists):
        acting_for_member(actor, event, entry)
    if deck is None:
        return None
    return DeckSheet(cards_named(deck.cards_id, deck.main), cards_named(deck.cards_id, deck.sideboard), deck.faults)
