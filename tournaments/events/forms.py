"""Forms for an event's code, its settings and a later stage's. Settings need the store's time zone active."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from django import forms
from django.utils.text import format_lazy
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from cards.catalogues.queries import has_catalogue
from cards.formats.queries import deck_formats
from cards.models import CardSet
from cards.sets.queries.sets import card_sets_of
from common.web.forms import EditForm
from drafting.formats.catalogue import DEFAULT_FORMAT, FORMATS, formats_where
from drafting.forms import DraftSettingsForm
from drafting.models import ON_PHONES
from drafting.setting import ANY_CONSTRUCTED, Section
from rules.games import GAMES, OTHER, engines, get_game, table_kinds
from stores.models import Store
from tournaments.events.queries.events import scorings_of
from tournaments.events.queries.games import usual_game
from tournaments.events.queries.ready_made import OfferedEvent, usual_format, usual_settings
from tournaments.events.queries.settings import (
    FIXED_AT_START,
    FORMAT_SETTINGS,
    LATER_STAGE_SETTINGS,
    NEW_EVENT_SETTINGS,
    SAME_DECKS,
    settings_of,
    stage_settings,
)
from tournaments.events.queries.times import next_half_hour
from tournaments.models import UNLISTED, Event, Stage
from tournaments.models.stages import FOR_POINTS
from tournaments.scoring.systems import Scoring
from tournaments.scoring.tiebreaks import TIEBREAKS

_TOP_CUTS = [
    ("", _("No cut")),
    ("auto", _("By attendance")),
    *((str(n), format_lazy(_("Top {number}"), number=n)) for n in (2, 4, 8, 16, 32)),
]


class _StageFields(DraftSettingsForm, EditForm):
    sections: Mapping[str, Section] = {"format": Section.CARDS, "card_set": Section.CARDS}
    """Places the fields that are not declared, and those that this form shows elsewhere."""

    def __init__(self, data: Any, store: Store, initial: Mapping[str, Any], stage: Stage | None) -> None:
        sets, offered = list(card_sets_of(store)), deck_formats(store)
        super().__init__(data, sets, initial)
        self.set_names = {str(each.pk): each.name for each in sets}
        self.format_games = {each.id: each.game_id for each in offered}
        self._swap_formats(sets)
        self.constructed = {each.id: each.name for each in offered}
        self.with_catalogue = {each.id for each in offered if has_catalogue(each)}
        if stage and stage.takes_lists:
            (self.with_catalogue.add if stage.uses_catalogue else self.with_catalogue.discard)(stage.format.id)
            self.constructed.setdefault(stage.format.id, _own_copy(stage.format.name))
        groups = [
            (gettext("Limited"), self.choices("format")),
            (gettext("Constructed"), list(self.constructed.items())),
            (gettext("Other"), [(UNLISTED.id, UNLISTED.name)]),
        ]
        self.set_choices("format", groups)
        if stage and stage.card_set_id is None and not stage.uses_catalogue:
            self.offer("card_set", "", _own_copy(stage.card_set_name))
        if (stage and stage.card_set_id is None) or self.data.get("format") in self.with_catalogue:
            self.fields["card_set"].required = False
        for name, setting in self.declared.items():
            if ANY_CONSTRUCTED in (formats := setting.when.get("format", ())):
                self.show_when(name, format=[*formats, *self.constructed])
        for name in ("card_set", *self.size_names):
            self.show_when(name, **ON_PHONES)
        self.show_when(
            "card_set", format=[*FORMATS, *(each for each in self.constructed if each not in self.with_catalogue)]
        )

    def _swap_formats(self, sets: Sequence[CardSet]) -> None:
        """Tells the page which formats give way when a set is chosen: those made for the starter set's game."""
        unsuited = formats_where(lambda each: not each.offers_lands)
        swaps = {each.pk: usual_format(each) for each in sets if usual_format(each) != DEFAULT_FORMAT}
        self.fields["card_set"].widget.attrs["data-swaps-format"] = json.dumps({"from": unsuited, "to": swaps})

    def settings(self) -> dict[str, Any]:
        given = super().settings()
        is_hidden = given.get("format") in self.with_catalogue
        return {name: value for name, value in given.items() if not (is_hidden and name in ("card_set", "boxes"))}

    def changes(self) -> dict[str, Any]:
        also = FORMAT_SETTINGS if {"format", *self.size_names} & set(self.changed_data) else ()
        # An empty field means one copy of a cube, but any number of the starter set.
        return self.touched(self.settings(), *also, *(["boxes"] if "card_set" in self.changed_data else []))

    def _placed(self, is_main: bool) -> list[forms.BoundField]:
        sections = {name: each.section for name, each in self.declared.items()} | dict(self.sections)
        names = [name for name in sections if name in self.fields and (sections[name] < Section.MATCHES) == is_main]
        return [self[name] for name in sorted(names, key=sections.__getitem__)]

    def main_fields(self) -> list[forms.BoundField]:
        return self._placed(is_main=True)

    def more_fields(self) -> list[forms.BoundField]:
        return self._placed(is_main=False)

    def more_has_errors(self) -> bool:
        return any(field.errors for field in self.more_fields())


