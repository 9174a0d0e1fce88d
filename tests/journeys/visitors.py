"""People with browsers. Set DRAFTHALL_TEST_SCREENSHOTS to a folder to keep a picture of each page looked at."""

import os
import re
import shutil
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Error, expect

PHONE = {"width": 390, "height": 844}
DESK = {"width": 1280, "height": 800}
COUNT_BUZZES = "window.buzzes = 0; navigator.vibrate = () => ++window.buzzes"
# A robot is quicker than a person: it would press buttons before the page's scripts have loaded, and its taps on one
# spot would count as double taps. Playwright waits while the page is marked as disabled.
AT_A_PERSONS_PACE = """{
    new MutationObserver((_, observer) => {
        if (!document.documentElement) return;
        if (document.readyState === "loading") document.documentElement.setAttribute("aria-disabled", "true");
        observer.disconnect();
    }).observe(document, { childList: true });
    addEventListener("DOMContentLoaded", () => document.documentElement.removeAttribute("aria-disabled"));
    addEventListener("click", (tap) => {
        if (tap.pointerType === "touch") Object.defineProperty(tap, "detail", { value: 1 });
    }, { capture: true });
}"""
# Sifted in the page, because the whole report is slow to carry out of it.
SERIOUS_FINDINGS = """async () => {
    const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
    return violations
        .filter(({ impact }) => ["serious", "critical"].includes(impact))
        .map(({ id, nodes }) => [id, nodes.map(({ html }) => html)]);
}"""
BROKEN_WORDS = r"""() => {
    const broken = [], range = new Range(), texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let text; (text = texts.nextNode()); ) {
        const control = text.parentElement.closest("button, .button, .tabs a, summary, h1, h2, h3");
        if (!control?.checkVisibility() || text.parentElement.closest(".visually-hidden, .when-roomy, .card")) continue;
        for (const word of text.data.matchAll(/\p{L}+/gu)) {
            range.setStart(text, word.index);
            range.setEnd(text, word.index + word[0].length);
            const parts = [...range.getClientRects()].filter(({ width }) => width);
            if (parts.length > 1 || parts[0]?.right > control.getBoundingClientRect().right + 1) broken.push(word[0]);
        }
    }
    return broken;
}"""
expect.set_options(timeout=12_000)  # under the pages' slow poll, so a socket that stays silent fails a journey


