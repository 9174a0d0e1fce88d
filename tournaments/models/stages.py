from collections.abc import Callable, Sequence
from datetime import timedelta
from typing import Any

from django.db import models
from django.utils.functional import lazy
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from cards.catalogues.storage import NO_CARDS
from cards.models import CardSet
from drafting.formats.catalogue import FORMATS, formats_where
from drafting.formats.format import Format
from drafting.models import ON_PHONES, Draft, DraftSettings, between
from drafting.setting import REQUIRED, FixedSetting, Scope, Section, Setting
from rules.decks import DeckFormat
from rules.games import OTHER, scorepads, table_kinds
from rules.table_kinds import TableKind
from stores.models import Store
from tournaments.scoring.achievements import Achievement, achievements_in
from tournaments.scoring.records import GAMES_IN_A_BYE
from tournaments.scoring.results import TWO_GAMES
from tournaments.scoring.systems import Scoring

UNLISTED = DeckFormat("unlisted", "No lists and no draft", [])
"""For players who sit down with whatever cards their game needs."""


def when_read(make: Callable[[], list[Any]]) -> Any:
    """Returns a list that is made anew whenever it is read, so that it has every registered game."""
    return lazy(make, list)()


def _tables_where(test: Callable[[TableKind], bool]) -> Any:
    return when_read(lambda: [each.id for each in table_kinds().values() if test(each)])


# When settings apply.
FOR_POINTS = {"structure": ["swiss", "round_robin"]}
_SWISS = {"structure": ["swiss"]}
_SETTLES_LATE = {"late_policy": ["draw", "double_loss"]}
_LIMITED = {"format": list(FORMATS)}
_IN_PODS = {"format": formats_where(lambda each: not each.is_per_match)}
_TAKES_BOTS = ON_PHONES | {"format": formats_where(lambda each: each.fills_with_bots)}
_DUEL = {"table": ["duel"]}
_MULTIPLAYER = {"table": _tables_where(lambda each: each.is_multiplayer)}
_TWO_SIDES = {"table": _tables_where(lambda each: not each.is_multiplayer)}
_ANY_TEAM_SIZE = {"table": _tables_where(lambda each: each.has_teams and not each.team_size)}

_BEST_OF = [(games, format_lazy(_("Best of {games}"), games=games)) for games in (1, 3, 5)]
_BEST_OF.append((TWO_GAMES, _("Two games")))
_TABLES = when_read(lambda: [(each.id, each.name) for each in table_kinds().values()])
_SCOREPADS = when_read(
    lambda: [
        ("auto", _("The game's own")),
        ("none", _("None")),
        *((key, pad.title) for key, pad in scorepads().items()),
    ]
)
_OPPONENTS = [
    ("", _("Own pod after a draft, else anyone")),
    (True, _("Only from their own pod")),
    (False, _("From any pod")),
]


