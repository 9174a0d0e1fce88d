from rules.card_habits import ListHabits
from rules.cards import count_factions
from rules.game import Game, Words
from rules.games.swu import catalogue, decks, events, lists
from rules.games.swu.boosters import BOOSTERS
from rules.games.swu.cards import SwuCard
from rules.games.swu.scorepad import PAD
from rules.players import PlayerId

GAME = Game(
    "swu",
    "Star Wars: Unlimited",
    recognises=lambda name, cards: {"vigilance", "aggression", "cunning"} <= count_factions(cards).keys(),
    words=Words(faction="aspect"),
    card_type=SwuCard,
    card_data=catalogue.CARD_DATA,
    boosters=BOOSTERS,
    facets={"arena": "Arena"},
    deck_piles="type",
    zones=decks.ZONES,
    deck_formats=decks.FORMATS,
    rule_kinds=decks.RULE_KINDS,
    deck_name=decks.deck_name,
    deck_word="leader",
    list_habits=ListHabits(lists.read),
    deck_layouts=lists.LAYOUTS,
    player_id=PlayerId("SWU ID"),
    scorings=events.SCORINGS,
    event_defaults=events.DEFAULTS,
    format_defaults=events.FORMAT_DEFAULTS,
    cut_defaults=events.CUT_DEFAULTS,
    ready_made=events.READY_MADE,
    scorepad=PAD,
)
