from typing import Any

from django.contrib import messages
from django.contrib.auth import login, logout
from django.contrib.auth import views as auth_views
from django.contrib.messages.views import SuccessMessageMixin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse, reverse_lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST

from common.web.pages import errors_into, go_to, submitted
from stores import queries
from stores.forms import AccountForm, ChangePasswordForm, NewStoreForm, SignInForm, SignUpForm, TokenForm
from stores.services import tokens
from stores.services.accounts import create_account
from stores.services.invitations import accept_invitation
from stores.services.reset_mail import can_send_mail
from stores.throttling import limit_accounts, limit_wrong_passwords
from stores.visitors import actor_of, forget_account


@limit_accounts
class SignIn(auth_views.LoginView):
    template_name = "stores/sign_in.html"
    authentication_form = SignInForm

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(sends_mail=can_send_mail(), **kwargs)


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    response = redirect("home")
    if user_id := request.user.pk:
        forget_account(request, response, user_id)
    logout(request)
    return response


@limit_accounts
def sign_up(request: HttpRequest) -> HttpResponse:
    actor = actor_of(request)
    guests = queries.guests_of(actor)
    if actor.user_id or not guests:
        return redirect("me")
    form = SignUpForm(submitted(request), names=list(dict.fromkeys(guest.name for guest in guests if guest.name)))
    if form.is_valid():
        with errors_into(form), limit_wrong_passwords(request, form.cleaned_data["email"]):
            login(request, create_account(actor, **form.cleaned_data))
            messages.success(request, _("Your account is ready. Sign in with it on any device."))
            return redirect("me")
    return render(request, "stores/sign_up.html", {"form": form})


class ChangePassword(SuccessMessageMixin, auth_views.PasswordChangeView):  # type: ignore[type-arg]
    template_name = "stores/password.html"
    success_url = reverse_lazy("account")
    success_message = gettext_lazy("Your password is changed.")
    form_class = ChangePasswordForm

    def get_form_kwargs(self) -> dict[str, Any]:
        return super().get_form_kwargs() | {"request": self.request}


@limit_accounts
def invitation(request: HttpRequest, secret: str) -> HttpResponse:
    inviting_store = queries.get_invitation(secret).store
    form = (AccountForm if inviting_store else NewStoreForm)(submitted(request))
    if form.is_valid():
        with errors_into(form), limit_wrong_passwords(request, form.cleaned_data["email"]):
            member = accept_invitation(secret, **form.cleaned_data)
            login(request, member.user)
            return redirect("store" if inviting_store else "store-games", member.store.slug)
    return render(request, "stores/invitation.html", {"form": form, "inviting_store": inviting_store})


@limit_accounts
def account(request: HttpRequest) -> HttpResponse:
    actor = actor_of(request)
    own_tokens = queries.tokens_of(actor)
    form, secret = TokenForm(submitted(request)), None
    if form.is_valid():
        with errors_into(form):
            _token, secret = tokens.create_token(actor, form.cleaned_data["name"])
            form = TokenForm()
    context = {"form": form, "tokens": own_tokens, "secret": secret, "stores": queries.stores_of(actor)}
    return render(request, "stores/account.html", context)


@require_POST
def revoke_token(request: HttpRequest, token_id: int) -> HttpResponse:
    tokens.revoke_token(actor_of(request), token_id)
    messages.success(request, _("The token no longer works."))
    return go_to(request, reverse("account"))
