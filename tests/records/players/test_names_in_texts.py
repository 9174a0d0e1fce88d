"""An erased name in what others typed, and on an account."""

from datetime import date, timedelta

import pytest
from django.apps import apps
from django.db import models
from django.utils import timezone

from cards.models import SavedDeck
from hall.announcements.services import announce_to_store
from hall.tv.queries import tv_key
from records.models import FormerName, Mention
from records.names.columns import COLUMNS
from records.names.mentions import leftovers_in
from records.seasons.services import create_season
from rooms.jobs import run_due
from stores.models import User
from tests.records.nights import counted
from tests.records.players.regulars import NAME, path_of, played, player_of, tables_with, with_account
from tests.shop import PASSWORD
from tournaments.entries.services.entries import drop, rename
from tournaments.judging.services import give_penalty
from tournaments.models import Announcement, Event, Penalty, Round

STORE = "stores/corner-games/"
TO_DO = STORE + "erased-names/"


def erase(person, guest, name=NAME):
    assert person.api("post", path_of(guest) + "erase/", {"name": name}).status_code == 200


def announce(shop, text=f"{NAME}, come to the desk"):
    return announce_to_store(shop.staff.actor, shop.store.slug, text)


def warn(evening, person, reason):
    return give_penalty(evening.staff, evening.code, person.entry_id, "warning", reason)


def reasons():
    return list(Penalty.objects.order_by("pk").values_list("reason", flat=True))


def tv(shop):
    return shop.staff.browser().get(f"/tv/{shop.store.slug}/{tv_key(shop.store)}/").text


def to_do(shop):
    return shop.staff.api("get", TO_DO).json()["results"]


@pytest.mark.parametrize("way", ["profile", "guest", "account"])
def test_a_guest_called_marked_cards_cannot_rewrite_another_players_penalty(shop, way):
    evening = shop.evening(1)
    guest = evening.join("Marked cards")
    warn(evening, evening.players[0], "Marked cards")
    drop(guest.actor, evening.code, guest.entry_id)
    if way == "profile":
        erase(guest, guest, guest.name)
    elif way == "guest":
        guest.api("post", "me/erase/", {"name": guest.name})
    else:
        with_account(guest).api("post", "me/delete-account/", {"password": PASSWORD})
    assert (player_of(guest).is_erased, reasons()) == (True, ["Marked cards"])
    assert "a warning: Marked cards" in shop.staff.api("get", f"events/{evening.code}/history/").text

    desk = shop.staff.browser()
    assert all(f"/{TO_DO}" in desk.get(page).text for page in (f"/{STORE}", f"/e/{evening.code}/run/"))
    desk.post(f"/{TO_DO}{player_of(guest).pk}/", {"leave": "all", "erase": to_do(shop)[0]["texts"][0]["key"]})
    assert (reasons(), Mention.objects.count(), TO_DO in desk.get(f"/{STORE}").text) == (["Marked cards"], 0, False)


def test_own_erasing_changes_what_is_about_the_player_and_staff_clear_the_rest(shop):
    evening, guest = played(shop)
    warn(evening, guest, f"{NAME} was late"), warn(evening, evening.players[0], f"Rude to {NAME}"), announce(shop)
    erase(guest, guest)
    player = player_of(guest)
    assert reasons() == [f"{player.name} was late", f"Rude to {NAME}"]
    assert tables_with("zéta") | tables_with("zeta") == {
        "tournaments_penalty",
        "tournaments_announcement",
        "stores_auditentry",
    }
    [leftover] = to_do(shop)
    assert [(each["kind"], each["text"], each["event"]) for each in leftover["texts"]] == [
        ("Announcement", f"{NAME}, come to the desk", None),
        ("Penalty", f"Rude to {NAME}", evening.code),
    ]
    settle, keys = f"{TO_DO}{player.pk}/", [each["key"] for each in leftover["texts"]]
    assert shop.staff.api("post", settle, {"erase": ["mistyped"]}).status_code == 400
    assert NAME in tv(shop)
    assert [shop.staff.api("post", settle, {"erase": keys}).status_code for _ in range(2)] == [204, 204]
    assert f"{player.name}, come to the desk" in tv(shop)
    assert (tables_with("zéta"), Mention.objects.count(), to_do(shop)) == (set(), 0, [])


