"""Form fields for a draft's clocks. Each shows two controls, and gives the one value that the API takes too."""

from collections.abc import Mapping
from contextlib import suppress
from decimal import Decimal
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

_UNITS = {
    1: gettext_lazy("seconds"),
    60: gettext_lazy("minutes"),
    3600: gettext_lazy("hours"),
    86_400: gettext_lazy("days"),
}
HALF_HOURS = [f"{hour:02}:{minute:02}" for hour in range(24) for minute in (0, 30)]


class LengthInput(forms.NumberInput):
    """A number and its unit. Its value counts in `unit` seconds, and so does a number that comes alone."""

    template_name = "drafting/widgets/length.html"

    def __init__(self, unit: int, placeholder: object) -> None:
        super().__init__({"placeholder": placeholder, "step": "any", "min": 0, "inputmode": "decimal"})
        self.unit = unit

    def value_from_datadict(self, data: Mapping[str, Any], files: Any, name: str) -> Any:
        typed, unit = data.get(name), data.get(f"{name}_unit")
        with suppress(ArithmeticError, TypeError, ValueError):  # the field says what is wrong with it
            if int(unit or "") in _UNITS and abs(Decimal(typed or "")) < 10**9:
                return str(round(Decimal(typed or "") * int(unit or "") / self.unit))
        return typed

    def get_context(self, name: str, value: Any, attrs: Any) -> dict[str, Any]:
        units, shown = {size: word for size, word in _UNITS.items() if size >= self.unit}, self.unit
        if str(value).isdecimal() and len(str(value)) < 15 and int(value) > 90:
            shown = max(size for size in units if int(value) * self.unit % size == 0)
            value = int(value) * self.unit // shown
        return super().get_context(name, value, attrs) | {"units": units.items(), "unit": shown}


class LengthField(forms.IntegerField):
    def __init__(self, unit: int, empty: object, min_value: int, max_value: int, **options: Any) -> None:
        super().__init__(widget=LengthInput(unit, empty), required=False, **options)
        self._limits, self._most_days = range(min_value, max_value + 1), max_value * unit // 86_400

    def validate(self, value: int | None) -> None:
        if value is not None and value not in self._limits:
            raise forms.ValidationError(
                _("Give a time of up to %(days)s days, or leave this empty.") % {"days": self._most_days}
            )


class DailySpanInput(forms.Widget):
    """Two times of day, whose value is "22:00-08:00"."""

    template_name = "drafting/widgets/daily_span.html"

    def value_from_datadict(self, data: Mapping[str, Any], files: Any, name: str) -> Any:
        since, until = data.get(name), data.get(f"{name}_until")
        return f"{since}-{until}" if since and until else since

    def get_context(self, name: str, value: Any, attrs: Any) -> dict[str, Any]:
        since, _dash, until = (value or "-08:00").partition("-")
        times = sorted({*HALF_HOURS, since, until} - {""})  # the API takes any minute
        return super().get_context(name, value, attrs) | {"since": since, "until": until, "times": times}
