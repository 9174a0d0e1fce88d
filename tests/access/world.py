"""One of everything that an address can name, outside a running event."""

import io

from django.contrib.auth.tokens import default_token_generator
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils.http import urlsafe_base64_encode
from PIL import Image

from cards.models import CubeLink
from cards.sets.queries.sets import starter_set
from hall.tv.queries import tv_key
from records.models import Ladder
from rooms.jobs import run_due
from stores.access import Actor
from stores.models import Player, PlayerLink, StoreImage, User
from stores.queries import identify
from stores.services.invitations import invite_staff
from stores.services.tokens import create_token
from tests.shop import PASSWORD, Person
from tests.tournaments.test_access import PRIZES


def made(person, route, body=None, method="post"):
    answer = person.api(method, route, body)
    assert answer.status_code < 400, (route, answer.text)
    return answer.json()


def account(email):
    user = User(name="Player 1", email=email)
    user.set_password(PASSWORD)
    user.save()
    return Person(Actor(user.pk), create_token(Actor(user.pk), "tests")[1])


def picture():
    Image.new("RGB", (60, 84)).save(file := io.BytesIO(), "PNG")
    return SimpleUploadedFile("A card.png", file.getvalue())


def casual_places(player):
    """The player opens one of each, and a guest takes another seat. Gives that guest too."""
    host, guest = {"name": "Player 1"}, {"name": "Player 2"}
    lobby = made(player, "lobbies/", host | {"format": "pool"})["lobby"]["code"]
    token = made(Person(), f"lobbies/{lobby}/join/", guest)["token"]
    other = Person(identify(link_secrets=[token]), token)
    waiting = made(player, "casual-games/", host | {"table": "free-for-all"})["game"]["code"]
    made(other, f"casual-games/{waiting}/join/", guest)
    duel = made(player, "casual-games/", host)["game"]["code"]
    pad = made(player, "casual-pads/", {"game": "epic", "table": "duel", "names": ["Player 1", "Player 2"]})
    deck = made(player, "decks/", {"name": "Deck", "format": "epic-tournament"})["deck"]["id"]
    return other, {
        "lobby": lobby,
        "guest": other.actor.player_ids[0],
        "casual": waiting,
        "game": made(other, f"casual-games/{duel}/join/", guest)["game"]["room"],
        "pad": pad["code"],
        "pad_room": pad["room"],
        "deck": deck,
        "share": made(player, f"decks/{deck}/", {"is_shared": True}, "patch")["share_code"],
    }


def store_places(shop, player):
    staff, store = shop.staff, f"stores/{shop.store.slug}/"
    evening = shop.evening(2).paired().play_out()
    run_due()
    made(staff, f"events/{evening.code}/prizes/", PRIZES, "put")
    regular = evening.players[0].actor.player_ids[0]
    Player.objects.filter(pk=regular).update(user=player.actor.user_id)
    browser = staff.browser()
    cards = browser.post(f"/api/v1/{store}card-sets/", {"file": SimpleUploadedFile("a.csv", b"name\nA card")}).json()
    browser.post(f"/api/v1/{store}card-sets/{cards['id']}/pictures/", {"pictures": picture()})
    [card] = made(staff, f"{store}card-sets/{cards['id']}/cards/", method="get")["results"]
    season = {"name": "League", "starts_on": "2000-01-01"}
    return {
        "slug": shop.store.slug,
        "code": evening.code,
        "regular": regular,
        "link_id": (link_id := PlayerLink.objects.get(player=regular).pk),
        "device": f"link-{link_id}",
        "cards": cards["id"],
        "cube": CubeLink.objects.create(store=shop.store, cube_id="herd").pk,
        "logo": StoreImage.objects.create(name="a.png", store=shop.store, content=picture().read()).pk,
        "accent": "0a7d6b",
        "catalogue": "pokemon",
        "picture": card["image"].rsplit("/", 1)[1].removesuffix(".webp"),
        "format": made(staff, store + "deck-formats/", {"copy_of": "destiny"})["id"],
        "scoring": made(staff, store + "scorings/mtr/", {"name": "Ours"}, "patch")["id"],
        "season": made(staff, store + "seasons/", season)["id"],
        "public_season": made(staff, store + "seasons/", season | {"is_public": True})["id"],
        "ladder": Ladder.objects.get(store=shop.store).pk,
        "subject": made(staff, store + "statistics/", method="get")["results"][0]["id"],
        "announcement": made(staff, store + "announcements/", {"text": "Hello"})["id"],
        "member": shop.store.staff.get(role="staff").pk,
        "tv": tv_key(shop.store),
        "invitation": invite_staff(shop.owner.actor, shop.store.slug, "staff"),
    }


def world(shop):
    """A player with an account, a guest in another seat, and what the addresses are filled in with."""
    player = account("player@example.com")
    other, places = casual_places(player)
    user = User.objects.get(pk=player.actor.user_id)
    places |= store_places(shop, player) | {
        "open_cards": starter_set().pk,
        "layout": "txt",
        "pad_game": "epic",
        "table": "duel",
        "link": other.token,
        "token": create_token(player.actor, "spare")[0].pk,
        "uid": urlsafe_base64_encode(str(user.pk).encode()),
        "reset": default_token_generator.make_token(user),
    }
    return player, other, places
