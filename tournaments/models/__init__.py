from tournaments.models.entries import Entry, Member, PodSeat, RegisteredDeck
from tournaments.models.events import Event, Pod, Stage
from tournaments.models.rounds import Game, Match, Round, Side

__all__ = ["Entry", "Event", "Game", "Match", "Member", "Pod", "PodSeat", "RegisteredDeck", "Round", "Side", "Stage"]
