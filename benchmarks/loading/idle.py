"""What open sockets cost while nothing happens."""

import asyncio

from websockets.asyncio.client import connect

from loading import evenings, gauges
from loading.fleet import Fleet
from loading.phones import Phone, attribute, connected
from loading.wire import HOST, Wire, as_program
from tests.shop import Evening

CONNECTIONS, PLAYERS, IDLE_SECONDS = 1000, 32, 12
TARGET_MEGABYTES = 400
_LEEWAY = 4  # pools start their threads when they first need them


def measure(server: Fleet) -> gauges.Finding:
    evening = evenings.constructed(PLAYERS)
    server.start().wait_for_sweep()
    before, during, cpu = asyncio.run(_idle(server, evening))
    threads, connections, megabytes = zip(before, during, strict=True)
    is_flat = all(later - earlier <= _LEEWAY for earlier, later in (threads, connections))
    return is_flat and megabytes[1] < TARGET_MEGABYTES, [
        f"without, then with {CONNECTIONS} sockets, each of which still heard of a change after {IDLE_SECONDS} s",
        "threads: {}, then {}".format(*threads),
        "database connections: {}, then {}".format(*connections),
        "peak memory: {} MB, then {} MB".format(*megabytes),
        f"the web server used {cpu / IDLE_SECONDS:.0%} of a core",
    ]


def _usage(server: Fleet) -> tuple[int, int, int]:
    return gauges.threads(server), gauges.database_connections(server), gauges.peak_megabytes(server)


async def _idle(server: Fleet, evening: Evening) -> tuple[tuple[int, ...], tuple[int, ...], float]:
    phones = [
        Phone(server.next_port(), player.token, f"/e/{evening.code}/", evening.code) for player in evening.players
    ]
    async with connected(phones):  # which also fills the pool of threads
        paths = [attribute(phone.page.text, "data-socket") for phone in phones]
    before = await asyncio.to_thread(_usage, server)
    sockets = [
        await connect(f"ws://{HOST}:{server.next_port()}{paths[number % PLAYERS]}", proxy=None, ping_interval=None)
        for number in range(CONNECTIONS)
    ]
    cpu = gauges.cpu_seconds(server)
    await asyncio.sleep(IDLE_SECONDS)
    cpu, during = gauges.cpu_seconds(server) - cpu, await asyncio.to_thread(_usage, server)
    staff = Wire(server.next_port())
    await staff.send(f"/api/v1/events/{evening.code}/cancel/", as_program(evening.shop.staff.token), "{}")
    staff.close()
    await asyncio.wait_for(asyncio.gather(*(socket.recv() for socket in sockets)), 20)
    await asyncio.gather(*(socket.close() for socket in sockets))
    return before, during, cpu
