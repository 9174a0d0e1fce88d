"""Derives serializer fields from declared settings. They check types, and the services check the values."""

import json
from collections.abc import Mapping
from typing import Any

from django.db import models
from rest_framework import serializers

from common.validation import limits_of
from common.web.api.views import Serializer
from drafting.setting import Entry, Setting

_WRITTEN_AS: Mapping[Entry | None, str] = {
    Entry.SECONDS: "In seconds.",
    Entry.MINUTES: "In minutes.",
    Entry.DAILY_SPAN: "Such as `22:00-08:00`.",
    Entry.TIME_ZONE: "Such as `Europe/London`.",
}


class DeclaredSerializer(Serializer):
    declared: Mapping[str, Setting]
    defaults: Mapping[str, str] = {"boxes": "null for the starter set and an unlimited set, and one copy of any other"}
    """Describes each default that a service works out, in place of the column's."""

    def get_fields(self) -> dict[str, Any]:
        derived = {name: _field(each, self.defaults.get(name, "")) for name, each in self.declared.items()}
        return super().get_fields() | derived


def _field(setting: Setting, default: str) -> Any:
    column = setting.column
    is_required = not (column.has_default() or column.blank)
    default = "" if is_required else default or json.dumps(column.get_default())
    options: dict[str, Any] = {"required": is_required, "allow_null": column.null, "help_text": _help(setting, default)}
    if isinstance(column, models.BooleanField):
        return serializers.BooleanField(**options)
    if isinstance(column, models.IntegerField):
        return serializers.IntegerField(**options)
    if isinstance(column, models.DateTimeField):
        options["help_text"] += " Without an offset, it is in the store's time zone."
        return serializers.DateTimeField(**options)
    if column.choices:
        return serializers.ChoiceField(list(column.flatchoices), **options)
    return serializers.CharField(allow_blank=column.blank or bool(setting.choices), **options)


def _help(setting: Setting, default: str) -> str:
    column, limits = setting.column, limits_of(setting.column)
    # A text column's own choices are in the schema.
    choices = setting.choices or (column.flatchoices if isinstance(column, models.IntegerField) else ())
    listed = ", ".join(f"`{json.dumps(None if value == '' else value)}` ({label})" for value, label in choices)
    sentences = (
        f"{setting.label}.",
        str(setting.help),
        _WRITTEN_AS.get(setting.entry),
        limits and "From {min_value} to {max_value}.".format(**limits),
        listed and f"One of {listed}.",
        setting.empty and f"{'Null' if column.null else 'Empty'}: {str(setting.empty).lower()}.",
        default and f"Default: {default}.",
    )
    return " ".join(str(each) for each in sentences if each)
