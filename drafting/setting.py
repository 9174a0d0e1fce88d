"""Declares a setting of a draft, a stage or an event, once, on its column.

The forms, the API, the event file, copies and the history all derive their part from the declaration.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from enum import Enum, IntEnum, auto
from typing import Any, TypeVar

from django.db import models
from django_stubs_ext import StrOrPromise

from common.errors import Invalid
from common.validation import check_fields

Column = TypeVar("Column", bound="models.Field[Any, Any]")

ANY_CONSTRUCTED = "*constructed"
"""Stands in `when` for the ids of a store's constructed formats."""
STAYS_BEHIND = object()
REQUIRED = ...  # as pydantic writes it


class Section(IntEnum):
    """The parts of the form, from the top. Within one, settings come in the order of their declarations."""

    BASICS, CARDS, STRUCTURE, LISTS, PLAY, LENGTH, CLOCKS, SEATS = range(8)
    MATCHES, TABLES, TIMING, AUTOMATIC, PAIRING = range(8, 13)  # under "More options"


class Until(Enum):
    START = auto()
    END = auto()
    ALWAYS = auto()


class Scope(Enum):
    OWN = auto()  # each stage has its own, or it is the event's
    INHERITED = auto()  # the same, but a new stage begins with the value of the one before
    WITH_DECKS = auto()  # a stage that keeps the decks of the one before keeps this too
    SHARED = auto()  # it is the same in every stage
    ENTRANCE = auto()  # only a later stage has it


class Entry(Enum):
    """How a setting is typed on a form, where its column does not say."""

    SECONDS = auto()  # a length of time in any unit, stored in this one
    MINUTES = auto()
    DAILY_SPAN = auto()
    TIME_ZONE = auto()


@dataclass
class Setting:
    section: Section
    label: StrOrPromise
    help: StrOrPromise = ""
    _: KW_ONLY
    empty: StrOrPromise = ""
    """What an empty field means."""
    choices: Sequence[tuple[Any, Any]] = ()
    """What the form offers, where the column has no choices."""
    entry: Entry | None = None
    clean: Callable[[Any], Any] = lambda value: value
    """Returns the value as it is stored, or raises ValueError with a message for the user."""
    when: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """It applies while each of these other fields has one of its values."""
    until: Until = Until.END
    """How long it may change."""
    scope: Scope = Scope.OWN
    file_default: Any = STAYS_BEHIND
    """What an event file without it means, or REQUIRED. Saved files rely on it, so it never follows the default."""
    key: str = ""
    """Its name on forms and in the API, if not the column's."""
    column: "models.Field[Any, Any]" = field(init=False)

    def stored_in(self, column: Column) -> Column:
        """Takes the type, the default and the limits from the column. The rest needs no migration to change."""
        self.column = column
        vars(column)["setting"] = self
        return column


@dataclass(kw_only=True)
class FixedSetting(Setting):
    """Declares a setting that cannot change once the event has started."""

    until: Until = Until.START


def settings_in(model: type[models.Model], *scopes: Scope) -> dict[str, Setting]:
    """Returns the model's settings by key, or only those of the scopes."""
    declared: list[Setting] = [column.setting for column in model._meta.fields if hasattr(column, "setting")]
    return {each.key or each.column.name: each for each in declared if each.scope in (scopes or Scope)}


def copy_settings(source: models.Model, target: models.Model, *scopes: Scope) -> None:
    for each in settings_in(type(source), *scopes).values():
        setattr(target, each.column.name, getattr(source, each.column.name))


def apply_settings(row: models.Model, values: Mapping[str, Any]) -> None:
    for name, each in settings_in(type(row)).items():
        if name in values:
            setattr(row, each.column.name, values[name])


def check_settings(row: models.Model) -> None:
    for name, each in settings_in(type(row)).items():
        try:
            setattr(row, each.column.name, each.clean(getattr(row, each.column.name)))
        except ValueError as problem:
            raise Invalid(name, str(problem)) from None
    keys = {each.column.name: name for name, each in settings_in(type(row)).items()}
    try:
        check_fields(row, *keys)
    except Invalid as problem:
        raise Invalid(keys[problem.field], str(problem)) from None
