import pytest

from rules.decks import Deck, Fault, check_deck

EXACTLY_THREE = [{"rule": "size", "least": 3, "most": 3}, {"rule": "from_pool"}]


def test_a_deck_from_its_pool_is_legal():
    assert check_deck(Deck(list("aab"), pool=list("baac")), EXACTLY_THREE) == []


@pytest.mark.parametrize(
    ("cards", "rule", "message"),
    [
        ("a", {"least": 3, "most": 3}, "The deck has 1 card and needs exactly 3. Add 2."),
        ("abcd", {"least": 3, "most": 3}, "The deck has 4 cards and needs exactly 3. Remove 1."),
        ("ab", {"least": 3}, "The deck has 2 cards and needs at least 3. Add 1."),
        ("abcd", {"least": 1, "most": 2}, "The deck has 4 cards and may have at most 2. Remove 2."),
    ],
)
def test_a_wrong_size_names_the_fix(cards, rule, message):
    assert check_deck(Deck(list(cards)), [{"rule": "size", **rule}]) == [Fault("deck_size", message)]


def test_every_fault_is_reported_and_the_sideboard_counts_against_the_pool():
    faults = check_deck(Deck(list("az"), sideboard=["a"], pool=list("ab")), EXACTLY_THREE)
    assert [fault.code for fault in faults] == ["deck_size", "not_in_pool", "not_in_pool"]
    assert faults[1].message == "a: the deck has 2 and the pool has 1. Remove 1."


def test_free_cards_are_allowed_in_any_number_whether_drafted_or_not():
    rules = [{"rule": "from_pool", "free": ["x", "y"]}]
    assert check_deck(Deck(list("axxxyy"), sideboard=["x"], pool=list("ax")), rules) == []
    assert [fault.code for fault in check_deck(Deck(list("xz"), pool=["a"]), rules)] == ["not_in_pool"]
