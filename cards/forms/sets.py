from typing import Any

from django import forms

from cards.queries.files import LONGEST_NAME, File


class _ManyFiles(forms.FileInput):
    allow_multiple_selected = True


class FilesField(forms.FileField):
    """Cleans to a list of files. An empty one passes, as its reader has the better message."""

    widget = _ManyFiles

    def __init__(self, **options: Any) -> None:
        super().__init__(allow_empty_file=True, **options)

    def clean(self, data: Any, initial: Any = None) -> list[File]:
        clean_one = super().clean
        uploads = [clean_one(upload) for upload in data or [None]]
        return [File.uploaded(upload) for upload in uploads if upload]


class CardSetForm(forms.Form):
    file = FilesField(label="Card lists", help_text="Several files become one set.")
    name = forms.CharField(
        required=False,
        max_length=LONGEST_NAME,
        help_text="Empty: the file's name. The name of one of your sets replaces its cards.",
    )


class ConfirmSetForm(forms.Form):
    digest = forms.CharField(widget=forms.HiddenInput)
    name = forms.CharField(widget=forms.HiddenInput)
    may_replace = forms.BooleanField(required=False, widget=forms.HiddenInput)
    is_public = forms.BooleanField(required=False, label="Anyone may build and check decks with these cards")


class PicturesForm(forms.Form):
    pictures = FilesField(
        label="Pictures",
        help_text="Each named after its card, such as bog-boar.jpg. Up to 20 MB at a time.",
        widget=_ManyFiles({"accept": "image/jpeg,image/png,image/webp,image/gif"}),
    )
