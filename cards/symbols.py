"""Draws costs and rules text, with the symbols of the card's game."""

import re

from django.utils.html import conditional_escape, format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe

from cards.looks import colour_named
from common.templatetags.ui import icon
from rules.cards import Card, Symbol

_SYMBOL = re.compile(r"\{([^{}]+)\}")
_REMINDER = re.compile(r"(\([^()]*\))")
_CHOICE_DIVIDER = re.compile(r"\W*or\W*", re.IGNORECASE)


def paragraphs(card: Card, text: str) -> SafeString:
    lines = [line for line in text.splitlines() if line.strip()]
    parts = (
        ("card-or", "or") if _CHOICE_DIVIDER.fullmatch(line) else ("card-line", _line(card, line)) for line in lines
    )
    return format_html_join("", '<span class="{}">{}</span> ', parts)


def _line(card: Card, line: str) -> SafeString:
    # Splitting on one group alternates what is outside it and what is inside.
    pieces = [with_symbols(card, piece) for piece in _REMINDER.split(card.with_braces(line))]
    return _joined([format_html("<i>{}</i>", piece) if at % 2 else piece for at, piece in enumerate(pieces)])


def with_symbols(card: Card, line: str) -> SafeString:
    pieces = _SYMBOL.split(line)
    return _joined(
        [_drawn(card.symbol(each) or Symbol(f"{{{each}}}")) if at % 2 else each for at, each in enumerate(pieces)]
    )


def _joined(pieces: list[str]) -> SafeString:
    return mark_safe("".join(map(conditional_escape, pieces)))  # noqa: S308  (each piece is escaped)


def _drawn(symbol: Symbol) -> str:
    if not (symbol.icon or symbol.letters):
        return symbol.words
    if symbol.half:
        halves = [(colour_named(each.colour), _mark(each)) for each in (symbol, symbol.half)]
        classes, mark = "pip is-split", format_html_join("", '<b class="look-{}">{}</b>', halves)
    else:
        classes = {"pip": f"pip look-{colour_named(symbol.colour)}", "badge": "line-badge"}.get(symbol.shape, "coin")
        mark = _mark(symbol)
    return format_html('<b class="{}" role="img" aria-label="{}">{}</b>', classes, symbol.words, mark)


def _mark(symbol: Symbol) -> SafeString:
    return icon(symbol.icon) if symbol.icon else conditional_escape(symbol.letters)
