"""Views for a store's public page and feed, and for copying or repeating an event."""

from datetime import date, timedelta

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from common.web.addresses import public_url
from common.web.pages import attachment, errors_into, go_to, submitted, values_of
from hall.calendar import queries
from hall.calendar.feed import feed_of
from hall.calendar.forms import CopyForm, MonthForm
from hall.calendar.services import repeats
from stores.queries import get_public_store
from stores.visitors import actor_of
from tournaments.events.queries.events import get_event_as_staff, just_created

_SHOWN_FIRST = 6


def store_page(request: HttpRequest, slug: str) -> HttpResponse:
    store = get_public_store(slug)
    today, asked = timezone.localdate(timezone=store.zone), values_of(MonthForm(request.GET))["month"]
    month = date.fromisoformat(f"{asked}-01") if asked else today.replace(day=1)
    feed_url = public_url(request, reverse("store-feed", args=[slug]))
    context = {
        "store": store,
        "coming": queries.coming_up(store)[:_SHOWN_FIRST],
        "weeks": queries.weeks_of(store, month),
        "today": today,
        "month": month,
        "earlier": month - timedelta(days=1),
        "later": month + timedelta(days=31),
        "feed_url": feed_url,
        "subscribe_url": f"webcal:{feed_url.partition(':')[2]}",
    }
    with timezone.override(store.zone):
        return render(request, "hall/store_page.html", context)


def feed(request: HttpRequest, slug: str) -> HttpResponse:
    store = get_public_store(slug)
    content = feed_of(
        store, queries.in_the_feed(store), lambda event: public_url(request, reverse("event", args=[event.code]))
    )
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
