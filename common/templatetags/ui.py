"""Small pieces that every template may use."""

import time
from datetime import datetime

import segno
from django import template
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import ngettext_lazy

from common import nouns
from common.web.addresses import is_local_network, phones_can_reach
from common.web.slots import SLOTS

register = template.Library()
register.filter("count", nouns.count)
register.filter(phones_can_reach)
register.filter(is_local_network)


@register.simple_tag(takes_context=True)
def tab(context: template.Context, label: str, route: str, *arguments: object, also: str = "") -> SafeString:
    """Renders a tab's link. `also` names the other routes on which this tab is the current one."""
    is_current = context["request"].resolver_match.url_name in (route, *also.split())
    link = '<a href="{}" aria-current="page">{}</a>' if is_current else '<a href="{}">{}</a>'
    return format_html(link, reverse(route, args=arguments), label)


@register.simple_tag(takes_context=True)
def slot(context: template.Context, name: str, **values: object) -> SafeString:
    """Includes each template that an app has added to this place."""
    assert context.template
    with context.push(**values):
        return SafeString("".join(context.template.engine.get_template(each).render(context) for each in SLOTS[name]))


@register.simple_tag
def icon(name: str) -> SafeString:
    return format_html('<svg class="icon" aria-hidden="true"><use href="#icon-{}"/></svg>', name)


@register.simple_tag
def qr_code(url: str, label: str) -> SafeString:
    image = segno.make_qr(url, error="m").svg_data_uri(border=3, light="#fff", omitsize=True)
    return format_html('<img class="qr" src="{}" alt="{}" width="200" height="200">', image, label)


@register.filter
def duration(seconds: int) -> str:
    """Words a length of time in the largest unit that it fills exactly."""
    units = {
        86_400: ngettext_lazy("%d day", "%d days"),
        3600: ngettext_lazy("%d hour", "%d hours"),
        60: ngettext_lazy("%d minute", "%d minutes"),
        1: ngettext_lazy("%d second", "%d seconds"),
    }
    return next(words % (seconds // size) for size, words in units.items() if seconds % size == 0)


@register.filter
def milliseconds(moment: datetime) -> int:
    return round(moment.timestamp() * 1000)


@register.simple_tag
def countdown(deadline: datetime, warn_seconds: int = 0, at_zero: str = "0:00", stops: str = "") -> SafeString:
    """Renders an empty clock for the page's script to fill in, so that time passing does not change the HTML."""
    return format_html(
        '<span class="clock" role="timer" data-deadline="{}" data-warn="{}" data-zero="{}"{}></span>',
        milliseconds(deadline),
        warn_seconds,
        at_zero,
        stops and format_html(' data-stops="{}"', stops),
    )


@register.simple_tag
def server_time() -> str:
    return str(round(time.time() * 1000))
