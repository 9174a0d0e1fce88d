"""What the web process uses, from Linux's /proc."""

import os
import time
from collections.abc import Sequence
from pathlib import Path

from django.db import connection

from tests.servers import Server

Finding = tuple[bool, list[str]]
"""Whether the target is met, and the figures."""


def _process(server: Server) -> Path:
    return Path("/proc", str(server.processes[0].pid))


def cpu_seconds(server: Server) -> float:
    fields = (_process(server) / "stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def own_cpu_seconds() -> float:
    """Of this thread and of the PostgreSQL process that serves it, which must be on this computer."""
    if connection.vendor == "sqlite":
        return time.thread_time()
    backend_clock = (~connection.connection.info.backend_pid << 3) | 2  # as clock_getcpuclockid(3) makes it
    return time.thread_time() + time.clock_gettime(backend_clock)


def _status(server: Server, name: str) -> int:
    return int((_process(server) / "status").read_text().partition(f"\n{name}:")[2].split()[0])


def threads(server: Server) -> int:
    return _status(server, "Threads")


def peak_megabytes(server: Server) -> int:
    return round(_status(server, "VmHWM") * 1024 / 1e6)


def database_connections(server: Server) -> int:
    """On PostgreSQL, the worker's count too."""
    if connection.vendor == "sqlite":
        return sum(os.path.realpath(file).endswith(".sqlite3-wal") for file in (_process(server) / "fd").iterdir())
    with connection.cursor() as cursor:
        cursor.execute("SELECT count(*) - 1 FROM pg_stat_activity WHERE datname = current_database()")
        return cursor.fetchone()[0]


def percentile(values: Sequence[float], percent: int) -> float:
    return sorted(values)[min(len(values) * percent // 100, len(values) - 1)]
