from typing import Any

from stores.access import Actor
from stores.models import AuditEntry


def record(actor: Actor, store_id: int | None, scope: str, action: str, **details: Any) -> None:
    """Call it in the transaction that makes the change. Staff are logged as their user, and a player as a player."""
    player_id = actor.player_ids[0] if actor.player_ids and store_id not in actor.roles else None
    user_id = None if player_id else actor.user_id
    AuditEntry.objects.create(
        store_id=store_id, scope=scope, action=action, details=details, user_id=user_id, player_id=player_id
    )


def forget(scope: str) -> None:
    AuditEntry.objects.filter(scope=scope).delete()
