import pytest

from tests.records.nights import decide, night
from tests.shop import Person

FORM = {"unit": "packs", "split_by": "record", "total": "10", "for_each": "0", "least_wins": "0"}


def amounts(evening):
    payout = Person().api("get", f"events/{evening.code}/prizes/").json()
    return [(prize["name"], prize["amount"]) for prize in payout["prizes"]]


def test_money_is_split_to_the_cent_and_follows_a_correction(shop):
    evening, browser = night(shop), shop.staff.browser()
    typed = FORM | {"unit": "cents", "total": "10.01", "for_each": "0.5", "split_by": "rank", "shares": "2 1"}
    assert 'value="10.01"' in browser.post(f"/e/{evening.code}/prizes/", typed, follow=True).text
    assert amounts(evening) == [("A", 651), ("B", 350)]
    decide(evening, evening.matches()[0], "BA")
    assert amounts(evening) == [("B", 651), ("A", 350)]


@pytest.mark.parametrize(
    ("keep_equal", "packs", "note"),
    [(False, [4, 3, 0, 0], "got 1 pack more"), (True, [3, 3, 0, 0], "holds back 1 pack")],
)
def test_the_page_says_how_the_remainder_went_between_teammates(shop, keep_equal, packs, note):
    evening = night(shop, "ABCD", table="teams")
    shop.staff.api("put", f"events/{evening.code}/prizes/", {"total": 7, "keep_equal": keep_equal})
    assert [amount for _, amount in amounts(evening)] == packs
    assert f"/e/{evening.code}/prizes/" in Person().browser().get(f"/e/{evening.code}/standings/").text
    assert note in Person().browser().get(f"/e/{evening.code}/prizes/").text


@pytest.mark.parametrize(
    ("typed", "message"),
    [({"total": "2.5"}, "Packs are whole"), ({"for_each": "6"}, "takes 12 packs, and the pool has 10 packs")],
)
def test_terms_that_cannot_be_met_are_refused(shop, typed, message):
    evening = night(shop)
    assert message in shop.staff.browser().post(f"/e/{evening.code}/prizes/", FORM | typed).text
    assert Person().api("get", f"events/{evening.code}/prizes/").status_code == 404
