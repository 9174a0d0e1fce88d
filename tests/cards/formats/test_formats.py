"""A store's own formats, and the form that edits them."""

from html.parser import HTMLParser

import pytest

from cards.formats.services import copy_format, update_format
from cards.models import StoreFormat
from common.errors import Invalid
from rules.decks import KINDS
from rules.games import shipped_formats
from tests.lists import LEGAL, ONE_GOLD
from tests.shop import Person


class Filled(HTMLParser):
    """What a browser would send from a page."""

    def __init__(self, page):
        super().__init__()
        self.values = {}
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "select":
            self.select = self.values.setdefault(given["name"], [])
            self.select.append("")
        elif tag == "option" and "selected" in given:
            self.select[-1] = given["value"]
        elif tag == "input" and (given["type"] != "checkbox" or "checked" in given):
            self.values.setdefault(given["name"], []).append(given.get("value", "on" * ("checked" in given)) or "")


class Editor:
    def __init__(self, shop, original="epic-tournament"):
        self.browser = shop.staff.browser()
        self.address = self.browser.post(f"/stores/{shop.store.slug}/formats/{original}/copy/")["Location"]
        self.page = self.browser.get(self.address).text

    def send(self, **changes):
        changes = {name.replace("__", "-"): value for name, value in changes.items()}
        self.page = self.browser.post(self.address, Filled(self.page).values | changes, follow=True).text
        return self.page


@pytest.mark.parametrize("format_id", shipped_formats())
@pytest.mark.setup_free
def test_saving_a_copy_untouched_changes_no_rule(shop, format_id):
    assert "Saved." in Editor(shop, format_id).send()
    assert StoreFormat.objects.get().format.rules == shipped_formats()[format_id].rules


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.setup_free
def test_any_rule_can_be_added_and_says_what_it_lacks(shop, kind):
    editor = Editor(shop, "mood-structure")
    editor.send(remove="0")
    editor.send(remove="0")
    assert f'name="kind" value="{kind}"' in editor.send(add="yes", new_kind=kind)
    assert "Saved." in editor.send() or "Rule 1:" in editor.page


def test_a_ban_applies_between_its_dates(shop):
    editor = Editor(shop)
    editor.send(add="yes", new_kind="banned")
    ban = {"rule4__names__from": "2031-01-01", "rule4__names__until": "2031-12-31"}
    assert f"Did you mean “{ONE_GOLD[0]}”?" in editor.send(rule4__names__name=ONE_GOLD[0] + "x", **ban)
    assert "Saved." in editor.send(rule4__names__name=ONE_GOLD[0].lower())
    body = {"format": StoreFormat.objects.get().format.id, "text": LEGAL}
    days = ("2030-12-31", "2031-01-01", "2032-01-01")
    assert [Person().api("post", "checkdeck/", body | {"date": day}).json()["legal"] for day in days] == [
        True,
        False,
        True,
    ]


def test_a_wrong_value_is_named_and_the_rest_is_kept(shop):
    page = Editor(shop).send(name="Typed name", rule0__most="10")
    assert "Rule 1:" in page
    assert 'value="Typed name"' in page
    assert StoreFormat.objects.get().revision == 0


def test_a_stale_form_does_not_undo_a_colleagues_change(shop):
    editor = Editor(shop)
    update_format(shop.owner.actor, shop.store.slug, StoreFormat.objects.get().format.id, name="Theirs")
    assert "Someone else has changed" in editor.send()
    assert StoreFormat.objects.get().name == "Theirs"


@pytest.mark.parametrize("rules", [[{}], [{"rule": "size", "least": "x"}], [{"rule": "banned", "names": [1]}]])
def test_nonsense_rules_are_refused(shop, rules):
    own = copy_format(shop.staff.actor, shop.store.slug, "destiny").format.id
    with pytest.raises(Invalid, match="Rule 1"):
        update_format(shop.staff.actor, shop.store.slug, own, rules=rules)


def test_another_store_cannot_change_it(shop, rival):
    own = copy_format(shop.staff.actor, shop.store.slug, "destiny").format.id
    for store, status in ((shop.store, 403), (rival.store, 404)):
        for method in ("patch", "delete"):
            assert rival.owner.api(method, f"stores/{store.slug}/deck-formats/{own}/", {}).status_code == status
