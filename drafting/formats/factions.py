"""A format in which the first player takes two of a box's four factions, and the second gets the other two."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from drafting.formats.dealer import deal_record
from drafting.formats.format import Format
from drafting.formats.procedure import Cards, Options, Procedure, Rater, choice_made, spectator_view, with_item
from rules.cards import Card
from rules.dice import Dice
from rules.machine import CardId, LogEntry, Move, Outcome, Setup, Step, View
from rules.wording import count

_FACTIONS, _FACTIONS_EACH = 4, 2
_CHOOSER, _OTHER = 0, 1


@dataclass(frozen=True)
class State:
    names: list[str]
    piles: list[Cards]
    takers: list[int | None]
    picks: list[Cards]

    def to_choose(self, seat: int) -> int:
        return _FACTIONS_EACH - self.takers.count(seat) if seat == _CHOOSER else 0

    @property
    def untaken(self) -> list[str]:
        return [name for name, taker in zip(self.names, self.takers, strict=True) if taker is None]


class FactionSplit(Procedure[State]):
    """Splits a box by faction. The box decides the number of cards, so only one a faction is needed or assured."""

    state_type = State

    def describe(self, options: Options) -> str:
        return "The first player chooses two of the box's four factions, and the second gets the other two."

    def cards_needed(self, seats: int, options: Options) -> int:
        return _FACTIONS

    def assured_picks(self, options: Options) -> int:
        return _FACTIONS_EACH

    def start(self, setup: Setup, dice: Dice) -> Step[State]:
        piles = sort_by_faction(setup.cards, setup.supply)
        if fault := faction_fault(piles):
            raise ValueError(fault)
        return Step(State(list(piles), list(piles.values()), [None] * _FACTIONS, [[], []]), [deal_record(piles)])

    def moves(self, state: State, seat: int) -> Sequence[Move]:
        return [{"faction": name} for name in state.untaken] if state.to_choose(seat) else []

    def apply(self, state: State, seat: int, move: Move, dice: Dice) -> Step[State]:
        chosen = self.listed(state, seat, move, "Choose one of the factions that are left.")["faction"]
        state, log_entry = _give(state, seat, chosen)
        log_entries = [log_entry]
        for name in [] if state.to_choose(seat) else state.untaken:
            state, log_entry = _give(state, _OTHER, name)
            log_entries.append(log_entry)
        return Step(state, log_entries)

    def view(self, state: State, seat: int | None) -> View:
        sizes = [len(pile) for pile in state.piles]
        factions = zip(state.names, sizes, state.takers, strict=True)
        facts = {
            "factions": [{"name": name, "cards": size, "seat": taker} for name, size, taker in factions],
            "picks_in_all": _FACTIONS_EACH * sizes[0] if len(set(sizes)) == 1 else None,
        }
        if seat is None:
            return spectator_view(facts, state.picks)
        return View({"picks": state.picks[seat]}, {**facts, "to_choose": state.to_choose(seat)})

    def outcome(self, state: State) -> Outcome | None:
        return None if state.untaken else Outcome(state.picks)

    def choose(self, view: View, moves: Sequence[Move], rate: Rater, dice: Dice) -> Move:
        return dice.choice(moves)


def sort_by_faction(cards: Sequence[Card], supply: Iterable[CardId]) -> dict[str, Cards]:
    """Groups the cards under the first spelling of each faction. Cards of no faction are left out."""
    spellings: dict[str, str] = {}
    piles: dict[str, Cards] = {}
    for card_id in supply:
        if (card := cards[card_id]).faction:
            piles.setdefault(spellings.setdefault(card.faction_key, card.faction), []).append(card_id)
    return piles


def faction_fault(piles: Mapping[str, Cards]) -> str:
    if len(piles) == _FACTIONS:
        return ""
    return (
        f"This format needs a card set with exactly four factions, and this one has {count(len(piles), 'faction')}. "
        "Choose another set or format."
    )


def _give(state: State, seat: int, name: str) -> tuple[State, LogEntry]:
    index = state.names.index(name)
    pile = state.piles[index]
    picks = with_item(state.picks, seat, state.picks[seat] + pile)
    after = replace(state, takers=with_item(state.takers, index, seat), picks=picks)
    return after, choice_made(seat, f"Faction {after.takers.count(seat)}: {name}", pile, pile)


PROCEDURE = FactionSplit()
FORMATS = (Format("preconstructed", "Preconstructed", "factions", {}),)
