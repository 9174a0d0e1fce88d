"""Single and double elimination. A bracket is worked out afresh from its seeds and the winners so far."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum
from typing import Generic, TypeVar

P = TypeVar("P", bound=Hashable)

_LAST_ROUNDS = ("Final", "Semi-finals", "Quarter-finals")
THIRD_PLACE = "Third place"
LONGEST_TITLE = 30


class Half(StrEnum):
    UPPER = "upper"
    LOWER = "lower"
    FINAL = "final"
    THIRD = "third"
    """The match for third place. Only an import brings one, so it exists only with its result."""


class Empty(Enum):
    NOBODY = "nobody"
    """The field did not fill this place."""
    UNDECIDED = "undecided"


@dataclass(frozen=True)
class Tie(Generic[P]):
    slot: str
    half: Half
    wave: int
    """Ties of one wave are played in the same round."""
    players: tuple[P | Empty, P | Empty]
    winner: P | Empty
    loser: P | Empty

    @property
    def known(self) -> tuple[P, ...]:
        return tuple(player for player in self.players if not isinstance(player, Empty))

    @property
    def is_walkover(self) -> bool:
        return Empty.NOBODY in self.players

    @property
    def is_ready(self) -> bool:
        return len(self.known) == 2 and self.winner is Empty.UNDECIDED


class _Ties(Generic[P]):
    ties: list[Tie[P]]

    @property
    def unplayed(self) -> list[Tie[P]]:
        return [tie for tie in self.ties if tie.winner is Empty.UNDECIDED and not tie.is_walkover]

    @property
    def next_ties(self) -> list[Tie[P]]:
        """Returns the ties of the next round, or none once the bracket is played out."""
        wave = min((tie.wave for tie in self.ties if tie.is_ready), default=0)
        return [tie for tie in self.ties if tie.is_ready and tie.wave == wave]

    @property
    def rounds(self) -> int:
        """Returns the number of rounds known so far. A deciding final counts once it is due."""
        return len({tie.wave for tie in self.ties if not tie.is_walkover})

    def exits(self) -> dict[P, int]:
        """Returns the wave in which each player went out."""
        ties = sorted((tie for tie in self.ties if tie.half != Half.THIRD), key=lambda tie: tie.wave)
        last = {player: tie for tie in ties for player in tie.known}
        return {player: tie.wave for player, tie in last.items() if tie.winner not in (player, Empty.UNDECIDED)}


class Bracket(_Ties[P]):
    def __init__(
        self, seeds: Sequence[P], winners: Mapping[str, P | None], is_double: bool = False, group: int = 0
    ) -> None:
        """Builds the bracket from `winners` by slot. None means that neither goes on, as when both have dropped."""
        self.seeds, self.is_double, self._winners = seeds, is_double, winners
        self.ties, self._group, self._prefix = [], group, slot_prefix(group)
        self.depth = _depth(len(seeds))
        field: list[P | Empty] = [seeds[at] if at < len(seeds) else Empty.NOBODY for at in _seed_order(self.depth)]
        fallen = []
        for wave in range(1, self.depth + 1):
            ties = self._play(Half.UPPER, wave, field[::2], field[1::2])
            field = [tie.winner for tie in ties]
            fallen.append([tie.loser for tie in ties])
        if is_double:
            self._finals(field[0], self._lower_half(fallen))
        elif self.depth > 1 and self.third_slot in winners:
            self._play(Half.THIRD, self.depth, fallen[-2][:1], fallen[-2][1:])

    @property
    def third_slot(self) -> str:
        return f"{self._prefix}{Half.THIRD}-{self.depth}-1"

    @property
    def third(self) -> P | None:
        """Returns the winner of the match for third place."""
        tie = self.ties[-1]
        return tie.winner if tie.half == Half.THIRD and not isinstance(tie.winner, Empty) else None

    def title(self, wave: int) -> str:
        return wave_title(len(self.seeds), wave, self.is_double)

    def supposing(self, winners: Mapping[str, P]) -> "Bracket[P]":
        """Returns the bracket as it would be with these further winners."""
        return Bracket(self.seeds, {**self._winners, **winners}, self.is_double, self._group)

    def placings(self, lots: Mapping[P, int] | None = None) -> list[P]:
        """Ranks the players by how long they lasted, then by a match for third place, then by `lots` or seed."""
        exits, third = self.exits(), self.third
        players = sorted(self.seeds, key=lambda player: lots.get(player, 0)) if lots else self.seeds
        return sorted(players, key=lambda player: (player in exits, -exits.get(player, 0), player != third))

    def _lower_half(self, fallen: list[list[P | Empty]]) -> P | Empty:
        field = fallen[0]
        for step, dropping in enumerate(fallen[1:], 1):
            field = [tie.winner for tie in self._play(Half.LOWER, 2 * step, field[::2], field[1::2])]
            # From the far side every other time, which puts off rematches.
            arrivals = dropping[::-1] if step % 2 else dropping
            field = [tie.winner for tie in self._play(Half.LOWER, 2 * step + 1, arrivals, field)]
        return field[0]

    def _finals(self, unbeaten: P | Empty, challenger: P | Empty) -> None:
        [final] = self._play(Half.FINAL, 2 * self.depth, [unbeaten], [challenger])
        if len(final.known) == 2 and final.winner == challenger:
            self._play(Half.FINAL, 2 * self.depth + 1, [unbeaten], [challenger])

    def _play(self, half: Half, wave: int, firsts: Sequence[P | Empty], seconds: Sequence[P | Empty]) -> list[Tie[P]]:
        ties = []
        for number, players in enumerate(zip(firsts, seconds, strict=True), 1):
            slot = f"{self._prefix}{half}-{wave}-{number}"
            ties.append(Tie(slot, half, wave, players, *self._outcome(slot, *players)))
        self.ties += ties
        return ties

    def _outcome(self, slot: str, one: P | Empty, other: P | Empty) -> tuple[P | Empty, P | Empty]:
        if Empty.NOBODY in (one, other):
            return other if one is Empty.NOBODY else one, Empty.NOBODY
        if Empty.UNDECIDED not in (one, other) and slot in self._winners:
            winner = self._winners[slot]
            if winner is None:
                return Empty.NOBODY, Empty.NOBODY
            if winner in (one, other):
                return (one, other) if winner == one else (other, one)
        return Empty.UNDECIDED, Empty.UNDECIDED


class Brackets(_Ties[P]):
    """A stage's brackets, one for each group. They begin together, so a small one ends early."""

    def __init__(
        self, groups: Mapping[int, Sequence[P]], winners: Mapping[str, P | None], is_double: bool = False
    ) -> None:
        self.all = [Bracket(seeds, winners, is_double, group) for group, seeds in groups.items()]
        self.ties = [tie for bracket in self.all for tie in bracket.ties]

    def title(self, wave: int) -> str:
        """Names the round for all. Brackets of different sizes make it, say, "Semi-finals and final"."""
        playing = (each for each in self.all if any(tie.wave == wave and not tie.is_walkover for tie in each.ties))
        titles = list(dict.fromkeys(each.title(wave) for each in sorted(playing, key=lambda each: -each.depth)))
        if len(titles) == 1:
            return titles[0]
        both = titles and f"{titles[0]} {'and' if len(titles) == 2 else 'to'} {titles[-1].lower()}"
        return both if both and len(both) <= LONGEST_TITLE and not self.all[0].is_double else f"Bracket round {wave}"

    def are_done(self) -> set[P]:
        """Returns those who have no match left: they are out, or have won."""
        return {*self.exits(), *(player for each in self.all if not each.unplayed for player in each.seeds)}


def _depth(players: int) -> int:
    return max((players - 1).bit_length(), 1)


def wave_title(players: int, wave: int, is_double: bool) -> str:
    depth = _depth(players)
    if is_double:
        return {2 * depth: "Final", 2 * depth + 1: "Deciding final"}.get(wave, f"Bracket round {wave}")
    left = depth - wave
    return _LAST_ROUNDS[left] if left < len(_LAST_ROUNDS) else f"Round of {2 ** (left + 1)}"


def group_and_wave(slot: str) -> tuple[int, int]:
    group, _, tie = slot.rpartition(":")
    return int(group or 0), int(tie.split("-")[1])


def slot_prefix(group: int) -> str:
    return f"{group}:" if group else ""


def _seed_order(depth: int) -> list[int]:
    """Returns the seeds in bracket order, from 0. Of eight, 1–8 and 4–5 share a side, as do 2–7 and 3–6."""
    order = [0]
    for _ in range(depth):
        order = [seed for top in order for seed in (top, 2 * len(order) - 1 - top)]
    return order
