"""Checks that every service applies to what people type, whichever page, route or command it came through."""

from django.core.exceptions import ValidationError
from django.db.models import Model

from rules.wording import tidy
from stores.errors import Invalid


def clean_name(text: str, longest: int, field: str = "name") -> str:
    name = tidy(text)
    if not name:
        raise Invalid(field, "Type a name.")
    if len(name) > longest:
        raise Invalid(field, f"That name has {len(name)} characters. Shorten it to {longest} or fewer.")
    return name


def check_fields(row: Model, *names: str) -> None:
    """Applies the limits that the model declares."""
    try:
        row.clean_fields(exclude={field.name for field in row._meta.fields} - set(names))
    except ValidationError as error:
        field, messages = next(iter(error.message_dict.items()))
        raise Invalid(field, messages[0]) from None
