"""One kept HTTP connection. httpx would take about as much of the shared processors as the server does."""

import asyncio
import re
from collections.abc import Mapping
from contextlib import suppress

HOST = "127.0.0.1"
_PATIENCE_SECONDS = 60


class BadAnswer(Exception):
    pass


class Wire:
    def __init__(self, port: int) -> None:
        self.port = port
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def send(self, path: str, headers: Mapping[str, str], body: str | None = None) -> str:
        """A POST if it has a body. Any status but 200 or 201 is an error."""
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
            head = (await reader.readuntil(b"\r\n\r\n")).decode().lower()
            text = (await reader.readexactly(int(re.findall(r"content-length: (\d+)", head)[0]))).decode()
        if (status := head.split()[1]) not in ("200", "201"):
            raise BadAnswer(f"{status} from {path}: {text[:200]}")
        return text

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()
        self._streams = None


def as_program(token: str) -> dict[str, str]:
    return {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
