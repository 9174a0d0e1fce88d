"""From staff's request to pair round two until every phone shows its table."""

import asyncio
import time
from collections.abc import Callable
from functools import partial

from loading import evenings
from loading.fleet import Fleet
from loading.gauges import Finding, cpu_seconds, percentile
from loading.phones import Phone, connected
from loading.wire import Wire, as_program
from tests.shop import Evening

PHONES = 500
TARGET_SECONDS = 5


def measure(server: Fleet) -> Finding:
    def shows_table_and_news(text: str) -> bool:
        return 'class="table-number"' in text and "Round 2 is paired" in text

    return after_round_one(server, "rounds/", '{"number": 2}', shows_table_and_news)


def after_round_one(server: Fleet, route: str, body: str, is_shown: Callable[[str], bool]) -> Finding:
    evening = evenings.constructed(PHONES)
    evenings.first_sides_win()
    server.start().wait_for_sweep()
    return asyncio.run(_take_step(server, evening, route, body, is_shown))


async def _take_step(
    server: Fleet, evening: Evening, route: str, body: str, is_shown: Callable[[str], bool]
) -> Finding:
    phones = [
        Phone(server.next_port(), player.token, f"/e/{evening.code}/", evening.code) for player in evening.players
    ]
    loaded: dict[Phone, float] = {}

    def note(phone: Phone, text: str) -> None:
        if is_shown(text):
            loaded.setdefault(phone, time.monotonic())

    for phone in phones:
        phone.page.on_text = partial(note, phone)
    async with connected(phones):
        start, cpu, staff = time.monotonic(), cpu_seconds(server), Wire(server.next_port())
        await staff.send(f"/api/v1/events/{evening.code}/{route}", as_program(evening.shop.staff.token), body)
        staff.close()
        while len(loaded) < PHONES:
            await asyncio.sleep(0.05)
        cpu = cpu_seconds(server) - cpu
    steps = {"told": [phone.page.told_at[0] for phone in phones], "loaded": loaded.values()}
    lines = [
        f"{name}: half by {percentile(list(times), 50) - start:.1f} s, all {PHONES} by {max(times) - start:.1f} s"
        for name, times in steps.items()
    ]
    return max(loaded.values()) - start <= TARGET_SECONDS, [*lines, f"the web server used {cpu:.1f} s of CPU"]
