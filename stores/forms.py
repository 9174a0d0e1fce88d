from typing import Any

from django import forms
from django.contrib.auth.forms import AuthenticationForm, PasswordChangeForm
from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from common.files.images import IMAGE_INPUT
from common.files.uploads import File
from common.web.forms import EditForm
from rules.games import game_choices
from stores.accents import DEFAULT_ACCENT
from stores.models import LONGEST_ABOUT, MAX_PERSON_NAME, Store
from stores.secrets import Kind, new_secret
from stores.services.passwords import save_password
from stores.services.stores import Keep
from stores.throttling import limit_wrong_passwords
from stores.time_zones import time_zone_choices


def _time_zone_field() -> forms.ChoiceField:
    return forms.ChoiceField(
        choices=time_zone_choices,
        initial="UTC",
        help_text=gettext("Event times are shown in this zone."),
    )


def _games_field() -> forms.MultipleChoiceField:
    return forms.MultipleChoiceField(
        label=_("Your games"),
        choices=game_choices,
        required=False,
        help_text=_("A new event offers these first. You can still run any other."),
        widget=forms.CheckboxSelectMultiple({"class": "store-games"}),
    )


class SignInForm(AuthenticationForm):
    error_messages = {**AuthenticationForm.error_messages, "invalid_login": _("That email and password do not match.")}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].widget.input_type = "email"

    def clean(self) -> dict[str, Any]:
        assert self.request
        with limit_wrong_passwords(self.request, self.cleaned_data.get("username", "")):
            return super().clean()


class ChangePasswordForm(PasswordChangeForm):
    def __init__(self, request: HttpRequest, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.request = request

    def clean_old_password(self) -> str:
        with limit_wrong_passwords(self.request, self.user.get_username()):
            return super().clean_old_password()

    def save(self, commit: bool = True) -> Any:
        user: Any = super().save(commit=False)
        save_password(user)
        return user


class DeviceForm(forms.Form):
    """A form that carries the device's future secret, so that a second tap still works if the first answer is lost."""

    secret = forms.RegexField(
        rf"^{Kind.PLAYER_LINK}[0-9a-f]{{48}}\Z",
        required=False,
        initial=lambda: new_secret(Kind.PLAYER_LINK),
        widget=forms.HiddenInput,
    )


class JoinForm(DeviceForm):
    name = forms.CharField(
        label=_("Your name"),
        max_length=MAX_PERSON_NAME,
        help_text=_("Other players will see it. You need no account."),
        error_messages={"required": _("Type a name.")},
        widget=forms.TextInput({"autocomplete": "name", "autocapitalize": "words", "enterkeyhint": "go"}),
    )


class AccountForm(forms.Form):
    name = forms.CharField(
        label=_("Your name"), max_length=MAX_PERSON_NAME, widget=forms.TextInput({"autocomplete": "name"})
    )
    email = forms.EmailField(help_text=_("You sign in with it."), widget=forms.EmailInput({"autocomplete": "username"}))
    password = forms.CharField(
        strip=False,
        help_text=_("At least 8 characters."),
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
    )


class SignUpForm(AccountForm):
    """The form for a new account, whose name says which of the device's guests the account is for."""

    def __init__(self, *args: Any, names: list[str], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if names:
            self.fields["name"] = forms.ChoiceField(label=_("Your name"), choices=[(name, name) for name in names])


class EmailForm(forms.Form):
    email = forms.EmailField(label=_("Email"), widget=forms.EmailInput({"autocomplete": "username"}))


class NewStoreForm(AccountForm):
    store_name = forms.CharField(max_length=80)
    time_zone = _time_zone_field()

    field_order = ["store_name", "time_zone"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["time_zone"].widget.attrs["data-guess-zone"] = not self.is_bound


class StoreForm(EditForm):
    name = forms.CharField(label=_("Store name"), max_length=80)
    time_zone = _time_zone_field()
    games = _games_field()
    keep = forms.ChoiceField(choices=Keep.choices, required=False, widget=forms.HiddenInput)


class GamesForm(forms.Form):
    games = _games_field()


class BrandingForm(EditForm):
    logo = forms.FileField(
        label=_("Logo"),
        required=False,
        help_text=_("A PNG, JPEG, WebP, AVIF or GIF of up to 10 MB. It may be transparent."),
        widget=forms.FileInput(IMAGE_INPUT),
    )
    remove_logo = forms.BooleanField(label=_("Remove the logo"), required=False)
    accent = forms.CharField(
        label=_("Accent colour"),
        required=False,
        help_text=_("For buttons and links. It is made darker or lighter where it would be hard to read."),
        widget=forms.TextInput({"type": "color"}),
    )
    reset_accent = forms.BooleanField(label=_("Go back to Drafthall's colour"), required=False)
    address = forms.CharField(label=_("Street address"), required=False, max_length=200)
    about = forms.CharField(
        label=_("A few words"),
        required=False,
        help_text=_("Such as what you play and when you are open."),
        widget=forms.Textarea({"rows": 4, "maxlength": LONGEST_ABOUT}),
    )

    def __init__(self, data: Any, files: Any, store: Store) -> None:
        initial = {"accent": store.accent or DEFAULT_ACCENT, "address": store.address, "about": store.about}
        super().__init__(data, files, initial=initial)
        for name in initial:
            self.fields[name].show_hidden_initial = True
        for name, applies in (("remove_logo", store.logo_id), ("reset_accent", store.accent)):
            if not applies:
                del self.fields[name]

    def changes(self) -> dict[str, Any]:
        given = self.touched(self.cleaned_data)
        if given.pop("reset_accent", False):
            given["accent"] = ""
        return given | ({"logo": File.uploaded(given["logo"])} if given.get("logo") else {})


class RemovalForm(forms.Form):
    replace_tv_address = forms.BooleanField(
        label=_("Replace the TV's address"),
        required=False,
        initial=True,
        help_text=_("It shows the codes of unlisted events. You then open the new address on the TV."),
    )
    end_links = forms.BooleanField(
        label=_("End the players' links that they made"),
        required=False,
        initial=True,
        help_text=_("They may have kept one. A player who has no other device then asks you at the desk."),
    )


class TokenForm(forms.Form):
    name = forms.CharField(label=_("What is the token for?"), max_length=80)
