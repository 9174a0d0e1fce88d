"""Takes every declared setting through all that derives from it, with a value that is not its default."""

from datetime import datetime, timedelta

import pytest
from django.db import models, transaction
from django.utils import timezone

from common.errors import Refused
from common.validation import limits_of
from drafting.setting import ANY_CONSTRUCTED, REQUIRED, STAYS_BEHIND, Entry, Scope, Until
from hall.calendar.services.repeats import copy_event
from records.transfer import layout
from tests.records.events import exported, imported
from tournaments.events.forms import EventForm, StageForm
from tournaments.events.queries.events import get_event
from tournaments.events.queries.history import audit_of, describe
from tournaments.events.queries.settings import EVENT_SETTINGS, STAGE_SETTINGS, settings_of, stage_settings
from tournaments.events.services.events import update_event
from tournaments.stages.services.stages import add_stage

DECLARED = EVENT_SETTINGS | STAGE_SETTINGS
each_setting = pytest.mark.parametrize(("name", "setting"), DECLARED.items(), ids=DECLARED)


def unusual(setting):
    """A valid value that is neither the default nor what an event file leaves out."""
    column, usual = setting.column, (setting.column.get_default(), setting.file_default, "epic")  # the inherited game
    if written := {Entry.DAILY_SPAN: "22:00-08:00", Entry.TIME_ZONE: "Asia/Tokyo"}.get(setting.entry):
        values = [written]
    elif column.name == "slots":
        values = ["1 cost: 0\nrest anything"]
    elif choices := setting.choices or column.choices:
        values = [value for value, _ in choices if value != ""]
    elif isinstance(column, models.IntegerField):
        values = range(limits_of(column)["min_value"] + 1, 99)
    elif isinstance(column, models.DateTimeField):
        values = [(timezone.now() + timedelta(days=2)).replace(second=0, microsecond=0)]
    else:
        values = [True, False] if isinstance(column, models.BooleanField) else ["Something else"]
    return next(value for value in values if value not in usual)


def where_it_applies(setting):
    if setting.column.name == "slots":  # which must have some once they apply
        return {"collation": "slots", "slots": "rest anything"}
    as_values = {"on": True, "": False, ANY_CONSTRUCTED: "epic-tournament"}
    return {other: as_values.get(values[0], values[0]) for other, values in setting.when.items()}


def planned(shop, name, setting):
    """Returns an event without the unusual value, and a function that reads the setting from an event."""
    is_later, conditions = setting.scope == Scope.ENTRANCE, where_it_applies(setting)
    start = {"starts_at": timezone.now() + timedelta(days=3), "fill_with_bots": True}
    evening = shop.evening(0, **start | ({} if is_later else conditions))
    if is_later:
        add_stage(evening.staff, evening.code, conditions)
    return evening.event, lambda event: (stage_settings(event.all_stages[1]) if is_later else settings_of(event))[name]


def sent_by_a_browser(form, **changes):
    def typed(value):
        return f"{value:%Y-%m-%dT%H:%M}" if isinstance(value, datetime) else value

    shown = {field.name: typed(field.value()) for field in form if field.value() is not None}
    sent = shown | {name: typed(form.fields[name].prepare_value(value)) for name, value in changes.items()}
    return sent | {f"initial-{name}": value for name, value in shown.items()}


@each_setting
def test_the_form_sets_it_and_the_history_and_a_copy_have_it(shop, name, setting):
    (event, read), value = planned(shop, name, setting), unusual(setting)
    is_later = setting.scope == Scope.ENTRANCE
    with timezone.override(shop.store.zone):
        form = StageForm(None, shop.store, event.all_stages[1]) if is_later else EventForm(None, shop.store, event)
        assert name in [field.name for field in (*form.main_fields(), *form.more_fields())]
        sent = sent_by_a_browser(form, **{name: value})
    assert read(event) != value
    page = f"/e/{event.code}/run/{'stages/2' if is_later else 'settings'}/"
    assert shop.staff.browser().post(page, sent).status_code == 302
    event = get_event(event.code)
    assert read(event) == value
    assert f"“{setting.label}”" in describe(event, audit_of(event))[0].text
    copy = copy_event(shop.staff.actor, event.code)
    if isinstance(value, datetime):
        zone = shop.store.zone
        value = value.astimezone(zone) + (copy.starts_at.astimezone(zone) - event.starts_at.astimezone(zone))
    assert read(copy) == value


