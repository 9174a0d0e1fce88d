"""Pages for a card set's packs, and for making a set from a catalogue."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from cards.boosters import queries, services
from cards.catalogues.queries import get_catalogue_game
from cards.sets.queries.files import LONGEST_NAME
from cards.sets.queries.sets import get_card_set
from common.errors import Invalid
from common.nouns import count
from common.web.forms import ConditionalFields
from common.web.pages import errors_into, submitted
from stores.queries import get_store
from stores.visitors import actor_of


class BoosterSetForm(ConditionalFields):
    code = forms.ChoiceField(label=gettext_lazy("Set"))
    name = forms.CharField(
        required=False, max_length=LONGEST_NAME, help_text=gettext_lazy("Empty: the set's name and code.")
    )


class PacksForm(forms.Form):
    slots = forms.CharField(
        required=False,
        widget=forms.Textarea({"rows": 6, "spellcheck": "false"}),
        help_text=gettext_lazy("One on each line. With none, a pack may hold any of the cards."),
    )
    is_unlimited = forms.BooleanField(
        required=False, label=gettext_lazy("Open as many copies as a draft takes, as with boosters")
    )


def new_booster_set(request: HttpRequest, slug: str, game_id: str) -> HttpResponse:
    actor, form = actor_of(request), BoosterSetForm(submitted(request))
    sets = queries.catalogue_sets(actor, slug, game_id)
    form.set_choices("code", [(each.code, _label(each)) for each in sets])
    if form.is_valid():
        with errors_into(form):
            made = services.make_booster_set(actor, slug, game_id, **form.cleaned_data)
            messages.success(request, _("“%(name)s” is ready to play.") % {"name": made.name})
            return redirect("set-packs", slug, made.pk)
    context = {"store": get_store(actor, slug), "game": get_catalogue_game(game_id), "sets": sets, "form": form}
    return render(request, "cards/new_booster_set.html", context)


def _label(each: queries.CatalogueSet) -> str:
    size = count(each.cards, "card")
    return f"{each.name} ({each.code}, {size})" if each.name else f"{each.code} ({size})"


def packs(request: HttpRequest, slug: str, set_id: int) -> HttpResponse:
    actor = actor_of(request)
    store = get_store(actor, slug)
    shown = get_card_set(store, set_id)
    form = PacksForm(submitted(request), initial={"slots": shown.slots, "is_unlimited": shown.is_unlimited})
    if form.is_valid():
        with errors_into(form):
            slots = queries.games_slots(shown) if "usual" in request.POST else form.cleaned_data["slots"]
            services.set_packs(actor, slug, set_id, slots, form.cleaned_data["is_unlimited"])
            messages.success(request, _("The packs are saved."))
            return redirect("set-packs", slug, set_id)
    context: dict[str, Any] = {"store": store, "card_set": shown, "form": form, "usual": queries.games_slots(shown)}
    try:
        context["sample"] = queries.open_sample(actor, slug, set_id)
    except Invalid as problem:  # the cards were replaced since
        context["fault"] = str(problem)
    return render(request, "cards/packs.html", context)
