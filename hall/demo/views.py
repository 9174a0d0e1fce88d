from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_POST

from common.web.pages import go_to
from hall.demo.services import end_demo_evening, start_demo_evening
from stores.visitors import actor_of


@require_POST
def start(request: HttpRequest, slug: str) -> HttpResponse:
    return go_to(request, reverse("run-event", args=[start_demo_evening(actor_of(request), slug).code]))


@require_POST
def end(request: HttpRequest, code: str) -> HttpResponse:
    return go_to(request, reverse("store", args=[end_demo_evening(actor_of(request), code).store.slug]))
