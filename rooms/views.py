from http import HTTPStatus
from uuid import UUID

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from common.web.pages import go_to, is_partial, values_of
from rooms import queries
from rooms.registry import MACHINES, owner_of
from rooms.services import plans
from rooms.services.locked_room import AWAY_AFTER_TIMEOUTS
from rooms.services.rooms import make_move
from stores.access import Actor
from stores.queries import moved_away
from stores.visitors import actor_of


class MoveForm(forms.Form):
    count = forms.IntegerField(min_value=0, max_value=10**9)
    move = forms.JSONField()


class WantedForm(forms.Form):
    cards = forms.Field(required=False, widget=forms.MultipleHiddenInput)
    count = forms.IntegerField(min_value=0, max_value=10**9, required=False)
    asks_first = forms.NullBooleanField(required=False)

    def clean_cards(self) -> list[int]:
        return [forms.IntegerField().clean(card) for card in self.cleaned_data["cards"] or ()]


class SetAsideForm(forms.Form):
    card = forms.IntegerField()
    copies = forms.IntegerField(min_value=0)


def room(request: HttpRequest, room_id: UUID, number: int | None = None) -> HttpResponse:
    actor = actor_of(request)
    return _page(request, actor, queries.get_room_view(actor, room_id, number))


@require_POST
def move(request: HttpRequest, room_id: UUID, number: int) -> HttpResponse:
    actor = actor_of(request)
    room_view = make_move(actor, room_id, number, **values_of(MoveForm(request.POST)))
    if not is_partial(request):
        return redirect("seat", room_id, number)
    response = _page(request, actor, room_view)
    response["Room-Revision"] = room_view.revision  # so that the page can pass over the message about this move
    return response


@require_POST
def wanted(request: HttpRequest, room_id: UUID, number: int) -> HttpResponse:
    plans.set_wanted(actor_of(request), room_id, number, **values_of(WantedForm(request.POST)))
    return HttpResponse(status=HTTPStatus.NO_CONTENT) if is_partial(request) else redirect("seat", room_id, number)


@require_POST
def set_aside(request: HttpRequest, room_id: UUID, number: int) -> HttpResponse:
    plans.set_aside(actor_of(request), room_id, number, **values_of(SetAsideForm(request.POST)))
    return HttpResponse(status=HTTPStatus.NO_CONTENT) if is_partial(request) else redirect("seat", room_id, number)


def _page(request: HttpRequest, actor: Actor, room_view: queries.RoomView) -> HttpResponse:
    shown, config = room_view.seats[0].room, MACHINES[room_view.kind]
    if room_view.is_over:
        return go_to(request, config.exit_url(shown, room_view.seat, actor))
    owner, held = owner_of(shown), actor.players_in(shown.owner_key)
    context = {
        "room_view": room_view,
        "owner": owner.link(actor),
        "socket_path": room_view.socket_path,
        "is_own_seat": room_view.seat and room_view.seat.player_id in held,
        "may_mark": shown.move_seconds and not config.keeps_wanted,
        "may_move": actor.is_staff(shown.store_id),
        "other_seats": [seat for seat in room_view.seats if seat.player_id in held and seat != room_view.seat],
        "lent_away": moved_away(actor, shown.owner_key),
        "runs_it": owner.runner(actor) is not None,
        "is_away": room_view.seat and room_view.seat.timeouts_in_a_row >= AWAY_AFTER_TIMEOUTS,
    }
    return render(request, config.template, context)
