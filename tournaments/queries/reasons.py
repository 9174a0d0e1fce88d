"""Tells a player why they got this opponent, or the bye."""

from rules.wording import count
from tournaments.models import Match, Side

Reason = Match.Reason

_FOR_A_BYE = {
    Reason.AWARDED: "The organiser awarded you this bye.",
    Reason.LATE: "You joined after this round was paired, and the staff gave you a bye.",
    Reason.BY_HAND: "The staff gave you this bye.",
    Reason.SEATS: "Your pod has an odd number of players, and the seats were drawn at random.",
    Reason.SCHEDULE: "The round robin has nobody for you in this round.",
    Reason.BRACKET: "Your opponent has left the event, so you go through.",
}
_FOR_A_MATCH = {
    Reason.LATE: "One of you joined after this round was paired, and the other had the bye.",
    Reason.BY_HAND: "The staff made this pairing by hand.",
    Reason.SEATS: "The first round pairs opposite seats, as you have seen the least of each other's cards.",
    Reason.SCHEDULE: "Everyone meets everyone, in an order that was fixed at the start.",
    Reason.BRACKET: "The bracket decides. It was fixed by the seeds when this stage began.",
}
_AT_A_TABLE = {
    Reason.LATE: "One of you joined after this round was paired, and this was the smallest open table.",
    Reason.BRACKET: "You made the cut. The best seed goes first.",
}
_ODD_FIELD = "An odd number are playing. The bye goes to the lowest-ranked player who has had the fewest"


def why_paired(match: Match, own: Side, opponent: Side | None) -> str:
    reason = Reason(match.reason)
    if opponent is None:
        return _FOR_A_BYE.get(reason, f"{_ODD_FIELD}, as long as that forces no rematch on the others.")
    if match.round.stage.is_multiplayer and reason != Reason.BY_HAND:
        return _AT_A_TABLE.get(reason, "Tables have as few players who have met as possible, then the closest points.")
    if reason in _FOR_A_MATCH:
        return _FOR_A_MATCH[reason]
    if match.round.number == 1:
        return "The first round is drawn at random."
    opening = "An earlier result was corrected, so some tables were paired again. " if reason == Reason.REPAIR else ""
    points = count(own.points_before, "point")
    if reason == Reason.RANK:
        return f"The last round pairs neighbours in the standings who have not met. You had {points}."
    if own.points_before == opponent.points_before:
        return (
            f"{opening}You both had {points}. Among players on equal points, the draw is random and avoids rematches."
        )
    peers = Side.objects.filter(round=match.round_id, match__pod=match.pod_id, match__kind=Match.Kind.PLAYED)
    level = peers.filter(points_before=own.points_before).count()
    if level == 1:
        cause = "Nobody else at a table had as many as you"
    elif level % 2:
        cause = f"{level} players had as many as you, an odd number, so one had to play outside that group"
    else:
        cause = "Pairing you on equal points would have caused a rematch or a wider gap at another table"
    return f"{opening}You had {points} and they had {opponent.points_before}. {cause}."
