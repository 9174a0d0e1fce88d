"""How soon a passed pack is on the neighbour's phone, in a hall of drafters."""

import asyncio
import json
import random
import re
import time

from loading import evenings
from loading.fleet import Fleet
from loading.gauges import Finding, cpu_seconds, percentile
from loading.phones import Phone, attribute, connected
from rooms.models import LoggedMove, Seat
from tournaments.models import Event

DRAFTERS, SEATS, PICKS, PICK_SECONDS = 256, 8, 3, 10
TARGET_SECONDS = 0.25
_WAITING = re.compile(r'(\d+)<span class="when-roomy">')


class Drafter:
    def __init__(self, phone: Phone) -> None:
        self.phone, phone.page.on_text = phone, self.see
        self.passed_at: list[float] = []
        self.got_at: list[float] = []
        """When each pack was first on the page, open or waiting. The first is the drafter's own."""
        self._buttons: dict[int, tuple[str, str]] = {}

    def see(self, text: str) -> None:
        turn = int(attribute(text, "data-turn"))
        if values := attribute(text, "hx-vals"):
            self._buttons[turn] = attribute(text.partition('id="pack"')[2], "hx-post"), values
        packs = turn + bool(values) + sum(map(int, _WAITING.findall(text)))
        self.got_at += [time.monotonic()] * (packs - len(self.got_at))

    async def draft(self, moments: list[float]) -> None:
        for turn, moment in enumerate(moments):
            await asyncio.sleep(moment - time.monotonic())
            while turn not in self._buttons:
                await asyncio.sleep(0.05)
            path, values = self._buttons[turn]
            self.passed_at.append(time.monotonic())
            self.see(await self.phone.press(path, json.loads(values)))


def measure(server: Fleet) -> Finding:
    seats, code = evenings.draft(DRAFTERS), Event.objects.get().code
    server.start().wait_for_sweep()
    waits, seconds, cpu = asyncio.run(_draft(server, seats, code))
    assert LoggedMove.objects.filter(by=LoggedMove.By.PLAYER).count() == len(waits) == DRAFTERS * PICKS
    spread = ", ".join(f"p{percent} {1000 * percentile(waits, percent):.0f} ms" for percent in (50, 95, 99))
    return percentile(waits, 95) <= TARGET_SECONDS, [
        f"{len(waits)} picks by {DRAFTERS} drafters in {seconds:.0f} s, with no errors",
        f"from the tap to the neighbour's page: {spread}",
        f"the web server used {cpu / seconds:.0%} of a core",
    ]


async def _draft(server: Fleet, seats: list[tuple[Seat, str]], code: str) -> tuple[list[float], float, float]:
    drafters = [Drafter(Phone(server.next_port(), token, f"/rooms/{seat.room_id}/", code)) for seat, token in seats]
    dice = random.Random(1)  # noqa: S311
    async with connected([drafter.phone for drafter in drafters]):
        start, cpu = time.monotonic(), cpu_seconds(server)
        plans = [[start + PICK_SECONDS * (turn + dice.random()) for turn in range(PICKS)] for _ in drafters]
        await asyncio.gather(*map(Drafter.draft, drafters, plans))
        while any(len(drafter.got_at) <= PICKS for drafter in drafters):
            await asyncio.sleep(0.05)
        seconds, cpu = time.monotonic() - start, cpu_seconds(server) - cpu
    on_the_left = [drafters[at - at % SEATS + (at + 1) % SEATS] for at in range(DRAFTERS)]
    waits = [
        got - passed
        for drafter, neighbour in zip(drafters, on_the_left, strict=True)
        for passed, got in zip(drafter.passed_at, neighbour.got_at[1:], strict=True)
    ]
    return waits, seconds, cpu
