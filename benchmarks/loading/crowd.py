"""The end of a round: results come in while many phones, and the TV, watch the long lists."""

import asyncio
import json
import time

from loading import evenings
from loading.fleet import Fleet
from loading.gauges import Finding, cpu_seconds, percentile
from loading.phones import Phone, connected
from loading.wire import Wire, as_program
from tests.shop import Evening
from tournaments.models import Match

PLAYERS, WATCHING, RESULTS, RESULTS_A_SECOND = 500, 100, 60, 2
TARGET_SECONDS, CURRENT_WITHIN_SECONDS = 0.5, 10


def measure(server: Fleet) -> Finding:
    evening = evenings.constructed(PLAYERS)
    matches = list(Match.objects.values_list("pk", flat=True)[:RESULTS])
    server.start().wait_for_sweep()
    return asyncio.run(_report(server, evening, matches))


async def _report(server: Fleet, evening: Evening, matches: list[int]) -> Finding:
    def watching(page: str, count: int) -> list[Phone]:
        path = f"/e/{evening.code}/{page}/"
        return [Phone(server.next_port(), player.token, path, evening.code) for player in evening.players[:count]]

    async def enter(number: int, match_id: int) -> float:
        await asyncio.sleep(number / RESULTS_A_SECOND)
        sent, wire = time.monotonic(), Wire(server.next_port())
        path = f"/api/v1/events/{evening.code}/matches/{match_id}/result/"
        await wire.send(path, as_program(evening.shop.staff.token), json.dumps({"games": [2, 0]}))
        wire.close()
        return time.monotonic() - sent

    standings = watching("standings", WATCHING // 2)
    async with connected([*standings, *watching("pairings", WATCHING // 2), *watching("tv", 1)]):
        start, cpu = time.monotonic(), cpu_seconds(server)
        waits = await asyncio.gather(*map(enter, range(RESULTS), matches))
        last = time.monotonic()
        share = (cpu_seconds(server) - cpu) / (last - start)
        while any(phone.page.text.count("1–0–0") < RESULTS for phone in standings):
            await asyncio.sleep(0.25)
        behind = time.monotonic() - last
    spread = ", ".join(f"p{percent} {1000 * percentile(waits, percent):.0f} ms" for percent in (50, 95))
    return percentile(waits, 95) <= TARGET_SECONDS and behind <= CURRENT_WITHIN_SECONDS, [
        f"{RESULTS} results with {WATCHING} of {PLAYERS} players watching were answered in {spread}",
        f"every phone had the last one in its standings after {behind:.1f} s",
        f"the web server used {share:.0%} of a core",
    ]
