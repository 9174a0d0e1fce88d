"""Serves fetched pictures, and shows staff how many there are."""

import io
from functools import cache

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe
from PIL import Image

from cards.pictures import folder
from cards.pictures.queries import get_progress
from cards.pictures.services.asking import fetch_all, stop_fetching, want_picture
from common.web.pages import is_partial
from stores.visitors import actor_of


@require_safe
def cached_picture(request: HttpRequest, game_id: str, key: str, is_small: bool = False) -> HttpResponse:
    """Answers at once. In place of a missing picture it sends a blank one, as browsers report an error status."""
    if content := folder.read_small(key) if is_small else folder.read(key):
        return HttpResponse(content, "image/webp", headers={"Cache-Control": "max-age=31536000, immutable"})
    return HttpResponse(_blank(2 if want_picture(actor_of(request), game_id, key) else 1), "image/png")


@cache
def _blank(width: int) -> bytes:
    """Draws nothing. A width of 2 tells `pictures.js` to ask again."""
    Image.new("RGBA", (width, 1)).save(output := io.BytesIO(), "PNG")
    return output.getvalue()


def progress(request: HttpRequest, slug: str, game_id: str = "", set_id: int = 0) -> HttpResponse:
    actor = actor_of(request)
    if request.method != "POST":
        shown = get_progress(actor, slug, game_id, set_id)
    elif game_id and "stop" in request.POST:
        shown = stop_fetching(actor, slug, game_id)
    else:
        shown = fetch_all(actor, slug, game_id, set_id)
    if not is_partial(request):
        return redirect("catalogues", slug) if game_id else redirect("card-set", slug, set_id)
    return render(request, "cards/pictures.html", {"pictures": shown, "address": request.path, "game_id": game_id})
