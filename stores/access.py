"""Who is asking, and what that allows in a store."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from stores.errors import StaffOnly
from stores.models import Role


@dataclass(frozen=True)
class Actor:
    user_id: int | None = None
    roles: Mapping[int, str] = field(default_factory=dict)
    """By store id."""
    player_ids: tuple[int, ...] = ()
    """Whose private links the device holds, the latest first, and then the account's players."""
    is_system: bool = False

    def is_staff(self, store_id: int | None) -> bool:
        return self.is_system or store_id in self.roles

    def is_owner(self, store_id: int) -> bool:
        return self.is_system or self.roles.get(store_id) == Role.OWNER


SYSTEM = Actor(is_system=True)
STRANGER = Actor()


def require_staff(actor: Actor, store_id: int | None) -> None:
    if not actor.is_staff(store_id):
        raise StaffOnly(_("Only this store's staff can do that."))


def require_owner(actor: Actor, store_id: int) -> None:
    if not actor.is_owner(store_id):
        raise StaffOnly(_("Only this store's owner can do that."))


def require_user(actor: Actor) -> int:
    if actor.user_id is None:
        raise StaffOnly(_("Sign in to do that."))
    return actor.user_id
