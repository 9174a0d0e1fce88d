"""Lists the settings and other fields that an event file carries as they are, each under the name of its column."""

from collections.abc import Iterable, Mapping
from typing import Any

from drafting.setting import STAYS_BEHIND, Scope, Setting, settings_in
from tournaments.events.queries.settings import EVENT_SETTINGS, LATER_STAGE_SETTINGS
from tournaments.models import Stage


def _carried(settings: Mapping[str, Setting]) -> dict[str, Setting]:
    return {each.column.name: each for each in settings.values() if each.file_default is not STAYS_BEHIND}


# The first two are at the top of the file.
OF_THE_EVENT = _carried(EVENT_SETTINGS)
OF_ALL_STAGES = _carried(settings_in(Stage, Scope.SHARED))
OF_EACH_STAGE = _carried(LATER_STAGE_SETTINGS)

# These are no settings, so `layout` declares them itself.
STAGE_FIELDS = ("was_cut", "places_by_lot", "keeps_decks", "rounds_planned", "set_slots")
ENTRY_FIELDS = ("number", "status", "took_part", "awarded_byes", "dropped_in", "fixed_table", "division")
QUESTION_FIELDS = ("text", "kind", "options", "is_required")
PENALTY_FIELDS = ("kind", "reason", "given_at")
ROUND_FIELDS = ("number", "name", "published_at")
MATCH_FIELDS = ("table", "slot", "reason", "ruling")
DECK_FIELDS = ("main", "sideboard", "placed", "accepted_because", "is_refused", "name", "default_name")


def values_of(source: object, names: Iterable[str]) -> dict[str, Any]:
    """Reads the fields from a row, or from a part of the file."""
    return {name: getattr(source, name) for name in names}
