"""Every route has a stated rule, and obeys it."""

import re
from copy import deepcopy
from http.cookies import SimpleCookie

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import transaction
from django.urls import get_resolver, path
from drf_spectacular.generators import SchemaGenerator

from common.web.middleware import CONTENT_POLICY
from common.web.throttling import rate_limit_of
from tests.access.rules import FILE, RULES
from tests.access.world import world
from tests.records.players import test_access as players
from tests.shop import Person
from tests.stores import test_access as stores
from tests.tournaments import test_access as events

METHODS = ("get", "post", "put", "patch", "delete")


def shape(route):
    return re.sub(r"<[^>]+>|\{\w*\}|(?<=/)\d+(?=/)", "*", route.partition("?")[0])


def views(patterns, prefix=""):
    for pattern in patterns:
        route = prefix + str(pattern.pattern)
        if hasattr(pattern, "url_patterns"):
            yield from views(pattern.url_patterns, route)
        else:
            yield route, pattern.callback


def routes(patterns):
    """An API route comes once with each of its methods. A page does not declare any."""
    for route, view in views(patterns):
        if hasattr(view, "cls"):
            yield from ((method, route) for method in METHODS if hasattr(view.cls, method))
        else:
            yield "page", route


def stated():
    """From every table whose rows are tried as each kind of person."""
    for rule in RULES:
        yield rule.method if rule.path.startswith("api/") else "page", rule.path
    for action in events.ACTIONS:
        yield "page", action.page
        yield (
            action.method if action.logged or action.is_private_change else "get",
            action.route and f"api/v1/{action.route}",
        )
    yield from (("post" if route.startswith("api/") else "page", route) for route in events.TESTED_BELOW)
    for _, _, page, method, route, _ in stores.CASES:
        yield from [("page", f"stores/*/{page}"), (method, f"api/v1/stores/*/{route}")]
    for _, method, page, route in players.CASES:
        page, route = (f"stores/*/players/*/{tail}".replace("*/../", "") for tail in (page, route))
        yield from [("page", page), (method, f"api/v1/{route}")]


def shapes(pairs):
    return {(method, re.sub(r"/(mtr|destiny)/", "/*/", shape(route))) for method, route in pairs if route is not None}


def test_every_route_has_a_rule_and_every_rule_a_route():
    existing = shapes(routes(get_resolver().url_patterns))
    assert (sorted(existing - shapes(stated())), sorted(shapes(stated()) - existing)) == ([], [])


def test_a_new_route_would_be_missed():
    assert shapes(routes([path("stores/<slug:slug>/new/", print)])) - shapes(stated()) == {("page", "stores/*/new/")}


def test_all_that_a_stranger_can_post_to_is_limited():
    limited = [route for route, view in views(get_resolver().url_patterns) if rate_limit_of(view)]
    open_to_all = {rule.path for rule in RULES if rule.method == "post" and "stranger" in rule.allowed}
    for action in events.ACTIONS:
        if "stranger" in action.allowed and (action.logged or action.is_private_change):
            open_to_all |= {action.page, *([f"api/v1/{action.route}"] if action.route else [])}
    assert set(map(shape, open_to_all)) - set(map(shape, limited)) == {"sign-out/"}


def filled(value, places):
    if value == FILE:
        return SimpleUploadedFile("b.csv", FILE)
    return value.format(**places) if isinstance(value, str) else value


def send(person, browser, cookies, rule, method, places):
    address = "/" + rule.path.format(**places)
    body = {name: filled(value, places) for name, value in (rule.body or {}).items()}
    if not rule.path.startswith("api/"):
        browser.cookies = deepcopy(cookies)
        return getattr(browser, method)(address, body)
    browser.cookies = SimpleCookie()
    options = {"headers": {"Authorization": f"Bearer {person.token}"} if person.token else {}}
    if method != "get" and FILE not in (rule.body or {}).values():
        options["content_type"] = "application/json"
    return getattr(browser, method)(address, body, **options)


@pytest.mark.setup_free
def test_each_rule_holds_for_each_kind_of_person(shop, rival, monkeypatch):
    monkeypatch.setattr(SchemaGenerator, "parse", lambda *_: {})  # describing every route takes a second each time
    player, other, places = world(shop)
    people = {
        "staff": shop.staff,
        "judge": shop.judge,
        "player": player,
        "other seat": other,
        "rival staff": rival.owner,
    }
    wrong = []
    for role, person in (people | {"stranger": Person()}).items():
        browser = person.browser()
        cookies = deepcopy(browser.cookies)
        for rule in RULES:
            is_allowed = role in rule.allowed
            # A page that is closed to someone must also refuse its form.
            is_closed_page = not is_allowed and rule.method == "get" and not rule.path.startswith("api/")
            for method in ("get", "post") if is_closed_page else (rule.method,):
                with transaction.atomic():
                    answer = send(person, browser, cookies, rule, method, places)
                    transaction.set_rollback(True)
                is_refused = events.is_refusal(answer) or (rule.is_hidden and answer.status_code == 404)
                is_served = not is_refused and (answer.status_code < 401 or answer.status_code == 409)
                if not (is_served if is_allowed else is_refused):
                    wrong.append(f"{role}: {method} {rule.path} gave {answer.status_code}")
                assert answer["Referrer-Policy"] == "same-origin"
                if rule.path != "api/v1/docs/" and not rule.may_be_framed:
                    assert answer["Content-Security-Policy"] == CONTENT_POLICY.format(host="testserver")
    assert not wrong, "\n".join(wrong)