@each_setting
def test_the_api_takes_it_and_shows_it(shop, name, setting):
    (event, read), value = planned(shop, name, setting), unusual(setting)
    path = f"events/{event.code}/{'stages/2/' if setting.scope == Scope.ENTRANCE else ''}"
    is_moment = isinstance(value, datetime)
    shown = shop.staff.api("patch", path, {name: value.isoformat() if is_moment else value}).json()["settings"][name]
    assert read(get_event(event.code)) == (datetime.fromisoformat(shown) if is_moment else shown) == value


def test_only_what_is_declared_so_is_fixed_at_the_start(shop):
    evening, refused = shop.evening(4, fill_with_bots=True).start(), set()
    for name, setting in DECLARED.items():
        try:
            with transaction.atomic():
                update_event(evening.staff, evening.code, {name: unusual(setting)})
                transaction.set_rollback(True)
        except Refused as refusal:
            refused.add((name, str(refusal)))
    assert refused == {
        (name, f"The event has started, so “{setting.label}” cannot change.")
        for name, setting in DECLARED.items()
        if setting.until == Until.START
    }


def test_an_event_file_carries_each_setting_that_has_a_place_in_it(shop, rival):
    code = shop.evening(2, format="unlisted").start().play_out().code
    for name, setting in DECLARED.items():
        event, value = get_event(code), unusual(setting)
        row = event if name in EVENT_SETTINGS else event.stage
        rows, column = type(row).objects.filter(pk=row.pk), setting.column.name
        rows.update(**{column: value})
        file = exported(shop, code)
        if setting.file_default is STAYS_BEHIND:
            assert column not in file | file["stages"][0]
        else:
            assert settings_of(imported(rival, file, again=True))[name] == value, name
        rows.update(**{column: getattr(row, column)})


STRUCTURES = ["swiss", "round_robin", "single_elimination", "double_elimination", "final_table"]
TABLES = [
    "duel",
    "free-for-all",
    "hunter-first-blood",
    "hunter-last-survivor",
    "teams",
    "hydra",
    "open-team",
    "closed-team",
]


@pytest.mark.parametrize(
    ("part", "name", "if_left_out", "values"),
    [
        (layout.EventFile, "game", "", ["", "x" * 80]),
        (layout.EventFile, "table", REQUIRED, TABLES),
        (layout.EventFile, "table_size", 4, [3, 8]),
        (layout.EventFile, "team_size", 2, [2, 4]),
        (layout.StagePart, "structure", REQUIRED, STRUCTURES),
        (layout.StagePart, "best_of", REQUIRED, [1, 3, 5]),
        (layout.StagePart, "cut", None, [None, 2, 2048]),
        (layout.StagePart, "keeps_points", True, [True, False]),
        (layout.StagePart, "round_minutes", None, [None, 1, 1440]),
        (layout.StagePart, "play_in_pods", None, [None, True, False]),
        (layout.StagePart, "last_round_by_rank", False, [True, False]),
    ],
)
def test_version_1_of_the_event_file_keeps_its_defaults_and_takes_what_it_took(part, name, if_left_out, values):
    field = part.model_fields[name]
    assert (REQUIRED if field.is_required() else field.default) == if_left_out
    for value in values:
        part.__pydantic_validator__.validate_assignment(part.model_construct(), name, value)


def test_a_setting_added_to_the_event_file_is_not_required():
    required = {name for name, setting in DECLARED.items() if setting.file_default is REQUIRED}
    assert required == {"name", "starts_at", "table", "structure", "best_of"}
