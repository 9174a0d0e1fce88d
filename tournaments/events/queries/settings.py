"""Lists the settings that the models declare, and reads their values."""

from collections.abc import Iterable
from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from drafting.setting import Scope, Until, settings_in
from rules.wording import listing
from tournaments.models import Event, Stage

EVENT_SETTINGS, STAGE_SETTINGS = settings_in(Event), settings_in(Stage)
_DECLARED = EVENT_SETTINGS | STAGE_SETTINGS
NEW_EVENT_SETTINGS = {name: each for name, each in _DECLARED.items() if each.scope != Scope.ENTRANCE}
LATER_STAGE_SETTINGS = {name: each for name, each in STAGE_SETTINGS.items() if each.scope != Scope.SHARED}

# These have no column of their own: a stage stores a copy of what they name.
COPIED_LABELS = {
    "format": _("Format"),
    "sizes": _("Sizes"),
    "free_cards": _("Free cards"),
    "card_set": _("Card set"),
    "scoring": _("Scoring"),
}
FORMAT_SETTINGS = ("format", "sizes", "free_cards")
SAME_DECKS = "same"
"""In place of a format, for a stage that plays on with the decks of the one before."""
FIXED_AT_START = {"card_set", *FORMAT_SETTINGS, *(name for name in _DECLARED if _DECLARED[name].until == Until.START)}
NEVER_FIXED = {name for name, each in _DECLARED.items() if each.until == Until.ALWAYS}


def settings_of(event: Event) -> dict[str, Any]:
    """Returns the event's settings, with those of its current stage."""
    own = {name: getattr(event, each.column.name) for name, each in EVENT_SETTINGS.items()}
    return own | stage_settings(event.stage) | {"scoring": event.stage.scoring.id}


def stage_settings(stage: Stage) -> dict[str, Any]:
    is_limited = not (stage.is_constructed or stage.keeps_decks)
    return {
        **{name: getattr(stage, each.column.name) for name, each in STAGE_SETTINGS.items()},
        "format": SAME_DECKS if stage.keeps_decks else stage.format.id,
        "sizes": {size.name: size.value for size in stage.chosen_format.sizes} if is_limited else {},
        "free_cards": list(stage.draft_format.free_cards) if is_limited else [],
        "card_set": stage.card_set_id,
    }


def labels_of(names: Iterable[str], event: Event) -> str:
    """Names the settings as the form does. The history may hold the name of one that is gone."""
    copied = {**COPIED_LABELS, "free_cards": gettext(event.game_type.words.free_cards)}
    labels = (_DECLARED[name].label if name in _DECLARED else copied.get(name, name) for name in names)
    return listing(gettext("“%(label)s”") % {"label": label} for label in labels)
