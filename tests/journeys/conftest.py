import pytest
from playwright.sync_api import sync_playwright

from tests.journeys.visitors import Hall, find_chromium, launch


@pytest.fixture(scope="package")
def browser():
    if not find_chromium():
        pytest.skip("no browser: put Chromium on PATH to run the journeys")
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def hall(browser, server):
    visitors = Hall(browser, server)
    yield visitors
    visitors.close()
    assert visitors.errors == []
