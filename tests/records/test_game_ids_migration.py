"""The upgrade gives every stored row its game, and leaves ratings and seasons as they were."""

import json
from dataclasses import asdict

import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone

from cards.formats.queries import get_deck_format
from cards.models import CardSet, SavedDeck, StoreFormat
from cards.sets.queries.sets import index_of
from cards.sets.services.sets import starter_cards
from drafting.formats.catalogue import FORMATS
from drafting.models import Lobby
from play.online.models import CasualGame
from rules.cards import Card
from tournaments.events.queries.events import has_newer_rules
from tournaments.events.queries.games import game_name
from tournaments.models import Event
from tournaments.scoring.systems import PRESETS

BEFORE = {
    "cards": "0001_initial",
    "drafting": "0002_draft_finish_at",
    "games": "0001_initial",
    "records": "0004_count_again",
    "tournaments": "0006_standard_names",
}
LISTS = {
    "Ours": starter_cards(),
    "Odd": [Card("Riddle", "Evil", 1, "Event", text="Do something unheard of.")],
    "Box": [Card("Calm", "Blue", attributes={"value": "3"})],
    "Cube": [Card("Spark", "R", 1, "Instant")],
    "Dice": [Card("Pilot", "Red", type="Character", attributes={"points": "9", "unique": "no", "affiliation": "hero"})],
    "Keep": [Card("Warden", type="Guardian")],
    "Names": [Card("Something")],
    "Types": [Card("Spark", type="Instant")],
    "Moody Blues": [Card("Mist", "U", 1, "Instant")],
}
SETS = ["epic", "epic", "mood-swings", "magic", "destiny", "guardians", "other", "magic", "magic"]
COPIES = {
    "epic-tournament": "epic",
    "mood-structure": "mood-swings",
    "mood-power": "mood-swings",
    "destiny": "destiny",
    "guardians-total-combat": "guardians",
}
# The name, format, cards and stage of an event, and then its game and the label that it had.
EVENTS = [
    ("draft", "pool", "Ours", {}, "epic", "Epic"),
    ("on paper", "pool", "Ours", {"on_paper": True}, "other", "Other games"),
    ("not understood", "pool", "Odd", {}, "epic", "Odd"),
    ("not understood, to come", "pool", "Odd", {}, "epic", "Odd"),
    ("cube", "booster", "Cube", {}, "magic", "Magic"),
    ("names", "booster", "Names", {}, "other", "Names"),
    ("no colours", "booster", "Types", {}, "other", "Types"),
    ("named like another game", "booster", "Moody Blues", {}, "magic", "Magic"),
    ("moods drafted", "quick", "Box", {}, "mood-swings", "Magic"),
    ("bundled", "mood-power", "Box", {}, "mood-swings", "Mood Swings"),
    ("copy", "copy of guardians-total-combat", "Keep", {}, "guardians", "Keep"),
    ("original", "guardians-total-combat", "Keep", {"scorepad": "none"}, "guardians", "Guardians Total Combat"),
    ("pad", "unlisted", "Ours", {"scorepad": "destiny"}, "destiny", "Star Wars: Destiny"),
    ("table", "unlisted", "Ours", {"table": "open-team"}, "mood-swings", "Mood Swings"),
    ("online", "mood-power", "Ours", {"plays_online": True}, "epic", "Mood Swings"),
    ("labelled", "unlisted", "Ours", {}, "magic", "magic"),
]


def old_data(format_id):
    deck_format = get_deck_format(format_id)
    return {"id": deck_format.id, "name": deck_format.name, "rules": list(deck_format.rules)}


def fill(apps):
    def make(model, **fields):
        return apps.get_model(model)._base_manager.create(**fields)

    store = make("stores.Store", name="Store", slug="store", time_zone="UTC")
    player = make("stores.Player", name="Player")
    for name, cards in LISTS.items():
        stored = [{key: value for key, value in asdict(card).items() if key != "game_id"} for card in cards]
        make("cards.CardList", digest=name, text=json.dumps(stored))
        make("cards.CardSet", store=store, name=name, cards_id=name, box_size=1)
    formats = {each: old_data(each) for each in COPIES} | {"unlisted": {"id": "unlisted", "name": "None", "rules": []}}
    for number, original in enumerate(COPIES):
        row = make("cards.StoreFormat", store=store, name=f"House {number}", rules=formats[original]["rules"])
        copy = formats[f"copy of {original}"] = {"id": f"store-{row.pk}", "name": row.name, "rules": row.rules}
        make("cards.SavedDeck", player=player, name=original, format_data=copy, cards_id="Ours")
    make("cards.StoreFormat", store=store, name="Rewritten", rules=[{"rule": "size", "least": 100}])
    make("games.CasualGame", code="game", host=player)
    make("drafting.Lobby", code="lobby", host=player, seats=2, format_data={}, cards_id="Cube", card_set_name="Cube")
    for number, (name, format_id, cards, stage, _, label) in enumerate(EVENTS):
        typed = label if name == "labelled" else ""
        event = make("tournaments.Event", store=store, code=number, name=name, starts_at=timezone.now(), game=typed)
        data = formats.get(format_id) or FORMATS[format_id].to_data()
        copies = {"format_data": data, "scoring_data": PRESETS["standard"].to_data(), "card_set_name": cards}
        make("tournaments.Stage", event=event, cards_id=cards, is_constructed=format_id in formats, **copies, **stage)
        if name == "not understood":
            ladder = make("records.Ladder", store=store, key="odd", game="Odd")
            make("records.CountedEvent", event=event, revision=0, ladder=ladder, players=2)


@pytest.mark.thorough
def test_rows_from_before_the_ids_get_their_game_and_keep_their_label(transactional_db):
    latest = MigrationExecutor(connection).loader.graph.leaf_nodes()
    try:
        MigrationExecutor(connection).migrate(list(BEFORE.items()))
        loader = MigrationExecutor(connection).loader
        fill(loader.project_state(list(loader.applied_migrations)).apps)
    finally:
        MigrationExecutor(connection).migrate(latest)

    def games(rows):
        return list(rows.values_list("game_id", flat=True))

    assert games(CardSet.objects.exclude(store=None).order_by("pk")) == SETS
    assert [index_of(name).game.id for name in LISTS] == SETS
    assert games(StoreFormat.objects.order_by("pk")) == [*COPIES.values(), "other"]
    assert dict(SavedDeck.objects.values_list("name", "game_id")) == COPIES
    assert (games(CasualGame.objects), games(Lobby.objects)) == (["epic"], ["magic"])
    events = {event.name: event for event in Event.objects.all()}
    found = {name: (event.game_id, game_name(event)) for name, event in events.items()}
    assert found == {name: (game, label) for name, *_, game, label in EVENTS}
    assert events["cube"].store.games == sorted({game for *_, game, _ in EVENTS})
    assert not any(map(has_newer_rules, events.values()))
    assert (events["draft"].game, events["online"].stage.scorepad) == ("", "mood-swings")
