from rules.card_habits import ListHabits
from rules.game import Game, Words
from rules.games.one_piece import catalogue, decks, events, lists
from rules.games.one_piece.boosters import BOOSTERS
from rules.games.one_piece.cards import OnePieceCard, number_in
from rules.players import PlayerId

GAME = Game(
    "one-piece",
    "One Piece",
    recognises=lambda name, cards: any(card.type == "Leader" and number_in(card.name) for card in cards),
    words=Words(faction="colour"),
    card_type=OnePieceCard,
    card_data=catalogue.CARD_DATA,
    boosters=BOOSTERS,
    facets={"counter": "Counter"},
    deck_piles="type",
    zones=decks.ZONES,
    deck_formats=decks.FORMATS,
    rule_kinds=decks.RULE_KINDS,
    deck_name=decks.deck_name,
    deck_word="Leader",
    list_habits=ListHabits(lists.read),
    deck_layouts=lists.LAYOUTS,
    player_id=PlayerId("Bandai membership number", is_number=True, headings=("Bandai ID", "TCG+ ID", "BNID")),
    scorings=events.SCORINGS,
    event_defaults=events.DEFAULTS,
    cut_defaults=events.CUT_DEFAULTS,
    ready_made=events.READY_MADE,
)
