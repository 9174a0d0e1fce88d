"""The buttons that run an event. Each calls one service."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_POST

from stores.links import player_link_path, public_url
from stores.pages import done, values_of
from stores.visitors import actor_of
from tournaments.services import entries


def button(
    service: Callable[..., object], form: type[forms.Form] = forms.Form, page: str = "run-event", **fixed: Any
) -> Callable[..., HttpResponse]:
    """A view that calls the service with the actor, the address's arguments and the form's values."""

    @require_POST
    def view(request: HttpRequest, code: str, **arguments: Any) -> HttpResponse:
        service(actor_of(request), code, **arguments, **values_of(form(request.POST)), **fixed)
        return done(request, reverse(page, args=[code]))

    return view


@require_POST
def reissue_link(request: HttpRequest, code: str, entry_id: int) -> HttpResponse:
    admission = entries.reissue_link(actor_of(request), code, entry_id)
    url = public_url(request, player_link_path(admission.secret or ""))
    return render(
        request, "tournaments/run/new_link.html", {"event": admission.entry.event, "entry": admission.entry, "url": url}
    )
