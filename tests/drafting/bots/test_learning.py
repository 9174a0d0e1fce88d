"""Fitting the model, to picks by made-up people whose taste is known."""

import json
from dataclasses import replace

import pytest
from django.core.management import call_command

from drafting.bots.features import Features
from drafting.bots.learning import Pick, learn
from drafting.bots.taste import Learned, taste_of
from rules.cards import Card
from rules.dice import Dice

CARDS = [Card(f"Card {n}", "ABCD"[n % 4], attributes={"rating": str(n)}) for n in range(40)]


def picks_by(choose, count, size=6):
    packs = (Dice(str(n)).shuffled(range(len(CARDS)))[:size] for n in range(count))
    return [Pick(pack, [], choose(pack)) for pack in packs]


def taught(picks, cards=CARDS):
    return taste_of(cards, learn(Features(cards), picks))


@pytest.mark.parametrize("size", [6, 30])
def test_many_picks_overrule_the_ratings(size):
    def fives_first(pack):
        return max(pack, key=lambda card: (card == 5, card))

    assert taught(picks_by(fives_first, 600, size)).favourite([5, 25], []) == 5
    assert taste_of(CARDS).favourite([5, 25], []) == 25


def test_a_few_odd_picks_leave_the_order_nearly_as_it_was():
    order = taught(picks_by(min, 10)).order()
    assert set(order[:5]) <= set(CARDS[-10:])


def test_it_learns_which_faction_a_neutral_card_belongs_with():
    cards = [*CARDS, Card("Gate"), Card("Rock")]
    of_a, of_b = [0, 4, 8, 12], [1, 5, 9, 13]
    taste = taught([Pick([40, 41], of_a, 40), Pick([40, 41], of_b, 41)] * 10, cards)
    assert (taste.favourite([40, 41], [16, 20]), taste.favourite([40, 41], [17, 21])) == (40, 41)


def test_a_pick_without_a_choice_teaches_nothing():
    assert learn(Features(CARDS), [Pick([3], [], 3), Pick([4, 4], [3], 4)]) == Learned()


def test_what_was_learned_follows_the_names_into_a_changed_list():
    plain = [replace(card, faction="", attributes={}) for card in CARDS]
    stored = json.dumps(vars(learn(Features(plain), picks_by(min, 300))))
    changed = [Card("New", "E"), *reversed(plain[:20])]
    assert taste_of(changed, Learned(**json.loads(stored))).favourite([1, 20], []) == 20


@pytest.fixture
def suggest(tmp_path, capsys):
    def run(picks, lessons=None, flags=("--json",)):
        (tmp_path / "cards.csv").write_text("name,rating\nÉlan,1\nOx,2\nYak,3\n", "utf-8")
        arguments = [tmp_path / "picks.jsonl", "--cards", tmp_path / "cards.csv", *flags]
        (tmp_path / "picks.jsonl").write_text(picks, "utf-8")
        if lessons:
            (tmp_path / "learn.jsonl").write_text(lessons, "utf-8")
            arguments += ["--learn", tmp_path / "learn.jsonl"]
        try:
            call_command("suggestpicks", *map(str, arguments))
        except SystemExit as stop:
            return stop.code, capsys.readouterr().err
        return 0, capsys.readouterr().out

    return run


def test_suggestpicks_answers_each_line_from_that_line_alone(suggest):
    lines = '\ufeff{"pack": ["elan", "OX"], "pool": [], "pick": "Élan"}\r\n\r\n{"pack": ["Élan"], "pool": ["Élan"]}\r\n'
    assert json.loads(suggest(lines)[1]) == {"picks": ["Ox", "Élan"]}
    lessons = '{"pack": ["Élan", "Ox"], "pool": [], "pick": "Élan"}\n' * 40
    assert json.loads(suggest(lines, lessons)[1]) == {"picks": ["Élan", "Élan"]}
    assert suggest(lines, flags=())[1].splitlines()[3].split() == ["1", "2", "0", "Ox"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"pack": ["Ox"', "not one whole JSON object"),
        ("[]", "not one whole JSON object"),
        ('{"pack": [], "pool": []}', "the pack is empty"),
        ('{"pack": [1], "pool": []}', '"pack" must be a list of card names'),
        ('{"pack": ["Ox"]}', '"pool" must be a list of card names'),
        ('{"pack": ["Gnu"], "pool": []}', '"Gnu" is not one of the cards'),
        ('{"pack": ["Ox"], "pool": []}', '"pick" must be the name'),
        ('{"pack": ["Ox"], "pool": [], "pick": "Yak"}', 'the pick "Yak" is not in the pack'),
    ],
)
def test_suggestpicks_names_the_file_the_line_and_the_cause(suggest, line, cause):
    code, message = suggest('{"pack": ["Ox"], "pool": []}', f"\n{line}")
    assert code == 2
    assert "learn.jsonl, line 2: " in message
    assert cause in message


def test_suggestpicks_refuses_an_empty_file(suggest):
    code, message = suggest("\n")
    assert code == 2
    assert "picks.jsonl: the file has no picks." in message
