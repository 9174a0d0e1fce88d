"""Creates events through the form."""

from playwright.sync_api import expect

from tests.journeys.visitors import button


def choose_night(desk, game, night, **fields):
    """Starts from the list of games, whether or not the store runs this one."""
    desk.goto("/stores/corner-games/events/new/")
    desk.locator("#games a", has_text=game).dispatch_event("click")
    desk.locator("#nights a", has=desk.get_by_text(night, exact=True)).click()
    return change(desk, **fields)


def change(desk, **fields):
    """Opens every part of the form, and fills fields in by their labels."""
    desk.locator("[data-starts]").first.click()
    for part in desk.locator(".start-parts > details:not([open]) > summary").element_handles():
        part.click()
    for label, value in fields.items():
        desk.get_by_label(label, exact=True).fill(value)
        desk.get_by_label(label, exact=True).blur()  # only then does the field count as set by hand
    return desk


def create(desk):
    button(desk, "Create the event").click()
    expect(desk.locator("#join-url")).to_be_attached()
    return desk.url.split("/")[-3]
