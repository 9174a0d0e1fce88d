from tournaments.models.entries import Entry, Member, Penalty, PodSeat, RegisteredDeck, Seed
from tournaments.models.events import UNLISTED, Event, Pod, Stage, StoreScoring
from tournaments.models.rounds import Game, Match, Round, Side

__all__ = [
    "UNLISTED",
    "Entry",
    "Event",
    "Game",
    "Match",
    "Member",
    "Penalty",
    "Pod",
    "PodSeat",
    "RegisteredDeck",
    "Round",
    "Seed",
    "Side",
    "Stage",
    "StoreScoring",
]
