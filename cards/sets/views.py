"""Pages for a store's card sets."""

from functools import partial

from django.contrib import messages
from django.core.cache import cache
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRefresh

from cards.catalogues.services.catalogues import download_catalogue
from cards.models import Picture
from cards.pictures.encoding import thumbnail
from cards.pictures.queries import progress_of
from cards.reading import cube_cobra
from cards.sets.forms import CardSetForm, ConfirmSetForm, LinkForm, PicturesForm, corrections_in
from cards.sets.queries.contents import matches_of, source_of
from cards.sets.queries.links import get_link, link_of, links_at
from cards.sets.queries.reports import report_of, set_options_of
from cards.sets.queries.sets import card_sets_of, cards_in, get_card_set
from cards.sets.services import links, sets
from cards.sets.services.pictures import add_pictures
from common.errors import NotFound
from common.nouns import count
from common.web.pages import attachment, errors_into, go_to, is_partial, submitted, values_of
from rules.games import game_choices
from stores.models import Store
from stores.queries import get_store
from stores.visitors import actor_of

_CARDS_A_PAGE = 120


def card_sets(request: HttpRequest, slug: str) -> HttpResponse:
    actor = actor_of(request)
    store = get_store(actor, slug)
    is_link = "link" in request.POST
    form = CardSetForm() if is_link else CardSetForm(submitted(request), request.FILES or None)
    link_form = LinkForm(request.POST if is_link else None)
    if link_form.is_valid():
        with errors_into(link_form):
            return redirect("cube-link", slug, links.import_cube(actor, slug, **link_form.cleaned_data).pk)
    if form.is_valid():
        with errors_into(form):
            preview = sets.preview_card_set(
                actor, slug, form.lists(), form.cleaned_data["name"], form.cleaned_data["game_id"]
            )
            return _preview_page(request, store, preview, form)
    coming = links_at(actor, slug).filter(card_set=None)
    context = {"store": store, "sets": card_sets_of(store), "coming": coming, "form": form, "link_form": link_form}
    return render(request, "cards/card_sets.html", context)


def _preview_page(
    request: HttpRequest, store: Store, preview: sets.Preview, upload: CardSetForm | None = None
) -> HttpResponse:
    old = preview.replaces
    choices = {"may_replace": bool(old), "game_id": preview.game_id, "is_public": old.is_public if old else True}
    confirm = ConfirmSetForm(initial={"digest": preview.digest, "name": preview.name, **choices})
    context = {"store": store, "preview": preview, "form": confirm, "upload": upload}
    return render(request, "cards/preview.html", context)


@require_POST
def preview_again(request: HttpRequest, slug: str) -> HttpResponse:
    actor = actor_of(request)
    store, given = get_store(actor, slug), values_of(ConfirmSetForm(request.POST))
    preview = sets.preview_again(actor, slug, given["digest"], given["name"], given["game_id"])
    return _preview_page(request, store, preview)


@require_POST
def save_card_set(request: HttpRequest, slug: str) -> HttpResponse:
    actor = actor_of(request)
    get_store(actor, slug)
    given = values_of(ConfirmSetForm(request.POST))
    saved = sets.save_card_set(actor, slug, **given, corrections=corrections_in(request.POST))
    if "download" in request.POST and saved.is_incomplete and not saved.edition:
        download_catalogue(actor, slug, saved.game_id)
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
    context |= {"pictures": progress_of(shown), "source": source_of(actor, slug, shown)}
    if link := link_of(shown):
        context |= {"link": link, "cube_address": f"{cube_cobra.SITE}/cube/list/{link.cube_id}"}
    if engine := shown.game_type.engine:
        chosen = set_options_of(shown.cards_id, shown.game_id)
        context["report"] = report_of(shown.cards_id, shown.game_id)
        context["options"] = [(option, chosen[option.name]) for option in engine.set_options]
    with timezone.override(store.zone):
        return render(request, "cards/card_set.html", context)


def fill_card_set(request: HttpRequest, slug: str, set_id: int) -> HttpResponse:
    """Fills a set in. A GET is from its page, which waits for the catalogue."""
    actor = actor_of(request)
    shown = get_card_set(store := get_store(actor, slug), set_id)
    if request.method == "POST":
        kept = matches_of(shown).unmatched if "keep_all" in request.POST else ()
        chosen = dict.fromkeys(kept, "") | dict.fromkeys(request.POST.getlist("undo")) | corrections_in(request.POST)
        sets.fill_card_set(actor, slug, set_id, chosen)
        if "download" in request.POST:
            download_catalogue(actor, slug, shown.game_id)
    elif is_partial(request):
        if request.GET.get("cards") != shown.cards_id or not (source := source_of(actor, slug, shown)):
            return HttpResponseClientRefresh()
        return render(request, "cards/set_source.html", {"store": store, "card_set": shown, "source": source})
    return redirect("card-set", slug, set_id)


def cube_link(request: HttpRequest, slug: str, link_id: int) -> HttpResponse:
    """Shows an import's progress, and leads to the set once there is one."""
    actor = actor_of(request)
    link = get_link(actor, slug, link_id)
    if not link.card_set_id or (link.is_busy and is_partial(request)):
        return render(request, "cards/cube_link.html", {"store": get_store(actor, slug), "link": link})
    return go_to(request, reverse("card-set", args=[slug, link.card_set_id]))


@require_POST
def refresh_cube(request: HttpRequest, slug: str, set_id: int) -> HttpResponse:
    links.refresh_cube(actor_of(request), slug, set_id, request.POST.get("link", ""))
    return go_to(request, reverse("card-set", args=[slug, set_id]))


@require_POST
def delete_cube_link(request: HttpRequest, slug: str, link_id: int) -> HttpResponse:
    actor = actor_of(request)
    set_id = get_link(actor, slug, link_id).card_set_id
    links.delete_link(actor, slug, link_id)
    return redirect("card-set", slug, set_id) if set_id else redirect("card-sets", slug)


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
