"""Lets an owner change how the store looks, and serves its images and its accent."""

import re

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from common.errors import found
from common.web.pages import errors_into, submitted
from stores.accents import stylesheet
from stores.access import require_owner
from stores.forms import BrandingForm
from stores.models import StoreImage
from stores.queries import get_store
from stores.services.branding import update_branding
from stores.visitors import actor_of

_FOREVER = {"Cache-Control": "max-age=31536000, immutable"}
_FOR_A_DAY = {"Cache-Control": "max-age=86400"}  # a release may change the shades


def appearance(request: HttpRequest, slug: str) -> HttpResponse:
    actor = actor_of(request)
    store = get_store(actor, slug)
    if request.method == "POST":
        require_owner(actor, store.pk)
    form = BrandingForm(submitted(request), request.FILES or None, store)
    if form.is_valid():
        with errors_into(form):
            update_branding(actor, slug, **form.changes())
            messages.success(request, _("Saved."))
            return redirect("store-appearance", slug)
    context = {"store": store, "form": form, "is_owner": actor.is_owner(store.pk)}
    return render(request, "stores/appearance.html", context)


@require_safe
def image(request: HttpRequest, name: str) -> HttpResponse:
    row = found(StoreImage.objects.filter(pk=name).first(), _("There is no such picture."))
    return HttpResponse(bytes(row.content), "image/png" if name.endswith(".png") else "image/jpeg", headers=_FOREVER)


@require_safe
def accent(request: HttpRequest, digits: str) -> HttpResponse:
    """The address names the colour, so that this needs no query and a new colour shows at once."""
    found(re.fullmatch(r"[0-9a-f]{6}", digits), _("There is no such colour."))
    return HttpResponse(stylesheet(digits), "text/css", headers=_FOR_A_DAY)
