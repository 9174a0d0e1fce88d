from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from cards.sets.queries.files import LONGEST_NAME
from common.files.forms import KEPT_FILE, EncodingForm
from common.files.uploads import File
from rules.games import game_choices


class _ManyFiles(forms.FileInput):
    allow_multiple_selected = True


class UploadsField(forms.FileField):
    """A field for several files, cleaned to a list. An empty file passes, as its reader has the better message."""

    widget = _ManyFiles

    def __init__(self, **options: Any) -> None:
        super().__init__(allow_empty_file=True, **options)

    def clean(self, data: Any, initial: Any = None) -> list[Any]:
        clean_one = super().clean
        return [upload for upload in map(clean_one, data or [None]) if upload]


class FilesField(UploadsField):
    """Reads the files into memory."""

    def clean(self, data: Any, initial: Any = None) -> list[File]:
        return list(map(File.uploaded, super().clean(data)))


def list_game_field() -> forms.ChoiceField:
    return forms.ChoiceField(
        label=_("Game"),
        choices=lambda: [("", _("Tell from the cards")), *game_choices()],
        required=False,
        help_text=_("Choose it for a list of names alone. Its catalogue fills the cards in."),
    )


class CardSetForm(EncodingForm):
    file = FilesField(
        label=_("Card lists"), help_text=_("Several files become one set."), widget=_ManyFiles({**KEPT_FILE})
    )
    name = forms.CharField(
        required=False,
        max_length=LONGEST_NAME,
        help_text=_("Empty: the file's name. The name of one of your sets replaces its cards."),
    )
    game_id = list_game_field()
    field_order = ["file", "encoding", "game_id"]

    def lists(self) -> list[File]:
        return [file._replace(encoding=self.cleaned_data["encoding"]) for file in self.cleaned_data["file"]]


class ConfirmSetForm(forms.Form):
    digest = forms.CharField(widget=forms.HiddenInput)
    name = forms.CharField(widget=forms.HiddenInput)
    may_replace = forms.BooleanField(required=False, widget=forms.HiddenInput)
    game_id = forms.ChoiceField(label=_("Game"), choices=game_choices, required=False)
    is_public = forms.BooleanField(required=False, label=_("Anyone may build and check decks with these cards"))


class LinkForm(forms.Form):
    link = forms.CharField(
        label=_("Link or short ID"),
        max_length=2000,
        help_text=_("The cube must be public or unlisted."),
        widget=forms.TextInput({"inputmode": "url", "autocapitalize": "none", "spellcheck": "false"}),
    )
    name = forms.CharField(
        label=_("Call it"), required=False, max_length=LONGEST_NAME, help_text=_("Empty: the cube's name.")
    )

    def __init__(self, data: Any = None) -> None:
        super().__init__(data, auto_id="cube_%s")


def corrections_in(data: Mapping[str, Any]) -> dict[str, str]:
    """Reads the card that was chosen for each unmatched name."""
    return {key.removeprefix("meant:"): data[key] for key in data if key.startswith("meant:")}


class PicturesForm(forms.Form):
    pictures = FilesField(
        label=_("Pictures"),
        help_text=_("Each named after its card, such as bog-boar.jpg. Up to 20 MB at a time."),
        widget=_ManyFiles({"accept": "image/jpeg,image/png,image/webp,image/avif,image/gif"} | KEPT_FILE),
    )
