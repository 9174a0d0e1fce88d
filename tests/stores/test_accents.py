"""Any accent is readable on the pages' own colours, and leaves good, warning and bad alone."""

import re
from itertools import product
from pathlib import Path

import pytest
from django.test import Client

from stores.accents import DEFAULT_ACCENT, stylesheet

BASE = (Path(__file__).parents[2] / "drafthall/static/drafthall/css/base.css").read_text()
GROUNDS = ("page", "surface", "sunken", "accent-soft", "good-soft", "warn-soft", "bad-soft")


def schemes(css):
    light, dark = (dict(re.findall(r"--([\w-]+): #(\w+);", part)) for part in css.split("color-scheme: dark"))
    return light, light | dark


def contrast(*colours):
    def luminance(digits):
        channels = [
            each / 255 for each in bytes.fromhex(digits if len(digits) == 6 else re.sub("(.)", r"\1\1", digits))
        ]
        linear = [each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in channels]
        return sum(weight * each for weight, each in zip((0.2126, 0.7152, 0.0722), linear, strict=True))

    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


def test_every_accent_meets_wcag_aa_in_light_and_dark():
    pairs = [*(("accent", each) for each in (*GROUNDS, "on-accent")), ("ink", "accent-soft"), ("muted", "accent-soft")]
    bases = schemes(BASE)
    for channels in product(range(0, 256, 51), repeat=3):
        for base, own in zip(bases, schemes(stylesheet(bytes(channels).hex())), strict=True):
            assert set(own) == {"accent", "on-accent", "accent-soft"}
            colours = base | own
            assert not [pair for pair in pairs if contrast(*map(colours.get, pair)) < 4.5], channels


def test_a_readable_accent_is_kept_as_it_is():
    assert f"#{schemes(BASE)[0]['accent']}" == DEFAULT_ACCENT
    assert schemes(stylesheet("#123a8c"))[0]["accent"] == "123a8c"


@pytest.mark.parametrize("status", ["good", "warn", "bad"])
def test_an_accent_in_a_statuss_colour_makes_no_badge_look_like_it(status):
    for accent in schemes(BASE):
        css = stylesheet(accent[status])
        assert [each["accent-soft"] for each in schemes(css)] == [each["sunken"] for each in schemes(BASE)]
        assert re.search(r"\.badge\.accent.*color: var\(--ink\)", css)


def test_the_stylesheet_is_cacheable_and_takes_only_a_colour(shop, django_assert_num_queries):
    browser = shop.owner.browser()
    with django_assert_num_queries(0):
        answer = browser.get("/branding/accents/ffe600.css")
    assert (answer["Content-Type"], answer["Cache-Control"]) == ("text/css", "max-age=86400")
    assert Client().get("/branding/accents/yellow.css").status_code == 404
