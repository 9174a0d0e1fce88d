"""Runs a whole event with bots, through the same services and jobs as a real one."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from django.db import transaction
from django.utils import timezone

from cards.boosters.services import set_packs
from cards.sets.queries.reports import game_playing_most
from cards.sets.queries.sets import starter_set
from cards.sets.services.sets import freeze, save_card_set
from common.errors import Refused
from drafting.models import Pool
from rooms.jobs import run_due
from rules.cards import Card
from stores.access import SYSTEM
from stores.services.stores import house_store
from tournaments.entries.queries.entries import entries_of
from tournaments.entries.services.entries import add_player
from tournaments.events.queries.events import get_event
from tournaments.events.services.events import create_event
from tournaments.models import Event, Match
from tournaments.rounds.queries.rounds import matches_in, rounds_of
from tournaments.scoring.standings import Standing
from tournaments.stages.services.start import start_event
from tournaments.standings.queries import standings_of

Progress = Callable[[str, int, int], None]
"""Takes what is being done, how much of it is done, and of how much."""


def rehearse(
    format_id: str,
    players: int,
    seed: int,
    cards: Sequence[Card],
    boxes: int | None,
    plays_games: bool,
    table: str,
    progress: Progress,
    packs: Mapping[str, str] | None = None,
    set_slots: str = "",
) -> Event:
    """Runs the event to its end. With no `cards`, it uses the starter set. `packs` has further settings."""
    store = house_store()
    card_set = starter_set()
    if cards:
        cards = list(map(_without_pictures, cards))
        game_id = game_playing_most(cards) if plays_games else ""
        with transaction.atomic():
            card_set = save_card_set(SYSTEM, store.slug, freeze(cards).pk, "the card list", game_id=game_id)
            set_packs(SYSTEM, store.slug, card_set.pk, set_slots)
    settings = {
        "name": "Rehearsal",
        "starts_at": timezone.now(),
        "auto_start": False,
        "pause_seconds": 0,
        "format": format_id,
        "card_set": card_set.pk,
        "boxes": boxes,
        "fill_with_bots": False,
        "table": table,
        "plays_online": plays_games,
        "round_minutes": None,  # or a slow computer would change the results
        **(packs or {}),
    }
    code = create_event(SYSTEM, store.slug, settings, seed=f"rehearsal:{seed}").code
    for number in range(1, players + 1):
        add_player(SYSTEM, code, f"Bot {number}", is_bot=True)
        progress("Signing up", number, players)
    progress("Drafting", 0, 1)
    event = start_event(SYSTEM, code)
    progress("Drafting", 1, 1)
    while not event.is_over:
        run_due()
        revision, event = event.revision, get_event(code)
        if event.failure or event.revision == revision:
            raise Refused(f"The rehearsal stopped. {event.failure}")
        progress("Playing rounds", rounds_of(event).count(), event.stage.last_round)
    return event


def _without_pictures(card: Card) -> Card:
    """Keeps a rehearsal from downloading what nobody will see."""
    return replace(card, image="", faces=tuple(face._replace(image="") for face in card.faces))


def players_report(event: Event) -> list[dict[str, Any]]:
    """Lists each player's pool and deck from their first draft. Someone whose only round was a bye had none."""
    pools = Pool.objects.filter(draft__room__owner_key=event.owner_key).select_related("seat").order_by("-pk")
    first = {pool.seat.player_id: pool for pool in pools}
    players = [
        (player, first.get(player.pk, Pool(cards=[], deck=[])))
        for entry in entries_of(event)
        for player in entry.players
    ]
    return [{"name": player.name, "pool": pool.cards, "deck": pool.deck} for player, pool in players]


def standings_by_player(event: Event) -> list[Standing[str]]:
    """Returns the standings with a row for each player. Teammates each have their team's row."""
    return [replace(row.by_name(), player=player.name) for row in standings_of(event) for player in row.entry.players]


def rounds_report(event: Event) -> list[list[dict[str, Any]]]:
    return [[_match_report(match) for match in matches_in(event, played)] for played in rounds_of(event)]


def _match_report(match: Match) -> dict[str, Any]:
    sides = list(match.sides.all())
    leaders = [side for side in sides if side.place == 1]
    return {
        "players": [player.name for side in sides for player in side.entry.players],
        "winners": [player.name for player in leaders[0].entry.players] if len(leaders) == 1 else [],
        "sides": [side.entry.name for side in sides],
        "games": match.games,
        "moves": sum(game.room.revision for game in match.played_games.all() if game.room),
    }
