from django import forms
from django.utils.translation import gettext_lazy as _

from common.web.forms import moment_field


class CopyForm(forms.Form):
    """The name and start of an event's copy. Use it with the store's time zone active."""

    name = forms.CharField(label=_("Event name"), max_length=80)
    starts_at = moment_field(_("Starts"), required=True)


class CalendarForm(forms.Form):
    game = forms.CharField(label=_("Game"), required=False, max_length=200)
    month = forms.RegexField(
        r"^2[0-9]{3}-(0[1-9]|1[0-2])$",
        label=_("Month"),
        required=False,
        error_messages={"invalid": _("write it as a year and a month, such as 2031-01.")},
    )
