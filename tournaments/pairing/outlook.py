"""Follows each player through a bracket, and looks one match ahead."""

from collections import defaultdict
from typing import Generic

from tournaments.pairing.brackets import Bracket, Empty, P, Tie


class Outlook(Generic[P]):
    """Does the work once for the whole bracket, so that asking about one player costs next to nothing."""

    def __init__(self, bracket: Bracket[P]) -> None:
        self.bracket, self.exits, self.ties = bracket, bracket.exits(), _by_player(bracket)
        self.seeds = {player: number for number, player in enumerate(bracket.seeds, 1)}
        # Between them, these two have each possible winner of every tie that can be played.
        futures = [
            bracket.supposing({tie.slot: tie.known[at] for tie in bracket.ties if tie.is_ready}) for at in (0, 1)
        ]
        self._future_ties = [_by_player(each) for each in futures]
        self._future_slots = [{tie.slot: tie for tie in each.ties} for each in futures]

    def after_winning(self, player: P, tie: Tie[P]) -> Tie[P] | None:
        """Returns the player's next match if they win `tie`, which must be ready."""
        ties = self._future_ties[tie.known.index(player)][player]
        return next((each for each in ties if each.wave > tie.wave and not each.is_walkover), None)

    def rivals(self, player: P, tie: Tie[P]) -> list[P]:
        """Returns whom the player could meet in `tie`, by seed, or nobody if that is more than one match away."""
        across = 1 - tie.players.index(player)
        possible = {slots[tie.slot].players[across] for slots in self._future_slots if tie.slot in slots}
        known = [each for each in possible if not isinstance(each, Empty) and each != player]
        return sorted(known, key=self.seeds.__getitem__)


def _by_player(bracket: Bracket[P]) -> dict[P, list[Tie[P]]]:
    ties = defaultdict(list)
    for tie in sorted(bracket.ties, key=lambda tie: tie.wave):
        for player in tie.known:
            ties[player].append(tie)
    return dict(ties)
