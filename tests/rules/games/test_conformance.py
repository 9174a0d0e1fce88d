"""Holds every registered game to what the framework relies on.

A game with an engine also has a `cases.py` among its tests. Its `piles` says, by the rules, who may see each card of
a saved state. It may add `odd_cards` for the decks, and its own `named_in_secret` if its log names cards.
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass, is_dataclass, replace
from importlib import import_module
from types import SimpleNamespace

import pytest
from django.test import Client

from cards.sets.queries.sets import starter_set
from cards.sets.services.sets import starter_cards
from drafting.formats.catalogue import FORMATS
from rooms.models import Room
from rules.board import Option, Scene, log_line
from rules.decks import Deck, DeckFormat
from rules.dice import Dice
from rules.engine import Engine, Occasion
from rules.games import GAMES, table_kinds
from rules.machine import Setup, Step, View
from tests.play.online.playing import press_a_move, room_view
from tests.rules.games import high_card
from tests.rules.games.high_card.engine import HighCard
from tests.rules.random_play import MARKED_NAME, Broken, Case, RandomPlay, require
from tests.rules.scorepads.pads import setup_of
from tournaments.events.queries.ready_made import ready_made_events

pytestmark = pytest.mark.usefixtures("with_high_card")

ALL = [*GAMES.values(), high_card.GAME]
ONLINE = [game for game in ALL if game.engine]


def for_each(games):
    return pytest.mark.parametrize("game", games, ids=lambda game: game.id)


def at_each_table(part):
    """Four seats where a table takes them, as that is enough for teams and for players who are not neighbours."""
    return [
        pytest.param(game, table, min(sizes, key=lambda size: abs(size - 4)), id=f"{game.id}-{table}")
        for game in ALL
        if getattr(game, part)
        for table, sizes in getattr(game, part).tables.items()
    ]


def test_no_two_games_share_an_id_for_a_format_or_an_event():
    for part in ("deck_formats", "ready_made"):
        ids = [each.id for game in ALL for each in getattr(game, part)]
        assert len(ids) == len(set(ids))


@for_each([game for game in ALL if game.deck_formats])
def test_its_formats_load(game):
    for deck_format in game.deck_formats:
        deck_format.check()
        assert DeckFormat.from_data(json.loads(json.dumps(deck_format.to_data()))) == deck_format
        assert deck_format.game_id == game.id
        assert all(sentence.endswith(".") for sentence in deck_format.sentences)
        assert not game.judge(Deck([]), deck_format, {}, "").is_legal


@for_each([game for game in ALL if game.ready_made])
@pytest.mark.thorough
@pytest.mark.setup_free
def test_its_ready_made_events_fill_the_form_and_start(game, shop):
    by_id, browser = {each.id: each.settings for each in ready_made_events(shop.store)}, shop.staff.browser()
    formats = {"unlisted", *FORMATS, *(each.id for each in game.deck_formats)}
    assert {*game.format_defaults, *(event.settings["format"] for event in game.ready_made)} <= formats
    for event in game.ready_made:
        settings = by_id[event.id]
        evening = shop.evening(0, **settings)
        for number in range(1, 5):
            details = {"publisher_id": str(1000 + number), "birth_year": "1990"}
            evening.join(f"Player {number}", **details)
        started = evening.start().event
        assert started.status in ("drafting", "playing"), event.id
        assert started.game_id == game.id or event.takes_any_cards
        form = browser.get(f"/stores/{shop.store.slug}/events/new/?like={event.id}").context["form"]
        plain = {name: value for name, value in settings.items() if name not in ("sizes", "free_cards")}
        sizes = {f"{settings['format']}_{name}": value for name, value in settings.get("sizes", {}).items()}
        assert {name: form[name].value() for name in plain | sizes} == plain | sizes


@pytest.mark.parametrize(("game", "table", "seats"), at_each_table("scorepad"))
@pytest.mark.thorough
def test_its_scorepad_survives_random_play(game, table, seats):
    setup = setup_of(table, seats, best_of=3, is_casual=True)
    case = Case(f"{game.id}:{table}:{seats}", game.scorepad.machine, setup, lambda *_: [], lambda _: [], 2000)
    outcome = RandomPlay(case, seed=0).finish()
    assert (len(outcome.places), min(outcome.places)) == (seats, 1)


@dataclass(frozen=True, kw_only=True)
class EngineCase(Case):
    engine: Engine


def engine_case(game, table="duel", seats=2, is_odd=True):
    engine, name = game.engine, f"{game.id}:{table}:{is_odd}"
    cases, dice = import_module(f"tests.rules.games.{game.id.replace('-', '_')}.cases"), Dice(name)
    size, starter, decks = engine.smallest_deck, game.adopt(starter_cards(game.starter_set)), []
    for _ in range(seats):
        odd = cases.odd_cards(seats, dice) if is_odd and hasattr(cases, "odd_cards") else []
        decks.append([*odd, *engine.ready_made_deck(starter, size - len(odd), dice)])
    cards = [replace(card, name=f"«{number}»") for number, card in enumerate(card for deck in decks for card in deck)]
    options = {
        "decks": [list(range(seat * size, (seat + 1) * size)) for seat in range(seats)],
        "table": table,
        "teams": table_kinds()[table].sides_of_seats(2 if table_kinds()[table].has_teams else seats, seats // 2),
        "first": None,
        "chooser": seats - 1 if is_odd else None,
        **{option.name: list(option.meanings)[-1 if is_odd else 0] for option in engine.set_options},
        **engine.options(Occasion("random", decks, range(seats))),
    }

    def named_in_secret(before, after, log):
        named = {int(card) for entry in log for card in MARKED_NAME.findall(entry.shown.facts["text"])}
        piles = [pile for data in (before, after) if data for pile in cases.piles(data, setup)]
        return named - {card for pile in piles if None in pile.seen_by for card in pile.cards}

    setup, secret = Setup(seats, cards, range(len(cards)), options), getattr(cases, "named_in_secret", named_in_secret)
    return EngineCase(name, engine.machine, setup, cases.piles, lambda _: (), 3000, secret, engine=engine)


def moves_within(part):
    if isinstance(part, Option):
        return {repr(part.move)}
    inner = vars(part) if is_dataclass(part) else part
    inner = inner.values() if isinstance(inner, Mapping) else inner if isinstance(inner, list | tuple) else ()
    return {move for each in inner for move in moves_within(each)}


class EnginePlay(RandomPlay):
    """Also tries the board, the bot, the timeout and the interrupts at every step."""

    def play(self, seat, label):
        engine, cards = self.case.engine, self.case.setup.cards
        view, moves = self.machine.view(self.state, seat), self.machine.moves(self.state, seat)
        zones = {name: [cards[card] for card in zone] for name, zone in view.zones.items()}
        seats = [SimpleNamespace(number=number, name=f"Player {number}") for number in self.seats]
        board = engine.arrange(Scene(zones, view.facts, moves, seats, seat))
        require(moves_within(board) == set(map(repr, moves)), "the board offers exactly the listed moves")
        for choose in filter(None, (engine.bot, engine.on_timeout)):
            require(choose(view, moves, cards, Dice(label)) in moves, "the bot and a timeout choose a listed move")
        self.check_conceding(seat, Dice(label))
        super().play(seat, label)

    def check_conceding(self, staying, dice):
        state, teams = self.machine.interrupt(self.state, {"time": True}, dice).state, self.case.setup.options["teams"]
        if len(set(teams)) == 1:
            return
        for seat in self.seats:
            if teams[seat] != teams[staying] and not self.machine.outcome(state):
                state = self.machine.interrupt(state, {"concede": seat}, dice).state
        require(self.machine.outcome(state), "it ends once the other sides have conceded")
        require(self.save(self.state) == self.saved, "an interrupt leaves its input alone")


@pytest.mark.parametrize(("game", "table", "seats"), at_each_table("engine"))
@pytest.mark.thorough
def test_its_engine_survives_random_play_and_shows_no_hidden_card(game, table, seats):
    for is_odd in (False, True) if seats <= 2 else (True,):
        assert len(EnginePlay(engine_case(game, table, seats, is_odd), seed=0).finish().places) == seats


@for_each(ONLINE)
def test_its_engine_is_played_from_the_play_page_and_stepped_through(game, db):
    browser, engine = Client(), game.engine
    assert [card.name for card in game.adopt(starter_cards(game.starter_set)) if engine.unplayable(card)] == []
    assert starter_set(game.id).name == game.starter_set.name
    assert f'href="?game={game.id}"' in browser.get("/play/").text
    browser.post(f"/play/?game={game.id}", {"name": "Host", "against_bot": "yes"})
    room = Room.objects.get(kind=game.id)
    hand = {card.name for _, card in room_view(room.pk, 0).zones["hand"]}
    assert all(name in browser.get(f"/rooms/{room.pk}/").text.replace("&#x27;", "'") for name in hand)
    assert press_a_move(browser, room.pk)
    end = browser.post(f"/games/{room.pk}/seats/0/concede/", follow=True)
    assert (end.context["verdict"], end.templates[0].name) == ("Bot 2 won the game", engine.template)
    assert "Step 1 of" in browser.get(f"/games/{room.pk}/?step=1").text


class ShowsALaidCard(HighCard):
    def view(self, state, seat):
        view = super().view(state, seat)
        return View({**view.zones, "laid": state["seats"][0]["laid"]}, view.facts)


class NamesALaidCard(HighCard):
    def apply(self, state, seat, move, dice):
        return Step(super().apply(state, seat, move, dice).state, [log_line(f"«{move['lay']}» is laid.")])


class ForgetsTheTricks(HighCard):
    def from_data(self, data):
        return data | {"seats": [seat | {"tricks": 0} for seat in data["seats"]]}


class NeverLetsGo(HighCard):
    def interrupt(self, state, event, dice):
        return Step(state)


@pytest.mark.parametrize(
    ("fault", "promise"),
    [
        ({"machine": ShowsALaidCard()}, "hidden cards change no view"),
        ({"machine": NamesALaidCard()}, "the log names nothing hidden"),
        ({"machine": ForgetsTheTricks()}, "saving changes nothing"),
        ({"machine": NeverLetsGo()}, "conceded"),
        ({"bot": lambda *_: {"lay": -1}}, "choose a listed move"),
        ({"on_timeout": lambda *_: {}}, "choose a listed move"),
        ({"arrange": lambda scene: high_card.ENGINE.arrange(replace(scene, moves=()))}, "the board offers"),
    ],
)
def test_the_suite_catches_a_broken_engine(fault, promise):
    broken = replace(high_card.GAME, engine=replace(high_card.ENGINE, **fault))
    with pytest.raises(Broken, match=promise):
        EnginePlay(engine_case(broken), seed=0).finish()


def test_the_suite_catches_a_drawn_card_in_the_words_of_epics_log():
    class NamesWhatIsDrawn(type(GAMES["epic"].engine.machine)):
        def apply(self, state, seat, move, dice):
            state = super().apply(state, seat, move, dice).state
            return Step(state, [log_line(f"{{0}} draws «{card}».") for card in state.seats[seat].hand.values()])

    with pytest.raises(Broken, match="the log names nothing hidden"):
        RandomPlay(replace(engine_case(GAMES["epic"]), machine=NamesWhatIsDrawn()), seed=0).finish()
