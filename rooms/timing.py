"""The arithmetic of clocks that run for days and stop every night. Pure."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta
from functools import lru_cache
from itertools import count, takewhile
from zoneinfo import ZoneInfo

LONG_CLOCK_SECONDS = 3600
"""From here on, a timer is mostly time to notice one's turn, and the players are not at the table."""
LONGEST_CLOCK_SECONDS = 7 * 86_400
MOST_QUIET_HOURS = 20

_SPAN = re.compile(r"(\d\d?):(\d\d) ?[-–] ?(\d\d?):(\d\d)", re.ASCII)
_DAY, _ZERO = timedelta(days=1), timedelta()

Stop = tuple[datetime, datetime]


def is_long(seconds: int | None) -> bool:
    return seconds is not None and seconds >= LONG_CLOCK_SECONDS


def read_span(text: str) -> tuple[time, time]:
    """Reads "22:00-08:00". Raises ValueError for anything else, and for a span that is empty or nearly all day."""
    if not (found := _SPAN.fullmatch(text.strip())):
        raise ValueError(text)
    hour, minute, end_hour, end_minute = map(int, found.groups())
    if not 0 < ((end_hour - hour) * 60 + end_minute - minute) % 1440 <= MOST_QUIET_HOURS * 60:
        raise ValueError(text)
    return time(hour, minute), time(0 if (end_hour, end_minute) == (24, 0) else end_hour, end_minute)


@dataclass(frozen=True)
class ClockTime:
    """Counts the time in which a room's clocks run, which is all of it unless they have quiet hours."""

    quiet_hours: tuple[time, time] | None = None
    zone: ZoneInfo | None = None

    def after(self, start: datetime, length: timedelta) -> datetime:
        """Returns when a clock with so much time on it runs out."""
        at = start.astimezone(UTC)
        for stops_at, starts_at in self._stops_from(at):
            if length <= stops_at - at:
                break
            length, at = length - max(stops_at - at, _ZERO), starts_at
        return at + length

    def between(self, start: datetime, end: datetime) -> timedelta:
        """Returns how long a clock runs from one moment to another, and zero if the second is earlier."""
        start, end = start.astimezone(UTC), end.astimezone(UTC)
        stopped = sum((min(until, end) - max(since, start) for since, until in self.stops(start, end)), _ZERO)
        return end - start - stopped if end > start else _ZERO

    def stops(self, start: datetime, end: datetime) -> list[Stop]:
        """Lists the whole stops that lie between two moments, if only in part."""
        return list(takewhile(lambda stop: stop[0] < end, self._stops_from(start)))

    def _stops_from(self, start: datetime) -> Iterator[Stop]:
        if self.quiet_hours is None:
            return
        since, until = self.quiet_hours
        for days in count(-1):
            # Each end is found by the wall clock, so a night in which the clocks change is shorter or longer.
            day = start.astimezone(self.zone).date() + days * _DAY
            stops_at = datetime.combine(day, since, self.zone).astimezone(UTC)
            starts_at = datetime.combine(day + _DAY * (until < since), until, self.zone).astimezone(UTC)
            if starts_at > max(start, stops_at):
                yield stops_at, starts_at


@lru_cache(maxsize=256)
def clock_time(quiet_hours: str) -> ClockTime:
    """Takes quiet hours as a room stores them: "22:00-08:00 Europe/London", or "" for none."""
    span, _, zone = quiet_hours.rpartition(" ")
    return ClockTime(read_span(span), ZoneInfo(zone)) if span else ClockTime()
