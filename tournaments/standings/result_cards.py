"""Words a player's result for sharing.

It leaves the shop, so it has only what the public standings say about this one player. It never has the event's code,
with which anyone could read every name.
"""

from dataclasses import dataclass

from django.contrib.humanize.templatetags.humanize import ordinal
from django.utils import dateformat
from django.utils.text import slugify
from django.utils.translation import gettext as _

from common.nouns import count
from tournaments.entries.queries.record import OwnRecord
from tournaments.models import Entry, Event
from tournaments.standings.queries import Ranked


@dataclass(frozen=True)
class ResultCard:
    store: str
    event: str
    occasion: str
    place: str
    field: str
    name: str
    honours: str
    record: str
    deck: str
    has_won: bool
    link: str

    @property
    def text(self) -> str:
        result = _joined(f"{self.name}: {self.place} {self.field}", self.honours)
        lines = result, _joined(self.event, self.store), self.occasion, self.record, self.deck, self.link
        return "\n".join(filter(None, lines))

    @property
    def file_name(self) -> str:
        return f"{slugify(self.event) or 'result'}.png"


def result_card(event: Event, entry: Entry, row: Ranked, field: int, record: OwnRecord, store_url: str) -> ResultCard:
    """`row` must be from `public_standings`. Teammates and the store's page appear only if the event is listed."""
    name = entry.name
    if len(entry.players) > 1 and not event.is_listed:
        name = _("%(name)s and team") % {"name": entry.member.player.name}
    day = dateformat.format(event.starts_at.astimezone(event.store.zone), "j F Y")
    return ResultCard(
        store="Drafthall" if event.is_demo else event.store.name,
        event=event.name,
        occasion=_joined(event.all_stages[0].format_name, day),
        place=str(ordinal(row.place)),
        field=_("of %(field)s") % {"field": field},
        name=name,
        honours=_joined(_("Winner") if row.has_won else row.reached, row.division.name),
        record=_record_in_words(record) if record.rounds else "",
        deck=_("Deck: %(name)s") % {"name": row.deck_name} if row.deck_name else "",
        has_won=row.has_won,
        link=store_url if event.is_listed else "",
    )


def _record_in_words(record: OwnRecord) -> str:
    words = _("%(wins)s won, %(losses)s lost, %(draws)s drawn") if record.draws else _("%(wins)s won, %(losses)s lost")
    words %= {"wins": record.wins, "losses": record.losses, "draws": record.draws}
    if record.is_before_cut:
        return _("%(record)s before the cut") % {"record": words}
    return _joined(words, "" if record.points is None else count(record.points, "point"))


def _joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))
