from rules.card_habits import ListHabits
from rules.game import Game, Words
from rules.games.yugioh import cards, decks, events, ydk
from rules.games.yugioh.boosters import BOOSTERS
from rules.games.yugioh.scorepad import PAD
from rules.players import PlayerId

GAME = Game(
    "yugioh",
    "Yu-Gi-Oh!",
    player_id=PlayerId("Card Game ID", is_number=True, headings=("Konami ID", "COSSY ID", "COSSY")),
    recognises=cards.recognises,
    words=Words(faction="attribute", cost="level"),
    card_type=cards.YugiohCard,
    card_data=cards.CARD_DATA,
    boosters=BOOSTERS,
    facets={"class": "Monster type or kind"},
    deck_piles="type",
    zones=decks.ZONES,
    deck_formats=decks.FORMATS,
    rule_kinds=decks.RULE_KINDS,
    judge=decks.judge_deck,
    is_copy_limit_firm=True,
    deck_name=decks.deck_name,
    deck_word="archetype",
    list_habits=ListHabits(ydk.read_list, group_words={"monster", "trap"}),
    deck_layouts=ydk.LAYOUTS,
    scorings=events.SCORINGS,
    event_defaults=events.DEFAULTS,
    lead_wins_at_time=False,
    ready_made=events.READY_MADE,
    scorepad=PAD,
)
