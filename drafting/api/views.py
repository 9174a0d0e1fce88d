from functools import partial
from http import HTTPStatus
from types import SimpleNamespace
from uuid import UUID

from django.core.files.base import ContentFile
from django.http import HttpResponse
from rest_framework.response import Response

from cards.decks.queries.verdicts import deck_download
from common.web.pages import attachment
from drafting.api import serializers
from drafting.formats.catalogue import DEFAULT_FORMAT, FORMATS
from drafting.models import Lobby
from drafting.queries import records
from drafting.queries.decks import build_of, deck_text, get_pool, sheet_of
from drafting.queries.drafts import get_draft, progress_of
from drafting.services import control, decks, lobbies
from drafting.services.lobbies import create_lobby
from rooms.lobbies.queries import get_lobby
from stores.api.routes import ApiRequest, Download, Routes
from stores.api.serializers import NameSerializer, PlayerSecretSerializer
from stores.throttling import limit_joins

routes = Routes()

of_lobby = Routes("lobbies/<slug:code>/", serializers.LobbySerializer)
of_lobby.creation(
    "join/",
    lobbies.join_lobby,
    "Anyone: take a seat.",
    NameSerializer,
    answers=serializers.ArrivalSerializer,
    limit=limit_joins,
)
of_lobby.action("members/<int:player_id>/leave/", lobbies.leave_lobby, "That player, or the host: free the seat.")
of_lobby.action("start/", lobbies.start_lobby, "The host: start, with bots in the empty seats.")
of_lobby.action("close/", lobbies.close_lobby, "The host: make the decks final and publish the seed.")

of_draft = Routes("drafts/<uuid:room_id>/", serializers.DraftSerializer)
of_draft.action("pause/", partial(control.set_paused, is_paused=True), "Staff or the host: pause.")
of_draft.action("resume/", partial(control.set_paused, is_paused=False), "Staff or the host: resume.")
of_draft.action(
    "add-time/", control.add_time, "Staff or the host: add to the running clocks.", serializers.SecondsSerializer
)

of_seat = Routes("drafts/<uuid:room_id>/seats/<int:number>/", serializers.BuildSerializer)
of_seat.action("deck/suggest/", decks.use_suggestion, "The seat's player, or staff: build the suggested deck.")
of_seat.action("deck/lands/", decks.add_lands, "The seat's player, or staff: give the deck the basic lands it needs.")
of_seat.action("deck/submit/", decks.submit_deck, "The seat's player, or staff: submit, or sideboard.")
of_seat.action(
    "bot/",
    control.set_bot_plays,
    "Staff or the host: hand to a bot, or back.",
    serializers.BotPlaysSerializer,
    answers=serializers.DraftSerializer,
)
of_seat.action(
    "deck/",
    decks.set_deck,
    "The seat's player, or staff: replace the deck in the builder. The rest of the pool is the sideboard.",
    serializers.MainDeckSerializer,
    method="put",
)


@routes.get("formats/", serializers.FormatSerializer, many=True)
def list_formats(request: ApiRequest) -> object:
    """Anyone: the formats, with the sizes that can be set."""
    return list(FORMATS.values())


@routes.post(
    "lobbies/",
    serializers.ArrivalSerializer,
    serializers.NewLobbySerializer,
    status=HTTPStatus.CREATED,
    limit=limit_joins,
)
def open_lobby(request: ApiRequest) -> object:
    """Anyone: open a draft with no event, as its host."""
    settings = {"format": DEFAULT_FORMAT} | request.values()
    if "card_list" in settings:
        settings["file"] = ContentFile(settings["card_list"].encode(), "Card list")
    return create_lobby(request.actor, settings["name"], settings)


@of_lobby.get("", serializers.LobbySerializer)
def show_lobby(request: ApiRequest, code: str) -> object:
    """Anyone: who has a seat, and the room once it has started."""
    return get_lobby(Lobby, code)


@of_lobby.get("shuffle/", serializers.ShuffleSerializer)
def show_lobby_shuffle(request: ApiRequest, code: str) -> Response:
    """Anyone: the record that `drafthall verifyshuffle` checks."""
    lobby = get_lobby(Lobby, code)
    return Response(records.shuffle_record(lobby.owner_key, lobby.seed, lobby.closed_at is not None))


@of_draft.get("", serializers.DraftSerializer)
def show_draft(request: ApiRequest, room_id: UUID) -> object:
    """Anyone: who holds which packs, and whose deck is in."""
    return progress_of(get_draft(room_id))


@of_draft.get("log/", serializers.PickSerializer, many=True)
def list_all_picks(request: ApiRequest, room_id: UUID) -> object:
    """Staff or the host, after the picks: every seat's."""
    return records.whole_log(request.actor, room_id)


@of_draft.get("pull-list/", serializers.PullSerializer, many=True)
def list_pulls(request: ApiRequest, room_id: UUID) -> object:
    """Staff or the host, after the picks: who gets which card."""
    return records.table_pulls(records.draft_to_review(request.actor, room_id))


@of_seat.get("picks/", serializers.PickSerializer, many=True)
def list_picks(request: ApiRequest, room_id: UUID, number: int) -> object:
    """The seat's player, or staff, after the picks: that seat's."""
    return records.own_picks(request.actor, room_id, number)


@of_seat.get("deck/", serializers.BuildSerializer)
def show_deck(request: ApiRequest, room_id: UUID, number: int) -> object:
    """The seat's player, or staff: the deck in the builder, and its verdict."""
    return build_of(get_pool(request.actor, room_id, number))


@of_seat.get("deck.txt", view=Download, responses={(200, "text/plain"): str})
def download_deck_text(request: ApiRequest, room_id: UUID, number: int) -> HttpResponse:
    """The seat's player, or staff: the deck as text."""
    return attachment(deck_text(get_pool(request.actor, room_id, number)).encode(), "deck.txt", "text/plain")


@of_seat.get("deck.<slug:layout>", view=Download, responses={(200, "*/*"): str})
def download_drafted_deck(request: ApiRequest, room_id: UUID, number: int, layout: str) -> HttpResponse:
    """The seat's player, or staff: the deck as csv, arena, dek, mtgo (its text) or cod."""
    sheet = sheet_of(get_pool(request.actor, room_id, number))
    return deck_download(sheet, sheet.title, layout)


@of_seat.post("link/", PlayerSecretSerializer)
def link_seat(request: ApiRequest, room_id: UUID, number: int) -> object:
    """Staff or the host: move the seat to another device. The old token loses it."""
    return SimpleNamespace(secret=control.move_seat(request.actor, room_id, number))


urlpatterns = [routes.urls, of_lobby.urls, of_draft.urls, of_seat.urls]
