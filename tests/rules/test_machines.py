"""Plays every draft at random, and shows that `RandomPlay` catches a broken machine."""

from dataclasses import replace

import pytest

from drafting.formats.catalogue import FORMATS, PROCEDURES
from drafting.formats.winston import WinstonDraft
from rules.cards import Card
from rules.machine import IllegalMove, LogEntry, Setup, Step, View
from tests.rules.random_play import Broken, Case, Pile, RandomPlay

MOVES_PER_CASE = 300
"""Roughly: a short game is played with more seeds."""


def own(piles, is_record=False):
    return [Pile(cards, {seat}, is_record) for seat, cards in enumerate(piles)]


def pack_piles(data, setup):
    yield from own(data["picks"])
    yield from (Pile(pack) for packs in data["unopened"] for pack in packs)
    for seat, queue in enumerate(data["queues"]):
        yield from (Pile(pack, {seat} if place == 0 else ()) for place, pack in enumerate(queue))


def swap_piles(data, setup):
    yield Pile(data["deck"])
    yield from own(data["picks"]) + own(data["hands"]) + own(data["passed"], is_record=data["swapped"])
    yield from own(data["discards"], is_record=True)
    # A discard that is shuffled back stays in its owner's record, or they could tell that it was chosen.
    options, discarded = setup.options, data["discards"][0] + data["discards"][1]
    if data["top_up"] and data["deal_number"] == options["deals"]:
        left = len(setup.supply) - 2 * (options["deals"] - 1) * options["hand_size"]
        each = (options["deals"] - 1) * (options["hand_size"] - options["keep_first"] - options["keep_second"])
        early = data["discards"][0][:each] + data["discards"][1][:each]
        for place in data["top_up"]:
            if place >= left:
                discarded.remove(early[place - left])
    yield Pile(discarded)


def winston_piles(data, setup):
    yield Pile(data["deck"])
    yield from own(data["picks"]) + own(data["gained"], is_record=True)
    for index, cards in enumerate(data["piles"]):
        yield Pile(cards, {data["turn"]} - {None} if index == data["looking_at"] else ())


def faction_piles(data, setup):
    yield from own(data["picks"])
    for cards, taker in zip(data["piles"], data["takers"], strict=True):
        yield Pile(cards, is_record=taker is not None)


def face_up_piles(table, hidden):
    def piles(data, setup):
        yield from (Pile(cards, {*range(setup.seats), None}) for cards in [*data["picks"], *table(data)])
        yield from map(Pile, hidden(data))

    return piles


def not_dealt(log_entry):
    return log_entry.shown.zones.get("Not dealt", ())


def not_dealt_or_burnt(log_entry):
    return [*not_dealt(log_entry), *log_entry.shown.zones.get("discarded", ())]


LAYOUTS = {
    "packs": (pack_piles, not_dealt_or_burnt),
    "swap": (swap_piles, not_dealt),
    "winston": (winston_piles, not_dealt),
    "grid": (face_up_piles(lambda data: [data["grid"]], lambda data: data["undealt"]), not_dealt_or_burnt),
    "winchester": (face_up_piles(lambda data: data["piles"], lambda data: [data["deck"]]), not_dealt),
    "rochester": (face_up_piles(lambda data: [data["pack"]], lambda data: data["unopened"]), not_dealt),
    "rotisserie": (face_up_piles(lambda data: [data["cube"]], lambda data: []), not_dealt),
    "deal": (lambda data, setup: own(data["picks"]), not_dealt),
    "factions": (faction_piles, not_dealt),
}


