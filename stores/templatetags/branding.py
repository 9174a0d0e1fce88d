from typing import Any

from django import template
from django.urls import reverse
from django.utils.text import Truncator

from common.web.addresses import public_url
from stores.models import Store

register = template.Library()

_LONGEST_PREVIEW = 300


@register.simple_tag(takes_context=True)
def store_of_page(context: template.Context) -> Store | None:
    """Returns the store that the page is about, which its view has already loaded."""
    store = getattr(context.get("event"), "store", None) or context.get("store")
    return store if isinstance(store, Store) and not store.is_house else None


@register.inclusion_tag("stores/link_preview.html", takes_context=True)
def link_preview(
    context: template.Context, store: Store, title: str, *texts: str, picture: str | None = None
) -> dict[str, Any]:
    """Renders the tags from which a chat unfurls a link. Give it only what anyone with the link may read."""
    request, image = context["request"], picture or store.logo_id
    return {
        "site": store.name,
        "title": title,
        "text": Truncator(" · ".join(" ".join(text.split()) for text in texts if text)).chars(_LONGEST_PREVIEW),
        "url": public_url(request, request.path),
        "image_url": image and public_url(request, reverse("store-image", args=[image])),
        "is_large": bool(picture),
    }
