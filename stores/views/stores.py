from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from common.errors import Undecided
from common.web.addresses import public_url
from common.web.pages import errors_into, go_to, submitted
from stores import queries
from stores.access import require_owner
from stores.forms import GamesForm, RemovalForm, StoreForm
from stores.links import invitation_path
from stores.services import invitations, stores
from stores.visitors import actor_of


def store_settings(request: HttpRequest, slug: str) -> HttpResponse:
    actor = actor_of(request)
    store = queries.get_store(actor, slug)
    if request.method == "POST":
        require_owner(actor, store.pk)
    form = StoreForm(
        submitted(request), initial={"name": store.name, "time_zone": store.time_zone, "games": store.games}
    )
    form.track_changes()
    context = {"store": store, "form": form, "staff": queries.staff_of(store), "is_owner": actor.is_owner(store.pk)}
    if form.is_valid():
        # An empty list sends no initial value, so a form that is shown again takes the ticked games for untouched.
        also = [] if store.games else ["games"]
        with errors_into(form):
            try:
                stores.update_store(actor, slug, **form.touched(form.cleaned_data, *also))
            except Undecided as question:
                for field in form.fields.values():
                    field.widget = field.hidden_widget()
                return render(request, "stores/time_zone.html", context | {"question": question})
            messages.success(request, _("Saved."))
            return redirect("store-settings", slug)
    return render(request, "stores/settings.html", context | {"invitations": queries.open_invitations(store)})


def choose_games(request: HttpRequest, slug: str) -> HttpResponse:
    """Asks a new store's owner for its games, and leads on to a first event."""
    actor = actor_of(request)
    store = queries.get_store_as_owner(actor, slug)
    form = GamesForm(submitted(request), initial={"games": store.games})
    if form.is_valid():
        stores.update_store(actor, slug, **form.cleaned_data)
        return redirect("new-event", slug)
    return render(request, "stores/games.html", {"store": store, "form": form})


@require_POST
def invite_staff(request: HttpRequest, slug: str) -> HttpResponse:
    actor, role = actor_of(request), request.POST.get("role", "")
    url = public_url(request, invitation_path(invitations.invite_staff(actor, slug, role)))
    context = {"store": queries.get_store(actor, slug), "url": url, "role": role, "days": invitations.VALID_FOR.days}
    return render(request, "stores/invited.html", context)


@require_POST
def revoke_invitation(request: HttpRequest, slug: str, invitation_id: int) -> HttpResponse:
    invitations.revoke_invitation(actor_of(request), slug, invitation_id)
    messages.success(request, _("The invitation no longer works."))
    return go_to(request, reverse("store-settings", args=[slug]))


def remove_staff(request: HttpRequest, slug: str, member_id: int) -> HttpResponse:
    actor, form = actor_of(request), RemovalForm(submitted(request))
    store = queries.get_store_as_owner(actor, slug)
    member = queries.get_staff_member(store, member_id)
    linked = sorted(set(queries.links_made_by(member).values_list("player__name", flat=True)))
    if form.is_valid():
        with errors_into(form):
            stores.remove_staff(actor, slug, member_id, **form.cleaned_data)
            messages.success(request, _("Removed from the staff."))
            if member.user_id == actor.user_id:
                return go_to(request, reverse("home"))
            if form.cleaned_data["replace_tv_address"]:
                messages.success(request, _("The TV has a new address. Open it on the TV."))
                return go_to(request, reverse("store-hall", args=[slug]))
            return go_to(request, reverse("store-settings", args=[slug]))
    if not linked:
        del form.fields["end_links"]
    invited = queries.open_invitations(store).filter(made_by=member.user_id).count()
    context = {"store": store, "member": member, "form": form, "linked": linked, "invited": invited}
    return render(request, "stores/remove_staff.html", context)
