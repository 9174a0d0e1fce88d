from datetime import datetime, timedelta
from typing import Any

from django import forms
from django.utils import timezone

from cards.forms.decks import ListForm
from cards.queries.formats import deck_formats
from cards.queries.sets import card_sets_of
from drafting.forms import DraftSettingsForm, formats_where
from stores.forms import stored_as
from stores.models import MAX_PERSON_NAME, Store
from tournaments.models import Event, Stage
from tournaments.queries.events import FIXED_AT_START, FORMAT_SETTINGS, settings_of
from tournaments.scoring.systems import PRESETS
from tournaments.scoring.tiebreaks import TIEBREAKS


class EventForm(DraftSettingsForm):
    """Use it with the store's time zone active."""

    name = forms.CharField(label="Event name", max_length=80)
    starts_at = forms.DateTimeField(
        label="Starts",
        widget=forms.DateTimeInput({"type": "datetime-local"}, format="%Y-%m-%dT%H:%M"),
    )
    deck_deadline = forms.DateTimeField(
        label="Deck lists are due",
        required=False,
        help_text="Leave it empty to take lists until the start.",
        widget=forms.DateTimeInput({"type": "datetime-local"}, format="%Y-%m-%dT%H:%M"),
    )
    deck_required = stored_as(Event, "deck_required", "Seat only players with a legal or accepted list")
    on_paper = stored_as(Stage, "on_paper", "Draft with real cards, not on phones")
    paper_minutes = stored_as(Stage, "paper_minutes", "Draft clock", "Minutes to draft and build.", "No clock")
    rounds = stored_as(Stage, "rounds_wanted", "Rounds", "By attendance.", "Automatic")
    round_minutes = stored_as(Stage, "round_minutes", "Round clock", "Minutes.", "No clock")
    best_of = stored_as(Stage, "best_of", "Matches")
    scoring = forms.ChoiceField(
        choices=[
            (each.id, f"{each.name} ({', '.join(TIEBREAKS[name].label for name in each.tiebreaks)})")
            for each in PRESETS.values()
        ]
    )
    pause_seconds = stored_as(Event, "pause_seconds", "Pause", "Seconds before each round.")
    auto_start = stored_as(Event, "auto_start", "Start by itself, on time")
    auto_pair = stored_as(Event, "auto_pair", "Pair each round by itself, and finish after the last")
    auto_clock = stored_as(Event, "auto_clock", "Start the clock as soon as a round is paired")
    check_in_required = stored_as(Event, "check_in_required", "Seat only players whom staff have checked in")
    fill_with_bots = stored_as(Stage, "fill_with_bots", "Fill empty draft seats with bots, as far as the cards go")
    play_in_pods = stored_as(Stage, "play_in_pods", "Pair players only within their own pod")

    _WHAT = ("name", "starts_at", "format", "card_set", "deck_deadline", "deck_required", "on_paper")
    _HOW_LONG = ("boxes", "rounds", "pick_seconds", "build_minutes", "paper_minutes", "round_minutes")
    _RARELY_CHANGED = (
        *("best_of", "scoring", "pause_seconds", "auto_start", "auto_pair", "auto_clock"),
        *("check_in_required", "fill_with_bots", "play_in_pods"),
    )

    def __init__(self, data: Any, store: Store, event: Event | None = None) -> None:
        start = event.starts_at.replace(second=0, microsecond=0) if event else _next_half_hour(store)
        initial = (settings_of(event) if event else {"name": f"{start:%A} event"}) | {"starts_at": start}
        super().__init__(data, card_sets_of(store), initial)
        self.fields["starts_at"].help_text = f"{store.time_zone.replace('_', ' ')} time."
        for name in ("card_set", "boxes", "pick_seconds", "build_minutes", "fill_with_bots", *self.size_names):
            self.show_when(name, on_paper=[""])
        constructed = {each.id: each.name for each in deck_formats(store)}
        if event and event.stage.is_constructed:
            constructed.setdefault(event.stage.format.id, f"{event.stage.format.name} (this event's copy)")
        self.set_choices("format", [("Limited", self.choices("format")), ("Constructed", list(constructed.items()))])
        for name in ("deck_deadline", "deck_required"):
            self.show_when(name, format=list(constructed))
        for name in ("boxes", "on_paper"):
            self.show_when(name, format=formats_where(lambda each: True))
        in_pods = formats_where(lambda each: not each.is_per_match)
        self.show_when("paper_minutes", on_paper=["on"], format=in_pods)
        self.show_when("play_in_pods", format=in_pods)
        self.show_when("fill_with_bots", format=formats_where(lambda each: each.fills_with_bots))
        if event:
            self._edit(event)

    def _edit(self, event: Event) -> None:
        if event.stage.card_set_id is None:
            self.set_choices(
                "card_set", [("", f"{event.stage.card_set_name} (this event's copy)"), *self.choices("card_set")]
            )
            self.fields["card_set"].required = False
        # A page from before the start keeps its fields, so that a change to one is refused and not dropped.
        if event.status != Event.Status.SIGNUP and "format" not in self.data:
            for name in self.fields.keys() & {*FIXED_AT_START, *self.size_names}:
                del self.fields[name]
        for field in self.fields.values():
            field.show_hidden_initial = True

    def changes(self) -> dict[str, Any]:
        """Only what was touched, so that an old page does not undo what a colleague has changed since."""
        touched = set(self.changed_data)
        if touched & {"format", *self.size_names}:
            touched.update(FORMAT_SETTINGS)
        return {name: value for name, value in self.settings().items() if name in touched}

    def main_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in (*self._WHAT, *self._HOW_LONG) if name in self.fields]

    def more_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self._RARELY_CHANGED if name in self.fields]

    def more_has_errors(self) -> bool:
        return any(field.errors for field in self.more_fields())


def _next_half_hour(store: Store) -> datetime:
    """At least a quarter of an hour away, to leave time for sign-up."""
    soon = (timezone.now() + timedelta(minutes=45)).astimezone(store.zone)
    return soon.replace(minute=soon.minute // 30 * 30, second=0, microsecond=0)


class NameForm(forms.Form):
    name = forms.CharField(max_length=MAX_PERSON_NAME, error_messages={"required": "Type a name."})


class PlayerListForm(ListForm):
    text = forms.CharField(
        label="Names, one on each line", required=False, strip=False, widget=forms.Textarea({"rows": 10})
    )


class ReasonForm(forms.Form):
    reason = forms.CharField(max_length=300)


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


class StepForm(forms.Form):
    step = forms.CharField(required=False)
