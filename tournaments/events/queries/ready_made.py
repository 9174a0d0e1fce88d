"""Lists the kinds of night that a store can run: ready-made events fitted to its cards, its sets and formats."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _

from cards.formats.queries import deck_formats
from cards.models import CardSet
from cards.sets.queries.sets import card_sets_of
from common.errors import NotFound
from drafting.formats.catalogue import BOOSTER_FORMAT, DEFAULT_FORMAT, FORMATS
from rules.decks import DeckFormat
from rules.game import Game, ReadyMade
from rules.games import GAMES, OTHER, get_game
from stores.models import Store
from tournaments.events.queries.games import usual_scoring
from tournaments.models import UNLISTED

_PLAIN = {"table": "duel", "best_of": 3, "round_minutes": 50, "scorepad": "auto"}
_SET = "set-"
_WITHOUT_CARDS = "To have the decks checked, import the game's cards under Cards → Card sets first."


@dataclass(frozen=True)
class OfferedEvent:
    id: str
    game: str
    name: str
    how: str
    settings: Mapping[str, Any]
    game_id: str


def ready_made_events(store: Store) -> list[OfferedEvent]:
    sets = list(card_sets_of(store))
    return [_fitted(game, event, sets) for game in GAMES.values() for event in game.ready_made]


def ready_made_for(store: Store, key: str) -> OfferedEvent:
    """Returns the ready-made event, or any other kind of night, with this id."""
    sets, formats = list(card_sets_of(store)), deck_formats(store)
    for game in GAMES.values():
        for event in (*game.ready_made, *_of_formats(game, formats)):
            if event.id == key:
                return _fitted(game, event, sets)
    if key.startswith(_SET) and (found := night_for(store, key.removeprefix(_SET))):
        return found
    raise NotFound(_("There is no such ready-made event."))


def night_for(store: Store, set_id: str) -> OfferedEvent | None:
    """Returns the usual draft of the card set, if the store has it."""
    return next((_draft_of(each) for each in card_sets_of(store) if str(each.pk) == set_id), None)


def nights_of(store: Store, game: Game) -> dict[str, list[OfferedEvent]]:
    """Returns the game's kinds of night under their headings."""
    sets = list(card_sets_of(store))
    own = [each for each in sets if not each.is_bundled and each.game_id in (game.id, OTHER.id)]
    groups = {
        _("Your cubes and sets"): [_draft_of(each) for each in own if each.game_type is game],
        _("Ready-made"): [_fitted(game, each, sets) for each in game.ready_made if own or not each.takes_any_cards],
        _("Other formats"): [_fitted(game, each, sets) for each in _of_formats(game, deck_formats(store))],
    }
    return {title: nights for title, nights in groups.items() if nights}


def usual_format(card_set: CardSet) -> str:
    """Returns the draft that suits the set. The default one is made for the starter set's game."""
    return DEFAULT_FORMAT if card_set.game_type.starter_set and not card_set.slots else BOOSTER_FORMAT


def _draft_of(card_set: CardSet) -> OfferedEvent:
    event = ReadyMade(f"{_SET}{card_set.pk}", card_set.name, "{format}", {"format": usual_format(card_set)})
    return _fitted(card_set.game_type, event, [card_set])


def _of_formats(game: Game, formats: Sequence[DeckFormat]) -> list[ReadyMade]:
    """Makes an event of each format that no ready-made one has, and one without a format."""
    covered, how = {event.settings["format"] for event in game.ready_made}, _("Players bring their own decks.")
    events = [
        ReadyMade(f"format-{each.id}", each.name, how, {"format": each.id})
        for each in formats
        if get_game(each.game_id) is game and each.id not in covered
    ]
    how = _("Pairings, a clock and standings, with no deck lists and no draft.")
    return [*events, ReadyMade(f"open-{game.id}", _("Open tournament"), how, {"format": UNLISTED.id})]


def usual_settings(game: Game, format_id: str = "") -> dict[str, Any]:
    """Returns the settings that go with a game or one of its formats, apart from the scoring."""
    usual = {name: value for name, value in (_PLAIN | game.defaults_for(format_id)).items() if name != "scoring"}
    if format_id:
        return usual if game is OTHER else usual | {"game_id": game.id}
    return usual if game.starter_set else usual | {"format": next((each.id for each in game.deck_formats), UNLISTED.id)}


def _fitted(game: Game, event: ReadyMade, sets: Sequence[CardSet]) -> OfferedEvent:
    if event.takes_any_cards:
        own = [each for each in sets if not each.is_bundled]
        fitting = [each for each in own if each.game_id in (game.id, OTHER.id)] or own
        settings = {**_PLAIN, "scoring": "standard", **event.settings}
    else:
        fitting = [each for each in sets if each.game_type is game]
        settings = {**_PLAIN, **game.defaults_for(event.settings["format"]), "game_id": game.id, **event.settings}
        settings["scoring"] = event.settings.get("scoring") or usual_scoring(
            settings["table"], game, settings["best_of"]
        )
    draft = FORMATS.get(settings["format"])
    how = event.how.replace("{format}", draft.summary) if draft else event.how
    uses_catalogue = game.card_data and not draft
    if fitting and not uses_catalogue:
        settings["card_set"] = fitting[0].pk
    elif not (draft or uses_catalogue) and settings["format"] != UNLISTED.id:
        how, settings["format"] = f"{how} {_WITHOUT_CARDS}", UNLISTED.id
    game_id = fitting[0].game_id if event.takes_any_cards and fitting else game.id
    return OfferedEvent(event.id, game.name, event.name, how, settings, game_id)
