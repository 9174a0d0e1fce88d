"""The form for a new event, narrowed to the game of the night that was chosen. It needs the store's zone active."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from cards.sets.queries.sets import card_sets_of, starter_set
from common.nouns import count
from drafting.formats.catalogue import FORMATS
from drafting.setting import Section
from rules.game import Game
from rules.games import GAMES, OTHER, get_game, table_kinds
from stores.models import Store
from tournaments.events.forms import EventForm
from tournaments.events.queries.ready_made import OfferedEvent, usual_settings
from tournaments.events.queries.times import suggested_starts
from tournaments.models import UNLISTED
from tournaments.models.stages import FOR_POINTS

_ASKED_FIRST = ("starts_at", "name")
_OF_THE_ROUNDS = {"rounds", "best_of", "round_minutes", "move_seconds", "plays_online", "achievements"}


class NewEventForm(EventForm):
    def __init__(self, data: Any, store: Store, night: OfferedEvent | None) -> None:
        self.game_type = get_game(night.game_id) if night else None
        super().__init__(data, store, ready_made=night)
        self.starts = suggested_starts(store, night.game_id if night else "")
        self.initial["starts_at"] = next(each.at for each in self.starts if each.is_default)
        self.lacks_cards = False
        if night and self.game_type:
            self._narrow(store, self.game_type, takes_any_cards="game_id" not in night.settings)

    def _usual_without_format(self) -> dict[str, Any]:
        return usual_settings(self.game_type or OTHER, UNLISTED.id)

    def _narrow(self, store: Store, game: Game, takes_any_cards: bool) -> None:
        sets = {
            str(each.pk)
            for each in card_sets_of(store)
            if each.game_id in (game.id, OTHER.id) or (takes_any_cards and not each.is_bundled)
        }
        foreign = {each["id"] for other in GAMES.values() if other is not game for each in other.scorings}
        self._show_only("card_set", sets.__contains__)
        self._show_only("format", lambda key: self.format_games.get(key, OTHER.id) in (game.id, OTHER.id))
        self._show_only("table", lambda key: any(key == table.id for table in game.tables))
        self._show_only("scoring", lambda key: key not in foreign)
        if game is not OTHER:
            self._show_only("scorepad", lambda key: key not in GAMES)
        applies = {"game_id": False, "plays_online": game.engine, "scorepad": game.scorepad or game is OTHER}
        for name in (name for name, is_shown in applies.items() if not is_shown):
            self.fields[name].widget = forms.HiddenInput()
        if not sets and not self.initial.get("card_set"):
            self.lacks_cards, self.fields["card_set"].required = True, False
            self.fields["card_set"].widget.choices = [("", _("None yet"))]

    def _show_only(self, name: str, applies: Callable[[str], bool]) -> None:
        """Shortens the list on the page. The field still takes every choice, which the service then checks."""
        chosen = str(self[name].value())

        def kept(choices: list[Any]) -> list[Any]:
            return [
                (key, kept(label) if isinstance(label, list) else label)
                for key, label in choices
                if (kept(label) if isinstance(label, list) else key == chosen or applies(key))
            ]

        self.fields[name].widget.choices = kept(self.choices(name))

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        if self.lacks_cards and given.get("card_set") == "":
            if self._uses_card_set():
                self.add_error("card_set", _("This needs the game's cards. Import them under Cards → Card sets."))
            else:
                given["card_set"] = str(starter_set().pk)  # every stage has a set, used or not
        return given

    def _uses_card_set(self) -> bool:
        key = self["format"].value()
        return not self._is_on("on_paper") if key in FORMATS else key not in (UNLISTED.id, *self.with_catalogue)

    def parts(self) -> list[dict[str, Any]]:
        """Returns the folded parts of the form. One with an error is open."""
        cards, rounds, sign_up = [], [], []
        more = [field for field in self.more_fields() if field.name not in _OF_THE_ROUNDS]
        for field in (*self.main_fields(), *self.more_fields()):
            section = self.sections.get(field.name, None) or self.declared[field.name].section
            if field.name in _ASKED_FIRST or field in more:
                continue
            if field.name in _OF_THE_ROUNDS or section == Section.STRUCTURE:
                rounds.append(field)
            elif section in (Section.BASICS, Section.SEATS) and field.name != "game_id":
                sign_up.append(field)
            else:
                cards.append(field)
        parts = [
            (_("Format and cards"), cards, [*self.size_fields()]),
            (_("Rounds and clocks"), rounds, []),
            (_("Sign-up"), sign_up, []),
            (_("More options"), more, []),
        ]
        # The service names no one field when the sizes do not go together.
        return [
            {
                "title": title,
                "fields": [field for field in fields if not field.is_hidden],
                "has_sizes": bool(sizes),
                "is_open": any(field.errors for field in (*fields, *sizes)) or bool(sizes and self.non_field_errors()),
            }
            for title, fields, sizes in parts
        ]

    def top_errors(self) -> list[Any]:
        return [*self.non_field_errors(), *(error for field in self.hidden_fields() for error in field.errors)]

    def summary(self) -> str:
        """Sums the settings up in a sentence. It skips what is half typed."""
        phrases = [phrase for phrase in (*self._on_cards(), *self._on_rounds(), *self._on_sign_up()) if phrase]
        sentence = ", ".join(phrases)
        return f"{sentence[:1].upper()}{sentence[1:]}."

    def _on_cards(self) -> list[str]:
        key = self["format"].value()
        if key not in FORMATS:
            return [self.constructed.get(key) or _("No deck lists")]
        words = {"format": FORMATS[key].name, "cards": self.set_names.get(str(self["card_set"].value()))}
        source = _("%(format)s from %(cards)s") if words["cards"] else "%(format)s"
        size = self._number(f"{key}_deck_size")
        return [
            (_("%(format)s with real cards") if self._is_on("on_paper") else source) % words,
            _("%(size)s-card decks") % {"size": size} if size else "",
        ]

    def _on_rounds(self) -> list[str]:
        table, structure = table_kinds().get(self["table"].value()), self["structure"].value()
        rounds, minutes, days = (self._number(name) for name in ("rounds", "round_minutes", "round_days"))
        size, cut = self._number("table_size"), self["top_cut"].value() if structure in FOR_POINTS["structure"] else ""
        if table and table.is_multiplayer:
            matches = [_("tables of %(size)s") % {"size": size} if size else ""]
        else:
            matches = [table.name if table and table.has_teams else "", self._label("best_of")]
        if structure != "swiss":
            length = self._label("structure")
        elif rounds:
            length = _("%(rounds)s of Swiss") % {"rounds": count(rounds, "round")}
        else:
            length = _("Swiss rounds by attendance")
        time = count(days, "day") if days else count(minutes, "minute") if minutes else ""
        return [
            length,
            *matches,
            _("%(time)s a round") % {"time": time} if time else _("no round clock"),
            _("played online") if self._is_on("plays_online") else "",
            _("then a top cut") if cut == "auto" else _("then a top %(size)s") % {"size": cut} if cut else "",
        ]

    def _on_sign_up(self) -> list[str]:
        seats = self._number("capacity")
        return [
            count(seats, "seat") if seats else "",
            _("on your public page") if self._is_on("is_listed") else _("not on your public page"),
            _("starting by itself") if self._is_on("auto_start") else _("started by you"),
        ]

    def _is_on(self, name: str) -> bool:
        return bool(self.fields[name].to_python(self[name].value()))

    def _number(self, name: str) -> int:
        text = str(self[name].value()) if name in self.fields else ""
        return int(text) if text.isdecimal() and len(text) < 6 else 0

    def _label(self, name: str) -> str:
        return next(
            (str(label).lower() for key, label in self.choices(name) if str(key) == str(self[name].value())), ""
        )
