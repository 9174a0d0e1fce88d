from rules.card_habits import ListHabits
from rules.decks.zones import MAIN
from rules.game import Game, Words
from rules.games.pokemon import decks, events, lists
from rules.games.pokemon.boosters import BOOSTERS
from rules.games.pokemon.cards import BASIC_ENERGY, PokemonCard, title_as_written
from rules.games.pokemon.catalogue import CARD_DATA
from rules.games.pokemon.kinds import RULE_KINDS
from rules.games.pokemon.players import DIVISIONS, PLAYER_ID
from rules.games.pokemon.tom import TOM
from rules.wording import fold

GAME = Game(
    "pokemon",
    "Pokémon",
    recognises=lambda name, cards: 4 * sum(fold(card.type) == "pokemon" for card in cards) > len(cards),
    words=Words(faction="Energy type", free_cards="Basic Energy"),
    card_type=PokemonCard,
    card_data=CARD_DATA,
    boosters=BOOSTERS,
    free_cards=tuple(BASIC_ENERGY.values()),
    facets={"class": "Stage or kind"},
    deck_piles="type",
    zones=(MAIN,),
    deck_formats=decks.FORMATS,
    rule_kinds=RULE_KINDS,
    deck_name=decks.deck_name,
    deck_word="main Pokémon",
    judge=decks.judge_with_stand_ins,
    list_habits=ListHabits(lists.read, lists.GROUP_WORDS, title_of=title_as_written),
    deck_layouts=lists.LAYOUTS,
    player_id=PLAYER_ID,
    divisions=DIVISIONS,
    event_program=TOM,
    scorings=events.SCORINGS,
    event_defaults=events.DEFAULTS,
    cut_defaults=events.CUT_DEFAULTS,
    ready_made=events.READY_MADE,
)
