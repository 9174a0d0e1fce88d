"""The kinds of input that are valid on the wire, but that Python or a database cannot take."""

import pytest
from django.test import Client

EVENT = '{"name": "Draft", "starts_at": "%s"}'


@pytest.mark.parametrize(
    ("route", "body", "said"),
    [
        ("events/", r'{"\ud800": 1}', "surrogate"),
        ("events/", r'{"format": "\ud800"}', "surrogate"),
        ("events/", r'{"sizes": {"\u0000": 1}}', "null character"),
        ("events/", '{"boxes": 1e999}', "too large"),
        ("events/", "[" * 5000, "nested too deeply"),
        ("events/", '{"sizes": %s}' % ("[" * 50 + "]" * 50), "nested too deeply"),
        ("events/", EVENT % "9999-12-31T23:59:59-23:00", "starts_at"),
        ("events/", EVENT % "0001-01-01T00:00:00+23:00", "starts_at"),
    ],
    ids=lambda value: value[:24],
)
def test_json_that_cannot_be_kept_is_refused_with_its_cause(shop, route, body, said):
    answer = shop.staff.api("post", f"stores/corner-games/{route}", body)
    assert (answer.status_code, said in answer.json()["detail"]) == (400, True)


def test_a_null_character_in_an_address_is_refused_before_any_query(shop):
    evening = shop.evening(0)
    for answer in (
        Client().get(f"/e/{evening.code}/join/?team=%00"),
        shop.staff.api("get", "stores/corner-games/players/?q=%00"),
        Client().get("/reset/%00/x/"),
    ):
        assert (answer.status_code, "null character" in answer.text) == (400, True)


@pytest.mark.parametrize("uid", ["AA", "OTk5OTk5OTk5OTk5OTk5OTk5OTk5OTk5", "é"])
def test_a_made_up_reset_link_is_refused(db, uid):
    body = {"uid": uid, "token": "zzzzzzzzzzzzzz-0", "password": "a long pass phrase"}
    assert Client().post("/api/v1/password-reset/confirm/", body, content_type="application/json").status_code == 409
