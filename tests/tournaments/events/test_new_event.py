from datetime import datetime, timedelta

import pytest
from django.utils import timezone

from hall.calendar.services.repeats import repeat_weekly
from rules.games import GAMES
from tests.tournaments.events.test_games import CUBE
from tournaments.events.queries.ready_made import nights_of
from tournaments.events.queries.times import recent_events, suggested_starts
from tournaments.models import Event

PAGE = "/stores/corner-games/events/new/"


def filled_in(browser, address, **changes):
    form = browser.get(address).context["form"]
    return {field.name: field.value() for field in form if field.value() not in (None, False)} | changes


def held(shop, name, start, **settings):
    return shop.evening(0, name=name, starts_at=start, auto_start=False, **settings).event


@pytest.fixture
def wednesday(shop, monkeypatch):
    """Noon, four days before the clocks go forward."""
    now = datetime(2030, 3, 27, 12, tzinfo=shop.store.zone)
    monkeypatch.setattr(timezone, "now", lambda: now)
    return now


def test_the_owner_picks_games_which_then_come_first(shop):
    owner = shop.owner.browser()
    assert owner.post("/stores/corner-games/games/", {"games": ["pokemon", "magic"]}).url == PAGE
    assert [game.id for game in owner.get(PAGE).context["games"]] == ["magic", "pokemon"]
    assert shop.owner.api("patch", "stores/corner-games/", {"games": ["chess"]}).status_code == 400
    assert shop.owner.api("patch", "stores/corner-games/", {"name": "New"}).json()["games"] == ["magic", "pokemon"]
    owner.post(
        "/stores/corner-games/settings/",
        {
            "name": "New",
            "time_zone": "Europe/London",
            "initial-time_zone": "Europe/London",
            "initial-games": ["magic", "pokemon"],
            "games": ["lorcana"],
        },
    )
    assert "Weekly Core Constructed" in owner.get(PAGE).text


def test_a_magic_cube_is_a_booster_draft_of_magic(shop):
    cube, desk = shop.card_set(CUBE), shop.staff.browser()
    assert f'href="?like=set-{cube.pk}"' in desk.get(f"{PAGE}?game=magic").text
    address = f"{PAGE}?card_set={cube.pk}"
    page = desk.get(address).text
    assert "40-card decks" in page
    assert [text for text in ("Play the matches online", "Starter set", "Pokémon Standard") if text in page] == []
    desk.post(address, filled_in(desk, address, collation="shuffled"))
    event = Event.objects.get()
    assert (event.game_id, event.stage.format.id, event.stage.scoring.id) == ("magic", "booster", "mtr")
    assert "Plains" in event.stage.format.free_cards


@pytest.mark.thorough
def test_each_games_last_nights_are_created_untouched(shop):
    desk = shop.staff.browser()
    for game in GAMES.values():
        for night in (group[-1] for group in nights_of(shop.store, game).values()):
            address = f"{PAGE}?like={night.id}"
            assert desk.post(address, filled_in(desk, address)).status_code == 302, night.id
            assert Event.objects.latest("pk").game_id == game.id


def test_a_draft_on_phones_asks_for_cards_in_the_open_part(shop):
    desk, address = shop.staff.browser(), f"{PAGE}?like=magic-draft"
    answer = desk.post(address, filled_in(desk, address, on_paper="", name="Typed"))
    assert "This needs the game&#x27;s cards" in answer.text
    assert 'value="Typed"' in answer.text
    assert [part["is_open"] for part in answer.context["form"].parts()] == [True, False, False, False]


def test_the_summary_follows_the_form(shop):
    desk, address = shop.staff.browser(), f"{PAGE}?like=magic-commander"
    sent = filled_in(desk, address, rounds=3, top_cut="4", capacity="x", plays_online="False")
    summary = "3 rounds of Swiss, tables of 4, 75 minutes a round, then a top 4, not on your public page"
    assert summary in desk.post(address, sent, headers={"HX-Request": "true"}).text


def test_a_second_tap_leads_to_the_same_event(shop):
    desk, address = shop.staff.browser(), f"{PAGE}?like=magic-modern"
    sent = filled_in(desk, address)
    assert desk.post(address, sent).url == desk.post(address, sent).url
    [(event, start)] = recent_events(shop.store)
    address, sent = f"/e/{event.code}/run/repeat/?once", {"name": event.name, "starts_at": start.isoformat()}
    assert desk.post(address, sent).url == desk.post(address, sent).url
    assert Event.objects.count() == 2


def test_times_follow_the_games_habit(shop, wednesday):
    def offered(game_id):
        return [(each.label, f"{each.at:%H:%M}", each.is_default) for each in suggested_starts(shop.store, game_id)]

    assert offered("magic") == [("Today", "12:30", False), ("Tonight", "19:00", True), ("Tomorrow", "19:00", False)]
    held(shop, "Modern", wednesday + timedelta(days=-2, hours=6), game_id="magic")
    assert offered("magic")[1:] == [
        ("Tonight", "18:00", False),
        ("Tomorrow", "18:00", False),
        ("Monday", "18:00", True),
    ]


def test_recent_events_come_once_with_their_next_free_week(shop, wednesday):
    for name, days in (("Monday", -9), ("Monday", -2), ("Friday", -5), ("Friday", 2), ("Far off", 40)):
        held(shop, name, wednesday + timedelta(days=days))
    repeat_weekly(shop.staff.actor, held(shop, "Weekly", wednesday + timedelta(days=1)).code)
    offers = [(event.name, f"{start:%d %b %H:%M}") for event, start in recent_events(shop.store)]
    assert offers == [("Monday", "01 Apr 12:00"), ("Friday", "05 Apr 12:00")]
