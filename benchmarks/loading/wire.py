"""One kept HTTP connection. httpx would take about as much of the shared processors as the server does."""

import asyncio
import gzip
from collections.abc import Mapping
from contextlib import suppress

HOST = "127.0.0.1"
_PATIENCE_SECONDS = 60


class BadAnswer(Exception):
    pass


class Wire:
    def __init__(self, port: int) -> None:
        self.port = port
        self.head = ""
        """Of the last answer, in lower case."""
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def send(self, path: str, headers: Mapping[str, str], body: str | None = None) -> str:
        """A POST if it has a body. Any status but 200, 201 or 204 is an error."""
        if self._streams:
            # The server closes a kept connection that has been idle. A browser then opens another.
            with suppress(ConnectionError, asyncio.IncompleteReadError):
                return await self._exchange(path, headers, body)
            self.close()
        self._streams = await asyncio.open_connection(HOST, self.port)
        return await self._exchange(path, headers, body)

    async def _exchange(self, path: str, headers: Mapping[str, str], body: str | None) -> str:
        reader, writer = self._streams
        content = (body or "").encode()
        lines = [f"{'GET' if body is None else 'POST'} {path} HTTP/1.1", f"Host: {HOST}:{self.port}"]
        lines += [f"{name}: {value}" for name, value in {**headers, "Content-Length": len(content)}.items()]
        writer.write("\r\n".join([*lines, "", ""]).encode() + content)
        async with asyncio.timeout(_PATIENCE_SECONDS):
            self.head = (await reader.readuntil(b"\r\n\r\n")).decode().lower()
            answer = await reader.readexactly(int(self.header("content-length") or 0))
        text = (gzip.decompress(answer) if self.header("content-encoding") else answer).decode()
        if (status := self.head.split()[1]) not in ("200", "201", "204"):
            raise BadAnswer(f"{status} from {path}: {text[:200]}")
        return text

    def header(self, name: str) -> str:
        return self.head.partition(f"\r\n{name}: ")[2].partition("\r\n")[0]

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()
        self._streams = None


def as_program(token: str) -> dict[str, str]:
    return {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
