"""Serves a store's images."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from common.errors import found
from stores.models import StoreImage


@require_safe
def image(request: HttpRequest, name: str) -> HttpResponse:
    row = found(StoreImage.objects.filter(pk=name).first(), _("There is no such picture."))
    kind = "image/png" if name.endswith(".png") else "image/jpeg"
    return HttpResponse(bytes(row.content), kind, headers={"Cache-Control": "max-age=31536000, immutable"})
