import re
from collections.abc import Sequence

from rules.card_habits import ListHabits
from rules.cards import Card
from rules.decks.zones import MAIN, SIDEBOARD
from rules.game import Game, Words
from rules.games.magic import decks, events
from rules.games.magic.boosters import BOOSTERS
from rules.games.magic.card_data import CARD_DATA
from rules.games.magic.cards import BASIC_LANDS, MagicCard
from rules.games.magic.commanders import COMMAND_ZONE
from rules.games.magic.lands import LANDS
from rules.games.magic.layouts import LAYOUTS
from rules.games.magic.scorepad import PAD, TWO_HEADED_GIANT
from rules.players import PlayerId
from rules.table_kinds import COMMON_TABLES

_OWN_TYPES = {"instant", "sorcery", "enchantment", "planeswalker"}
_HABITS = ListHabits(
    group_words={*_OWN_TYPES, "land", "basic", "artifact", "battle", "noncreature"},
    zone_tags={COMMAND_ZONE.id: re.compile(r"\*CMDR\*|(?:^[\[(#]|,)[ !]*Commander(?:\{\w+\})*(?:[,\])]|$)", re.I)},
    outside_headings={"displaycommander", "planardeck", "schemedeck", "attractions", "stickers"},
    # 36 spells and 24 lands are one deck, and so are 63 and 37.
    is_sideboard_after_gap=lambda above, below: above >= 50 and below <= 20 and above + below > 60,
    find_zones=decks.find_commanders,
)


def _recognises(name: str, cards: Sequence[Card]) -> bool:
    # Other games have creatures, and others have the same five colours, so neither is a sign by itself.
    signs = sum(
        card.main_type.casefold() in _OWN_TYPES or (card.has_colours and (card.is_creature or not card.type))
        for card in map(MagicCard.of, cards)
    )
    return 4 * signs > len(cards)


GAME = Game(
    "magic",
    "Magic",
    player_id=PlayerId("Wizards account", headings=("Wizards account email", "Wizards ID", "DCI", "DCI number")),
    recognises=_recognises,
    words=Words(faction="colour", cost="mana value", free_cards="Basic lands"),
    card_type=MagicCard,
    free_cards=BASIC_LANDS,
    resources=LANDS,
    card_data=CARD_DATA,
    boosters=BOOSTERS,
    is_on_cube_cobra=True,
    deck_piles="type",
    zones=(COMMAND_ZONE, MAIN, SIDEBOARD),
    deck_formats=decks.FORMATS,
    rule_kinds=decks.RULE_KINDS,
    deck_name=decks.deck_name,
    deck_word="colour or commander",
    judge=decks.judge_deck,
    list_habits=_HABITS,
    deck_layouts=LAYOUTS,
    scorings=events.SCORINGS,
    event_defaults=events.DEFAULTS,
    format_defaults=events.FORMAT_DEFAULTS,
    ready_made=events.READY_MADE,
    scorepad=PAD,
    tables=(*COMMON_TABLES, TWO_HEADED_GIANT),
)
