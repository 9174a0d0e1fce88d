from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from rooms.timing import clock_time, read_span


def london(text):
    return datetime.fromisoformat(f"2031-{text}").replace(tzinfo=ZoneInfo("Europe/London"))


@pytest.mark.parametrize(
    ("quiet", "start", "hours", "end"),
    [
        ("22:00-08:00", "01-06T12:00", 4, "01-06T16:00"),
        ("22:00-08:00", "01-06T18:00", 4, "01-06T22:00"),
        ("22:00-08:00", "01-06T21:00", 4, "01-07T11:00"),
        ("22:00-08:00", "01-06T23:00", 1, "01-07T09:00"),
        ("22:00-08:00", "01-07T03:00", 1, "01-07T09:00"),
        ("22:00-08:00", "01-06T12:00", 48, "01-09T18:00"),
        ("09:00-17:00", "01-06T08:00", 2, "01-06T18:00"),
        ("22:00-24:00", "01-06T21:00", 2, "01-07T01:00"),
        # The clocks go forward at 01:00 on 30 March, and back at 02:00 on 26 October.
        ("22:00-08:00", "03-29T21:00", 4, "03-30T11:00"),
        ("22:00-08:00", "10-25T21:00", 4, "10-26T11:00"),
        ("09:00-17:00", "03-29T23:00", 4, "03-30T04:00"),
        ("09:00-17:00", "10-25T23:00", 4, "10-26T02:00"),
        ("01:30-02:00", "03-30T00:00", 3, "03-30T04:00"),
        ("01:30-08:00", "10-26T00:00", 2, "10-26T08:30"),
    ],
)
def test_a_clock_stops_in_quiet_hours_by_the_wall_clock(quiet, start, hours, end):
    time = clock_time(f"{quiet} Europe/London")
    assert time.after(london(start), timedelta(hours=hours)).timestamp() == london(end).timestamp()
    assert time.between(london(start), london(end)) == timedelta(hours=hours)
    assert time.between(london(end), london(start)) == timedelta()


@pytest.mark.parametrize("text", ["night", "22:00", "22:00-22:00", "25:00-08:00", "22:61-08:00", "08:00-07:00"])
def test_what_is_no_span_is_refused(text):
    with pytest.raises(ValueError, match=r"."):
        read_span(text)
