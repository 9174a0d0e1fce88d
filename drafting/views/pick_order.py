"""The order in which a store's bots take the cards of a set."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from cards.sets.queries.sets import get_card_set
from drafting.queries import tastes
from stores.queries import get_store
from stores.visitors import actor_of

_CARDS_A_PAGE = 120


def pick_order(request: HttpRequest, slug: str, set_id: int) -> HttpResponse:
    store = get_store(actor_of(request), slug)
    card_set = get_card_set(store, set_id)
    order = tastes.pick_order(store, card_set)
    page = Paginator(order.cards, _CARDS_A_PAGE).get_page(request.GET.get("page"))
    context = {"store": store, "card_set": card_set, "order": order, "page": page}
    return render(request, "drafting/pick_order.html", context)
