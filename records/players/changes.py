"""What merging and erasing share: the locks, telling open pages, and names that people typed into notes."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Any

from django.db import models
from django.db.models import F

from rooms.live import notify
from rules.wording import fold
from stores.models import AuditEntry, Player
from tournaments.models import Event, Member, Penalty, RegisteredDeck
from tournaments.queries.events import event_topic, players_topic

_SHORTEST_NOTE_FIELD = 100  # shorter ones hold codes and titles
Rewrite = Callable[[str], str]


def lock_with_events(player_ids: Collection[int]) -> tuple[dict[int, Player], list[Event]]:
    """Events first, as every other service does."""
    entered = Member.objects.filter(player__in=player_ids).values("event")
    events = Event.objects.filter(pk__in=entered).order_by("pk").select_for_update(no_key=True)
    list(events.values_list("pk"))
    players = {
        player.pk: player for player in Player.objects.filter(pk__in=player_ids).order_by("pk").select_for_update()
    }
    return players, list(events)  # read again, as one of them may have joined another meanwhile


def refresh_pages(events: Sequence[Event]) -> None:
    Event.objects.filter(pk__in=[event.pk for event in events]).update(revision=F("revision") + 1)
    for event in events:
        if not event.is_over:
            notify([event_topic(event), players_topic(event)], event.revision + 1)


def renaming(old: str, new: str, spared: Collection[str] = ()) -> Rewrite:
    """Replaces a name in any case and with any accents, but not inside a word or inside one of the `spared` names."""
    wanted = fold(old)
    longer = sorted({name for name in map(fold, spared) if wanted in name and name != wanted}, key=len, reverse=True)
    # Only scripts that put spaces between words have a word's edge to respect.
    letter = r"[0-9a-z\u00c0-\u052f]"
    pattern = re.compile(rf"(?<!{letter})(?:{'|'.join(map(re.escape, [*longer, wanted]))})(?!{letter})")

    def rewrite(text: str) -> str:
        parts = [" " if char.isspace() else fold(char) for char in text]
        origins = [at for at, part in enumerate(parts) for _ in part]
        for found in reversed(list(pattern.finditer("".join(parts)))):
            if wanted and found[0] == wanted:
                text = text[: origins[found.start()]] + new + text[origins[found.end() - 1] + 1 :]
        return text

    return rewrite


def rename_in_notes(player: Player, new: str, events: Sequence[Event], titles_too: bool = False) -> None:
    """Reasons for penalties and the like are free text, so they can hold a name."""
    others = Member.objects.filter(event__in=events).exclude(player=player).values_list("player__name", flat=True)
    rewrite = renaming(player.name, new, {new, *others})
    for model, path in _parts_of_an_event():
        for field in model._meta.concrete_fields:
            if _is_note(field) or (titles_too and model is Event and field.name == "name"):
                rows = model._base_manager.filter(**{f"{path}__in": [event.pk for event in events]})
                rewrite_column(rows, field.name, rewrite)
    logged = list(AuditEntry.objects.filter(scope__in=[event.scope for event in events], details__has_key="reason"))
    for row in logged:
        row.details["reason"] = rewrite(row.details["reason"])
    AuditEntry.objects.bulk_update(logged, ["details"])


def rewrite_column(rows: models.QuerySet[Any], name: str, rewrite: Rewrite) -> None:
    longest, changed = rows.model._meta.get_field(name).max_length, []
    for row in rows.only(name):
        if (text := getattr(row, name)) and (rewritten := rewrite(text)) != text:
            setattr(row, name, rewritten[:longest])
            changed.append(row)
    rows.model._base_manager.bulk_update(changed, [name])


def keys_to(target: type[models.Model]) -> list[Any]:
    """Every foreign key to the model, including those with no reverse name and those of many-to-many tables."""
    relations: Any = target._meta.get_fields(include_hidden=True)
    return [each.field for each in relations if each.auto_created and not each.concrete and not each.many_to_many]


def _parts_of_an_event() -> Iterator[tuple[type[models.Model], str]]:
    yield from [(Event, "pk"), (Penalty, "entry__event"), (RegisteredDeck, "stage__event")]
    yield from ((key.model, key.name) for key in keys_to(Event))


def _is_note(field: Any) -> bool:
    is_text = isinstance(field, models.CharField | models.TextField) and not field.choices
    return is_text and (field.max_length is None or field.max_length >= _SHORTEST_NOTE_FIELD)
