from tournaments.models.entries import Entry, Member, Penalty, PodSeat, RegisteredDeck, Seed
from tournaments.models.events import UNLISTED, Event, Pod, Stage, StoreScoring
from tournaments.models.hall import Announcement, Screen, Series, TableClaim
from tournaments.models.rounds import Game, Match, Round, Side

__all__ = [
    "UNLISTED",
    "Announcement",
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
    "Screen",
    "Seed",
    "Series",
    "Side",
    "Stage",
    "StoreScoring",
    "TableClaim",
]
