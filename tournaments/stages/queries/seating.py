"""Plans how the players who are here would be seated, and checks that there are enough cards."""

from bisect import bisect_left
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, replace

from django.utils.translation import gettext

from cards.sets.queries.sets import cards_in
from common.nouns import count
from drafting.formats.supply import needs_of
from drafting.shuffles import Deal
from rules.decks import missing_columns
from rules.wording import listing
from tournaments.entries.queries.entries import entries_to_seat
from tournaments.models import Entry, Event, Stage
from tournaments.pairing.brackets import Bracket
from tournaments.pairing.length import default_multiplayer_rounds, default_rounds, round_robin_rounds, suggested_cut
from tournaments.pairing.multiplayer import LARGEST_TABLE
from tournaments.pairing.pods import pod_sizes
from tournaments.pairing.teams import form_teams
from tournaments.stages.queries.groups import groups_for, groups_in, largest_group, pairs_apart

FEWEST_PLAYERS = 2
MOST_PLAYERS = 2048
_LARGEST_ROUND_ROBIN = 64


@dataclass(frozen=True)
class Seating:
    players: Sequence[int]
    """How many at each table: a pod, or a match where each match drafts."""
    seats: Sequence[int]
    """The same, with bots."""
    player_count: int
    cards_needed: int
    boxes_needed: int | None
    rounds: int
    blocker: str

    @property
    def bots(self) -> int:
        return sum(self.seats) - sum(self.players)


def _wrong_number(stage: Stage, entries: int) -> str:
    is_one_round_robin = stage.structure == Stage.Structure.ROUND_ROBIN and not stage.pairs_within_pods
    if entries < FEWEST_PLAYERS:
        limit = FEWEST_PLAYERS
        sentence = gettext("An event needs at least %(limit)s %(noun)s, and this one has %(entries)s.")
    elif is_one_round_robin and entries > _LARGEST_ROUND_ROBIN:
        limit = _LARGEST_ROUND_ROBIN
        sentence = gettext("A round robin takes up to %(limit)s %(noun)s, and this has %(entries)s. Choose Swiss.")
    elif stage.is_final_table and entries > LARGEST_TABLE:
        limit = LARGEST_TABLE
        sentence = gettext("One table takes up to %(limit)s players, and this has %(entries)s. Choose Swiss.")
    else:
        return ""
    noun = gettext("teams") if stage.entry_size > 1 else gettext("players")
    return sentence % {"limit": limit, "noun": noun, "entries": entries}


def seating_at_start(event: Event) -> Seating:
    size = event.stage.entry_size
    if size == 1 and pairs_apart(event):
        return seating_for(event.stage, list(entries_to_seat(event).prefetch_related(None)))
    if size == 1:
        return plan_seating(event.stage, entries_to_seat(event).count())
    formed = teams_at_start(event)
    teams = [[player.name for entry in team for player in entry.players] for team in formed]
    seating = seating_for(
        event.stage, [team[0] for team, names in zip(formed, teams, strict=True) if len(names) == size]
    )
    if short := [name for team in teams if len(team) != size for name in team]:
        sentence = gettext("Teams are of %(size)s, and that leaves %(short)s over. Add a player, or change the teams.")
        return replace(seating, blocker=sentence % {"size": size, "short": listing(short)})
    return seating


def teams_at_start(event: Event) -> list[list[Entry]]:
    """Returns the entries that would form each team. Those with no full team are put together at random."""
    entries = event.dice.fork("teams").shuffled(entries_to_seat(event))
    return form_teams(entries, lambda entry: len(entry.players), event.stage.entry_size)


def seating_for(stage: Stage, entries: Sequence[Entry]) -> Seating:
    return plan_seating(stage, *map(len, groups_for(stage, entries)))


