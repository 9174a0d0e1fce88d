from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from stores import queries
from stores.access import require_owner
from stores.forms import StoreForm
from stores.links import invitation_path, public_url
from stores.pages import errors_into, go_to, submitted
from stores.services import invitations, stores
from stores.visitors import actor_of


def store_settings(request: HttpRequest, slug: str) -> HttpResponse:
    actor = actor_of(request)
    store = queries.get_store(actor, slug)
    if request.method == "POST":
        require_owner(actor, store.pk)
    form = StoreForm(submitted(request), initial={"name": store.name, "time_zone": store.time_zone})
    if form.is_valid():
        with errors_into(form):
            stores.update_store(actor, slug, **form.cleaned_data)
            messages.success(request, _("Saved."))
            return redirect("store-settings", slug)
    context = {"store": store, "form": form, "staff": queries.staff_of(store), "is_owner": actor.is_owner(store.pk)}
    return render(request, "stores/settings.html", context)


@require_POST
def invite_staff(request: HttpRequest, slug: str) -> HttpResponse:
    actor, role = actor_of(request), request.POST.get("role", "")
    url = public_url(request, invitation_path(invitations.invite_staff(actor, slug, role)))
    context = {"store": queries.get_store(actor, slug), "url": url, "role": role, "days": invitations.VALID_FOR.days}
    return render(request, "stores/invited.html", context)


@require_POST
def remove_staff(request: HttpRequest, slug: str, member_id: int) -> HttpResponse:
    stores.remove_staff(actor_of(request), slug, member_id)
    messages.success(request, _("Removed from the staff."))
    still_staff = queries.stores_of(actor_of(request)).filter(slug=slug).exists()
    return go_to(request, reverse("store-settings", args=[slug]) if still_staff else reverse("home"))
