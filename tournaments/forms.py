from datetime import datetime, timedelta
from typing import Any

from django import forms
from django.utils import timezone

from cards.queries import card_sets_of
from drafting.formats.catalogue import FORMATS
from rules.wording import count
from stores.models import MAX_PERSON_NAME, Store
from stores.secrets import Kind, new_secret
from tournaments.models import Event, Stage
from tournaments.queries.events import FIXED_AT_START, settings_of
from tournaments.scoring.systems import PRESETS
from tournaments.scoring.tiebreaks import TIEBREAKS


def _stored_as(model: type[Event | Stage], name: str, label: str, help_text: str = "", empty: str = "") -> Any:
    """A form field with the default and the limits that the model declares."""
    column: Any = model._meta.get_field(name)
    limits = {f"{limit.code[:3]}_value": limit.limit_value for limit in column._validators}
    field = column.formfield(label=label, help_text=help_text, **limits)
    if empty:
        field.widget.attrs["placeholder"] = empty
    return field


class EventForm(forms.Form):
    """Use it with the store's time zone active."""

    name = forms.CharField(label="Event name", max_length=80)
    starts_at = forms.DateTimeField(
        label="Starts",
        widget=forms.DateTimeInput({"type": "datetime-local"}, format="%Y-%m-%dT%H:%M"),
    )
    format = forms.ChoiceField(choices=[(each.id, each.name) for each in FORMATS.values()])
    card_set = forms.TypedChoiceField(coerce=int)
    boxes = _stored_as(Stage, "boxes", "Boxes", "Copies of the set.", "As needed")
    rounds = _stored_as(Stage, "rounds_wanted", "Rounds", "Usually 3.", "Automatic")
    pick_seconds = _stored_as(Stage, "pick_seconds", "Pick timer", "Seconds, for a full pack.", "No timer")
    round_minutes = _stored_as(Stage, "round_minutes", "Round clock", "Minutes.", "No clock")
    best_of = _stored_as(Stage, "best_of", "Matches")
    scoring = forms.ChoiceField(
        choices=[
            (each.id, f"{each.name} ({', '.join(TIEBREAKS[name].label for name in each.tiebreaks)})")
            for each in PRESETS.values()
        ]
    )
    pause_seconds = _stored_as(Event, "pause_seconds", "Pause", "Seconds before each round.")
    auto_start = _stored_as(Event, "auto_start", "Start the draft by itself, on time")
    auto_pair = _stored_as(Event, "auto_pair", "Pair each round by itself, and finish after the last")
    auto_clock = _stored_as(Event, "auto_clock", "Start the clock as soon as a round is paired")
    check_in_required = _stored_as(Event, "check_in_required", "Seat only players whom staff have checked in")
    fill_with_bots = _stored_as(Stage, "fill_with_bots", "Fill empty draft seats with bots, as far as the cards go")
    play_in_pods = _stored_as(Stage, "play_in_pods", "Pair players only within their own pod")

    _RARELY_CHANGED = (
        *("best_of", "scoring", "pause_seconds", "auto_start", "auto_pair", "auto_clock"),
        *("check_in_required", "fill_with_bots", "play_in_pods"),
    )

    def __init__(self, data: Any, store: Store, event: Event | None = None) -> None:
        start = _next_half_hour(store)
        initial = settings_of(event) if event else {"name": f"{start:%A} draft", "starts_at": start}
        super().__init__(data, initial=initial)
        sets: list[tuple[int | str, str]] = [
            (each.pk, f"{each.name} ({count(each.box_size, 'card')})") for each in card_sets_of(store)
        ]
        card_set: Any = self.fields["card_set"]
        if event and event.stage.card_set_id is None:
            sets.insert(0, ("", f"{event.stage.card_set_name} (this event's copy)"))
            card_set.required, card_set.empty_value = False, None
        card_set.choices = sets
        self.fields["starts_at"].help_text = f"{store.time_zone.replace('_', ' ')} time."
        if event and event.status != Event.Status.SIGNUP:
            for name in FIXED_AT_START:
                del self.fields[name]

    def clean_starts_at(self) -> datetime:
        # The field has no seconds, so an untouched time must not count as a change.
        typed: datetime = self.cleaned_data["starts_at"]
        stored: datetime = self.initial["starts_at"]
        return stored if typed == stored.replace(second=0, microsecond=0) else typed

    def main_fields(self) -> list[forms.BoundField]:
        return [field for field in self if field.name not in self._RARELY_CHANGED]

    def more_fields(self) -> list[forms.BoundField]:
        return [field for field in self if field.name in self._RARELY_CHANGED]

    def more_has_errors(self) -> bool:
        return any(field.errors for field in self.more_fields())


def _next_half_hour(store: Store) -> datetime:
    """At least a quarter of an hour away, to leave time for sign-up."""
    soon = (timezone.now() + timedelta(minutes=45)).astimezone(store.zone)
    return soon.replace(minute=soon.minute // 30 * 30, second=0, microsecond=0)


class NameForm(forms.Form):
    name = forms.CharField(max_length=MAX_PERSON_NAME, error_messages={"required": "Type a name."})


class JoinForm(forms.Form):
    name = forms.CharField(
        label="Your name",
        max_length=MAX_PERSON_NAME,
        help_text="Other players will see it. You need no account.",
        error_messages={"required": "Type a name."},
        widget=forms.TextInput({"autocomplete": "name", "autocapitalize": "words", "enterkeyhint": "go"}),
    )
    secret = forms.RegexField(
        rf"^{Kind.PLAYER_LINK}[0-9a-f]{{48}}\Z",
        required=False,
        initial=lambda: new_secret(Kind.PLAYER_LINK),
        widget=forms.HiddenInput,
    )


class CodeForm(forms.Form):
    code = forms.CharField(
        label="Event code",
        max_length=20,
        widget=forms.TextInput({"autocomplete": "off", "autocapitalize": "characters", "spellcheck": "false"}),
    )


class RevisionForm(forms.Form):
    revision = forms.IntegerField(required=False)


class ScoreForm(forms.Form):
    """In the order of the match's sides."""

    first = forms.IntegerField(label="Games won")
    second = forms.IntegerField(label="Games won")
    draws = forms.IntegerField(label="Drawn games", required=False)

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        return {"games": [given.get("first"), given.get("second")], "draws": given.get("draws") or 0}


class PairForm(forms.Form):
    allow_rematch = forms.BooleanField(required=False)


class MinutesForm(forms.Form):
    minutes = forms.IntegerField()
