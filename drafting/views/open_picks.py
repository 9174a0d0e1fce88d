"""The part of a face-up draft's page that shows one seat's picks."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from common.errors import found
from drafting.formats.face_up import picks_zone
from rooms.queries import get_room_view
from stores.visitors import actor_of


def open_picks(request: HttpRequest, room_id: UUID, number: int) -> HttpResponse:
    zones = get_room_view(actor_of(request), room_id).zones
    picks = found(zones.get(picks_zone(number)), _("These picks are not face up."))
    return render(request, "drafting/rooms/open_picks.html", {"cards": [card for _id, card in picks]})
