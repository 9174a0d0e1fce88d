"""A player's open page, making the requests that live.js and news.js make."""

import asyncio
import html
import json
import random
import re
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from urllib.parse import urlencode

from websockets.asyncio.client import ClientConnection, connect

from loading.wire import HOST, Wire

_CSRF = "c" * 32
_QUIET_MS, _LONGEST_REST_MS = 150, 5000
_PAGE_POLL_SECONDS, _NEWS_POLL_SECONDS = 15, 45
_ARRIVING_AT_ONCE = 8


class Feed:
    """Fetches one address whenever its socket says so, and polls slowly."""

    def __init__(self, port: int, path: str, headers: dict[str, str], poll_seconds: int) -> None:
        self.wire, self.path, self.headers, self.poll_seconds = Wire(port), path, headers, poll_seconds
        self.text = ""
        self.told_at: list[float] = []
        self.on_text: Callable[[str], None] = lambda text: None
        self.socket: ClientConnection | None = None
        self.answered_revision = ""
        self.acting = asyncio.Lock()
        self._wanted = asyncio.Event()

    async def open(self) -> None:
        await self._fetch()
        address = f"ws://{HOST}:{self.wire.port}{attribute(self.text, 'data-socket')}"
        self.socket = await connect(address, proxy=None, ping_interval=None, open_timeout=60)

    async def listen(self) -> None:
        async for message in self.socket:
            self.told_at.append(time.monotonic())
            async with self.acting:
                if str(json.loads(message)["revision"]) == self.answered_revision:
                    self.answered_revision = ""
                else:
                    self._wanted.set()
        raise ConnectionError("The server closed a socket.")

    async def refresh(self) -> None:
        wait = random.uniform(0, self.poll_seconds)  # noqa: S311  (people arrive at different times)
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._wanted.wait(), wait)
            self._wanted.clear()
            await self._fetch()
            if " data-behind" in self.text:
                self._wanted.set()
            for_cost = min(4 * int(self.wire.header("server-timing").partition("=")[2] or 0), _LONGEST_REST_MS)
            await asyncio.sleep(max(_QUIET_MS, for_cost, int(attribute(self.text, "data-rest") or 0)) / 1000)
            wait = self.poll_seconds

    async def _fetch(self) -> None:
        self.text = await self.wire.send(self.path, self.headers)
        self.path = attribute(self.text, "data-refresh") or self.path
        self.on_text(self.text)


class Phone:
    def __init__(self, port: int, token: str, path: str, code: str) -> None:
        cookie = {"Cookie": f"players={token}; csrftoken={_CSRF}", "Accept-Encoding": "gzip"}
        self.page = Feed(port, path, cookie | {"HX-Request": "true"}, _PAGE_POLL_SECONDS)
        self.news = Feed(port, f"/e/{code}/news/", cookie, _NEWS_POLL_SECONDS)
        self.buttons = Wire(port)

    async def press(self, path: str, values: dict[str, object]) -> str:
        form = {"X-CSRFToken": _CSRF, "Content-Type": "application/x-www-form-urlencoded"}
        async with self.page.acting:
            text = await self.buttons.send(path, self.page.headers | form, urlencode(values))
            self.page.answered_revision = self.buttons.header("room-revision")
        return text

    async def open(self) -> list[Feed]:
        await self.page.open()
        if 'id="carried-news"' in self.page.text:
            return [self.page]
        await self.news.open()
        return [self.page, self.news]


def attribute(text: str, name: str) -> str:
    found = re.search(f'{name}="([^"]*)"', text)
    return html.unescape(found[1]) if found else ""


@asynccontextmanager
async def connected(phones: Sequence[Phone]) -> AsyncIterator[None]:
    """A bad answer or a closed socket on any phone ends the measure with that error."""
    feeds: list[Feed] = []
    for start in range(0, len(phones), _ARRIVING_AT_ONCE):
        for opened in await asyncio.gather(*map(Phone.open, phones[start : start + _ARRIVING_AT_ONCE])):
            feeds += opened
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(work) for feed in feeds for work in (feed.listen(), feed.refresh())]
        yield
        for task in tasks:
            task.cancel()
    await asyncio.gather(*(feed.socket.close() for feed in feeds))
    for wire in [*(feed.wire for feed in feeds), *(phone.buttons for phone in phones)]:
        wire.close()
