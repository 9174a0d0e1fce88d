import pytest
from django.apps import apps
from django.db import models

from common.errors import Invalid, Refused
from records.players.changes import keys_to
from records.players.merging import merge_players
from stores.models import AuditEntry, Player
from stores.queries import identify
from tests.records.players.regulars import NAME, played, player_of, with_account
from tests.shop import Person
from tournaments.entries.services.links import lend_seat
from tournaments.events.queries.history import audit_of, describe
from tournaments.models import Look, Side

MOVED_BY_A_MERGE = {"AuditEntry.details", "Side.ready", "Side.decks"}
MADE_AGAIN_AFTER_A_MERGE = {"RatedMatches.matches"}
WITHOUT_PLAYER_IDS = {
    "Store.games",
    "CardCount.cards",
    "CardCount.factions",
    "CardSet.corrections",
    "CardSet.matches",
    "CasualSeat.deck",
    "Catalogue.columns",
    "Catalogue.notes",
    "Catalogue.set_names",
    "CubeLink.changes",
    "Draft.format_data",
    "Lobby.format_data",
    "Seat.set_aside",
    "Seat.wanted",
    "StoredLogEntry.audience",
    "StoredLogEntry.facts",
    "StoredLogEntry.zones",
    "LoggedMove.move",
    "Pool.cards",
    "Pool.deck",
    "Pool.piles",
    "Pool.work",
    "PrizePool.shares",
    "RegisteredDeck.faults",
    "RegisteredDeck.main",
    "RegisteredDeck.placed",
    "RegisteredDeck.sideboard",
    "SavedDeck.format_data",
    "SavedDeck.main",
    "SavedDeck.piles",
    "SavedDeck.placed",
    "SavedDeck.sideboard",
    "Side.achievements",
    "Season.place_points",
    "Stage.format_data",
    "Stage.scoring_data",
    "StoreFormat.rules",
    "StoreScoring.data",
    "TableClaim.tables",
}


def merge(shop, kept, gone):
    return merge_players(shop.staff.actor, shop.store.slug, kept.actor.player_ids[0], gone.actor.player_ids[0])


def test_a_merge_knows_every_key_to_a_player_and_every_json_column():
    """A new JSON column must be listed above. If it holds player ids, merging must move them."""
    fields = [field for model in apps.get_models(include_auto_created=True) for field in model._meta.concrete_fields]
    assert set(keys_to(Player)) == {field for field in fields if field.related_model is Player}
    columns = {f"{field.model.__name__}.{field.name}" for field in fields if isinstance(field, models.JSONField)}
    assert columns == MOVED_BY_A_MERGE | MADE_AGAIN_AFTER_A_MERGE | WITHOUT_PLAYER_IDS


def test_everything_follows_and_a_draft_goes_on(shop):
    kept, evening = played(shop)[1], shop.evening(1)
    gone = evening.join("Player Z")
    secret = lend_seat(evening.staff, evening.code, gone.entry_id).secret
    account, old, new = with_account(gone), player_of(gone).pk, player_of(kept).pk
    evening.paired()
    Side.objects.filter(entry=gone.entry_id).update(ready=[old], decks={str(old): ["A card"]})

    def rows(player_id):
        return [key.model.objects.filter(**{key.name: player_id}).count() for key in keys_to(Player)]

    before = [one + other for one, other in zip(rows(old), rows(new), strict=True)]
    merge(shop, kept, gone)
    (
        player_of(kept).former_names.get().delete(),
        Look.objects.get(subject=Look.PROFILE).delete(),
    )  # the rows that a merge adds
    assert (rows(new), Player.objects.filter(pk=old).exists()) == (before, False)
    side = Side.objects.get(entry=gone.entry_id)
    assert (side.ready, side.decks) == ([new], {str(new): ["A card"]})
    assert not AuditEntry.objects.filter(details__player=old).exists()
    history = [line.text for line in describe(evening.event, audit_of(evening.event))]
    assert f"Moved the seat of {NAME} to a new private link" in history
    assert identify(account.actor.user_id, [secret, kept.token]).player_ids == (new,)
    assert Person(token=secret).api("get", f"events/{evening.code}/me/").json()["phase"] == "playing"


def test_a_refusal_gives_the_reason(shop):
    first, second = shop.evening(2, name="Week 1"), shop.evening(1, name="Week 2")
    one, two, again = *first.players, second.players[0]
    with pytest.raises(Refused, match="Both were in Week 1"):
        merge(shop, one, two)
    with pytest.raises(Refused, match="another player called Player 1"):
        merge(shop, again, two)
    with pytest.raises(Invalid, match="two different"):
        merge(shop, one, one)
    with_account(one)
    with_account(again, "other@example.com")
    with pytest.raises(Refused, match="different account"):
        merge(shop, one, again)
    assert shop.store.players.count() == 3
