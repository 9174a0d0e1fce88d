from typing import Any

from stores.access import Actor
from stores.models import AuditEntry


def record(actor: Actor, store_id: int | None, scope: str, action: str, **details: Any) -> None:
    """Call it in the transaction that makes the change. An actor with a user is logged as that user."""
    player_id = actor.player_ids[0] if actor.player_ids and actor.user_id is None else None
    AuditEntry.objects.create(
        store_id=store_id, scope=scope, action=action, details=details, user_id=actor.user_id, player_id=player_id
    )


def forget(scope: str) -> None:
    AuditEntry.objects.filter(scope=scope).delete()
