from collections.abc import Iterable, Mapping
from typing import Any

from django import forms
from django.db import models
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from cards.decks.forms import UPLOAD
from cards.models import CardSet
from cards.sets.forms import list_game_field
from common.files.encodings import decode
from common.files.errors import quoted
from common.files.forms import KEPT_FILE, EncodingForm
from common.files.text import MAX_FILE_BYTES
from common.nouns import count
from common.validation import limits_of
from common.web.forms import ConditionalFields, model_form_field, moment_field
from drafting.clock_fields import HALF_HOURS, DailySpanInput, LengthField
from drafting.formats.catalogue import FORMATS, formats_where
from drafting.formats.collating import BY_SLOTS
from drafting.models import LOBBY_DEFAULTS, Lobby
from drafting.setting import Entry, Setting, settings_in
from stores.forms import JoinForm
from stores.time_zones import time_zone_choices

_NO_FREE_CARDS = "none"


def _form_field(setting: Setting) -> forms.Field:
    column = setting.column
    if isinstance(column, models.DateTimeField):
        return moment_field(setting.label, setting.help, required=not column.blank)
    options: dict[str, Any] = {"label": setting.label, "help_text": setting.help, "initial": column.get_default()}
    if setting.entry in (Entry.SECONDS, Entry.MINUTES):
        return LengthField(1 if setting.entry == Entry.SECONDS else 60, setting.empty, **limits_of(column), **options)
    if setting.entry == Entry.DAILY_SPAN:
        return forms.CharField(widget=DailySpanInput, required=False, **options)
    if setting.entry == Entry.TIME_ZONE:
        return forms.ChoiceField(choices=[("", setting.empty), *time_zone_choices()], required=False, **options)
    if setting.choices:
        return forms.TypedChoiceField(
            choices=setting.choices,
            coerce=column.to_python,
            empty_value=None if column.null else "",
            required=not column.blank,
            **options,
        )
    return model_form_field(column.model, column.name, setting.label, setting.help, setting.empty)


class DraftSettingsForm(ConditionalFields):
    """Takes a draft's settings. It has every format's sizes, but shows and reads only those of the chosen one."""

    declared = settings_in(Lobby)
    format = forms.ChoiceField(choices=[(each.id, f"{each.name} ({each.players_text})") for each in FORMATS.values()])
    card_set = forms.ChoiceField()
    free_cards = forms.CharField(
        required=False,
        help_text=gettext_lazy(
            "Names that any deck may add, with commas between, or “none”. "
            "Left empty, they are the game's own, such as basic lands."
        ),
        widget=forms.TextInput({"placeholder": gettext_lazy("Such as Plains, Island")}),
    )

    def __init__(self, data: Any, card_sets: Iterable[CardSet], initial: Mapping[str, Any], files: Any = None) -> None:
        super().__init__(data, files, initial=dict(initial))
        for name, setting in self.declared.items():
            self.fields[name] = _form_field(setting)
            if setting.when:
                self.show_when(name, **setting.when)
        self.show_when("quiet_zone", quiet_hours=[*HALF_HOURS, (initial.get("quiet_hours") or "00:00")[:5]])
        self._unlimited_sets = {each.pk for each in card_sets if each.usual_boxes is None}
        self.set_choices(
            "card_set", [(str(each.pk), f"{each.name} ({count(each.box_size, 'card')})") for each in card_sets]
        )
        if chosen_set := next((each for each in card_sets if each.pk == initial.get("card_set")), None):
            self.fields["free_cards"].label = _(chosen_set.game_type.words.free_cards)
        self.size_names = ["free_cards"]
        for each in FORMATS.values():
            chosen = initial.get("sizes", {}) if each.id == initial.get("format") else {}
            for size in each.sizes:
                name = f"{each.id}_{size.name}"
                self.fields[name] = forms.IntegerField(label=size.label, required=False)
                self.initial[name] = chosen.get(size.name, size.value)
                self.size_names.insert(-1, name)
                self.show_when(name, format=[each.id])
        if initial.get("format") in formats_where(lambda each: each.takes_free_cards):
            self.initial["free_cards"] = ", ".join(initial["free_cards"]) or _NO_FREE_CARDS
        else:
            self.initial.pop("free_cards", None)
        self.show_when("free_cards", format=formats_where(lambda each: each.takes_free_cards))

    def size_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.size_names if name in self.fields]

    def settings(self) -> dict[str, Any]:
        """Returns the valid fields' values as the services take them."""
        given = {name: value for name, value in self.cleaned_data.items() if name not in self.size_names}
        if "card_set" in given:
            given["card_set"] = int(given["card_set"]) if given["card_set"].isdigit() else None
            if "boxes" in given and given["boxes"] is None and given["card_set"] not in self._unlimited_sets:
                given["boxes"] = 1
        if "slots" in given and given.get("collation") != BY_SLOTS:
            given["slots"] = ""  # it was hidden
        if chosen := FORMATS.get(given.get("format", "")):
            typed = {size: self.cleaned_data.get(f"{chosen.id}_{size.name}") for size in chosen.sizes}
            given["sizes"] = {size.name: size.value if value is None else value for size, value in typed.items()}
            given["free_cards"] = self._free_cards() if chosen.takes_free_cards else []
        return given

    def _free_cards(self) -> list[str] | None:
        text: str = self.cleaned_data.get("free_cards", "")
        if text.casefold() == _NO_FREE_CARDS:
            return []
        return [name.strip() for name in text.split(",") if name.strip()] or None


class LobbyForm(JoinForm, DraftSettingsForm, EncodingForm):
    seats = forms.IntegerField(required=False, initial=8, help_text=gettext_lazy("Bots take the empty ones."))
    file = forms.FileField(
        label=gettext_lazy("Card list"), required=False, allow_empty_file=True, widget=forms.FileInput(KEPT_FILE)
    )
    game_id = list_game_field()

    field_order = ["name", "format", "card_set", "file", "encoding", "game_id", "seats", *settings_in(Lobby)]

    def __init__(self, data: Any, card_sets: Iterable[CardSet], name: str, files: Any = None) -> None:
        super().__init__(data, card_sets, {"name": name, **LOBBY_DEFAULTS}, files)
        self.set_choices("card_set", [*self.choices("card_set"), (UPLOAD, _("Upload a card list…"))])
        self.set_choices("quiet_zone", time_zone_choices())
        self.fields["quiet_zone"].widget.attrs["data-guess-zone"] = not self.is_bound
        self.show_when("file", card_set=[UPLOAD])
        self.show_when("game_id", card_set=[UPLOAD])
        self.show_when("seats", format=formats_where(lambda each: not each.is_per_match))

    def main_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.field_order or () if not self[name].is_hidden]

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        if given.get("card_set") != UPLOAD:
            given["file"] = None
        elif not given.get("file"):
            self.add_error("file", _("Choose a file."))
        elif self.assumed_encoding and "encoding" not in self.data:
            self._ask_for_encoding()
        if given.get("format") in formats_where(lambda each: each.is_per_match):
            given["seats"] = None
        return given

    def _ask_for_encoding(self) -> None:
        """Asks the user to confirm the encoding by a sample line, since this form has no preview."""
        upload = self.cleaned_data["file"]
        text = decode(upload.read(MAX_FILE_BYTES), errors="replace")[0]
        upload.seek(0)
        sample = next((line for line in text.splitlines() if not line.isascii()), "")
        self.add_error("encoding", _("Check that this reads right, then go on: %(line)s") % {"line": quoted(sample)})
