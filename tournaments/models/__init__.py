from tournaments.models.entries import Claim, Entry, Look, Member, Penalty, PodSeat, RegisteredDeck, StageEntry
from tournaments.models.events import Event
from tournaments.models.hall import Announcement, Screen, Series, TableClaim
from tournaments.models.judge_calls import JudgeCall
from tournaments.models.questions import Answer, Question
from tournaments.models.rounds import Match, OnlineGame, Round, Side
from tournaments.models.stages import UNLISTED, Pod, Stage, StoreScoring

__all__ = [
    "UNLISTED",
    "Announcement",
    "Answer",
    "Claim",
    "Entry",
    "Event",
    "JudgeCall",
    "Look",
    "Match",
    "Member",
    "OnlineGame",
    "Penalty",
    "Pod",
    "PodSeat",
    "Question",
    "RegisteredDeck",
    "Round",
    "Screen",
    "Series",
    "Side",
    "Stage",
    "StageEntry",
    "StoreScoring",
    "TableClaim",
]
