from django import template
from django.db.models import QuerySet
from django.urls import reverse

from common.web.addresses import public_url
from hall.announcements.queries import announcements_for
from stores.models import Store
from tournaments.models import Announcement, Event

register = template.Library()


@register.simple_tag
def event_announcements(event: Event) -> QuerySet[Announcement]:
    return announcements_for(event.store, [event])


@register.simple_tag(takes_context=True)
def embed_url(context: template.Context, store: Store) -> str:
    return public_url(context["request"], reverse("store-embed", args=[store.slug]))
