"""Finds a season's events, and works out its leaderboard."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, time

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from common.errors import found
from records.models import CountedEvent, EventResult, Season, SeasonException
from rules.games import GAMES
from rules.wording import fold
from stores.access import STRANGER, Actor
from stores.models import Store
from stores.names import name_fits, name_order
from tournaments.events.queries.games import known_games
from tournaments.models import Event
from tournaments.scoring.seasons import Finish

_LEADERS = 5


def seasons_shown_to(actor: Actor, store: Store) -> QuerySet[Season]:
    return store.seasons.all() if actor.is_staff(store.pk) else store.seasons.filter(is_public=True)


def get_season(actor: Actor, store: Store, season_id: int, lock: bool = False) -> Season:
    """Returns a season that the actor may see. Others cannot tell a private season from one that does not exist."""
    seasons = seasons_shown_to(actor, store)
    season = (seasons.select_for_update() if lock else seasons).filter(pk=season_id).first()
    return found(season, _("This store has no such season, or has not published it."))


@dataclass(frozen=True)
class ShownEvent:
    """All that a season tells of an event."""

    code: str
    name: str
    starts_at: datetime

    @classmethod
    def to(cls, actor: Actor, event: Event) -> "ShownEvent":
        """Describes the event. Only staff get an unlisted one's name, or its code, which opens its pages."""
        if event.is_listed or actor.is_staff(event.store_id):
            return cls(event.code, event.name, event.starts_at)
        return cls("", _("Unlisted event"), event.starts_at)


def games_of(store: Store) -> list[str]:
    """Lists the names of games to suggest. Any other name will do too."""
    return list(dict.fromkeys([*store.ladders.values_list("game", flat=True), *known_games()]))


def _fitting(season: Season) -> Q:
    zone = season.store.zone
    fits = Q(event__starts_at__gte=datetime.combine(season.starts_on, time.min, zone))
    if season.ends_on:
        fits &= Q(event__starts_at__lte=datetime.combine(season.ends_on, time.max, zone))
    if season.game:
        fits &= Q(ladder__key=fold(season.game))
    return fits & Q(name_key__contains=fold(season.name_contains))


def _with_results(store_id: int) -> QuerySet[CountedEvent]:
    return CountedEvent.objects.filter(event__store=store_id, players__gt=0).select_related("event")


def events_in(season: Season) -> QuerySet[CountedEvent]:
    """Returns the finished events that count for the season, oldest first."""
    added, left_out = (season.exceptions.filter(counts=counts).values("event") for counts in (True, False))
    events = _with_results(season.store_id).filter(_fitting(season) | Q(event__in=added)).exclude(event__in=left_out)
    return events.order_by("event__starts_at", "pk")


def exceptions_of(season: Season) -> QuerySet[SeasonException]:
    return season.exceptions.select_related("event").order_by("event__starts_at", "pk")


def events_to_offer(season: Season) -> QuerySet[Event]:
    """Returns the store's latest events that do not count for the season yet."""
    events = (
        season.store.events.filter(discard_at=None)
        .exclude(status=Event.Status.CANCELLED)
        .exclude(pk__in=events_in(season).values("pk"))
    )
    return events.exclude(pk__in=season.exceptions.values("event")).order_by("-starts_at")[:100]


def seasons_with(actor: Actor, event: Event) -> list[Season]:
    """Returns the seasons that count the event, asking each of the few whose dates or exceptions could hold it."""
    day = event.starts_at.astimezone(event.store.zone).date()
    near = Q(starts_on__lte=day) & (Q(ends_on=None) | Q(ends_on__gte=day)) | Q(exceptions__event=event)
    seasons = seasons_shown_to(actor, event.store).filter(near).distinct()
    return [each for each in seasons if events_in(each).filter(pk=event.pk).exists()]


