"""A format that deals everyone their cards, with nothing to choose."""

from collections.abc import Sequence
from dataclasses import dataclass

from drafting.formats.dealer import Dealer
from drafting.formats.format import Format
from drafting.formats.procedure import Cards, Options, Procedure, choice_made, spectator_view
from rules.dice import Dice
from rules.machine import IllegalMove, Move, Outcome, Setup, Step, View
from rules.wording import count


@dataclass(frozen=True)
class State:
    picks: list[Cards]


class StraightDeal(Procedure[State]):
    state_type = State
    has_picks = False
    limits = {"cards": ("Cards each", 1, 300)}

    def describe(self, options: Options) -> str:
        return f"Everyone is dealt {count(options['cards'], 'card')} at random."

    def cards_needed(self, seats: int, options: Options) -> int:
        return seats * options["cards"]

    def assured_picks(self, options: Options) -> int:
        return options["cards"]

    def pack_size(self, options: Options) -> int:
        return options["cards"]  # without slots, a pool is balanced as a whole

    def start(self, setup: Setup, dice: Dice) -> Step[State]:
        needed = self.cards_needed(setup.seats, setup.options)
        dealer = Dealer.of_packs(setup, needed, self.pack_size(setup.options), dice)
        pools = [dealer.deal(f"Seat {seat + 1}", setup.options["cards"]) for seat in range(setup.seats)]
        received = [choice_made(seat, "Dealt at random", pool, pool) for seat, pool in enumerate(pools)]
        return Step(State(pools), [dealer.record(), *received])

    def moves(self, state: State, seat: int) -> Sequence[Move]:
        return []

    def apply(self, state: State, seat: int, move: Move, dice: Dice) -> Step[State]:
        raise IllegalMove("The cards are dealt, and there is nothing to choose.")

    def view(self, state: State, seat: int | None) -> View:
        facts = {"picks_in_all": len(state.picks[0])}
        return spectator_view(facts, state.picks) if seat is None else View({"picks": state.picks[seat]}, facts)

    def outcome(self, state: State) -> Outcome | None:
        return Outcome(state.picks)


PROCEDURE = StraightDeal()
FORMATS = (
    Format(
        "sealed",
        "Sealed deck",
        "deal",
        {"cards": 60, "deck_size": 30},
        most_seats=8,
        exact_deck=True,
        takes_free_cards=True,
        offers_lands=True,
    ),
    Format(
        "sealed-boosters",
        "Sealed boosters",
        "deal",
        {"cards": 84, "deck_size": 40},
        collates=True,
        pool_packs=6,
        most_seats=8,
        sideboarding=True,
        takes_free_cards=True,
        offers_lands=True,
    ),
    Format("random", "Random deck", "deal", {"cards": 30}, most_seats=8),
)
