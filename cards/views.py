from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from cards import queries, services
from cards.forms import CardSetForm
from stores.pages import attachment, errors_into, go_to, submitted
from stores.queries import get_store
from stores.visitors import actor_of

_CARDS_A_PAGE = 120


def card_sets(request: HttpRequest, slug: str) -> HttpResponse:
    actor = actor_of(request)
    store = get_store(actor, slug)
    form = CardSetForm(submitted(request), request.FILES or None)
    if form.is_valid():
        with errors_into(form):
            file = form.cleaned_data["file"]
            added = services.import_card_set(actor, slug, file.read(), file.name, form.cleaned_data["name"])
            messages.success(request, f"“{added.name}” is ready to draft.")
            return redirect("card-set", slug, added.pk)
    return render(request, "cards/card_sets.html", {"store": store, "sets": queries.card_sets_of(store), "form": form})


def card_set(request: HttpRequest, slug: str, set_id: int) -> HttpResponse:
    store = get_store(actor_of(request), slug)
    shown = queries.get_card_set(store, set_id)
    page = Paginator(queries.cards_in(shown.cards_id), _CARDS_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "cards/card_set.html", {"store": store, "card_set": shown, "page": page})


@require_POST
def delete_card_set(request: HttpRequest, slug: str, set_id: int) -> HttpResponse:
    services.delete_card_set(actor_of(request), slug, set_id)
    messages.success(request, "The card set is deleted.")
    return go_to(request, reverse("card-sets", args=[slug]))


def starter_file(request: HttpRequest) -> HttpResponse:
    return attachment(services.starter_file(), "starter-set.csv", "text/csv")
