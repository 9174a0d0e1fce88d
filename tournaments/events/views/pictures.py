"""Takes an event's picture. Only its own panel is drawn again, so that settings typed beside it stay."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from common.errors import Invalid
from common.files.uploads import File
from common.web.pages import is_partial
from stores.visitors import actor_of
from tournaments.events.queries.events import get_event_as_staff
from tournaments.events.services.pictures import set_picture


@require_POST
def picture(request: HttpRequest, code: str) -> HttpResponse:
    actor, upload = actor_of(request), request.FILES.get("picture")
    event, error = get_event_as_staff(actor, code), ""
    try:
        if not upload and "remove" not in request.POST:
            raise Invalid("picture", _("Choose a picture."))
        event = set_picture(actor, code, File.uploaded(upload) if upload else None)
    except Invalid as problem:
        if not is_partial(request):
            raise
        error = str(problem)
    if not is_partial(request):
        return redirect("event-settings", event.code)
    return render(request, "tournaments/run/picture.html", {"event": event, "picture_error": error})
