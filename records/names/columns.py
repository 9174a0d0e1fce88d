"""Every column in which a store keeps words that someone typed, or a copy of them."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from typing import Any

from django.db.models import Model, Q, QuerySet
from django.utils.translation import gettext_lazy as _

from cards.models import CardSet, CubeLink, SavedDeck, StoreFormat
from drafting.models import Lobby
from records.models import Ladder, Season
from records.names.spelling import Rewrite
from rules.decks.parameters import MAX_TEXT
from rules.wording import fold
from stores.models import AuditEntry, Store
from tournaments.events.queries.games import known_games
from tournaments.models import (
    Announcement,
    Answer,
    Event,
    Penalty,
    Question,
    RegisteredDeck,
    Round,
    Stage,
    StoreScoring,
)


@dataclass(frozen=True)
class Text:
    column: "Column"
    row: str
    words: str
    event_id: int | None

    @property
    def key(self) -> str:
        return f"{self.column.key}:{self.row}"


@dataclass(frozen=True)
class Column:
    model: type[Model]
    path: str
    """A field, or a field and a key of its JSON."""
    label: Any
    store: str | Callable[[int], Q] = "store"
    event: str = ""

    @property
    def key(self) -> str:
        return f"{self.model._meta.label}.{self.path}"

    def rows(self, store_id: int) -> QuerySet[Any]:
        return self.model._base_manager.filter(
            self.store(store_id) if callable(self.store) else Q(**{self.store: store_id})
        )

    def texts(self, store_id: int, which: Q) -> Iterator[Text]:
        rows = self.rows(store_id).filter(which, **{f"{self.path}__isnull": False}).order_by("pk")
        for row, words, event in rows.values_list("pk", self.path, self.event or "pk"):
            # A player may be called after a game, but the game's name is not theirs.
            if words and not (self.path == "game" and words in known_games()):
                yield Text(self, str(row), str(words), _event_id(event) if self.event else None)

    def rewrite(self, rows: Collection[str], rewrite: Rewrite) -> None:
        name, _sep, key = self.path.partition("__")
        field: Any = self.model._meta.get_field(name)
        found: list[Any] = list(self.model._base_manager.filter(pk__in=rows).select_for_update(no_key=True))
        for row in found:
            if key:
                getattr(row, name)[key] = rewrite(getattr(row, name)[key])[:MAX_TEXT]
            else:
                setattr(row, name, rewrite(getattr(row, name))[: field.max_length])
            if self.model is Ladder:
                row.key = fold(row.game)
        self.model._base_manager.bulk_update(found, [name, "key"] if self.model is Ladder else [name])


def _event_id(value: int | str | None) -> int | None:
    """Returns the event's id from a foreign key, or from the owner key that the audit log has instead."""
    if isinstance(value, str):
        return int(value.removeprefix("event:")) if value.startswith("event:") else None
    return value


def _named_after_an_event(store_id: int) -> Q:
    """Selects the saved decks that are named after an event. Staff may not read the names of other saved decks."""
    return Q(event_code__in=Event.objects.filter(store=store_id).values("code"), name__startswith="For ")


def _in_a_store_format(store_id: int) -> Q:
    formats = StoreFormat.objects.filter(store=store_id).values_list("pk", flat=True)
    return Q(format_data__id__in=[f"{StoreFormat.ID_PREFIX}{pk}" for pk in formats])


def _with_store_cards(store_id: int) -> Q:
    return Q(cards__in=CardSet.objects.filter(store=store_id).values("cards"))


PENALTIES = Column(Penalty, "reason", _("Penalty"), "entry__event__store", "entry__event")
ACCEPTED_LISTS = Column(RegisteredDeck, "accepted_because", _("Accepted list"), "stage__event__store", "stage__event")
ANSWERS = Column(Answer, "text", _("Answer"), "member__event__store", "member__event")
LIST_NAMES = Column(RegisteredDeck, "name", _("Deck name"), "stage__event__store", "stage__event")
HISTORY = Column(AuditEntry, "details__reason", _("History"), event="owner_key")
ANNOUNCEMENTS = Column(Announcement, "text", _("Announcement"), event="event")
DECK_NAMES = Column(SavedDeck, "name", _("Deck for an event"), _named_after_an_event)

# What most people read comes first, and an original before its copies.
COLUMNS = {
    column.key: column
    for column in (
        ANNOUNCEMENTS,
        Column(Event, "name", _("Event name"), event="pk"),
        Column(Event, "description", _("Event description"), event="pk"),
        Column(Store, "about", _("About the store"), "pk"),
        Column(Season, "name", _("Season name")),
        Column(Season, "name_contains", _("Season's events")),
        PENALTIES,
        LIST_NAMES,
        ACCEPTED_LISTS,
        Column(Event, "failure", _("Failed step"), event="pk"),
        HISTORY,
        Column(Question, "text", _("Question"), "event__store", "event"),
        Column(Question, "options", _("Question"), "event__store", "event"),
        ANSWERS,
        Column(Stage, "achievements", _("Achievements"), "event__store", "event"),
        Column(Round, "name", _("Round name"), "stage__event__store", "stage__event"),
        Column(CardSet, "name", _("Card set")),
        Column(CubeLink, "name", _("Card set")),
        Column(Stage, "card_set_name", _("Card set"), "event__store", "event"),
        Column(SavedDeck, "card_set_name", _("Card set"), "card_set__store"),
        Column(Lobby, "card_set_name", _("Card set"), _with_store_cards),
        Column(StoreFormat, "name", _("Format")),
        Column(Stage, "format_data__name", _("Format"), "event__store", "event"),
        Column(SavedDeck, "format_data__name", _("Format"), _in_a_store_format),
        Column(StoreScoring, "data__name", _("Scoring")),
        Column(Stage, "scoring_data__name", _("Scoring"), "event__store", "event"),
        Column(Event, "game", _("Game"), event="pk"),
        Column(Season, "game", _("Game")),
        Column(Ladder, "game", _("Game")),
        DECK_NAMES,
    )
}