def draft_case(format_id, seats, supply=None, copies=1, **sizes):
    draft_format = FORMATS[format_id].resized(sizes)
    supply = supply or draft_format.cards_needed(seats) + 11
    cards = [Card(f"Card {n}", faction="NESW"[n % 4]) for n in range(-(-supply // copies))]
    setup = Setup(seats, cards, [n // copies for n in range(supply)], draft_format.table_options)
    name = "-".join([format_id, f"{seats}seats", f"{supply}cards", f"x{copies}", *map(str, sizes.values())])
    # A Winston turn is up to three moves, and takes at least a card.
    return Case(name, draft_format.machine, setup, *LAYOUTS[draft_format.procedure], most_moves=3 * supply)


DRAFTS = [
    *(
        draft_case(entry.id, seats)
        for entry in FORMATS.values()
        for seats in sorted({entry.fewest_seats, entry.most_seats})
    ),
    draft_case("booster", 3, 360, packs=8, picks=1, burns=2),
    draft_case("booster", 5, packs=2, pack_size=7, picks=2, burns=0, deck_size=1),
    draft_case("booster", 2, packs=3, pack_size=11, picks=3, burns=2, deck_size=1),
    draft_case("booster", 4, packs=2, pack_size=9, picks=2, burns=3, deck_size=1, copies=12),
    draft_case("booster", 7, packs=1, pack_size=2, picks=1, burns=1, deck_size=1),
    draft_case("pool", 3, 90, copies=10),
    draft_case("sealed", 3, 180, copies=4),
    draft_case("blind", 2, 100, copies=25),
    draft_case("blind", 2, deals=3, hand_size=4, keep_first=3, keep_second=1),
    *(draft_case("quick", 2, supply) for supply in (45, 46, 47, 48)),
    draft_case("quick", 2, 45, copies=5),
    draft_case("quick", 2, 10, deals=2, hand_size=3, keep_first=1, keep_second=1, deck_size=4),
    draft_case("winston", 2, 45, copies=9),
    draft_case("winston", 2, 6, cards=6, deck_size=2),
    draft_case("grid", 2, grids=3, deck_size=1, copies=8),
    draft_case("winchester", 2, cards=11, deck_size=1, copies=5),
    draft_case("rotisserie", 3, cards=3, face_up=14, deck_size=1, copies=2),
    draft_case("rochester", 3, packs=1, pack_size=4, deck_size=1, copies=5),
    draft_case("preconstructed", 2, 120, copies=3),
]


def seeds(case):
    return range(max(1, min(MOVES_PER_CASE // len(case.setup.supply), case.most_seeds)))


def test_every_registered_machine_has_a_case():
    assert {type(machine) for machine in PROCEDURES.values()} == {type(case.machine) for case in DRAFTS}


@pytest.mark.parametrize("case", DRAFTS, ids=lambda case: case.name)
@pytest.mark.thorough
def test_a_machine_keeps_its_promises_in_random_play(case):
    for seed in seeds(case):
        play = RandomPlay(case, seed)
        outcome = play.finish()
        check_pools(case, play, outcome.pools)


def check_pools(case, play, pools):
    assert len(pools) == case.setup.seats
    for seat, pool in enumerate(pools):
        view = case.machine.view(play.state, seat)
        replayed = [card for step in play.log if step.audience == (seat,) for card in step.shown.zones["taken"]]
        assert list(pool) == list(view.zones["picks"]) == replayed
        assert view.facts["picks_in_all"] in (None, len(pool))


class LeaksInFacts(WinstonDraft):
    def view(self, state, seat):
        view = super().view(state, seat)
        return View(view.zones, {**view.facts, "top_is_even": [card % 2 for card in state.deck[:1]]})


class ShowsTheSpectatorAPile(WinstonDraft):
    def view(self, state, seat):
        view = super().view(state, seat)
        return View({"pile": state.piles[0]}, view.facts) if seat is None else view


class LeaksInMoves(WinstonDraft):
    def moves(self, state, seat):
        return super().moves(state, seat)[:: -1 if sum(state.deck[:1]) % 2 else 1]


class LeaksInTheLog(WinstonDraft):
    def apply(self, *args):
        step = super().apply(*args)
        return Step(step.state, [LogEntry(entry.kind, entry.shown) for entry in step.log_entries])


class LosesACard(WinstonDraft):
    def apply(self, *args):
        step = super().apply(*args)
        return replace(step, state=replace(step.state, deck=step.state.deck[:30]))


class NeverEnds(WinstonDraft):
    def apply(self, state, *args):
        super().apply(state, *args)
        return Step(state)


class Stalls(WinstonDraft):
    def moves(self, state, seat):
        return super().moves(state, seat) if state.deck else []


class AcceptsAnything(WinstonDraft):
    def listed(self, state, seat, move, refusal):
        return move


class RefusesAListedMove(WinstonDraft):
    def apply(self, state, seat, move, dice):
        if "decline" in move:
            raise IllegalMove("No.")
        return super().apply(state, seat, move, dice)


class ChangesItsInput(WinstonDraft):
    def apply(self, state, *args):
        step = super().apply(state, *args)
        state.deck.reverse()
        return step


class ChangesItsInputOnRefusal(WinstonDraft):
    def listed(self, state, seat, move, refusal):
        if move not in self.moves(state, seat):
            state.deck.sort()
        return super().listed(state, seat, move, refusal)


class ForgetsOnSaving(WinstonDraft):
    def dump(self, state):
        return {**super().dump(state), "last_turn": None}


@pytest.mark.parametrize(
    ("broken", "promise"),
    [
        (LeaksInFacts, "hidden cards change no view"),
        (ShowsTheSpectatorAPile, "hidden cards change no view"),
        (LeaksInMoves, "no moves"),
        (LeaksInTheLog, "the log shows nothing hidden"),
        (LosesACard, "cards are conserved"),
        (NeverEnds, "^it ends"),
        (Stalls, "someone can move"),
        (AcceptsAnything, "other moves are refused"),
        (RefusesAListedMove, "listed moves apply"),
        (ChangesItsInput, "a move leaves its input alone"),
        (ChangesItsInputOnRefusal, "a refusal leaves its input alone"),
        (ForgetsOnSaving, "saving changes nothing"),
    ],
)
def test_the_suite_catches_a_broken_machine(broken, promise):
    with pytest.raises(Broken, match=promise):
        RandomPlay(replace(draft_case("winston", 2), machine=broken()), seed=0).finish()