class Stage(DraftSettings):
    class Structure(models.TextChoices):
        SWISS = "swiss", _("Swiss")
        ROUND_ROBIN = "round_robin", _("Round robin")
        SINGLE = "single_elimination", _("Single elimination")
        DOUBLE = "double_elimination", _("Double elimination")
        FINAL_TABLE = "final_table", _("Final table")

    class LatePolicy(models.TextChoices):
        WAIT = "wait", _("Wait for the staff")
        DRAW = "draw", _("Count it as a draw")
        DOUBLE_LOSS = "double_loss", _("Both players lose")

    event = models.ForeignKey("Event", models.CASCADE, related_name="stages")
    number = models.PositiveSmallIntegerField(default=1)
    first_round = models.PositiveSmallIntegerField(null=True)  # set when it begins; numbers run through the event
    rounds_planned = models.PositiveSmallIntegerField(null=True)  # known once the players are
    was_cut = models.BooleanField(default=False)  # some players were left out of it
    places_by_lot = models.BooleanField(default=False)  # an imported bracket's lots hold its published order
    keeps_decks = models.BooleanField(default=False)  # its format and cards are then those of the stage before
    card_set = models.ForeignKey(CardSet, models.SET_NULL, null=True, related_name="+")
    is_constructed = models.BooleanField(default=False)  # says which kind of format `format_data` holds
    scoring_data = models.JSONField()
    paper_ends_at = models.DateTimeField(null=True)

    table = FixedSetting(
        Section.STRUCTURE, _("Players per match"), choices=_TABLES, scope=Scope.SHARED, file_default=REQUIRED
    ).stored_in(models.CharField(max_length=30, default="duel"))
    table_size = FixedSetting(
        Section.STRUCTURE,
        _("Players at a table"),
        _("Some tables may have fewer."),
        when=_MULTIPLAYER,
        scope=Scope.SHARED,
        file_default=4,
    ).stored_in(models.PositiveSmallIntegerField(default=4, validators=between(3, 8)))
    team_size = FixedSetting(
        Section.STRUCTURE, _("Players in a team"), when=_ANY_TEAM_SIZE, scope=Scope.SHARED, file_default=2
    ).stored_in(models.PositiveSmallIntegerField(default=2, validators=between(2, 4)))
    structure = FixedSetting(Section.STRUCTURE, _("Structure"), file_default=REQUIRED).stored_in(
        models.CharField(max_length=20, choices=Structure, default=Structure.SWISS)
    )
    cut = FixedSetting(
        Section.STRUCTURE,
        _("Cut to the top"),
        _("Empty: the usual for a bracket or a final table, else everyone."),
        empty=_("Automatic"),
        scope=Scope.ENTRANCE,
        file_default=None,
    ).stored_in(models.PositiveSmallIntegerField(null=True, blank=True, validators=between(2, 2048)))
    keeps_points = FixedSetting(
        Section.PLAY,
        _("Points carry over from the stages before"),
        when=FOR_POINTS,
        scope=Scope.ENTRANCE,
        file_default=True,
    ).stored_in(models.BooleanField(default=True))
    on_paper = FixedSetting(
        Section.PLAY, _("Draft with real cards, not on phones"), when=_LIMITED, scope=Scope.WITH_DECKS
    ).stored_in(models.BooleanField(default=False))
    plays_online = Setting(
        Section.PLAY, _("Play the matches online, refereed by Drafthall"), scope=Scope.INHERITED
    ).stored_in(models.BooleanField(default=False))
    rounds_wanted = Setting(
        Section.LENGTH, _("Rounds"), _("By attendance."), empty=_("Automatic"), when=_SWISS, key="rounds"
    ).stored_in(models.PositiveSmallIntegerField(null=True, blank=True, validators=between(1, 30)))
    paper_minutes = FixedSetting(
        Section.CLOCKS,
        _("Draft clock"),
        _("Minutes to draft and build."),
        empty=_("No clock"),
        when=_IN_PODS | {"on_paper": ["on"]},
    ).stored_in(models.PositiveIntegerField(null=True, blank=True, default=45, validators=between(1, 1440)))
    round_minutes = Setting(
        Section.CLOCKS, _("Round clock"), _("Minutes."), empty=_("No clock"), scope=Scope.INHERITED, file_default=None
    ).stored_in(models.PositiveIntegerField(null=True, blank=True, default=50, validators=between(1, 1440)))
    move_seconds = Setting(
        Section.CLOCKS,
        _("Move timer"),
        _("Seconds for a decision."),
        empty=_("No timer"),
        when={"plays_online": ["on"]},
        scope=Scope.INHERITED,
    ).stored_in(models.PositiveIntegerField(null=True, blank=True, default=90, validators=between(5, 604_800)))
    best_of = FixedSetting(
        Section.MATCHES, _("Matches"), when=_TWO_SIDES, scope=Scope.INHERITED, file_default=REQUIRED
    ).stored_in(models.PositiveSmallIntegerField(default=3, choices=_BEST_OF))
    no_draws = FixedSetting(
        Section.MATCHES,
        _("No draws: where nobody wins, all lose"),
        _("Some games' scoring has none anyway."),
        when=FOR_POINTS,
        scope=Scope.SHARED,
        file_default=False,
    ).stored_in(models.BooleanField(default=False))
    achievements = Setting(
        Section.PLAY,
        _("Achievements"),
        _("Extra points that players earn at their table. One a line, as in “First blood: 2”."),
        empty=_("None"),
        when=_MULTIPLAYER,
        scope=Scope.SHARED,
        file_default="",
    ).stored_in(models.TextField(max_length=5000, blank=True))
    scorepad = Setting(
        Section.TABLES, _("Scorepad for games on paper"), choices=_SCOREPADS, scope=Scope.SHARED
    ).stored_in(models.CharField(max_length=20, default="auto"))
    fair_seating = Setting(
        Section.TABLES, _("Share out the first turn fairly, not at random"), when=_MULTIPLAYER, scope=Scope.SHARED
    ).stored_in(models.BooleanField(default=True))
    not_before = FixedSetting(
        Section.TIMING, _("Not before"), _("Leave it empty to follow on from the stage before."), scope=Scope.ENTRANCE
    ).stored_in(models.DateTimeField(null=True, blank=True))
    round_days = Setting(
        Section.TIMING,
        _("League rounds"),
        _("Days, in place of the clock."),
        empty=_("No league"),
        scope=Scope.INHERITED,
    ).stored_in(models.PositiveSmallIntegerField(null=True, blank=True, validators=between(1, 90)))
    late_policy = Setting(Section.TIMING, _("If a result is still missing after time"), when=FOR_POINTS).stored_in(
        models.CharField(max_length=12, choices=LatePolicy, default=LatePolicy.WAIT)
    )
    grace_minutes = Setting(
        Section.TIMING, _("Time to report"), _("Minutes after time is up."), when=FOR_POINTS | _SETTLES_LATE
    ).stored_in(models.PositiveIntegerField(default=10, validators=between(0, 10_080)))
    break_after = Setting(Section.TIMING, _("Break after round"), empty=_("No break")).stored_in(
        models.PositiveSmallIntegerField(null=True, blank=True, validators=between(1, 99))
    )
    break_minutes = Setting(Section.TIMING, _("Break"), _("Minutes.")).stored_in(
        models.PositiveIntegerField(default=30, validators=between(1, 10_080))
    )
    fill_with_bots = FixedSetting(
        Section.PAIRING, _("Fill empty draft seats with bots, as far as the cards go"), when=_TAKES_BOTS
    ).stored_in(models.BooleanField(default=True))
    play_in_pods = FixedSetting(
        Section.PAIRING, _("Opponents"), choices=_OPPONENTS, when=_IN_PODS | FOR_POINTS | _DUEL, file_default=None
    ).stored_in(models.BooleanField(null=True, blank=True))
    last_round_by_rank = Setting(
        Section.PAIRING, _("Pair the last round by rank"), when=_SWISS | _DUEL, file_default=False
    ).stored_in(models.BooleanField(default=False))

    class Meta:
        constraints = [models.UniqueConstraint(fields=["event", "number"], name="one_stage_per_number")]

    @property
    def deck_format(self) -> DeckFormat:
        return DeckFormat.from_data(self.format_data)

    @property
    def format(self) -> Format | DeckFormat:
        return self.deck_format if self.is_constructed else self.draft_format

    @property
    def takes_lists(self) -> bool:
        return self.is_constructed and not self.keeps_decks and not self.is_unlisted

    @property
    def is_unlisted(self) -> bool:
        return bool(self.format_data["id"] == UNLISTED.id)

    @property
    def uses_card_set(self) -> bool:
        """Says whether its card set was chosen, and is not only the default."""
        return not (self.on_paper or self.is_unlisted)

    @property
    def uses_catalogue(self) -> bool:
        """Says whether its lists are checked against the game's catalogue of the day, of which it has no copy."""
        return self.is_constructed and self.cards_id == NO_CARDS

    @property
    def format_name(self) -> str:
        """Names the format, or the game where there is none."""
        if not self.is_unlisted:
            return self.format.name
        return (self.event.game_type is OTHER and self.event.game) or self.event.game_type.name

    @property
    def table_kind(self) -> TableKind:
        return table_kinds()[self.table]

    @property
    def is_multiplayer(self) -> bool:
        return self.table_kind.is_multiplayer

    @property
    def entry_size(self) -> int:
        return self.team_size if self.table_kind.has_teams else 1

    @property
    def full_table(self) -> int:
        """Returns the number of entries at a full table."""
        return self.table_size if self.is_multiplayer else 2

    @property
    def is_per_match(self) -> bool:
        return not self.is_constructed and self.draft_format.is_per_match

    @property
    def has_pods(self) -> bool:
        return not (self.is_constructed or self.is_per_match or self.keeps_decks)

    @property
    def pairs_within_pods(self) -> bool:
        """Returns whether opponents come from one pod: by default after picks, which shape each other's decks."""
        if not self.has_pods or self.table != "duel":
            return False
        return self.draft_format.has_picks if self.play_in_pods is None else self.play_in_pods

    @property
    def deals_cards(self) -> bool:
        return not self.on_paper and (self.has_pods or self.is_per_match)

    @property
    def drafts_each_match(self) -> bool:
        return self.is_per_match and not self.on_paper

    @property
    def is_swiss(self) -> bool:
        return self.structure == self.Structure.SWISS

    @property
    def is_elimination(self) -> bool:
        return self.structure in (self.Structure.SINGLE, self.Structure.DOUBLE)

    @property
    def is_final_table(self) -> bool:
        return self.structure == self.Structure.FINAL_TABLE

    @property
    def is_playoff(self) -> bool:
        """Returns whether the stage is a bracket or a final table, which needs a winner and earns no points."""
        return self.is_elimination or self.is_final_table

    @property
    def has_begun(self) -> bool:
        return self.first_round is not None

    @property
    def last_round(self) -> int:
        return (self.first_round or 1) + (self.rounds_planned or 0) - 1

    @property
    def round_time(self) -> timedelta | None:
        return timedelta(days=self.round_days or 0) or timedelta(minutes=self.round_minutes or 0) or None

    @property
    def games_to_win(self) -> int:
        return self.best_of // 2 + 1

    @property
    def games_in_a_bye(self) -> int:
        return min(self.games_to_win, GAMES_IN_A_BYE)

    @property
    def is_two_games(self) -> bool:
        return self.best_of == TWO_GAMES

    @property
    def scoring(self) -> Scoring:
        return Scoring.from_data(self.scoring_data)

    @property
    def allows_draws(self) -> bool:
        return not (self.is_playoff or self.no_draws) and self.scoring.has_draws

    @property
    def all_may_lose(self) -> bool:
        """Says whether a match that nobody wins is lost by all. In a playoff, it is played on."""
        return not (self.is_playoff or self.allows_draws)

    def is_too_short(self, games: Sequence[int]) -> bool:
        """Says whether a match that ends with these games won is lost by all, even if someone leads."""
        return self.all_may_lose and max(games) < self.games_to_win and not self.event.game_type.lead_wins_at_time

    @property
    def late_is_draw(self) -> bool:
        return self.late_policy == self.LatePolicy.DRAW and self.allows_draws

    @property
    def achievement_list(self) -> list[Achievement]:
        """Returns the achievements on offer. A playoff earns no points, so it has none."""
        return achievements_in(self.achievements) if self.is_multiplayer and not self.is_playoff else []


class Pod(models.Model):
    stage = models.ForeignKey(Stage, models.CASCADE, related_name="pods")
    number = models.PositiveSmallIntegerField()
    draft = models.OneToOneField(Draft, models.PROTECT, null=True, related_name="pod")
    is_done = models.BooleanField(default=False)  # its decks are registered

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["stage", "number"], name="one_pod_per_number")]


class StoreScoring(models.Model):
    """A store's changed copy of a scoring preset."""

    store = models.ForeignKey(Store, models.CASCADE, related_name="scorings")
    data = models.JSONField()

    class Meta:
        ordering = ["pk"]

    @property
    def scoring(self) -> Scoring:
        return Scoring.from_data(self.data | {"id": f"store-{self.pk}"})
