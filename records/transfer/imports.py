"""Imports an event from an event file or a results file: all of it or nothing."""

import hashlib
import re
from base64 import b64decode
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import date as Date  # noqa: N812  (`date` is the name of a field)
from datetime import datetime, time
from itertools import zip_longest

from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from cards.formats.queries import find_deck_format
from cards.games import clean_game_id
from cards.sets.queries.files import name_from_file
from common.errors import Invalid, Refused
from common.files.uploads import File, reading
from common.validation import clean_name
from records.players.erasing import is_stand_in
from records.transfer.checks import check, format_data
from records.transfer.from_results import event_from, scoring_for
from records.transfer.layout import Damaged, EventFile, ScoringPart
from records.transfer.reading import is_event_file, read_event_file
from records.transfer.storing import hand_over, staged_event
from rules.cards import Card
from rules.event_program import Day
from rules.games import OTHER, get_game, suggest_game
from rules.wording import fold, listing, tidy
from stores.access import Actor
from stores.models import AuditEntry, Player, PublisherId, Store
from stores.names import name_key
from stores.queries import get_store
from stores.services.images import Encoded, encode_picture, keep_image
from stores.services.stores import lock_own_store
from tournaments.details.queries.cleaning import id_key
from tournaments.entries.queries.regulars import Choices, NameMatch, match_names, require_chosen
from tournaments.events.queries.events import scorings_of
from tournaments.events.queries.games import game_name, known_games
from tournaments.events.services.changes import save_change
from tournaments.models import Event, Member
from tournaments.results.file.from_program import read_any_results
from tournaments.scoring.standings import Standing
from tournaments.scoring.systems import Scoring
from tournaments.standings.queries import Ranked, standings_of

_IMPORTED = "event.imported"
_EARLIEST = Date(1990, 1, 1)


@dataclass(frozen=True)
class Matching:
    known: list[str]
    new: list[str]
    matches: list[NameMatch]

    @property
    def ambiguous(self) -> list[str]:
        return [match.name for match in self.matches if match.is_open]


@dataclass(frozen=True)
class Imported:
    code: str | None
    """None for a preview."""
    event: Event
    game: str
    scoring: Scoring
    rounds: int
    standings: list[Standing[str]]
    players: Matching
    notes: list[str]
    duplicates: list[Event]

    @property
    def duplicate_codes(self) -> list[str]:
        return [event.code for event in self.duplicates]


def import_event(
    actor: Actor,
    slug: str,
    file: File,
    name: str = "",
    date: Date | None = None,
    scoring: str = "",
    game: str = "",
    match_players: bool = True,
    again: bool = False,
    is_preview: bool = False,
    choices: Choices | None = None,
    game_id: str = "",
) -> Imported:
    """Imports or previews a file. Results need the `date`. `again` imports an event that the store seems to have."""
    store = get_store(actor, slug)
    with _refusing(file):
        content, notes = _read(store, file, name, date, scoring)  # can be slow, so it stays outside the transaction
        if game_id and content.game in known_games():
            content.game = ""  # it only named the game that staff have overruled
        content.game = game or content.game
        if content.has_divisions and not content.division_names and game_id not in ("", content.game_id):
            content.division_names = ", ".join(each.name for each in get_game(content.game_id).divisions.all)
        content.game_id = clean_game_id(game_id) if game_id else _suggested_game(content)
        fingerprint, picture = _fingerprint(content), _picture_in(content)
        with staged_event(content) as event:  # a preview too, so that it shows exactly what an import would make
            rows, game, rules = standings_of(event), game_name(event), event.stage.scoring
            _check_standings(content, rows)
            with transaction.atomic():
                lock_own_store(actor, slug)
                duplicates = _duplicates(store, content, fingerprint)
                if duplicates and not (again or is_preview):
                    raise _already_there(duplicates[0])
                players, matching = _players_for(store, content, match_players, choices)
                if not is_preview:
                    require_chosen(matching.matches)
                    Player.objects.bulk_create(player for player in players if player.pk is None)
                    event = hand_over(actor, event, store, players)
                    event.picture_id = keep_image(store.pk, picture) if picture else None
                    save_change(actor, event, _IMPORTED, players=len(players), fingerprint=fingerprint)
    return Imported(
        code=None if is_preview else event.code,
        event=event,
        game=game,
        scoring=rules,
        rounds=len(content.rounds),
        standings=[row.by_name() for row in rows],
        players=matching,
        notes=notes,
        duplicates=duplicates,
    )


