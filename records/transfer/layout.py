"""Version 1 of the event file, field by field.

Saved files must always open: a new field needs a default, and any other change needs a new version. The choices are
written out here, so that renaming one in a model cannot change the file unnoticed. The settings' fields derive from
their declarations, and a test holds those to what version 1 began with.
"""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from django.db import models
from django.utils.translation import gettext as _
from pydantic import AfterValidator, AwareDatetime, BaseModel, ConfigDict, Field, create_model

from common.errors import Invalid
from common.validation import clean_name, limits_of
from drafting.setting import Setting
from records.transfer.carried import OF_ALL_STAGES, OF_EACH_STAGE, OF_THE_EVENT
from rules.collation.slots import LONGEST_TEXT

MARK = "drafthall-event"
VERSION = 1
_YEARS = range(1970, 2200)


def _name(text: str) -> str:
    try:
        return clean_name(text, len(text))
    except Invalid:
        raise ValueError(_("This name is empty.")) from None


def _in_living_memory(moment: AwareDatetime) -> AwareDatetime:
    if moment.year not in _YEARS:
        raise ValueError(_("The year %(year)d is too far from today.") % {"year": moment.year})
    return moment


Moment = Annotated[AwareDatetime, AfterValidator(_in_living_memory)]
Count = Annotated[int, Field(ge=0, le=32_767)]
Number = Annotated[int, Field(ge=1, le=32_767)]
Signed = Annotated[int, Field(ge=-32_767, le=32_767)]
Title = Annotated[str, Field(max_length=80), AfterValidator(_name)]
Label = Annotated[str, Field(max_length=200)]
Text = Annotated[str, Field(max_length=4_000)]
Reason = Annotated[str, Field(max_length=300)]
# A list that could not be read is registered too, with its lines as they were typed.
Names = Annotated[list[Text], Field(max_length=5_000)]