def find_chromium():
    """The headless shell has the same engine, and spends no time on a window that nobody sees."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


def launch(playwright):
    return playwright.chromium.launch(executable_path=find_chromium(), args=["--disable-quic"])


class Hall:
    def __init__(self, browser, server):
        self.browser, self.server = browser, server
        self.errors = []
        self._contexts = []

    def desk(self, **options):
        return self._page(viewport=DESK, **options)

    def phone(self, **options):
        return self._page(viewport=PHONE, has_touch=True, is_mobile=True, **options)

    def _page(self, **options):
        # With no graphics card, a waiting page's animation keeps the processor busy.
        usual = {"base_url": self.server.url, "timezone_id": "Europe/London", "reduced_motion": "reduce"}
        context = self.browser.new_context(**usual | options)
        self._contexts.append(context)
        context.add_init_script(AT_A_PERSONS_PACE)
        page = context.new_page()
        page.set_default_timeout(12_000)
        page.on("console", lambda message: message.type == "error" and self.errors.append(message.text))
        page.on("pageerror", lambda error: self.errors.append(f"script error: {error}"))
        page.on("request", self._note_outside_request)
        page.on("dialog", lambda dialog: dialog.accept())
        return page

    def _note_outside_request(self, request):
        if not request.url.startswith((self.server.url, "data:")):
            self.errors.append(f"needs the internet: {request.url}")

    def forgive(self, pattern):
        """For what a browser logs about a refusal or an outage that the journey brought about on purpose."""
        assert any(re.search(pattern, error) for error in self.errors), self.errors
        self.errors[:] = [error for error in self.errors if not re.search(pattern, error)]

    def close(self):
        for context in self._contexts:
            context.close()


def _inspect(page, name):
    page.wait_for_load_state()
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    findings = page.evaluate(SERIOUS_FINDINGS)
    assert not findings, f"{name}: {findings}"
    folder = os.environ.get("DRAFTHALL_TEST_SCREENSHOTS")
    for size in (PHONE, DESK) if folder else (PHONE,):
        page.set_viewport_size(size)
        if folder:
            is_whole = not page.locator("dialog[open]").count()
            page.screenshot(path=Path(folder) / f"{name}-{size['width']}.png", full_page=is_whole)
        assert page.evaluate("document.documentElement.scrollWidth") <= size["width"], f"{name} scrolls sideways"


def look(page, name):
    """Fails on a serious accessibility finding, or if the page scrolls sideways on a phone."""
    own_size = page.viewport_size
    try:
        _inspect(page, name)
    except Error as error:  # a tap returns before the page that it leads to has begun to load
        if "context was destroyed" not in error.message:
            raise
        page.set_viewport_size(own_size)
        _inspect(page, name)
    page.set_viewport_size(own_size)


def look_with_large_text(page, name):
    """Fails if, with the text at 200%, a button, tab or heading breaks a word or the page scrolls sideways."""
    page.wait_for_load_state()
    own_size, browser = page.viewport_size, page.context.new_cdp_session(page)
    browser.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    for width in (390, 320):
        page.set_viewport_size({"width": width, "height": 2400})  # a full-page screenshot would reset the text's size
        expect(page.locator("body")).to_have_css("font-size", "32px")
        if folder := os.environ.get("DRAFTHALL_TEST_SCREENSHOTS"):
            page.screenshot(path=Path(folder) / f"{name}-large-{width}.png")
        assert page.evaluate(BROKEN_WORDS) == [], f"{name} at {width} px"
        assert page.evaluate("document.documentElement.scrollWidth") <= width, f"{name} scrolls sideways at {width} px"
    browser.send("Page.setFontSizes", {"fontSizes": {"standard": 16}})
    page.set_viewport_size(own_size)


def box_of(control):
    """Playwright gives no box if a live page replaces the element while it is being measured."""
    while not (box := control.bounding_box()):
        expect(control).to_be_visible()
    return box


def double_tap(control):
    """The page's clock stands still between the two, however busy the machine is."""
    control.hover()
    control.page.evaluate("() => { const now = Date.now(); window.realNow = Date.now; Date.now = () => now; }")
    control.dblclick()
    control.page.evaluate("() => { Date.now = realNow; }")


def choose_file(field, file):
    """Unlike its other actions, Playwright's own does not wait for the page to be ready."""
    expect(field).to_be_attached()
    field.page.wait_for_load_state()
    field.set_input_files(file)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def heading(page, name):
    return page.get_by_role("heading", name=name)


def join(page, url, name):
    page.goto(url)
    page.get_by_label("Your name").fill(name)
    button(page, "Join").click()
    expect(heading(page, f"You are in, {name}")).to_be_visible()
    return page


def resize(form, sizes):
    """Makes a draft smaller, as each pick in a browser takes a second."""
    form.get_by_text("Change the format's sizes").click()
    for label, size in sizes.items():
        form.get_by_label(label, exact=True).locator("visible=true").fill(str(size))


def pack(page):
    return page.locator("#pack .card-name")


def pick(page, picks_so_far, verb="Pick"):
    """Taps the first card to read it, then picks it. Returns its name."""
    expect(page.locator(f'[data-turn="{picks_so_far}"] #pack')).to_be_visible()
    name = pack(page).first.text_content().strip()
    page.locator("#pack button").first.tap()
    button(page, f"{verb} this card").tap()
    expect(page.locator(f'[data-turn="{picks_so_far}"]')).to_have_count(0)
    return name


def seat_two_phones(hall, **settings):
    """The staff's API client, the code of an event that has started, and its players."""
    staff = hall.server.open_store()
    usual = {"name": "Draft", "starts_at": "2031-01-03T19:00", "pick_seconds": None, "boxes": 2}
    code = staff.post("stores/corner-games/events/", json=usual | settings).raise_for_status().json()["code"]
    phones = [join(hall.phone(), f"/e/{code}/", f"Player {number}") for number in (1, 2)]
    staff.post(f"events/{code}/start/").raise_for_status()
    return staff, code, phones


def sign_in(hall):
    """As the owner that `Server.open_store` made."""
    desk = hall.desk()
    desk.goto("/sign-in/")
    desk.get_by_label("Email").fill("owner@example.com")
    desk.get_by_label("Password").fill("a long pass phrase")
    button(desk, "Sign in").click()
    expect(heading(desk, "Corner Games")).to_be_visible()
    return desk
