"""A real `drafthall serve` on loopback, with its own data."""

import os
import re
import signal
import socket
import subprocess
import sys
import time
import uuid
from pathlib import Path
from urllib.parse import urlsplit

import httpx
import psycopg
import redis

PROGRAMS = Path(sys.executable).parent
DATABASE_URL = os.environ.get("DRAFTHALL_TEST_DATABASE_URL", "")
REDIS_URL = os.environ.get("DRAFTHALL_TEST_REDIS_URL", "")


def environment(data, **more):
    """As a user's, with no trace of the test settings or of a real installation."""
    own = ("DJANGO_SETTINGS_MODULE", "DATABASE_URL", "REDIS_URL", "DRAFTHALL_URL")
    return {name: value for name, value in os.environ.items() if name not in own} | {"DRAFTHALL_DATA": str(data)} | more


def migrate(data):
    """Makes a data folder whose copies start in half the time."""
    subprocess.run([PROGRAMS / "drafthall", "migrate", "--verbosity", "0"], env=environment(data), check=True)
    return data


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_until(condition, what, seconds=30):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return found


class Server:
    """On the Redis set-up, the worker and beat are processes of their own."""

    def __init__(self, folder, *flags):
        self.folder, self.flags = folder, flags
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.log = folder / "server.log"
        self.processes = []
        self.env = environment(folder / "data")
        self.database = f"drafthall_{uuid.uuid4().hex}"
        if DATABASE_URL:
            self._administer(f"CREATE DATABASE {self.database}")
            self.env["DATABASE_URL"] = urlsplit(DATABASE_URL)._replace(path=f"/{self.database}").geturl()
        if REDIS_URL:
            self.env["REDIS_URL"] = REDIS_URL
            with redis.Redis.from_url(REDIS_URL) as broker:
                broker.delete("celery", "unacked", "unacked_index")  # tasks that the last server left

    def start(self):
        self._spawn("drafthall", "serve", "--port", str(self.port), *self.flags, *(["--web-only"] if REDIS_URL else []))
        wait_until(self.health, "the server", 60)
        if REDIS_URL:
            self._spawn("celery", "-A", "drafthall", "worker", "--concurrency", "2")
            self._spawn("celery", "-A", "drafthall", "beat")
        return self

    def health(self):
        assert self.processes[0].poll() is None, self.output()
        try:
            return httpx.get(f"{self.url}/healthz", trust_env=False).raise_for_status().json()
        except httpx.TransportError:
            return None

    def wait_for_sweep(self):
        """Then the worker and beat are both running."""
        before = self.health()["last_sweep"]
        wait_until(lambda: self.health()["last_sweep"] != before, "a sweep")

    def stop(self, how=signal.SIGTERM):
        """The exit code of the web process."""
        for process in self.processes:
            if process.poll() is None:
                # A worker stops its own children, and logs an error if they get the signal too.
                (os.killpg if how == signal.SIGKILL else os.kill)(process.pid, how)
        codes = [process.wait(30) for process in self.processes]
        self.processes = []
        return codes[0] if codes else None

    def close(self):
        self.stop(signal.SIGKILL)
        if DATABASE_URL:
            self._administer(f"DROP DATABASE {self.database} WITH (FORCE)")

    def output(self):
        return self.log.read_text()

    def owner_link(self):
        return re.findall(r"http://\S+/invite/\S+", self.output())[-1]

    def api(self, token=None):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        return httpx.Client(base_url=f"{self.url}/api/v1/", headers=headers, trust_env=False, timeout=30)

    def open_store(self):
        """An API client for the owner of a new store, whose slug is `corner-games`."""
        account = {"name": "Owner", "email": "owner@example.com", "password": "a long pass phrase"}
        store = {"store_name": "Corner Games", "time_zone": "Europe/London"}
        secret = self.owner_link().rstrip("/").rsplit("/", 1)[1]
        accepted = self.api().post("invitations/accept/", json={"secret": secret, **account, **store})
        return self.api(accepted.raise_for_status().json()["token"])

    def _spawn(self, program, *arguments):
        with self.log.open("a") as log:
            command = [PROGRAMS / program, *arguments]
            self.processes.append(
                subprocess.Popen(command, env=self.env, cwd=self.folder, stdout=log, stderr=log, start_new_session=True)
            )

    def _administer(self, statement):
        with psycopg.connect(DATABASE_URL, autocommit=True) as connection:
            connection.execute(statement)