class Part(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


def _type_of(column: "models.Field[Any, Any]") -> Any:
    if column.choices:
        return Literal[tuple(value for value, _label in column.flatchoices)]
    if isinstance(column, models.IntegerField):
        limits = limits_of(column)
        return Annotated[int, Field(ge=limits["min_value"], le=limits["max_value"])]
    if isinstance(column, models.CharField | models.TextField):
        return Annotated[str, Field(max_length=column.max_length)]
    return {"BooleanField": bool, "DateTimeField": Moment}[column.get_internal_type()]


def _with_settings(base: type[Part], settings: Mapping[str, Setting]) -> Any:
    fields: dict[str, Any] = {
        name: (
            Annotated[
                _type_of(each.column) | None if each.column.null else _type_of(each.column), AfterValidator(each.clean)
            ],
            each.file_default,
        )
        for name, each in settings.items()
    }
    return create_model("Settings", __base__=base, **fields)


Figure = Annotated[int, Field(ge=-(10**9), le=10**9)]
Image = Annotated[str, Field(max_length=2_000, pattern=r"^((?i:https?)://.+)?$")]


class CardPart(Part):
    name: Annotated[str, Field(min_length=1, max_length=200)]
    faction: Label = ""
    cost: Figure | None = None
    type: Label = ""
    subtype: Label = ""
    attack: Figure | None = None
    defense: Figure | None = None
    text: Text = ""
    discard_pile_text: Text = ""
    one_copy: bool = False
    copies: Number = 1
    attributes: dict[Text, Annotated[str, Field(max_length=40_000)]] = {}
    image: Image = ""
    title: Label = ""
    is_text_known: bool = True
    game_id: Label = ""  # older files do not say
    printings: list[tuple[Label, Label, Label, Image]] = []  # set, number, rarity and picture
    faces: list[tuple[Label, Label, Label, Text, Label, Image]] = []  # name, type, cost, text, stats and picture
    codes: list[Label] = []
    legalities: dict[Label, Label] = {}


class PlayerPart(Part):
    name: Annotated[str, Field(max_length=40), AfterValidator(_name)]
    is_bot: bool = False
    has_paid: bool = False
    publisher_id: Annotated[str, Field(max_length=80)] = ""
    birth_year: Annotated[int, Field(ge=1900, le=_YEARS.stop)] | None = None
    answers: list[Reason] = []  # in the order of the questions


class QuestionPart(Part):
    text: Annotated[Label, AfterValidator(_name)]
    kind: Literal["text", "choice", "yes_no"] = "text"
    options: Annotated[str, Field(max_length=2_000)] = ""
    is_required: bool = False


class PenaltyPart(Part):
    kind: Literal["warning", "game_loss", "match_loss", "disqualification"]
    reason: Reason
    round: Number
    given_at: Moment


class EntryPart(Part):
    number: Number
    players: Annotated[list[PlayerPart], Field(min_length=1, max_length=4)]
    # Text, because many programs round a JSON number of this size.
    lot: Annotated[str, Field(pattern=r"^[0-9]{1,19}$")]
    status: Literal["active", "waiting", "dropped", "absent", "disqualified"] = "active"
    took_part: bool = True
    awarded_byes: Annotated[int, Field(ge=0, le=10)] = 0
    fixed_table: Annotated[int, Field(ge=1, le=9999)] | None = None
    division: Annotated[str, Field(max_length=30)] = ""
    dropped_in: Count | None = None
    penalties: list[PenaltyPart] = []


class Seat(Part):
    """One player of an entry."""

    entry: Number
    member: Number = 1


class PodSeatPart(Seat):
    seat: Count


class FaultPart(Part):
    code: Label
    message: str


class DeckPart(Seat):
    round: Number | None = None  # for a deck that was drafted for one match
    card_list: Number
    main: Names
    sideboard: Names = []
    placed: dict[Label, Names] = {}
    faults: list[FaultPart] = []
    accepted_because: Reason = ""
    is_refused: bool = False
    name: Annotated[str, Field(max_length=80)] = ""
    default_name: Label | None = None


class SidePart(Part):
    entry: Number
    games: Count = 0
    place: Number | None = None
    points: Signed | None = None
    achievements: Annotated[list[Count], Field(max_length=100)] = []  # positions in the event's list, from 0
    points_before: Annotated[int, Field(ge=-(10**9), le=10**9)] = 0
    seat: Number | None = None
    left_table: Number | None = None


class MatchPart(Part):
    table: Number | None = None
    sides: Annotated[list[SidePart], Field(min_length=1, max_length=8)]
    draws: Count = 0
    has_result: bool = True
    pod: Number | None = None
    slot: Annotated[str, Field(max_length=20)] = ""
    reason: Literal["points", "rank", "seats", "schedule", "bracket", "awarded", "late", "by_hand", "repair"] = "points"
    ruling: Literal["", "short_deck", "no_show", "penalty", "deadline", "online"] = ""


class RoundPart(Part):
    number: Number
    name: Annotated[str, Field(max_length=30)] = ""
    published_at: Moment
    matches: list[MatchPart]


class FormatPart(Part):
    kind: Literal["draft", "constructed", "unlisted"]
    id: Label = ""
    name: Label = ""
    sizes: dict[str, int] = {}
    free_cards: Names = []
    rules: list[dict[str, Any]] = []


class StagePart(_with_settings(Part, OF_EACH_STAGE)):  # type: ignore[misc]
    format: FormatPart
    set_slots: Annotated[str, Field(max_length=LONGEST_TEXT)] = ""
    card_list: Number | None = None
    card_set_name: Annotated[str, Field(max_length=80)] = ""
    was_cut: bool = False
    places_by_lot: bool = False
    keeps_decks: bool = False
    rounds_planned: Count | None = None
    seeds: list[Number] = []  # empty until it has begun
    groups: list[Annotated[int, Field(ge=0, le=99)]] = []  # that of each seed, where divisions play apart
    pods: list[list[PodSeatPart]] = []
    rounds: list[RoundPart] = []
    decks: list[DeckPart] = []


class ScoringPart(Part):
    id: Label
    name: Title
    win: int
    draw: int
    loss: int
    per_opponent: int = 0
    is_flat: bool = False
    per_game: int = 0
    has_draws: bool = True
    has_standard_shares: bool = False
    floor: Annotated[str, Field(pattern=r"^[0-9]{1,14}(/[1-9][0-9]{0,13})?$")]
    tiebreaks: list[str]


class StandingPart(Part):
    entry: Number
    points: int


class PrizesPart(Part):
    unit: Literal["packs", "cents"]
    total: Annotated[int, Field(ge=1, le=10**9)]
    for_each: Annotated[int, Field(ge=0, le=10**9)] = 0
    split_by: Literal["record", "rank"]
    shares: Annotated[list[Annotated[int, Field(ge=0, le=10**9)]], Field(max_length=2048)] = []
    least_wins: Annotated[int, Field(ge=0, le=99)] = 0
    keep_equal: bool = False
    divisions_alike: bool = False


class _Heading(Part):
    format: Literal["drafthall-event"]
    version: Literal[1]


class EventFile(_with_settings(_Heading, OF_THE_EVENT | OF_ALL_STAGES)):  # type: ignore[misc]
    name: Title
    status: Literal["finished", "cancelled", "unfinished"]
    lists_are_open: bool = False
    picture: str = ""  # an image file in base64
    scoring: ScoringPart
    questions: Annotated[list[QuestionPart], Field(max_length=20)] = []
    entries: Annotated[list[EntryPart], Field(min_length=1, max_length=2048)]
    stages: Annotated[list[StagePart], Field(min_length=1, max_length=8)]
    prizes: PrizesPart | None = None
    standings: list[StandingPart] | None = None  # best first; an import must come to the same
    card_lists: Annotated[list[list[CardPart]], Field(max_length=100)] = []

    @property
    def rounds(self) -> list[RoundPart]:
        return [played for stage in self.stages for played in stage.rounds]

    @property
    def players(self) -> list[PlayerPart]:
        return [player for entry in self.entries for player in entry.players]


class Damaged(Exception):
    """An error in an event file. `place` is a path into the file, such as "stages[0].seeds[3]"."""

    def __init__(self, place: str, cause: str) -> None:
        super().__init__(f"{place}: {cause}" if place else cause)
