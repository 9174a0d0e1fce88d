"""Counts one event's picks and decks."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from django.db.models import Q

from cards.sets.queries.sets import cards_in, index_of
from drafting.models import Draft
from records.counting.results import Contest
from records.models import CardCount, CountedEvent
from rooms.models import LoggedMove, StoredLogEntry
from rules.cards import Card
from rules.decks.naming import MOST_FACTIONS, main_factions
from rules.games import get_game
from tournaments.models import RegisteredDeck, Stage
from tournaments.scoring.results import Outcome

_COLUMNS = {Outcome.WIN: "wins", Outcome.LOSS: "losses", Outcome.DRAW: "draws"}


def count_cards(counted: CountedEvent, contests: Sequence[Contest]) -> list[CardCount]:
    counts: dict[str, CardCount] = {}
    stages = counted.event.all_stages
    deck_stages = {s.number: max(t.number for t in stages[: s.number] if not t.keeps_decks) for s in stages}
    for stage in stages:
        if not (stage.takes_lists or stage.deals_cards):
            continue
        subject, name = _subject(stage)
        row = counts.setdefault(
            subject,
            CardCount(
                counted=counted,
                subject=subject,
                name=name,
                is_constructed=stage.is_constructed,
                cards=defaultdict(Counter),
                factions=defaultdict(Counter),
            ),
        )
        _count_decks(row, stage, [each for each in contests if deck_stages[each.stage_number] == stage.number])
        if stage.deals_cards and stage.draft_format.machine.ranks_picks:
            for card, position in _picks(stage):
                row.cards[card.name].update(picks=1, pick_sum=position)
    return [row for row in counts.values() if row.cards]


def _subject(stage: Stage) -> tuple[str, str]:
    if stage.is_constructed:
        return f"format-{stage.format.id}", stage.format.name
    return f"set-{stage.card_set_id or stage.cards_id}", stage.card_set_name


def _count_decks(row: CardCount, stage: Stage, contests: Sequence[Contest]) -> None:
    outcomes: defaultdict[tuple[int, int | None], Counter[str]] = defaultdict(Counter)
    for contest in contests:
        for entry_id in contest.places:
            for match_id in (None, contest.match_id):
                outcomes[entry_id, match_id][_COLUMNS[contest.outcome(entry_id)]] += 1
    decks = RegisteredDeck.objects.filter(stage=stage, member__entry__took_part=True, member__player__is_bot=False)
    is_by_name = stage.is_constructed and get_game(stage.deck_format.game_id).deck_word
    columns = ("member__entry", "match", "cards", "main", "default_name")  # a typed name could be a person's
    for entry_id, match_id, cards_id, main, deck_name in decks.values_list(*columns):
        known, record = index_of(cards_id).by_name, outcomes[entry_id, match_id]
        names = [name for name in main if stage.is_constructed or name in known]  # not a draft's free cards
        for name, copies in Counter(names).items():
            row.cards[name].update(record, decks=1, copies=copies)
        factions = _factions([known[name] for name in names if name in known]) if known else "?"
        if is_by_name and deck_name is not None:
            factions = deck_name or ("-" if known else "?")
        row.factions[factions].update(record, decks=1)


def _factions(cards: Sequence[Card]) -> str:
    """Names the deck's main factions. Returns "" if it has none, and "*" for many."""
    main = main_factions(cards)
    return "*" if len(main) > MOST_FACTIONS else " + ".join(main)


def _picks(stage: Stage) -> Iterator[tuple[Card, int]]:
    """Yields people's own picks, each with how many cards had left the pack before it, plus one."""
    rooms = Draft.objects.filter(Q(pod__stage=stage) | Q(match__round__stage=stage)).values("room")
    chosen = LoggedMove.objects.filter(seat__room__in=rooms, by__in=(LoggedMove.By.PLAYER, LoggedMove.By.STAFF))
    by_people = set(chosen.values_list("seat__room", "revision"))
    if not by_people:
        return
    logged = StoredLogEntry.objects.filter(room__in=rooms, kind="pick")
    picks = list(logged.values_list("room", "revision", "room__cards", "zones"))
    full_pack = max(len(zones["seen"]) for *_, zones in picks)
    for room, revision, cards_id, zones in picks:
        if (room, revision) in by_people:
            for card_id in zones["taken"]:
                yield cards_in(cards_id)[card_id], full_pack - len(zones["seen"]) + 1
