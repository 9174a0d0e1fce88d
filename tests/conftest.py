import gc
import os
import shutil
from dataclasses import replace
from datetime import timedelta
from ipaddress import ip_network

import hypothesis
import pytest
from django.core.cache import cache
from django.utils import timezone

from rooms.jobs import JOBS, run_due
from tests.other_server import OtherServer
from tests.servers import DATABASE_URL, REDIS_URL, Server, migrate, postgresql_database, url_of
from tests.shop import Shop

gc.set_threshold(50_000)
# The same examples in each run, and no verdict on how long they take.
hypothesis.settings.register_profile(
    "steady", derandomize=True, database=None, deadline=None, suppress_health_check=[hypothesis.HealthCheck.too_slow]
)
hypothesis.settings.load_profile("steady")

# Locks, races, timers, the fault run, backups, and the hand-compiled queries.
USUALLY_ON_POSTGRESQL = (
    *("rooms/", "common/test_prepared.py", "drafthall/test_faults.py", "drafthall/operations/test_backups.py"),
    *("drafthall/test_saved.py", "drafthall/test_lost_broker.py"),
    *("tournaments/test_races.py", "tournaments/rounds/test_rounds.py", "tournaments/results/test_results.py"),
    *("tournaments/events/test_schedule.py", "tournaments/stages/test_drafts.py", "tournaments/entries/test_teams.py"),
)


def is_usually_on_postgresql(item):
    return (
        item.nodeid.removeprefix("tests/").startswith(USUALLY_ON_POSTGRESQL)
        or "transactional_db" in item.fixturenames
        or item.get_closest_marker("needs_redis")
    )


def is_setup_free(item):
    if item.get_closest_marker("both_setups") or item.get_closest_marker("needs_redis"):
        return False
    if "hall" in item.fixturenames:
        return True
    # Generated for every route and role. The queries behind them are those of the service tests.
    if item.nodeid.startswith("tests/tournaments/test_access.py::test_who_may["):
        return True
    uses_database = not {"db", "transactional_db", "server"}.isdisjoint(item.fixturenames)
    return not uses_database and not item.get_closest_marker("django_db")


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(items):
    if not REDIS_URL:
        items[:] = [item for item in items if not item.get_closest_marker("needs_redis")]
    for item in items:
        is_further_journey = "hall" in item.fixturenames and not item.name.startswith("test_a_pick_is_one_request")
        if is_further_journey or (DATABASE_URL and not is_usually_on_postgresql(item)):
            item.add_marker(pytest.mark.thorough)
        if is_setup_free(item):
            item.add_marker(pytest.mark.setup_free)
        if REDIS_URL and "server" in item.fixturenames:
            # One at a time, as they would take each other's tasks from Redis.
            item.add_marker(pytest.mark.xdist_group("servers"))
    yield
    # The long tests go first, so that both processes end together. The journeys must also stay side by side,
    # because Django refuses queries while Playwright's event loop is open.
    items.sort(key=lambda item: ("browser" not in item.fixturenames, "server" not in item.fixturenames))


def pytest_collection_finish():
    """Spares the garbage collector from going over every module and test again and again."""
    gc.freeze()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("DRAFTHALL_TEST_NO_SKIPS"):
        report.outcome = "failed"
        report.longrepr = f"Skips are forbidden here: {report.longrepr[-1]}"
    return report


@pytest.fixture(autouse=True)
def fresh_limits():
    cache.clear()


@pytest.fixture(autouse=True)
def fresh_long_lists(monkeypatch):
    """Or what a page shows would depend on how fast the test runs."""
    monkeypatch.setattr("tournaments.events.views.shared_rows.KEPT_SECONDS", 0)


@pytest.fixture(autouse=True)
def learning_in_the_sweep(monkeypatch):
    """A thread of its own would not see the test's transaction."""
    monkeypatch.setitem(JOBS, "draft.learn", replace(JOBS["draft.learn"], calls_out=False))


@pytest.fixture
def clock(time_machine, monkeypatch):
    """Stands still until it is shifted, which is time passing."""
    time_machine.move_to(timezone.now(), tick=False)
    monkeypatch.setattr("rooms.uptime.seconds", lambda: timezone.now().timestamp())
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
def other_server(settings, monkeypatch):
    settings.ALLOWED_PRIVATE_NETWORKS = [ip_network("127.0.0.1")]
    with OtherServer() as running:
        monkeypatch.setattr("socket.getaddrinfo", running.look_up)
        yield running
        running.shutdown()


@pytest.fixture(scope="session")
def migrated_data(tmp_path_factory):
    return migrate(tmp_path_factory.mktemp("migrated"))


@pytest.fixture(scope="session")
def migrated_template(tmp_path_factory):
    with postgresql_database() as name:
        migrate(tmp_path_factory.mktemp("template"), DATABASE_URL=url_of(name))
        yield name


@pytest.fixture
def server(request, tmp_path):
    is_first_start, options = request.node.get_closest_marker("first_start"), {}
    if not is_first_start and DATABASE_URL:
        options["template"] = request.getfixturevalue("migrated_template")
    elif not is_first_start:
        shutil.copytree(request.getfixturevalue("migrated_data"), tmp_path / "data")
    running = Server(tmp_path, **options)
    if not is_first_start:
        running.env["DJANGO_SETTINGS_MODULE"] = "tests.server_settings"
    try:
        yield running.start()
        assert "Traceback" not in running.output(), running.output()
    finally:
        running.close()