def plan_seating(stage: Stage, *groups: int) -> Seating:
    """Plans for the number of entries in each group. No pod mixes groups, and the largest decides the rounds."""
    entries = max(groups)
    players, blocker = sum(groups) * stage.entry_size, _wrong_number(stage, entries)
    if not (stage.has_pods or stage.is_per_match):
        return Seating([], [], players, 0, None, plan_rounds(stage, entries, []), blocker)
    draft_format, cards = stage.draft_format, cards_in(stage.cards_id)
    if stage.has_pods:
        limits = draft_format.fewest_seats, draft_format.most_seats
        sizes = [size for group in groups for size in pod_sizes(group * stage.entry_size, *limits)]
    else:
        sizes = [2] * max(players // 2, 1)
    seats = sizes if stage.on_paper else _with_bots(stage, sizes)
    if not stage.on_paper:  # there the cards need not be those of any set that Drafthall knows
        blocker = blocker or stage.packs_fault or Deal(draft_format, cards, seats, stage.boxes).fault()
    needs, rounds = needs_of(draft_format, cards, seats, stage.boxes), plan_rounds(stage, entries, sizes)
    return Seating(sizes, seats, players, needs.cards, needs.boxes, rounds, blocker)


def _with_bots(stage: Stage, sizes: Sequence[int]) -> list[int]:
    """Returns each table's size with bots, who never make the store open a box that the players did not need."""
    draft_format, cards = stage.draft_format, cards_in(stage.cards_id)
    needed = [max(size, draft_format.fewest_seats) for size in sizes]
    if not (stage.fill_with_bots and draft_format.fills_with_bots):
        return needed
    boxes = stage.boxes or (None if draft_format.slots else needs_of(draft_format, cards, needed, None).boxes)

    def adding(bots: int) -> list[int]:
        seats = list(needed)
        for _ in range(bots):
            seats[seats.index(min(seats))] += 1
        return seats

    empty = range(1, sum(max(draft_format.usual_seats - seats, 0) for seats in needed) + 1)
    return adding(
        bisect_left(empty, True, key=lambda bots: bool(needs_of(draft_format, cards, adding(bots), boxes).fault))
    )


def plan_rounds(stage: Stage, players: int, pod_players: Sequence[int]) -> int:
    """Returns the stage's number of rounds. For duels, it is never more than can be played without a rematch."""
    if stage.is_multiplayer:
        return 1 if stage.is_final_table else stage.rounds_wanted or default_multiplayer_rounds(players)
    if stage.is_elimination:
        return Bracket(range(players), {}, stage.structure == Stage.Structure.DOUBLE).rounds
    in_pods = stage.pairs_within_pods
    if not stage.is_swiss:
        return round_robin_rounds(max(pod_players) if in_pods else players)
    field = min(pod_players) if in_pods else players
    cut = _cut_after(stage, players) if not (in_pods or stage.rounds_wanted) else None
    return min(stage.rounds_wanted or default_rounds(field, in_pods, cut), round_robin_rounds(field))


def _cut_after(stage: Stage, players: int) -> int | None:
    """Returns the size of the bracket that follows the stage, if one does."""
    coming = Stage.objects.filter(event=stage.event_id, number=stage.number + 1).first() if stage.pk else None
    if coming is None or not coming.is_elimination:
        return None
    return coming.cut or suggested_cut(max(players, Entry.objects.filter(event=stage.event_id, took_part=True).count()))


def done_before(event: Event, stage: Stage, number: int) -> set[int]:
    """Returns the entries with no match in this round of the stage, as their smaller group has played its rounds."""
    if not pairs_apart(event) or stage.is_playoff or stage.pairs_within_pods:
        return set()
    groups, played = groups_in(stage).values(), number - (stage.first_round or 1)
    largest = max(map(len, groups), default=0)
    done = (group for group in groups if len(group) < largest and plan_rounds(stage, len(group), []) <= played)
    return {entry_id for group in done for entry_id in group}


def rounds_with_one_more(stage: Stage, group: int | None = None) -> int | None:
    """Returns the higher round count that a late player would bring. After round one, people rely on the plan."""
    if not stage.is_swiss or stage.pairs_within_pods or stage.rounds.filter(published_at__isnull=False).count() > 1:
        return None
    size = largest_group(stage) if group is None else stage.seeds.filter(group=group).count()
    rounds = plan_rounds(stage, size + 1, [])
    return rounds if rounds > (stage.rounds_planned or 0) else None


def describe_needs(stage: Stage, players: int) -> tuple[str, bool]:
    """Returns a sentence on the cards that the stage needs, for its form, and whether there are enough."""
    if stage.keeps_decks and not stage.is_per_match:
        return gettext("Players keep the decks that they have."), True
    if stage.is_unlisted:
        return gettext("Drafthall pairs the rounds and keeps the score. The cards are up to you."), True
    has_set = stage.is_constructed and not stage.uses_catalogue
    if has_set and (missing := missing_columns(stage.deck_format, cards_in(stage.cards_id))):
        sentence = gettext("This card set has no %(missing)s, so no deck could be checked. Choose another.")
        return sentence % {"missing": listing(missing)}, False
    if stage.is_constructed:
        return gettext("Players bring their own decks and register the lists on their phones."), True
    if stage.on_paper:
        return gettext(
            "You hand out the cards. Drafthall seats the players, keeps the clock and pairs the rounds."
        ), True
    stage = copy(stage)
    stage.fill_with_bots, stage.rounds_wanted = False, 1  # the rounds do not matter here, and would cost queries
    seating = plan_seating(stage, max(players // stage.entry_size, FEWEST_PLAYERS))
    fewest = plan_seating(stage, FEWEST_PLAYERS)
    if fewest.blocker or seating.boxes_needed is None:
        return fewest.blocker or seating.blocker, False
    if seating.blocker and stage.draft_format.slots:  # it names the slot
        return seating.blocker, False
    boxes = count(seating.boxes_needed, "copy")
    need = gettext("%(player_count)s players need %(cards_needed)s cards: %(boxes)s of this set.") % {
        "player_count": seating.player_count,
        "cards_needed": seating.cards_needed,
        "boxes": boxes,
    }
    if stage.boxes:
        fields = range(FEWEST_PLAYERS, MOST_PLAYERS + 1)
        most = fields[bisect_left(fields, True, key=lambda field: bool(plan_seating(stage, field).blocker)) - 1]
        need += " " + gettext("With %(boxes)s, up to %(most)s can play.") % {
            "boxes": count(stage.boxes, "copy"),
            "most": most * stage.entry_size,
        }
    return need, not seating.blocker