def test_two_erased_names_in_one_text_are_cleared_in_turn(shop):
    evening = played(shop)[0]
    announce(shop, f"Player 1 and {NAME} to table 1")
    for each in evening.players:
        erase(each, each, each.name)
    for leftover in to_do(shop):
        shop.staff.api("post", f"{TO_DO}{leftover['player']}/", {"erase": [leftover["texts"][0]["key"]]})
    assert Announcement.objects.get().text == "{} and {} to table 1".format(
        *(player_of(p).name for p in evening.players)
    )


def test_the_to_do_goes_by_itself_with_the_last_text(shop):
    guest, gone, kept = played(shop)[1], announce(shop), announce(shop, f"Well done, {NAME}")
    erase(guest, guest)
    gone.delete()
    Mention.objects.update(check_at=timezone.now() - timedelta(seconds=1))
    run_due()
    assert [(each.row, each.check_at > timezone.now()) for each in Mention.objects.all()] == [(str(kept.pk), True)]
    kept.delete()
    assert leftovers_in(shop.store) == []


def test_staffs_erasing_reaches_every_text_of_the_store_and_no_other_stores(shop, rival):
    guest, staff = played(shop)[1], shop.staff
    cube = shop.card_set(b"name\nA card", name=f"{NAME}'s cube")
    staff.api("post", "lobbies/", {"name": "Player 1", "format": "pool", "card_set": cube.pk})
    own_format = staff.api("post", STORE + "deck-formats/", {"copy_of": "epic-tournament"}).json()["id"]
    staff.api("patch", f"{STORE}deck-formats/{own_format}/", {"name": f"{NAME} rules"})
    scoring = staff.api("patch", STORE + "scorings/mtr/", {"name": f"{NAME} points"}).json()["id"]
    settings = {"format": own_format, "card_set": cube.pk, "scoring": scoring, "game": f"{NAME}'s game"}
    without_them = shop.evening(2, name=f"{NAME} cup", **settings)
    staff.api("post", "decks/", {"format": own_format, "card_set": cube.pk})
    SavedDeck.objects.update(name=f"For {NAME} cup", event_code=without_them.code)
    warn(without_them.start(), without_them.players[0], f"Borrowed the deck of {NAME}")
    without_them.play_out(), announce(shop)
    Round.objects.update(name=f"{NAME} final")
    season = {"name": f"{NAME} league", "name_contains": NAME, "game": f"{NAME}'s game", "starts_on": date(2000, 1, 1)}
    season = create_season(staff.actor, shop.store.slug, season)
    counted()
    assert len(tables_with("zéta")) >= 13, tables_with("zéta")
    erase(staff, guest)
    counted()
    assert tables_with("zéta") | tables_with("zeta") == set()
    assert staff.api("get", f"{STORE}seasons/{season.pk}/events/").json()["count"] == 1

    guest, theirs = played(shop)[1], announce(rival)
    erase(staff, guest)
    assert Announcement.objects.get(pk=theirs.pk).text == theirs.text


def test_staff_see_the_texts_first_and_may_leave_some(shop):
    evening, guest = played(shop, "Friday")
    announce(shop, "Friday, come to the desk")
    desk, page = shop.staff.browser(), f"/{path_of(guest)}erase/"
    assert "come to the desk" not in guest.browser().get(page).text
    keys = [each.text.key for each in desk.get(page).context["wordings"]]
    desk.post(page, {"name": "Friday", "shown": keys, "erase": keys[:1]})
    assert (evening.event.name, "Friday" in Announcement.objects.get().text) == ("Friday draft", False)


def test_a_namesake_a_longer_name_and_a_games_name_are_left_alone(shop):
    guest = played(shop, "Epic", game="Epic")[1]
    evening, namesake = played(shop, "Epic")
    evening.shop.evening(0).join("Epic Two")
    warn(evening, namesake, "Epic was late"), announce(shop, "Epic Two has won")
    erase(shop.staff, guest, "Epic")
    assert (reasons(), Announcement.objects.get().text) == (["Epic was late"], "Epic Two has won")
    assert Event.objects.filter(game="Epic").exists()