@dataclass
class Contender:
    player: int
    name: str
    finishes: dict[int, Finish]
    """By event."""
    points: int
    rank: int = 0

    @property
    def events(self) -> int:
        return len(self.finishes)

    @property
    def wins(self) -> int:
        return sum(finish.wins for finish in self.finishes.values())

    @property
    def losses(self) -> int:
        return sum(finish.losses for finish in self.finishes.values())

    @property
    def draws(self) -> int:
        return sum(finish.draws for finish in self.finishes.values())


@dataclass(frozen=True)
class SeasonResult:
    event: ShownEvent
    finish: Finish
    points: int
    counts: bool


@dataclass(frozen=True)
class Leaderboard:
    season: Season
    events: dict[int, ShownEvent]
    """By id, oldest first."""
    rows: list[Contender]
    divisions: Sequence[str] = ()
    """The names of those that the season's events had."""
    division: str = ""
    """The one whose results are ranked, or nothing for everyone's."""

    def named(self, search: str) -> list[Contender]:
        return [row for row in self.rows if name_fits(row.name, search)] if search else self.rows

    def row_of(self, player_id: int) -> Contender:
        row = next((row for row in self.rows if row.player == player_id), None)
        return found(row, _("That player has no result in this season."))

    def leaders(self, also: Sequence[Contender] = ()) -> list[Contender]:
        top = self.rows[:_LEADERS]
        return top + [row for row in also if row not in top][:1]

    def race(self, row: Contender) -> list[int]:
        scoring = self.season.scoring
        finishes = [row.finishes.get(event_id) for event_id in self.events]
        return scoring.race([scoring.points(finish) if finish else 0 for finish in finishes])

    def results(self, row: Contender) -> list[SeasonResult]:
        scoring = self.season.scoring
        played = [(event, row.finishes[pk]) for pk, event in self.events.items() if pk in row.finishes]
        points = [scoring.points(finish) for _event, finish in played]
        counting = scoring.counting(points)
        return [SeasonResult(*result, points[at], at in counting) for at, result in enumerate(played)]


def leaderboard_of(
    season: Season, actor: Actor = STRANGER, division: str | None = "", players: Collection[int] = ()
) -> Leaderboard:
    """Ranks the season's players by their points in a division, or in all. Equal points share a rank.

    With None, a season that is all in divisions shows that of one of `players`, or else its largest.
    """
    scoring, events = season.scoring, events_in(season)
    finishes: defaultdict[tuple[int, str], dict[int, Finish]] = defaultdict(dict)
    results = EventResult.objects.filter(counted__in=events.values("pk"))
    for player, name, event, *finish in results.values_list("player", "player__name", "counted", *Finish._fields):
        finishes[player, name][event] = Finish(*finish)
    divisions = Counter(finish.division for own in finishes.values() for finish in own.values())
    if division is None:
        theirs = (own[max(own)].division for (player, _name), own in finishes.items() if player in players)
        division = "" if "" in divisions else next(theirs, max(divisions, key=divisions.__getitem__, default=""))
    if division:
        division = found(
            next((each for each in divisions if fold(each) == fold(division)), None),
            _("Nobody has a result in that division in this season."),
        )
        for who, own in list(finishes.items()):
            finishes[who] = {event: finish for event, finish in own.items() if finish.division == division}
    rows = [
        Contender(*who, own, scoring.total(map(scoring.points, own.values()))) for who, own in finishes.items() if own
    ]
    rows.sort(key=lambda row: (-row.points, name_order(row.name), row.player))
    ranks: dict[int, int] = {}
    for position, row in enumerate(rows, 1):
        row.rank = ranks.setdefault(row.points, position)
    shown = {each.pk: ShownEvent.to(actor, each.event) for each in events}
    return Leaderboard(season, shown, rows, _by_age(filter(None, divisions)), division)


def _by_age(names: Iterable[str]) -> list[str]:
    """Puts the games' own divisions in order from the youngest, and the store's after them by name."""
    ranks = {each.name: at for game in GAMES.values() for at, each in enumerate(game.divisions.all)}
    return sorted(names, key=lambda name: (ranks.get(name, len(ranks)), name_order(name)))
