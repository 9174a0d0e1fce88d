from dataclasses import dataclass

from django.db.models import Prefetch, QuerySet

from cards.queries.sets import cards_named
from rules.cards import Card
from stores.access import Actor
from stores.errors import Forbidden, NotFound
from tournaments.models import Entry, Event, Member, PodSeat, RegisteredDeck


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
    if event.deck_required and event.stage.is_constructed:
        playable = [deck.member.entry_id for deck in event.stage.decks.select_related("member") if deck.may_play]
        return entries.filter(pk__in=playable)
    return entries


def get_entry(event: Event, entry_id: int) -> Entry:
    entry = entries_of(event).filter(pk=entry_id).first()
    if entry is None:
        raise NotFound("That player is not in this event.")
    return entry


def own_entries(actor: Actor, event: Event) -> list[Entry]:
    """The one whose link was opened last comes first."""
    held = entries_of(event).filter(members__player__in=actor.player_ids)
    return sorted(held, key=lambda entry: actor.player_ids.index(own_player(actor, entry) or 0))


def own_entry(actor: Actor, event: Event) -> Entry | None:
    return next(iter(own_entries(actor, event)), None)


def require_own_entry(actor: Actor, event: Event) -> Entry:
    entry = own_entry(actor, event)
    if entry is None:
        raise Forbidden("This is for players in the event. If you are one, open your private link.")
    return entry


def own_player(actor: Actor, entry: Entry) -> int | None:
    return next((player.pk for player in entry.players if player.pk in actor.player_ids), None)


def acting_for(actor: Actor, event: Event, entry: Entry) -> Actor:
    """The entry's own player or the store's staff, as the audit log should name them."""
    if player_id := own_player(actor, entry):
        return Actor(player_ids=(player_id,))
    if not actor.is_staff(event.store_id):
        raise Forbidden("Only that player and the store's staff can do that. Players: open your private link first.")
    return actor


def pod_seat_of(event: Event, entry: Entry) -> PodSeat | None:
    return entry.pod_seats.filter(pod__stage=event.stage).select_related("pod").first()


@dataclass(frozen=True)
class DeckSheet:
    main: list[Card]
    sideboard: list[Card]
    faults: list[dict[str, str]]

    @property
    def is_legal(self) -> bool:
        return not self.faults


def deck_of(actor: Actor, event: Event, entry: Entry) -> DeckSheet | None:
    deck = RegisteredDeck.objects.filter(member__entry=entry).order_by("-stage__number", "-pk").first()
    if not (event.lists_are_open and deck and deck.stage.takes_lists):
        acting_for(actor, event, entry)
    if deck is None:
        return None
    return DeckSheet(cards_named(deck.cards_id, deck.main), cards_named(deck.cards_id, deck.sideboard), deck.faults)
