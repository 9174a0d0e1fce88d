import logging
import re

import pytest
from django.test import Client

from common.errors import Invalid, NotFound, Refused
from stores.models import ApiToken, Store, User
from stores.queries import identify
from stores.secrets import HideSecrets
from stores.services.invitations import accept_invitation, invite_first_owner, invite_new_store, invite_staff
from stores.services.stores import remove_staff
from tests.shop import PASSWORD, Person

OWNER = {
    "name": "Owner",
    "email": "Owner@Example.com",
    "password": PASSWORD,
    "store_name": "Corner Games",
    "time_zone": "UTC",
}


def test_the_first_link_creates_a_store_and_works_once(db):
    browser, link = Client(), f"/invite/{invite_first_owner()}/"
    assert "Which games do you run?" in browser.post(link, OWNER, follow=True).text
    assert Store.objects.get().staff.get().role == "owner"
    assert "has been used" in Client().post(link, OWNER | {"email": "second@example.com"}).text
    assert User.objects.count() == 1


def test_only_the_latest_first_link_works_and_not_for_ever(db, after):
    earlier, latest = invite_first_owner(), invite_first_owner()
    assert [Client().get(f"/invite/{secret}/").status_code for secret in (earlier, latest)] == [404, 200]
    after(days=7)
    with pytest.raises(NotFound, match="expired"):
        accept_invitation(latest, **OWNER)


@pytest.mark.parametrize(
    ("field", "value"), [("password", "password"), ("store_name", "\u200b"), ("time_zone", "Mars"), ("email", "x")]
)
def test_a_bad_value_does_not_use_the_link_up(db, field, value):
    secret = invite_first_owner()
    with pytest.raises(Invalid) as refused:
        accept_invitation(secret, **OWNER | {field: value})
    assert (refused.value.field, Store.objects.count()) == (field, 0)
    assert accept_invitation(secret, **OWNER).store.slug == "corner-games"


def test_stores_with_one_name_or_no_latin_letters_get_their_own_addresses(db):
    names = ["Corner Games", "Corner Games", "遊戯店", "_house"]
    slugs = [accept_invitation(invite_new_store(), **OWNER | {"store_name": name}).store.slug for name in names]
    assert slugs == ["corner-games", "corner-games-2", "store", "house"]


def test_an_invitation_cannot_take_over_an_account(shop, rival):
    secret = invite_staff(rival.owner.actor, rival.store.slug, "staff")
    account = {"name": "Impostor", "email": "owner@corner-games.example"}
    with pytest.raises(Invalid, match="already has an account"):
        accept_invitation(secret, **account, password="some other phrase")
    member = accept_invitation(secret, **account, password=PASSWORD)
    assert identify(member.user_id).roles == {shop.store.pk: "owner", rival.store.pk: "staff"}


def test_signing_in_ignores_the_case_of_the_address(shop):
    def sign_in(password):
        return (
            Client()
            .post("/sign-in/", {"username": "OWNER@corner-games.example", "password": password}, follow=True)
            .text
        )

    assert "do not match" in sign_in("wrong")
    assert "Run your first event" in sign_in(PASSWORD)


def test_removed_staff_lose_access_at_once_and_the_last_owner_stays(shop):
    members = {member.role: member.pk for member in shop.store.staff.all()}
    remove_staff(shop.owner.actor, shop.store.slug, members["staff"])
    assert shop.staff.api("get", f"stores/{shop.store.slug}/").status_code == 403
    with pytest.raises(Refused, match="needs an owner"):
        remove_staff(shop.owner.actor, shop.store.slug, members["owner"])


def test_a_token_is_shown_once_stored_hashed_and_revocable_by_its_owner_alone(shop):
    browser = shop.staff.browser()
    secret = re.search(r"dha_\w+", browser.post("/account/", {"name": "Website"}).text)[0]
    assert secret[4:] not in browser.get("/account/").text + str(list(ApiToken.objects.values()))
    token = ApiToken.objects.get(name="Website").pk
    assert shop.owner.api("delete", f"tokens/{token}/").status_code == 404
    assert Person(token=secret).api("get", "stores/").json()["count"] == 1
    browser.post(f"/account/tokens/{token}/revoke/")
    assert Person(token=secret).api("get", "stores/").status_code == 401


def test_a_token_can_be_had_for_a_password(shop):
    body = {"name": "Script", "email": "clerk@corner-games.example"}
    assert Person().api("post", "tokens/", body | {"password": "wrong"}).status_code == 403
    assert Person().api("post", "tokens/", {"name": "Script"}).status_code == 403
    token = Person().api("post", "tokens/", body | {"password": PASSWORD}).json()["token"]
    assert Person(token=token).api("get", f"stores/{shop.store.slug}/staff/").json()["count"] == 2


def test_secrets_are_kept_out_of_logs(db):
    record = logging.makeLogRecord({"msg": "Error at %s", "args": (f"/invite/{invite_first_owner()}/",)})
    assert HideSecrets().format(record) == "Error at /invite/dhi_[hidden]/"
