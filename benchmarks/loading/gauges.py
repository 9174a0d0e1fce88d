"""What the web processes use together, from Linux's /proc."""

import os
import time
from collections.abc import Sequence
from pathlib import Path

from django.db import connection

from loading.fleet import Fleet

Finding = tuple[bool, list[str]]
"""Whether the target is met, and the figures."""


def _processes(server: Fleet) -> list[Path]:
    return [Path("/proc", str(process.pid)) for process in server.web]


def cpu_seconds(server: Fleet) -> float:
    stats = [(process / "stat").read_text().rpartition(")")[2].split() for process in _processes(server)]
    return sum(int(fields[11]) + int(fields[12]) for fields in stats) / os.sysconf("SC_CLK_TCK")


def own_cpu_seconds() -> float:
    """Of this thread and of the PostgreSQL process that serves it, which must be on this computer."""
    if connection.vendor == "sqlite":
        return time.thread_time()
    backend_clock = (~connection.connection.info.backend_pid << 3) | 2  # as clock_getcpuclockid(3) makes it
    return time.thread_time() + time.clock_gettime(backend_clock)


def _status(server: Fleet, name: str) -> int:
    return sum(int((each / "status").read_text().partition(f"\n{name}:")[2].split()[0]) for each in _processes(server))


def threads(server: Fleet) -> int:
    return _status(server, "Threads")


def peak_megabytes(server: Fleet) -> int:
    return round(_status(server, "VmHWM") * 1024 / 1e6)


def database_connections(server: Fleet) -> int:
    """On PostgreSQL, the worker's count too."""
    if connection.vendor == "sqlite":
        return sum(os.path.realpath(file).endswith(".sqlite3-wal") for file in (_processes(server)[0] / "fd").iterdir())
    with connection.cursor() as cursor:
        cursor.execute("SELECT count(*) - 1 FROM pg_stat_activity WHERE datname = current_database()")
        return cursor.fetchone()[0]


def percentile(values: Sequence[float], percent: int) -> float:
    return sorted(values)[min(len(values) * percent // 100, len(values) - 1)]
