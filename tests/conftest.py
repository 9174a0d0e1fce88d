import os

import pytest

from tests.servers import Server
from tests.shop import Shop


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("DRAFTHALL_TEST_NO_SKIPS"):
        report.outcome = "failed"
        report.longrepr = f"Skips are forbidden here: {report.longrepr[-1]}"
    return report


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
