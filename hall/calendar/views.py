"""Views for a store's public page, embedded calendar and feed, and for copying or repeating an event."""

from datetime import date, timedelta
from functools import partial
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.views.decorators.clickjacking import xframe_options_exempt
from django.views.decorators.http import require_POST, require_safe

from common.web.addresses import public_url
from common.web.pages import attachment, errors_into, go_to, submitted, values_of
from hall.calendar import queries
from hall.calendar.feed import feed_of
from hall.calendar.forms import CalendarForm, CopyForm
from hall.calendar.services import repeats
from rules.games import GAMES, OTHER
from rules.wording import fold
from stores.models import Store
from stores.queries import get_public_store
from stores.visitors import actor_of
from tournaments.events.queries.events import get_event_as_staff, just_created

_SHOWN_FIRST = 6
# It runs no script and sends no form, and leaves out `frame-ancestors`, so that any site may frame it.
_EMBED_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; style-src 'self'; img-src 'self'; base-uri 'none'; form-action 'none'"
    ),
    "Cache-Control": "max-age=60",
}


def store_page(request: HttpRequest, slug: str) -> HttpResponse:
    store = get_public_store(slug)
    context = _calendar(request, store)
    feed_path = reverse("store-feed", args=[slug], query={"game": context["game"]} if context["game"] else None)
    feed_url = public_url(request, feed_path)
    context |= {"feed_path": feed_path, "feed_url": feed_url, "subscribe_url": f"webcal:{feed_url.partition(':')[2]}"}
    with timezone.override(store.zone):
        return render(request, "hall/store_page.html", context)


@require_safe
@xframe_options_exempt
def embed(request: HttpRequest, slug: str) -> HttpResponse:
    """The only page that may be framed. Its template gets no request, so it is the same for everyone."""
    store = get_public_store(slug)
    with timezone.override(store.zone):
        page = render_to_string("hall/calendar/embed.html", _calendar(request, store))
    return HttpResponse(page, headers=_EMBED_HEADERS)


def _calendar(request: HttpRequest, store: Store) -> dict[str, Any]:
    today, asked = timezone.localdate(timezone=store.zone), values_of(CalendarForm(request.GET))
    month = date.fromisoformat(f"{asked['month']}-01") if asked["month"] else today.replace(day=1)
    coming, weeks, game = queries.coming_up(store), queries.weeks_of(store, month), asked["game"]
    in_month = [each for week in weeks for day in week for each in day.listings]
    games = {game: GAMES[game].name} if game in GAMES else {}
    games |= dict(each.game for each in (*in_month, *coming))
    return {
        "store": store,
        "game": game,
        "games": sorted(games.items(), key=lambda each: (each[0] == OTHER.id, fold(each[1]))),
        "coming": queries.of_game(coming, game)[:_SHOWN_FIRST],
        "weeks": [[queries.Day(day.date, queries.of_game(day.listings, game)) for day in week] for week in weeks],
        "is_month_empty": not queries.of_game(in_month, game),
        "today": today,
        "month": month,
        "asked_month": asked["month"],
        "earlier": month - timedelta(days=1),
        "later": month + timedelta(days=31),
    }


def feed(request: HttpRequest, slug: str) -> HttpResponse:
    store, game = get_public_store(slug), request.GET.get("game", "")
    listings = queries.of_game(queries.in_the_feed(store), game)
    name = GAMES[game].name if game in GAMES else next((each.game.name for each in listings if game), "")
    content = feed_of(store, listings, partial(public_url, request), name)
    return attachment(content, f"{store.slug}.ics", "text/calendar")


def repeat(request: HttpRequest, code: str) -> HttpResponse:
    actor = actor_of(request)
    event = get_event_as_staff(actor, code)
    start = queries.next_week(event)
    with timezone.override(event.store.zone):
        form = CopyForm(submitted(request), initial={"name": event.name, "starts_at": start})
        if form.is_valid():
            given = dict(form.cleaned_data)
            with errors_into(form):
                made = repeats.copy_event(actor, code, **given)
                messages.success(request, _("This is the copy. It has a code of its own."))
                return redirect("run-event", made.code)
            if "once" in request.GET and (twin := just_created(event.store, **given)):
                return redirect("run-event", twin.code)
        series = event.series if event.series and event.series.due_at else None
        context = {
            "event": event,
            "form": form,
            "start": start,
            "series": series,
            "weeks": queries.coming_weeks(series) if series else [],
            "weeks_ahead": repeats.WEEKS_AHEAD,
        }
        return render(request, "hall/repeat.html", context)


@require_POST
def use_for_series(request: HttpRequest, code: str) -> HttpResponse:
    event = repeats.use_for_series(actor_of(request), code)
    assert event.series
    messages.success(request, _("The later weeks are now like this one."))
    for week in queries.coming_weeks(event.series).filter(starts_at__gt=event.starts_at):
        if queries.keeps_its_settings(week, event):
            day = date_format(week.starts_at.astimezone(event.store.zone), "j F")
            messages.warning(
                request, _("%(day)s has lists or teams already, so change it on its own page.") % {"day": day}
            )
    return go_to(request, reverse("repeat", args=[code]))
