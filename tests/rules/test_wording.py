import pytest

from rules.wording import count, fold, listing, tidy


@pytest.mark.parametrize(
    ("first", "second"),
    [("Zoë", "zoe"), ("  A   b ", "a b"), ("O’Hara", "o'hara"), ("a\u200bb", "ab"), ("STRASSE", "straße"), ("Ａ", "a")],
)
def test_spellings_of_one_name_fold_alike(first, second):
    assert fold(first) == fold(second)


@pytest.mark.parametrize(("first", "second"), [("ab", "a b"), ("カイ", "ガイ"), ("Player 1", "Player 2")])
def test_different_names_stay_different(first, second):
    assert fold(first) != fold(second)


def test_tidy_drops_what_hides_or_reorders_text_and_keeps_emoji():
    assert tidy("a\x00b\u202e\tc\n") == "ab c"
    assert tidy("👩\u200d🚀") == "👩\u200d🚀"


def test_counting_and_listing():
    assert [count(1, "box", "boxes"), count(2, "box", "boxes"), count(0, "pod")] == ["1 box", "2 boxes", "0 pods"]
    assert [listing([1]), listing([1, 2]), listing([1, 2, 3])] == ["1", "1 and 2", "1, 2 and 3"]
