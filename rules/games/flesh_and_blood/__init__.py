from rules.card_habits import ListHabits
from rules.game import Game, Words
from rules.games.flesh_and_blood import catalogue, decks, events, heroes, lists
from rules.games.flesh_and_blood.boosters import BOOSTERS
from rules.games.flesh_and_blood.cards import FabCard
from rules.games.flesh_and_blood.scorepad import PAD
from rules.players import PlayerId

GAME = Game(
    "flesh-and-blood",
    "Flesh and Blood",
    recognises=lambda name, cards: any("pitch" in card.attributes for card in cards),
    words=Words(faction="class"),
    card_type=FabCard,
    card_data=catalogue.CARD_DATA,
    boosters=BOOSTERS,
    facets={"pitch": "Pitch"},
    deck_piles="type",
    zones=heroes.ZONES,
    deck_formats=decks.FORMATS,
    rule_kinds=heroes.RULE_KINDS,
    deck_name=heroes.deck_name,
    deck_word="hero",
    judge=heroes.judge_with_hero,
    list_habits=ListHabits(lists.read),
    deck_layouts=lists.LAYOUTS,
    player_id=PlayerId("GEM ID", is_number=True, headings=("GEM", "GEM player ID")),
    scorings=events.SCORINGS,
    event_defaults=events.DEFAULTS,
    format_defaults=events.FORMAT_DEFAULTS,
    ready_made=events.READY_MADE,
    scorepad=PAD,
)
