"""Lets requests in a few at a time. Threads that all want the interpreter lock spend half their time passing it on."""

import asyncio
from typing import Any, cast

from a2wsgi import WSGIMiddleware

from drafthall.serving.buffering import Message, Receive, Send

_PATIENCE_SECONDS = 0.03


class Lane:
    """Runs `width` requests at once. A slow one gives up its place and carries on, so it holds up nobody."""

    def __init__(self, wsgi: Any, width: int, threads: int) -> None:
        # With a limit on its queue, a phone that stops reading a file would hold a thread.
        self._application = cast(Any, WSGIMiddleware(wsgi, workers=threads, send_queue_size=0))
        self._places = asyncio.Semaphore(width)

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        async with self._places:
            answering = asyncio.create_task(self._application(scope, receive, send))
            await asyncio.wait([answering], timeout=_PATIENCE_SECONDS)
        await answering


class ByMethod:
    """A pick or a result never queues behind a hall of phones that are loading a page."""

    def __init__(self, reads: Lane, writes: Lane) -> None:
        self._reads, self._writes = reads, writes

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        await (self._reads if scope["method"] in ("GET", "HEAD") else self._writes)(scope, receive, send)