def _picture_in(content: EventFile) -> Encoded | None:
    """Checks and encodes the file's picture like any other upload."""
    try:
        return encode_picture(File(b64decode(content.picture, validate=True), "")) if content.picture else None
    except (Invalid, ValueError):
        raise Damaged("picture", _("This is not a usable picture in base64. Delete it from the file.")) from None


def _already_there(event: Event) -> Refused:
    cause = _("This store already has that event, as “%(name)s” (%(code)s). Confirm to import it again.")
    return Refused(cause % {"name": event.name, "code": event.code})


@contextmanager
def _refusing(file: File) -> Iterator[None]:
    try:
        with reading("file"):
            yield
    except Damaged as error:
        raise Invalid("file", f"{tidy(file.name)}, {error}") from None


def _read(store: Store, file: File, name: str, date: Date | None, scoring: str) -> tuple[EventFile, list[str]]:
    name, offered = name and clean_name(name, 80), scorings_of(store)
    if scoring and scoring not in offered:
        cause = _("There is no scoring called “%(scoring)s”, only %(offered)s.")
        raise Invalid("scoring", cause % {"scoring": scoring, "offered": listing(offered)})
    if date and not _EARLIEST <= date <= timezone.localdate(timezone=store.zone):
        raise Invalid("date", _("Give a day from %(year)d until today.") % {"year": _EARLIEST.year})
    starts_at = datetime.combine(date, time(12), store.zone) if date else None
    if not is_event_file(file.data):
        read = read_any_results(file.data, file.name, file.encoding)
        if read.source:
            name = name or read.source.tournament.name[:80].strip()
            starts_at = starts_at or _noon_of(read.source.tournament.day, store)
        if starts_at is None:
            raise Invalid("date", _("A results file has no date. Say when the event was played."))
        chosen = offered[scoring or scoring_for(read)]
        return event_from(read, file.name, name or _name_of(file), starts_at, chosen)
    content = read_event_file(file.data)
    content.name, content.starts_at = name or content.name, starts_at or content.starts_at
    if scoring:
        content.scoring, content.standings = ScoringPart(**offered[scoring].to_data()), None
        check(content)  # the results must suit the new scoring too
    unfinished = _("This event was not over. It arrives finished, with the results so far. Reopen it to play on.")
    return content, [unfinished] if content.status == "unfinished" else []


def _noon_of(day: Day | None, store: Store) -> datetime | None:
    if day is None:
        return None
    with suppress(ValueError):
        if _EARLIEST <= Date(*day) <= timezone.localdate(timezone=store.zone):
            return datetime(*day, 12, tzinfo=store.zone)
    raise Invalid("date", _("The file's date is not a day in the past. Say when the event was played."))


def _suggested_game(content: EventFile) -> str:
    """Returns the file's game. For an older file, or results, it goes by the label, the format and the cards."""
    if content.game_id:
        return get_game(content.game_id).id
    first, labels = content.stages[0], {fold(label): game_id for label, game_id in known_games().items()}
    if fold(content.game) in labels:
        return labels[fold(content.game)]
    if first.format.kind == "constructed" and (bundled := find_deck_format(format_data(first.format)["id"])):
        return bundled.game_id
    # A draft with no label was on paper, and its card list is only the default.
    if first.card_list and (content.game or first.format.kind == "constructed"):
        cards = [Card.from_data(card.model_dump()) for card in content.card_lists[first.card_list - 1]]
        return suggest_game(first.card_set_name, cards).id
    return OTHER.id


