"""Checks that every service applies to what people type, whichever page, route or command it came through."""

import re
import unicodedata
from typing import Any

from django.core.exceptions import ValidationError
from django.db.models import Model
from django.utils.translation import gettext as _

from common.errors import Invalid
from rules.wording import tidy


def clean_name(text: str, longest: int, field: str = "name") -> str:
    name = tidy(text)
    if all(unicodedata.category(char)[0] in "MZC" for char in name):
        raise Invalid(field, _("Type a name."))
    if len(name) > longest:
        raise Invalid(
            field,
            _("That name has %(number)s characters. Shorten it to %(longest)s or fewer.")
            % {"number": len(name), "longest": longest},
        )
    return name


def clean_text(text: str, longest: int) -> str:
    """Tidies each line, and keeps the lines and paragraphs. Raises `ValueError`."""
    cleaned = re.sub(r"\n{3,}", "\n\n", "\n".join(map(tidy, text.splitlines()))).strip()
    if len(cleaned) > longest:
        raise ValueError(
            _("That text has %(number)s characters. Shorten it to %(longest)s or fewer.")
            % {"number": len(cleaned), "longest": longest}
        )
    return cleaned


def limits_of(column: Any) -> dict[str, int]:
    """Returns the `min_value` and `max_value` that a column declares, without those of the database."""
    return {limit.code: limit.limit_value for limit in column.deconstruct()[3].get("validators", [])}


def check_fields(row: Model, *names: str) -> None:
    """Applies the limits that the model declares."""
    try:
        row.clean_fields(exclude={field.name for field in row._meta.fields} - set(names))
    except ValidationError as error:
        field, messages = next(iter(error.message_dict.items()))
        raise Invalid(field, messages[0]) from None
