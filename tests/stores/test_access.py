"""A store's own pages and routes, as its owner, its staff, a player, another store's owner and a stranger."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import transaction
from django.test import Client

from stores.models import AuditEntry
from stores.services.invitations import invite_staff
from tests.shop import Person
from tests.tournaments.test_access import is_refusal

OWNER, STAFF = {"owner"}, {"owner", "staff"}
STORE, EVENT = {"name": "Renamed", "time_zone": "UTC"}, {"name": "Draft", "starts_at": "2031-01-03T19:00"}
CASES = [
    (STAFF | {"judge"}, "get", "", "get", "events/", None),
    (STAFF | {"judge"}, "get", "floor/", "get", "floor/", None),
    (STAFF, "get", "settings/", "get", "", None),
    (STAFF, "get", "settings/", "get", "staff/", None),
    (STAFF, "get", "cards/", "get", "card-sets/", None),
    (STAFF, "get", "cards/{cards}/", "get", "card-sets/{cards}/", None),
    (STAFF, "get", "cards/{cards}/", "get", "card-sets/{cards}/cards/", None),
    (STAFF, "post", "cards/{cards}/delete/", "delete", "card-sets/{cards}/", None),
    (STAFF, "post", "cards/{cards}/public/", "patch", "card-sets/{cards}/", {"is_public": True}),
    (STAFF, "get", "formats/", "get", "deck-formats/", None),
    (STAFF, "post", "formats/destiny/copy/", "post", "deck-formats/", {"copy_of": "destiny"}),
    (STAFF, "get", "scoring/", "get", "scorings/", None),
    (STAFF, "post", "scoring/mtr/", "patch", "scorings/mtr/", {"name": "Ours"}),
    (STAFF, "post", "events/new/", "post", "events/", EVENT),
    (STAFF, "post", "demo-evening/", "post", "demo-evening/", None),
    (OWNER, "post", "settings/", "patch", "", STORE),
    (OWNER, "post", "games/", "patch", "", {"games": ["magic"]}),
    (OWNER, "post", "appearance/", "patch", "branding/", {"about": "Hello"}),
    (OWNER, "post", "appearance/", "delete", "logo/", None),
    (OWNER, "post", "staff/invite/", "post", "invitations/", {"role": "staff"}),
    (OWNER, "post", "staff/{member}/remove/", "delete", "staff/{member}/", None),
    (OWNER, "get", "staff/{member}/remove/", "get", "invitations/", None),
    (OWNER, "post", "invitations/{invitation}/revoke/", "delete", "invitations/{invitation}/", None),
]


@pytest.fixture
def people(shop, rival):
    player = shop.evening(players=1).players[0]
    staff = {"owner": shop.owner, "staff": shop.staff, "judge": shop.judge}
    return staff | {"player": player, "rival": rival.owner, "stranger": Person()}


@pytest.mark.parametrize(("allowed", "page_method", "page", "method", "route", "body"), CASES)
@pytest.mark.setup_free
def test_who_may(shop, people, allowed, page_method, page, method, route, body):
    cards = shop.card_set(b"name\nA card")
    places, store = {"cards": cards.pk, "member": shop.store.staff.get(role="staff").pk}, f"stores/{shop.store.slug}/"
    invite_staff(shop.owner.actor, shop.store.slug, "judge")
    places["invitation"] = shop.store.invitations.get().pk
    logged = AuditEntry.objects.count()
    for role, person in people.items():
        for attempt in (
            lambda person: getattr(person.browser(), page_method)("/" + store + page.format(**places), body),
            lambda person: person.api(method, store + route.format(**places), body),
        ):
            with transaction.atomic():
                answer = attempt(person)
                if role in allowed:
                    assert (answer.status_code < 400, is_refusal(answer)) == (True, False), role
                else:
                    assert (is_refusal(answer), AuditEntry.objects.count()) == (True, logged), role
                transaction.set_rollback(True)


def test_who_may_upload_cards(shop, people):
    for role, person in people.items():
        api = Client(headers={"Authorization": f"Bearer {person.token}"} if person.token else {})
        for client, path in [(person.browser(), "/stores/{}/cards/"), (api, "/api/v1/stores/{}/card-sets/")]:
            answer = client.post(
                path.format(shop.store.slug), {"file": SimpleUploadedFile(f"{role}.csv", b"name\nA card")}
            )
            assert is_refusal(answer) != (role in STAFF)
    assert sorted(shop.store.card_sets.values_list("name", flat=True)) == ["Owner", "Staff"]


def test_a_store_cannot_read_anothers_cards_through_its_own_address(shop, rival):
    theirs = rival.card_set(b"name\nSecret")
    for method, route in [("get", "cards/"), ("delete", "")]:
        assert shop.owner.api(method, f"stores/{shop.store.slug}/card-sets/{theirs.pk}/{route}").status_code == 404
