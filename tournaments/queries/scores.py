"""Whether a result that someone gives can be a match's, and a stored one in words."""

from collections import Counter
from collections.abc import Sequence

from rules.wording import count, listing
from stores.errors import Invalid, Refused
from tournaments.models import Match
from tournaments.queries.penalties import game_losses_in
from tournaments.queries.situation import score_text
from tournaments.scoring.results import Score, score_fault


def read_score(match: Match, games: Sequence[int], draws: int = 0, places: Sequence[int] = ()) -> Score:
    require_opponent(match)
    stage, sides, field = match.round.stage, len(match.games), "places" if places else "games"
    if places and (games or draws or stage.best_of > 1):
        raise Invalid("places", "Places are for a match of one game, and come without games won.")
    if len(places or games) != sides:
        raise Invalid(field, f"Give the {'place of' if places else 'games won by'} each of the {sides} sides.")
    if places:
        if not all(1 <= place <= sides for place in places) or 1 not in places:
            raise Invalid("places", f"Places go from 1 to {sides}, and someone must be first.")
        score = Score.of_places(places)
    elif match.is_multiplayer:
        if min(games) < 0 or draws < 0 or sum(games) + draws > 1:
            raise Invalid("games", "This table plays one game. Give its winner 1, or everyone 0 for a draw.")
        score = Score.of_places([2 - won for won in games])
    elif fault := score_fault(games[0], games[1], draws, stage.best_of):
        raise Invalid("games", fault)
    else:
        score = Score.of_games(games, draws)
    if stage.is_playoff and score.places.count(1) > 1:
        what = "A match in a bracket" if stage.is_elimination else "The final table"
        raise Invalid(field, f"{what} needs a winner. Play on until one of you leads.")
    return score


def check_game_losses(match: Match, score: Score) -> None:
    """In a duel, a game loss for each player cancels out."""
    losses, sides = Counter(penalty.entry_id for penalty in game_losses_in(match)), list(match.sides.all())
    if match.is_multiplayer:
        for side, place in zip(sides, score.places, strict=True):
            if losses[side.entry_id] and place == 1:
                raise Invalid("places", f"{side.entry.name} has a game loss, and so cannot be first.")
        return
    for offender, other, won in zip(sides, sides[::-1], score.games[::-1], strict=True):
        owed = min(losses[offender.entry_id] - losses[other.entry_id], match.round.stage.games_to_win)
        if won < owed:
            fault = f"{offender.entry.name} has a game loss, so {other.entry.name} has won at least"
            raise Invalid("games", f"{fault} {count(owed, 'game')}. Count that in the score.")


def require_opponent(match: Match) -> None:
    if match.kind != Match.Kind.PLAYED:
        raise Refused("With no opponent there is no score. Staff can make it a bye or a loss.")


def has_score(match: Match, score: Score) -> bool:
    return (match.games, match.draws, match.places) == score


def result_text(match: Match) -> str:
    if match.status == Match.Status.OPEN:
        return "open, with no result"
    if match.is_double_loss:
        return "a loss for everyone" if match.is_multiplayer else "a double loss"
    leaders = [side.entry.name for side in match.sides.all() if side.place == 1]
    if match.is_multiplayer:
        return f"a win for {leaders[0]}" if len(leaders) == 1 else f"a draw between {listing(leaders)}"
    score = score_text(sorted(match.games, reverse=True), match.draws)
    return f"a {score} draw" if len(leaders) > 1 else f"{score} to {leaders[0]}"
