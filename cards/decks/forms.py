from collections.abc import Iterable
from itertools import groupby
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from cards.catalogues.storage import NO_CARDS
from cards.decks.queries.decks import format_of
from cards.formats.queries import formats_by_game, store_formats
from cards.models import SavedDeck
from cards.sets.forms import FilesField
from cards.sets.queries.files import LONGEST_NAME
from cards.sets.queries.sets import card_sets_open_to, starter_set
from common.errors import Invalid
from common.files.forms import encoding_choice, offer_encodings
from common.files.uploads import File
from common.web.forms import ConditionalFields
from stores.access import Actor

UPLOAD = "upload"
_LONGEST_PILE_ID = 1000


class ListForm(forms.Form):
    """Takes a deck list that is pasted or uploaded."""

    text = forms.CharField(
        label=gettext_lazy("Deck list"),
        required=False,
        strip=False,  # or the line numbers would be off
        widget=forms.Textarea(
            {"rows": 10, "spellcheck": "false", "autocapitalize": "off", "placeholder": "3 Name of a card\n2 Another"}
        ),
    )
    file = forms.FileField(label=gettext_lazy("Or upload it"), required=False, allow_empty_file=True)

    def given(self) -> File | None:
        if upload := self.cleaned_data.get("file"):
            upload.seek(0)
            return File.uploaded(upload)
        text = self.cleaned_data.get("text", "")
        return File.typed(text) if text.strip() else None

    def required(self) -> File:
        if file := self.given():
            return file
        raise Invalid("text", _("Paste a list, or choose a file."))

    @property
    def source_field(self) -> str:
        return "file" if self.cleaned_data.get("file") else "text"


class RulesForm(ConditionalFields):
    format = forms.ChoiceField()
    card_set = forms.ChoiceField(label=gettext_lazy("Cards"), required=False)

    def __init__(self, data: Any, actor: Actor, files: Any = None, initial: dict[str, Any] | None = None) -> None:
        super().__init__(data, files, initial=initial)
        stores = groupby(store_formats(), lambda row: row.store)
        own = [(store.name, [(row.format.id, row.name) for row in rows]) for store, rows in stores]
        shipped = [(game.name, [(each.id, each.name) for each in formats]) for game, formats in formats_by_game()]
        self.set_choices("format", [*shipped, *own])
        sets: list[tuple[str, Any]] = [("", _("The game's catalogue, or else the starter set"))]
        for store, rows in groupby(card_sets_open_to(actor), lambda row: row.store):
            choices = [(str(row.pk), row.name) for row in rows]
            sets += [(store.name, choices)] if store else choices
        self.set_choices("card_set", sets)

    def chosen_set(self) -> int | None:
        return int(self.cleaned_data["card_set"]) if self.cleaned_data["card_set"] else None


class CheckForm(RulesForm, ListForm):
    cards_file = FilesField(label=gettext_lazy("Card list"), required=False)
    cards_encoding = encoding_choice(gettext_lazy("Encoding of the card list"))
    field_order = ["format", "card_set", "cards_file", "text", "file"]

    def __init__(self, data: Any, actor: Actor, files: Any = None, initial: dict[str, Any] | None = None) -> None:
        super().__init__(data, actor, files, initial)
        self.set_choices("card_set", [*self.choices("card_set"), (UPLOAD, _("Upload a card list…"))])
        self.show_when("cards_file", card_set=[UPLOAD])
        self.asks_for_encoding = self.data.get("card_set") == UPLOAD and offer_encodings(
            self, "cards_encoding", "cards_file"
        )

    def card_lists(self) -> list[File]:
        return [file._replace(encoding=self.cleaned_data["cards_encoding"]) for file in self.cleaned_data["cards_file"]]


class DeckForm(RulesForm):
    name = forms.CharField(label=gettext_lazy("Deck name"), required=False, max_length=LONGEST_NAME)
    field_order = ["name"]


class DeckSettingsForm(DeckForm):
    """Edits a saved deck. Its own format and cards stay on offer, even once the store has withdrawn them."""

    def __init__(self, data: Any, actor: Actor, deck: SavedDeck) -> None:
        own_format, own_set = format_of(deck), "" if deck.cards_id == NO_CARDS else str(deck.card_set_id or 0)
        super().__init__(data, actor, initial={"name": deck.name, "format": own_format.id, "card_set": own_set})
        self.offer("format", own_format.id, own_format.name)
        self.offer("card_set", own_set, deck.card_set_name)

    def chosen_set(self) -> int | None:
        """Returns None or 0 to keep the cards. The starter set also stands for a game's catalogue."""
        chosen = super().chosen_set()
        return starter_set().pk if chosen is None and self.initial["card_set"] else chosen


class SavedDeckForm(forms.Form):
    """Takes the saved deck that a player wants to register in place of their list."""

    instead = forms.UUIDField(required=False)


class _Copies(forms.JSONField):
    def clean(self, value: Any) -> Any:
        copies = super().clean(value) or {}
        if not isinstance(copies, dict) or any(type(number) is not int for number in copies.values()):
            raise forms.ValidationError(_("Give a whole number for each card's name."))
        return copies


class _Piles(forms.JSONField):
    def clean(self, value: Any) -> Any:
        piles = super().clean(value) or {}
        if not isinstance(piles, dict) or not all(
            isinstance(placed, dict) and all(map(_is_pile_id, placed.values())) for placed in piles.values()
        ):
            raise forms.ValidationError(_("Give a pile for each card's name."))
        return piles


def _is_pile_id(value: object) -> bool:
    return isinstance(value, str) and len(value) <= _LONGEST_PILE_ID and value.isascii() and value.isprintable()


class PartsForm(forms.Form):
    """Takes the number of copies of each card, by name, in each of the given fields, and the cards' piles."""

    piles = _Piles(required=False)

    def __init__(self, data: Any, names: Iterable[str]) -> None:
        super().__init__(data)
        self.fields |= {name: _Copies(required=False) for name in names}
