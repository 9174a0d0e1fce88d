"""The check that every journey relies on."""

import pytest

from tests.journeys.visitors import look

PAGE = '<!doctype html><html lang="en"><title>Page</title><main>{}</main></html>'


@pytest.mark.parametrize(
    ("content", "fault"), [("<button></button>", "button-name"), ('<p style="width: 500px">Wide</p>', "sideways")]
)
def test_looking_fails_on_a_serious_finding_or_a_wide_page(browser, content, fault):
    with browser.new_context() as context:
        page = context.new_page()
        page.set_content(PAGE.format("<p>Fine</p>"))
        look(page, "sound")
        page.locator("main").evaluate("(main, content) => main.innerHTML = content", content)
        with pytest.raises(AssertionError, match=fault):
            look(page, "flawed")
