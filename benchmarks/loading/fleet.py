"""A server with one web process or several. Clients take them in turn, as a proxy would hand them out."""

import subprocess
from itertools import cycle
from pathlib import Path
from typing import Self

import httpx

from tests.servers import Server, free_port, wait_until


class Fleet(Server):
    def __init__(self, folder: Path, web_processes: int) -> None:
        super().__init__(folder)
        self._further_ports = [free_port() for _ in range(web_processes - 1)]
        self._ports = cycle([self.port, *self._further_ports])
        self.web: list[subprocess.Popen[bytes]] = []

    def start(self) -> Self:
        self.web = super().start().processes[:1]
        for port in self._further_ports:
            self._spawn("drafthall", "serve", "--web-only", "--port", str(port))
            self.web.append(self.processes[-1])
            wait_until(lambda port=port: _answers(port), "a further web process", 60)
        return self

    def next_port(self) -> int:
        return next(self._ports)


def _answers(port: int) -> bool:
    try:
        return httpx.get(f"http://127.0.0.1:{port}/healthz", trust_env=False).is_success
    except httpx.TransportError:
        return False
