"""Derives readable light and dark shades from whatever accent colour a store has chosen."""

import colorsys
from collections.abc import Sequence
from typing import NamedTuple

Colour = tuple[float, ...]
"""Red, green and blue, each from 0 to 1."""

DEFAULT_ACCENT = "#5238c9"
_LEAST_CONTRAST = 4.8  # WCAG AA asks for 4.5, and a button dims a little under the pointer
_STATUS_HUES = (range(170), range(335, 361))  # red through amber to green


class _Scheme(NamedTuple):
    """The backgrounds in base.css that the accent is written on. A test compares the two."""

    surface: str
    sunken: str
    others: Sequence[str]
    towards: float
    """The lightness that has the most contrast with them."""


_LIGHT = _Scheme("#ffffff", "#eeeae2", ("#f5f2ec", "#dff3e6", "#fdf0cf", "#fde6e4"), towards=0)
_DARK = _Scheme("#1f1b2f", "#2a253e", ("#14111f", "#163626", "#3b2f12", "#441d20"), towards=1)


def stylesheet(accent: str) -> str:
    colour = _parse(accent)
    rules = [
        f":root {{ {_variables(colour, _LIGHT)} }}",
        f"@media screen and (prefers-color-scheme: dark) {{ :root {{ {_variables(colour, _DARK)} }} }}",
        f".masthead {{ box-shadow: 0 3px {_hex(colour)}; }}",
    ]
    if _looks_like_a_status(colour):
        rules.append(".badge.accent, .medal:not(.gold, .good, .warn, .bad) { color: var(--ink); }")
    return "\n".join(rules)


def _variables(colour: Colour, scheme: _Scheme) -> str:
    surface = _parse(scheme.surface)
    grounds = [surface, *map(_parse, (scheme.sunken, *scheme.others))]
    tint = (0.88 * ground + 0.12 * own for ground, own in zip(surface, _shade(colour, grounds, scheme), strict=True))
    # A pale red, amber or green ground means bad, warning or good, so such an accent gets a grey one.
    soft = scheme.sunken if _looks_like_a_status(colour) else _hex(tuple(tint))
    shade = _shade(colour, [*grounds, _parse(soft)], scheme)
    return f"--accent: {_hex(shade)}; --on-accent: {scheme.surface}; --accent-soft: {soft};"


def _shade(colour: Colour, grounds: Sequence[Colour], scheme: _Scheme) -> Colour:
    """Keeps the hue, and moves the lightness no further than it takes to be read on each ground."""
    hue, lightness, saturation = colorsys.rgb_to_hls(*colour)
    steps = (lightness + (scheme.towards - lightness) * step / 100 for step in range(101))
    shades = (colorsys.hls_to_rgb(hue, each, saturation) for each in steps)
    return next(shade for shade in shades if all(_contrast(shade, each) >= _LEAST_CONTRAST for each in grounds))


def _looks_like_a_status(colour: Colour) -> bool:
    hue = round(360 * colorsys.rgb_to_hls(*colour)[0])
    return any(hue in hues for hues in _STATUS_HUES)


def _contrast(one: Colour, other: Colour) -> float:
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: Colour) -> float:
    red, green, blue = (each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in colour)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def _parse(text: str) -> Colour:
    return tuple(each / 255 for each in bytes.fromhex(text.removeprefix("#")))


def _hex(colour: Colour) -> str:
    return "#" + bytes(round(255 * each) for each in colour).hex()
