"""A draft that tests play through its public face: views and moves."""

from dataclasses import replace
from functools import cached_property
from pathlib import Path

from cards.reading.card_list import read_cards
from drafting.bots import choose_move
from drafting.bots.taste import taste_of
from drafting.formats.catalogue import FORMATS
from rules.cards import Card
from rules.dice import Dice
from rules.machine import Setup

_STARTER_FILE = Path(__file__).parents[3] / "rules/games/epic/starter-set.csv"
STARTER = read_cards(_STARTER_FILE.read_bytes(), _STARTER_FILE.name)


def plain_cards(number):
    return [Card(f"Card {n}") for n in range(number)]


class Table:
    def __init__(self, format_id, seats=2, card_set=None, supply=None, seed="table", **sizes):
        self.format = FORMATS[format_id].resized(sizes)
        self.machine, self.seats, self.dice = self.format.machine, range(seats), Dice(seed)
        self.cards = card_set or plain_cards(self.machine.cards_wanted(seats, self.format.options))
        setup = Setup(seats, self.cards, supply or range(len(self.cards)), self.format.options)
        step = self.machine.start(setup, self.dice.fork("start"))
        self.state, self.log = step.state, list(step.log_entries)

    def arrange(self, **fields):
        self.state = replace(self.state, **fields)
        return self

    @property
    def dealt(self):
        return self.log[0].shown.zones

    @property
    def pools(self):
        outcome = self.machine.outcome(self.state)
        return outcome and outcome.pools

    def view(self, seat):
        return self.machine.view(self.state, seat)

    def zone(self, seat, name):
        return list(self.view(seat).zones[name])

    def facts(self, seat, *names):
        facts = self.view(seat).facts
        return tuple(facts[name] for name in names) if len(names) > 1 else facts[names[0]]

    def moves(self, seat):
        return self.machine.moves(self.state, seat)

    def play(self, seat, **move):
        step = self.machine.apply(self.state, seat, move, self.dice)
        self.state = step.state
        self.log += step.log_entries

    def play_first(self, *seats):
        for seat in seats:
            self.play(seat, **self.moves(seat)[0])

    def finish(self, choose=lambda table, seat: table.moves(seat)[0]):
        while not self.pools:
            for seat in self.seats:
                if self.moves(seat):
                    self.play(seat, **choose(self, seat))
        return self.pools

    @cached_property
    def taste(self):
        return taste_of(self.cards)

    def bot_move(self, seat):
        return choose_move(self.machine, self.view(seat), self.moves(seat), self.taste, self.dice)

    def random_move(self, seat):
        return self.dice.choice(self.moves(seat))

    def captions(self, seat):
        return [entry.shown.facts["caption"] for entry in self.log if entry.audience == (seat,)]
