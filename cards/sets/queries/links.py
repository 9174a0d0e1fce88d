from collections.abc import Iterable
from datetime import datetime

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from cards.models import CardSet, CubeLink
from common.errors import found
from stores.access import Actor
from stores.queries import get_store


def links_at(actor: Actor, slug: str) -> QuerySet[CubeLink]:
    return CubeLink.objects.filter(store=get_store(actor, slug)).order_by("-pk")


def get_link(actor: Actor, slug: str, link_id: int) -> CubeLink:
    return found(links_at(actor, slug).filter(pk=link_id).first(), _("This store has no such link to a cube."))


def link_of(card_set: CardSet) -> CubeLink | None:
    return CubeLink.objects.filter(card_set=card_set).first()


def links_due(now: datetime) -> Iterable[int]:
    return CubeLink.objects.filter(due_at__lte=now).order_by("due_at").values_list("pk", flat=True)