class EventForm(_StageFields):
    declared = NEW_EVENT_SETTINGS
    sections = {**_StageFields.sections, "top_cut": Section.STRUCTURE, "scoring": Section.MATCHES}
    top_cut = forms.ChoiceField(label=_("Top cut"), choices=_TOP_CUTS, required=False)
    scoring = forms.ChoiceField(required=False)

    def __init__(
        self, data: Any, store: Store, event: Event | None = None, ready_made: OfferedEvent | None = None
    ) -> None:
        start = event.starts_at.replace(second=0, microsecond=0) if event else next_half_hour(store)
        initial = (settings_of(event) if event else {"name": f"{start:%A} event"}) | {"starts_at": start}
        if ready_made:
            is_named = ready_made.game in ready_made.name or ready_made.game_id == OTHER.id
            name = (ready_made.name if is_named else f"{ready_made.game}: {ready_made.name}")[:80]
            initial |= {"free_cards": [], **ready_made.settings, "name": name}
        super().__init__(data, store, initial, event.stage if event else None)
        self.fields["starts_at"].help_text = gettext("%(zone)s time.") % {"zone": store.time_zone.replace("_", " ")}
        self.set_choices("scoring", [(each.id, _described(each)) for each in scorings_of(store).values()])
        self.show_when("top_cut", **FOR_POINTS)
        self.show_when("plays_online", game_id=["", *engines()], format=[*FORMATS, *self.constructed], **ON_PHONES)
        self._bring_defaults(is_new=event is None)
        if event:
            self._edit(event)
        else:
            self.offer("scoring", "", gettext("The usual for this game and these matches"))
        if ready_made and "free_cards" not in ready_made.settings:
            self.initial.pop("free_cards", None)  # a cube then gets its game's free cards

    def _usual_without_format(self) -> dict[str, Any]:
        return usual_settings(OTHER, UNLISTED.id)

    def _bring_defaults(self, is_new: bool) -> None:
        """Tells the page what a choice of format or game fills in. A scoring follows when the form is saved."""
        anew = {"scoring": ""} if is_new else {}
        games = {key: get_game(game_id) for key, game_id in self.format_games.items()}
        brings = {"format": {key: usual_settings(game, key) | anew for key, game in games.items() if game is not OTHER}}
        brings["format"]["*"] = self._usual_without_format() | anew
        if is_new:
            brings["game_id"] = {game.id: usual_settings(game) | anew for game in GAMES.values()}
            brings["table"] = brings["best_of"] = {"*": anew}
        for name, by_value in brings.items():
            self.fields[name].widget.attrs["data-brings"] = json.dumps(by_value)

    def _edit(self, event: Event) -> None:
        del self.fields["top_cut"]
        self.fields["game"].widget.attrs["placeholder"] = usual_game(event)
        self.offer("scoring", event.stage.scoring.id, _described(event.stage.scoring))
        # A page from before the start keeps its fields, so that a change to one is refused and not dropped.
        if event.status != Event.Status.SIGNUP and "format" not in self.data:
            swiss_only = () if event.stage.is_swiss else ("rounds", "last_round_by_rank")
            for name in self.fields.keys() & {*FIXED_AT_START, *self.size_names, *swiss_only}:
                del self.fields[name]
        self.track_changes()

    def settings(self) -> dict[str, Any]:
        given = super().settings()
        if given.get("structure") not in FOR_POINTS["structure"]:
            given.pop("top_cut", None)  # it was hidden
        if "table" in given and table_kinds()[given["table"]].team_size:
            given.pop("team_size", None)  # and so was this
        return given


class StageForm(_StageFields):
    declared = LATER_STAGE_SETTINGS
    sections = {**_StageFields.sections, "structure": Section.BASICS, "best_of": Section.STRUCTURE}

    def __init__(self, data: Any, store: Store, stage: Stage) -> None:
        super().__init__(data, store, stage_settings(stage), stage)
        self.offer("format", SAME_DECKS, gettext("The same as the stage before"))
        fitting = (Stage.Structure.SWISS, Stage.Structure.FINAL_TABLE) if stage.is_multiplayer else Stage.Structure
        offered = [each for each in fitting if stage.is_multiplayer or each != Stage.Structure.FINAL_TABLE]
        self.set_choices("structure", [(each.value, each.label) for each in offered])
        self.track_changes()


def _own_copy(name: str) -> str:
    return gettext("%(name)s (this event's copy)") % {"name": name}


def _described(scoring: Scoring) -> str:
    tiebreaks = ", ".join(TIEBREAKS[name].label for name in scoring.tiebreaks)
    return f"{scoring.name} ({tiebreaks or gettext('points only')})"


class CodeForm(forms.Form):
    code = forms.CharField(
        label=_("Event code"),
        max_length=20,
        widget=forms.TextInput({"autocomplete": "off", "autocapitalize": "characters", "spellcheck": "false"}),
    )
