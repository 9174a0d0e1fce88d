"""What holds for every page and every route."""

import re

import pytest
from django.test import Client

from tests.shop import Person, Shop, look_at

HOSTILE = "<i x=\"'>{{7*7}}"


def test_a_refusal_has_one_status_as_a_page_as_a_line_and_as_json(shop):
    evening = shop.evening(players=1)
    browser, path = shop.staff.browser(), f"/e/{evening.code}/run/start/"
    page, line = browser.post(path), browser.post(path, headers={"HX-Request": "true"})
    data = shop.staff.api("post", f"events/{evening.code}/start/")
    assert (page.status_code, line.status_code, data.status_code) == (409, 409, 409)
    assert data.json() == {"code": "refused", "detail": line.text}
    assert line.text in page.text


@pytest.mark.parametrize(
    ("path", "body", "status", "code"),
    [
        ("nowhere/", {}, 404, "not_found"),
        ("tokens/", "{", 400, "parse_error"),
        ("tokens/", [], 400, "invalid"),
        ("formats/", {}, 405, "method_not_allowed"),
    ],
)
def test_api_errors_have_one_shape(db, path, body, status, code):
    answer = Person().api("post", path, body)
    assert (answer.status_code, answer.json()["code"], bool(answer.json()["detail"])) == (status, code, True)


def test_numbers_too_large_for_the_database_are_simply_not_found(shop):
    evening, huge = shop.evening().paired(), 10**30
    for route in (f"matches/{huge}/", f"rounds/{huge}/matches/", f"entries/{huge}/deck/"):
        assert shop.staff.api("get", f"events/{evening.code}/{route}").status_code == 404


def test_lists_are_paged(shop):
    route = f"events/{shop.evening(players=5).code}/entries/"
    page = Person().api("get", route, {"page_size": 2, "page": 3}).json()
    assert (page["count"], page["next"], [entry["name"] for entry in page["results"]]) == (5, None, ["Player 5"])


def test_the_openapi_document_describes_the_routes(db):
    paths = Client().get("/api/v1/schema/", {"format": "json"}).json()["paths"]
    report = paths["/api/v1/events/{code}/matches/{match_id}/report/"]["post"]
    assert report["requestBody"]["content"]["application/json"]["schema"]["$ref"].endswith("/ScoreRequest")
    assert "page" in [parameter["name"] for parameter in paths["/api/v1/events/{code}/standings/"]["get"]["parameters"]]
    assert all(operation["description"] for path in paths.values() for operation in path.values())


def test_a_form_from_another_site_is_refused(shop):
    evening = shop.evening()
    browser = Client(enforce_csrf_checks=True)
    browser.cookies = shop.staff.browser().cookies
    assert "This page was out of date" in browser.post(f"/e/{evening.code}/run/start/").text
    assert browser.post(f"/api/v1/events/{evening.code}/start/").status_code == 403
    assert evening.event.status == "signup"


@pytest.mark.thorough
def test_users_text_stays_text_on_every_page(db):
    shop = Shop.open(f"Shop {HOSTILE}")
    cells = ['"' + HOSTILE.replace('"', '""') + '"'] * 6
    rows = f"name,faction,type,class,text,discard_pile_text,copies\n{','.join(cells)},120"
    cards = shop.card_set(rows.encode(), "cube.csv", HOSTILE)
    evening = shop.evening(players=1, name=HOSTILE, card_set=cards.pk)
    player = evening.join(HOSTILE)

    def crawl():
        for person, start in [(shop.owner, f"/stores/{shop.store.slug}/"), (player, f"/e/{evening.code}/")]:
            browser, seen, waiting = person.browser(), set(), {start}
            while waiting:
                seen.add(path := waiting.pop())
                page = look_at(browser, path)
                assert page.status_code == 200, path
                if page["Content-Type"].startswith("text/html"):
                    assert "<i x=" not in page.text, path
                    assert re.search("default-src '(self|none)'", page["Content-Security-Policy"])
                    waiting |= set(re.findall(r'<a [^>]*href="(/[^"]*)"', page.text)) - seen
            assert len(seen) > 5

    crawl()
    evening.start()
    crawl()
    evening.paired()
    crawl()


def test_a_post_without_its_slash_is_not_taken_for_a_read(shop):
    answer = shop.staff.api("post", f"events/{shop.evening().code}/start")
    assert (answer.status_code, answer.json()["detail"]) == (
        404,
        "There is nothing at this address. End it with a slash.",
    )
