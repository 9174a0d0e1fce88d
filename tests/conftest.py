import os
from datetime import timedelta

import pytest
from django.utils import timezone

from rooms.jobs import run_due
from tests.servers import REDIS_URL, Server
from tests.shop import Shop


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if {"db", "transactional_db", "server"}.isdisjoint(item.fixturenames) and not item.get_closest_marker(
            "django_db"
        ):
            item.add_marker(pytest.mark.setup_free)
        if (
            REDIS_URL and "server" in item.fixturenames
        ):  # one at a time, as they would take each other's tasks from Redis
            item.add_marker(pytest.mark.xdist_group("servers"))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("DRAFTHALL_TEST_NO_SKIPS"):
        report.outcome = "failed"
        report.longrepr = f"Skips are forbidden here: {report.longrepr[-1]}"
    return report


@pytest.fixture
def clock(time_machine):
    """Stands still until it is shifted."""
    time_machine.move_to(timezone.now(), tick=False)
    return time_machine


@pytest.fixture
def after(clock):
    """Lets time pass, then does what has fallen due."""

    def wait(**duration):
        clock.shift(timedelta(**duration))
        run_due()

    return wait


@pytest.fixture
def shop(db):
    return Shop.open("Corner Games")


@pytest.fixture
def rival(db):
    """Another store on the same server."""
    return Shop.open("Rival Cards")


@pytest.fixture
def server(tmp_path):
    running = Server(tmp_path)
    try:
        yield running.start()
        assert "Traceback" not in running.output(), running.output()
    finally:
        running.close()
