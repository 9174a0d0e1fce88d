"""Pages for a store's card sets."""

from functools import partial

from django.contrib import messages
from django.core.cache import cache
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from cards.models import Picture
from cards.pictures.encoding import thumbnail
from cards.pictures.queries import progress_of
from cards.sets.forms import CardSetForm, ConfirmSetForm, PicturesForm
from cards.sets.queries.reports import report_of, set_options_of
from cards.sets.queries.sets import card_sets_of, cards_in, get_card_set
from cards.sets.services import sets
from cards.sets.services.pictures import add_pictures
from common.errors import NotFound
from common.nouns import count
from common.web.pages import attachment, errors_into, go_to, submitted, values_of
from rules.games import game_choices
from stores.queries import get_store
from stores.visitors import actor_of

_CARDS_A_PAGE = 120


def card_sets(request: HttpRequest, slug: str) -> HttpResponse:
    actor = actor_of(request)
    store = get_store(actor, slug)
    form = CardSetForm(submitted(request), request.FILES or None)
    if form.is_valid():
        with errors_into(form):
            preview = sets.preview_card_set(
                actor, slug, form.lists(), form.cleaned_data["name"], form.cleaned_data["game_id"]
            )
            old = preview.replaces
            choices = {
                "may_replace": bool(old),
                "game_id": preview.game_id,
                "is_public": old.is_public if old else True,
            }
            confirm = ConfirmSetForm(initial={"digest": preview.digest, "name": preview.name, **choices})
            context = {"store": store, "preview": preview, "form": confirm, "upload": form}
            return render(request, "cards/preview.html", context)
    return render(request, "cards/card_sets.html", {"store": store, "sets": card_sets_of(store), "form": form})


@require_POST
def save_card_set(request: HttpRequest, slug: str) -> HttpResponse:
    actor = actor_of(request)
    get_store(actor, slug)
    saved = sets.save_card_set(actor, slug, **values_of(ConfirmSetForm(request.POST)))
    messages.success(request, _("“%(name)s” is ready to play.") % {"name": saved.name})
    return redirect("card-set", slug, saved.pk)


def card_set(request: HttpRequest, slug: str, set_id: int) -> HttpResponse:
    actor = actor_of(request)
    store = get_store(actor, slug)
    shown, form = get_card_set(store, set_id), PicturesForm(submitted(request), request.FILES or None)
    if form.is_valid():
        with errors_into(form):
            add_pictures(actor, slug, set_id, form.cleaned_data["pictures"])
            messages.success(
                request, _("Added %(pictures)s.") % {"pictures": count(len(form.cleaned_data["pictures"]), "picture")}
            )
            return go_to(request, reverse("card-set", args=[slug, set_id]))
    page = Paginator(cards_in(shown.cards_id), _CARDS_A_PAGE).get_page(request.GET.get("page"))
    context = {"store": store, "card_set": shown, "page": page, "form": form, "games": game_choices()}
    context["pictures"] = progress_of(shown)
    if engine := shown.game_type.engine:
        chosen = set_options_of(shown.cards_id, shown.game_id)
        context["report"] = report_of(shown.cards_id, shown.game_id)
        context["options"] = [(option, chosen[option.name]) for option in engine.set_options]
    return render(request, "cards/card_set.html", context)


@require_POST
def set_option(request: HttpRequest, slug: str, set_id: int, name: str) -> HttpResponse:
    sets.set_option(actor_of(request), slug, set_id, **{name: request.POST.get(name, "")})
    return go_to(request, reverse("card-set", args=[slug, set_id]))


@require_POST
def set_public(request: HttpRequest, slug: str, set_id: int) -> HttpResponse:
    sets.update_card_set(actor_of(request), slug, set_id, "is_public" in request.POST, request.POST.get("game_id", ""))
    return go_to(request, reverse("card-set", args=[slug, set_id]))


@require_POST
def delete_card_set(request: HttpRequest, slug: str, set_id: int) -> HttpResponse:
    sets.delete_card_set(actor_of(request), slug, set_id)
    messages.success(request, _("The card set is deleted."))
    return go_to(request, reverse("card-sets", args=[slug]))


def starter_file(request: HttpRequest) -> HttpResponse:
    return attachment(sets.starter_file(), "starter-set.csv", "text/csv")


def picture(request: HttpRequest, digest: str, is_small: bool = False) -> HttpResponse:
    content = Picture.objects.filter(pk=digest).values_list("content", flat=True).first()
    if content is None:
        raise NotFound(_("There is no such picture."))
    if is_small:
        content = cache.get_or_set(f"thumbnail:{digest}", partial(thumbnail, bytes(content)), 24 * 3600)
    return HttpResponse(content, "image/webp", headers={"Cache-Control": "max-age=31536000, immutable"})
