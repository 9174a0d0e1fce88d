"""Recognises a browser: an account by its session, guests by the private links kept in a cookie."""

from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from stores.access import Actor
from stores.queries import identify, players_by_link

_COOKIE = "players"
_SEPARATOR = "."
# One phone may play at several stores, or sign up a parent and a child.
_MOST_LINKS = 12


def actor_of(request: HttpRequest) -> Actor:
    return identify(request.user.pk, _held_links(request))


def link_held_for(request: HttpRequest, player_id: int) -> str | None:
    return next((link for link, player in players_by_link(_held_links(request)).items() if player == player_id), None)


def remember(request: HttpRequest, response: HttpResponse, player_id: int, new_secret: str | None) -> HttpResponse:
    """After joining something, with a new link or with one that the browser had."""
    keep_link(request, response, new_secret or link_held_for(request, player_id) or "")
    return response


def keep_link(request: HttpRequest, response: HttpResponse, secret: str) -> None:
    """Makes this link's player the one that the browser is taken for first."""
    _set_links(response, list(players_by_link([secret, *_held_links(request)]))[:_MOST_LINKS])


def forget_account(request: HttpRequest, response: HttpResponse, user_id: int) -> None:
    """After signing out, the next person at this device must not find the account's players on it."""
    own = identify(user_id).player_ids
    _set_links(response, [link for link, player in players_by_link(_held_links(request)).items() if player not in own])


def _set_links(response: HttpResponse, links: list[str]) -> None:
    response.set_cookie(
        _COOKIE,
        _SEPARATOR.join(links),
        max_age=timedelta(days=365),
        httponly=True,
        samesite="Lax",
        secure=settings.SESSION_COOKIE_SECURE,
    )


def _held_links(request: HttpRequest) -> list[str]:
    return [link for link in request.COOKIES.get(_COOKIE, "").split(_SEPARATOR)[:_MOST_LINKS] if link]