def _name_of(file: File) -> str:
    return clean_name(re.sub(r"(?i)[ .]results$", "", name_from_file(tidy(file.name))) or _("Past event"), 80)


def _players_for(
    store: Store, content: EventFile, match_players: bool, choices: Choices | None
) -> tuple[list[Player], Matching]:
    """Matches the file's players to the store's, or makes new ones. A name that two of them share matches nobody."""
    in_file = Counter(name_key(part.name) for part in content.players)
    people = [part.name for part in content.players if not part.is_bot and not is_stand_in(part.name)]
    names = [name for name in people if match_players and in_file[name_key(name)] == 1]
    choices = {**_known_by_id(store, content), **(choices or {})}
    matches = {match.name: match for match in match_names(store, names, choices) if match.namesakes}
    players, matching = [], Matching([], [], list(matches.values()))
    for part in content.players:
        if known := part.name in matches and matches[part.name].player:
            players.append(known)
            matching.known.append(known.name)
        else:
            players.append(Player(store=store, name=part.name, is_bot=part.is_bot, is_erased=is_stand_in(part.name)))
            matching.new.append(part.name)
    return players, matching


def _known_by_id(store: Store, content: EventFile) -> dict[str, int]:
    """Finds who has a name and a publisher's id of the file, and has played here or had signed up for that day."""
    names = {
        (name_key(part.name), id_key(part.publisher_id)): part.name for part in content.players if part.publisher_id
    }
    is_proven = Q(entry__took_part=True) | Q(event__starts_at__range=_day_of(store, content))
    members = Member.objects.filter(is_proven, event__store=store, player__key__in={key for key, _id in names})
    held = PublisherId.objects.filter(game_id=content.game_id, player__in=members.values("player")).order_by("-player")
    rows = held.values_list("player__key", "value", "player") if names else []
    return {names[key, id_key(value)]: player for key, value, player in rows if (key, id_key(value)) in names}


def _day_of(store: Store, content: EventFile) -> tuple[datetime, datetime]:
    day = content.starts_at.astimezone(store.zone).date()
    return datetime.combine(day, time.min, store.zone), datetime.combine(day, time.max, store.zone)


def _fingerprint(content: EventFile) -> str:
    """Hashes who played whom and how it went, so the hash is the same however the file was saved or sorted."""
    names = {entry.number: [name_key(player.name) for player in entry.players] for entry in content.entries}
    matches = [
        (played.number, sorted((names[side.entry], side.games) for side in match.sides))
        for played in content.rounds
        for match in played.matches
    ]
    return hashlib.sha256(repr(sorted(matches)).encode()).hexdigest()


def _duplicates(store: Store, content: EventFile, fingerprint: str) -> list[Event]:
    """Finds the events imported with the same results, and those of that name and day that were played here."""
    logged = AuditEntry.objects.filter(store=store, action=_IMPORTED, details__fingerprint=fingerprint)
    imported = [owner_key.partition(":")[2] for owner_key in logged.values_list("owner_key", flat=True)]
    alike = Q(name=content.name, starts_at__range=_day_of(store, content), stages__rounds__isnull=False)
    return list(store.events.filter(Q(pk__in=imported) | alike).distinct().order_by("pk"))


def _check_standings(content: EventFile, rows: Sequence[Ranked]) -> None:
    if content.standings is None:
        return
    listed = [(row.entry, row.points) for row in content.standings]
    for at, (theirs, ours) in enumerate(zip_longest(listed, [(row.entry.number, row.standing.points) for row in rows])):
        if theirs != ours:
            cause = _(
                "The results do not lead to these standings, so the file has been changed. "
                "If that was meant, delete “standings” from it."
            )
            raise Damaged(f"standings[{at}]", cause)
