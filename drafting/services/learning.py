"""Teaches a store's bots after each draft, and makes them forget."""

import hashlib
import json
from datetime import timedelta
from itertools import chain

from django.db import transaction
from django.utils import timezone

from cards.models import CardSet
from cards.sets.queries.sets import get_card_set
from drafting.bots.learning import learn
from drafting.models import BotModel, Draft, Learning
from drafting.queries.lessons import lessons_of
from drafting.queries.tastes import features_of
from stores.access import Actor
from stores.services.stores import lock_own_store, log

_WAIT_FOR_OTHER_TABLES = timedelta(seconds=10)
_NEXT_TRY = timedelta(minutes=30)


def learning_for(card_set: CardSet | None, store_id: int | None, teaches: bool) -> Learning | None:
    """Returns what a new draft's bots know. All stores share the starter set, and each teaches its own bots."""
    if card_set is None or (store_id := card_set.store_id or store_id) is None:
        return None
    if teaches:
        return Learning.objects.get_or_create(store_id=store_id, card_set=card_set)[0]
    return Learning.objects.filter(store=store_id, card_set=card_set).first()


def plan_learning(draft: Draft) -> None:
    if draft.learning_id:
        Learning.objects.filter(pk=draft.learning_id).update(due_at=timezone.now() + _WAIT_FOR_OTHER_TABLES)


def learn_from_drafts(learning_id: int) -> None:
    """Fits a model outside any transaction. It is dropped if a draft ends or the bots are told to forget meanwhile."""
    rows, next_try = Learning.objects.filter(pk=learning_id), timezone.now() + _NEXT_TRY
    if not rows.filter(due_at__lte=timezone.now()).update(due_at=next_try):
        return
    if (learning := rows.select_related("card_set").first()) is None:
        return
    lessons = lessons_of(learning)
    text = json.dumps(vars(learn(features_of(learning.card_set.cards_id), chain(*lessons))))
    digest = hashlib.sha256(text.encode()).hexdigest() if lessons else None
    counts = {"pick_count": sum(map(len, lessons)), "draft_count": len(lessons)}
    with transaction.atomic():
        if rows.filter(due_at=next_try).update(model=digest, due_at=None, **counts) and digest:
            BotModel.objects.get_or_create(digest=digest, defaults={"text": text})


@transaction.atomic
def forget_picks(actor: Actor, slug: str, set_id: int) -> None:
    """Puts the bots back to their defaults. Only drafts that end later will teach them."""
    store = lock_own_store(actor, slug)
    Learning.objects.filter(store=store, card_set=get_card_set(store, set_id)).update(
        model=None, pick_count=0, draft_count=0, due_at=None, forgotten_at=timezone.now()
    )
    log(actor, store, "card_set.picks_forgotten", card_set=set_id)
