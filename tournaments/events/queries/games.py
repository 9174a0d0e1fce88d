"""Works out what follows from an event's other settings, where staff have not chosen."""

from typing import NamedTuple

from django.utils.text import slugify

from cards.sets.queries.sets import cards_in
from rules.game import Game
from rules.games import GAMES, OTHER, game_of, table_kinds
from tournaments.models import Event, Stage
from tournaments.scoring.results import TWO_GAMES


def inherited_game(stage: Stage) -> str:
    """Returns the game of the stage's scorepad, or else of its table, its format or its cards."""
    of_cards = game_of(cards_in(stage.cards_id)).id if stage.uses_card_set else None
    with_table = [game.id for game in GAMES.values() if any(table.id == stage.table for table in game.tables)]
    chosen = (
        of_cards if stage.plays_online else None,  # only the cards' own engine can play them
        stage.scorepad,
        with_table[0] if len(with_table) == 1 else None,
        stage.deck_format.game_id if stage.is_constructed else None,
        of_cards,
    )
    return next((each for each in chosen if each and each in GAMES and each != OTHER.id), OTHER.id)


def usual_scoring(table: str, game: Game = OTHER, best_of: int | None = None) -> str:
    if table in table_kinds() and table_kinds()[table].is_multiplayer:
        return "pods-flat"
    if best_of == TWO_GAMES and (by_game := [each["id"] for each in game.scorings if each.get("per_game")]):
        return str(by_game[0])
    return str(game.event_defaults.get("scoring", "standard"))


def known_games() -> dict[str, str]:
    """Returns each game's id by its usual label."""
    return {game.label or game.name: game.id for game in GAMES.values()}


def game_name(event: Event) -> str:
    return event.game or usual_game(event)


class PublicGame(NamedTuple):
    key: str
    name: str


def public_game(event: Event) -> PublicGame:
    """Returns the game as players know it. One that is not registered goes by the name that staff gave it."""
    game = event.game_type
    if game is OTHER and (key := slugify(event.game, allow_unicode=True)):
        return PublicGame(key, event.game)
    return PublicGame(game.id, game.name)


def game_and_format(event: Event, format_name: str) -> str:
    game = public_game(event)
    return format_name if game.key == OTHER.id or game.name in format_name else f"{game.name} · {format_name}"


def usual_game(event: Event) -> str:
    """Returns the label of an event that has none. Games that are not registered are told apart by their cards."""
    game = event.game_type
    if game is OTHER and event.all_stages[0].uses_card_set:
        return event.all_stages[0].card_set_name or game.label
    return game.label or game.name