def test_the_spelling_from_before_a_rename_goes_from_texts_and_from_the_account(shop):
    evening, guest = played(shop)
    with_account(guest), announce(shop), warn(evening, guest, f"{NAME} was late")
    rename(evening.staff, evening.code, guest.entry_id, "Player Omega")
    erase(shop.staff, guest, "Player Omega")
    assert (tables_with("zéta") | tables_with("omega"), FormerName.objects.count()) == (set(), 0)


def test_an_account_keeps_its_name_while_it_plays_under_it_elsewhere(shop, rival):
    guest = played(shop)[1]
    account = with_account(guest)
    account.api("post", f"events/{rival.evening(0).code}/join/", {"name": NAME})
    erase(shop.staff, guest)
    assert account.api("get", "account/").json()["name"] == NAME


def test_an_accounts_name_can_be_corrected(shop):
    guest = played(shop)[1]
    account = with_account(guest)
    assert account.api("patch", "account/", {"name": " Player  Eta "}).json()["name"] == "Player Eta"
    assert [account.api("patch", "account/", {"name": name}).status_code for name in (" ", "x" * 41)] == [400, 400]
    assert (
        "<h1>Player &lt;b&gt;</h1>"
        in account.browser().post("/account/name/", {"name": "Player <b>"}, follow=True).text
    )
    assert (User.objects.get(pk=account.actor.user_id).name, player_of(guest).name) == ("Player <b>", NAME)


NOT_A_STORES_TEXT = {
    "RegisteredDeck.default_name",  # made of cards' names
    # Codes, secrets and what Drafthall words by itself
    *("code", "team_code", "share_code", "event_code", "digest", "seed", "slug", "owner_key", "action", "kind", "slot"),
    *("Stage.scorepad", "Store.time_zone", "CasualGame.table", "Draft.label", "Room.setup", "Room.state"),
    *("quiet_hours", "quiet_zone"),
    *("BotModel.text", "Room.knowledge_key"),
    *("Mention.column", "Mention.row", "CardList.text", "Heartbeat.boot_id"),
    *("game_id", "Stage.table", "Look.subject", "Claim.number", "PlayerLink.user_agent", "ResetMail.language"),
    *("Entry.division", "PublisherId.value"),  # an id each, and the second is deleted with its player
    *("collation", "slots", "set_slots"),  # every word of a slot is one that the cards have
    "Event.division_names",  # entries keep ids that are made from it, and anyone can sign up as "Junior"
    *("Catalogue.edition", "Catalogue.file_names", "Catalogue.failure", "UploadPart.file_name"),  # of public files
    *("CardSet.edition", "CubeLink.cube_id", "CubeLink.failure"),
    # Made again from a column that is reached
    *(
        "Ladder.key",
        "EventResult.division",
        "CountedEvent.name_key",
        "CardCount.subject",
        "CardCount.name",
        "Player.key",
        "Player.order",
        "Player.words",
    ),
    # The names themselves, and what belongs to an account
    *("Store.name", "Player.name", "User.name", "User.email", "User.password", "ApiToken.name"),
    *("Store.address", "Store.accent", "StoreImage.name"),
    *("WantedPicture.key", "WantedPicture.address", "PictureBatch.failure"),
}


def test_erasing_knows_every_text_column():
    """A new one goes into `COLUMNS` if staff can type a name in it, and otherwise into the list above."""
    texts = {
        (model, field.name)
        for model in apps.get_models()
        if not model.__module__.startswith("django.")
        for field in model._meta.concrete_fields
        if isinstance(field, models.CharField | models.TextField) and not field.choices
    }
    unknown = texts - {(column.model, column.path) for column in COLUMNS.values()}
    assert not [
        f"{model.__name__}.{name}"
        for model, name in unknown
        if NOT_A_STORES_TEXT.isdisjoint({name, f"{model.__name__}.{name}"})
    ]
