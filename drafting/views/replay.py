"""Steps through a seat's picks, beside those that a bot would have made."""

from collections import Counter
from dataclasses import dataclass
from uuid import UUID

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from drafting.queries.drafts import get_draft
from drafting.queries.records import PickRecord, own_picks
from rooms.registry import owner_of
from rules.cards import Card
from rules.wording import listing
from stores.visitors import actor_of


@dataclass(frozen=True)
class Fate:
    card: Card
    is_taken: bool
    is_discarded: bool
    is_bots: bool


def replay(request: HttpRequest, room_id: UUID, number: int) -> HttpResponse:
    actor = actor_of(request)
    picks = own_picks(actor, room_id, number)
    page = Paginator(picks, 1).get_page(request.GET.get("page"))
    compared = {step: pick.bot for step, pick in enumerate(picks, 1) if pick.bot and pick.by == "player"}
    differences = [step for step, opinion in compared.items() if not opinion.agrees]
    fates = _fates(page[0]) if picks else []
    bots_choice = [fate.card.name for fate in fates if fate.is_bots]
    context = {
        "deck_url": reverse("builder", args=[room_id, number]),
        "page": page,
        "fates": fates,
        "bots_choice": listing(bots_choice) if bots_choice else "",
        "compared": len(compared),
        "agreed": len(compared) - len(differences),
        "next_difference": next((step for step in differences if step > page.number), None),
        "so_far": [card for pick in picks[: page.number] for card in pick.taken],
        "owner": owner_of(get_draft(room_id).room).link(actor),
    }
    return render(request, "drafting/replay.html", context)


def _fates(pick: PickRecord) -> list[Fate]:
    """Lists the cards of a step, the chosen ones first. A card from Winston's deck is taken unseen."""
    taken, discarded, bots = Counter(pick.taken), Counter(pick.discarded), Counter(pick.bot.cards if pick.bot else ())
    fates = [
        Fate(card, copy < taken[card], 0 <= copy - taken[card] < discarded[card], copy < bots[card])
        for card, copies in (Counter(pick.seen) | taken | bots).items()
        for copy in range(copies)
    ]
    return sorted(fates, key=lambda fate: (not fate.is_taken, not fate.is_bots, not fate.is_discarded))
