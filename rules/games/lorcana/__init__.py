from rules.card_habits import ListHabits
from rules.decks.zones import MAIN
from rules.game import Game, Words
from rules.games.lorcana import decks, events, lists
from rules.games.lorcana.boosters import BOOSTERS
from rules.games.lorcana.cards import LorcanaCard, is_lorcana
from rules.games.lorcana.catalogue import CARD_DATA
from rules.games.lorcana.scorepad import PAD
from rules.players import PlayerId

GAME = Game(
    "lorcana",
    "Lorcana",
    recognises=lambda name, cards: is_lorcana(cards),
    words=Words(faction="ink"),
    card_type=LorcanaCard,
    card_data=CARD_DATA,
    boosters=BOOSTERS,
    facets={"inkable": "Inkable"},
    deck_piles="type",
    zones=(MAIN,),
    deck_formats=decks.FORMATS,
    rule_kinds=decks.RULE_KINDS,
    deck_name=decks.deck_name,
    deck_word="ink",
    list_habits=ListHabits(lists.read, lists.GROUP_WORDS),
    deck_layouts=lists.LAYOUTS,
    player_id=PlayerId("Play Hub name", headings=("Play Hub", "Play Hub ID", "Ravensburger ID")),
    scorings=events.SCORINGS,
    event_defaults=events.DEFAULTS,
    ready_made=events.READY_MADE,
    scorepad=PAD,
)
