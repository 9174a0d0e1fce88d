"""Runs a draft that has no event. Its host runs the table as staff would, but cannot see the others' cards."""

import secrets
from collections.abc import Mapping, Sequence
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from cards.models import CardSet
from cards.sets.queries.files import name_from_file
from cards.sets.queries.sets import cards_in, usable_card_set
from cards.sets.services.own_lists import read_own_list
from cards.sets.services.sets import freeze
from common.errors import Forbidden, Invalid, NotFound, Refused
from common.files.uploads import File
from drafting.models import LOBBY_DEFAULTS, Lobby
from drafting.queries.needs import check_packs, format_with, seats_fault, table_fault
from drafting.services.drafts import close_drafts, start_drafts
from drafting.setting import apply_settings, check_settings
from drafting.shuffles import Deal
from rooms.live import notify
from rooms.lobbies.queries import get_lobby
from rooms.lobbies.services import Arrival, LobbyAsOwner, admit, lock_as_host, open_lobby, require_host
from rooms.models import Room, Seat
from rooms.queries import room_topic
from rooms.registry import Link
from rules.cards import Card
from rules.dice import Dice
from rules.games import game_of
from rules.seating import seat_order
from stores.access import Actor
from stores.services import audit
from stores.services.links import move_seat_to_new_link, return_moved_seats


def create_lobby(actor: Actor, name: str, settings: Mapping[str, Any], secret: str = "") -> Arrival[Lobby]:
    """Opens a draft's lobby. `settings` has `format`, and may have `seats`, `sizes`, `free_cards`, `boxes`,
    `collation`, `slots`, `pick_seconds`, `build_minutes`, `quiet_hours`, `quiet_zone`, and either a `card_set` or an
    uploaded `file`. No clock runs unless given."""
    cards, card_set = _chosen_cards(actor, settings)
    draft_format = format_with(settings["format"], cards, settings.get("sizes", {}), settings.get("free_cards"))
    lobby = Lobby(
        seed=secrets.token_hex(32),
        format_data=draft_format.to_data(),
        card_set=card_set if card_set.pk else None,
        teaches_bots=actor.is_staff(card_set.store_id),
        card_set_name=card_set.name,
        set_slots=card_set.slots,
        game_id=game_of(cards).id,
        seats=draft_format.usual_seats if settings.get("seats") is None else settings["seats"],
    )
    apply_settings(lobby, {**LOBBY_DEFAULTS, **settings})
    if "boxes" not in settings and (settings.get("file") or card_set.usual_boxes):
        lobby.boxes = 1  # a cube must not be doubled unasked
    check_settings(lobby)
    check_packs(lobby, cards)
    if fault := seats_fault(draft_format, lobby.seats):
        raise Invalid("seats", fault)
    if fault := table_fault(Deal(lobby.draft_format, cards, [lobby.seats], lobby.boxes)):
        raise Invalid("boxes", fault)
    with transaction.atomic():
        lobby.cards = freeze(cards)
        arrival = open_lobby(actor, lobby, name, secret)
        lobby.members.create(player=lobby.host)
        _save_change(lobby.host_id, lobby, "lobby.created")
    return arrival


def _chosen_cards(actor: Actor, settings: Mapping[str, Any]) -> tuple[Sequence[Card], CardSet]:
    if file := settings.get("file"):
        cards = read_own_list(actor, File.uploaded(file, settings.get("encoding", "")), settings.get("game_id", ""))
        return cards, CardSet(name=name_from_file(file.name))
    card_set = usable_card_set(actor, settings.get("card_set"))
    return cards_in(card_set.cards_id), card_set


@transaction.atomic
def join_lobby(actor: Actor, code: str, name: str, secret: str = "") -> Arrival[Lobby]:
    arrival, is_new = admit(actor, Lobby, code, name, secret)
    if is_new:
        arrival.lobby.members.create(player=arrival.player)
        _save_change(arrival.player.pk, arrival.lobby, "lobby.joined")
    return arrival


@transaction.atomic
def leave_lobby(actor: Actor, code: str, player_id: int) -> Lobby:
    """Gives up a seat before the start. The host can also send someone away."""
    lobby = get_lobby(Lobby, code, lock=True)
    is_own = player_id in actor.players_in(lobby.owner_key)
    if not is_own:
        require_host(actor, lobby)
    lobby.require_waiting()
    if player_id == lobby.host_id:
        raise Refused(_("The host cannot leave. Call the draft off instead."))
    if not lobby.members.filter(player=player_id).delete()[0]:
        raise NotFound(_("That player has no seat here."))
    _save_change(player_id if is_own else lobby.host_id, lobby, "lobby.left", player=player_id)
    return lobby


@transaction.atomic
def start_lobby(actor: Actor, code: str) -> Lobby:
    """Starts the lobby's draft, with bots in the empty seats."""
    lobby = lock_as_host(actor, Lobby, code)
    lobby.require_waiting()
    seated = seat_order(lobby.players(), lobby.seats, Dice(lobby.seed).fork("seats"))
    [lobby.draft] = start_drafts(
        lobby,
        [seated],
        game_id=lobby.game_id,
        seed=lobby.seed,
        label="start",
        owner_key=lobby.owner_key,
        is_casual=True,
        card_set=lobby.card_set,
        teaches_bots=lobby.teaches_bots,
    )
    _save_change(lobby.host_id, lobby, "lobby.started")
    return lobby


@transaction.atomic
def close_lobby(actor: Actor, code: str) -> Lobby:
    """Makes the decks final and publishes the seed."""
    lobby = lock_as_host(actor, Lobby, code)
    if lobby.closed_at is None:
        lobby.closed_at = timezone.now()
        close_drafts(lobby.owner_key)
        return_moved_seats(lobby.owner_key)
        _save_change(lobby.host_id, lobby, "lobby.closed")
    return lobby


class CasualDraftAsOwner(LobbyAsOwner):
    model = Lobby

    def link(self, actor: Actor) -> Link:
        lobby = self._lobby()
        return Link(_("the table"), lobby.get_absolute_url(), lobby.code)

    def runner(self, actor: Actor) -> Actor | None:
        lobby = self._lobby()
        return Actor(player_ids=(lobby.host_id,)) if lobby.is_hosted_by(actor) else None

    def is_over(self) -> bool:
        return self._lobby().closed_at is not None

    def require_look(self, actor: Actor, room: Room, seats: Sequence[Seat]) -> None:
        if sum(seat.player_id is not None for seat in seats) > 1 and not self.is_over():
            raise Forbidden(_("You drafted at this table, so the others' cards open to you once play is finished."))

    def new_link(self, actor: Actor, seat: Seat) -> str:
        assert seat.player
        lobby = self._lobby()
        _save_change(actor.player_ids[0], lobby, "seat.moved", player=seat.player_id)
        notify([room_topic(seat.room_id, seat.number)], seat.room.revision)
        return move_seat_to_new_link(seat.player, lobby.owner_key, None)

    def _lobby(self) -> Lobby:
        return Lobby.objects.get(pk=self.id)


def _save_change(player_id: int, lobby: Lobby, action: str, **details: Any) -> None:
    audit.record(Actor(player_ids=(player_id,)), None, lobby.owner_key, action, **details)
    lobby.revision += 1
    lobby.save()
    notify([lobby.topic], lobby.revision)
