"""One-time links are the only way onto a store's staff, so there is no default password."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from stores.access import Actor, require_owner
from stores.errors import Invalid, Refused
from stores.models import Invitation, Role, StaffMember, Store
from stores.queries import get_invitation, get_store
from stores.secrets import Kind, digest, new_secret
from stores.services.accounts import account_for
from stores.services.stores import log, open_store

VALID_FOR = timedelta(days=7)


@transaction.atomic
def invite_first_owner() -> str:
    """Only the link printed last works."""
    Invitation.objects.filter(store=None).delete()
    return invite_new_store()


@transaction.atomic
def invite_new_store() -> str:
    return _invite(None, Role.OWNER)


@transaction.atomic
def invite_staff(actor: Actor, slug: str, role: str) -> str:
    store = get_store(actor, slug)
    require_owner(actor, store.pk)
    if role not in Role.values:
        raise Invalid("role", _("The role must be staff or owner."))
    log(actor, store, "staff.invited", role=role)
    return _invite(store, role)


def accept_invitation(
    secret: str, *, name: str, email: str, password: str, store_name: str = "", time_zone: str = ""
) -> StaffMember:
    invitation = get_invitation(secret)
    user = account_for(name, email, password)  # hashing a password is slow, so it stays outside the transaction
    with transaction.atomic():
        if not Invitation.objects.filter(pk=invitation.pk).delete()[0]:
            raise Refused(_("This link was used a moment ago. If that was you, sign in."))
        store = invitation.store or open_store(store_name, time_zone)
        user.save()
        member, is_new = store.staff.get_or_create(user=user, defaults={"role": invitation.role})
        if not is_new and invitation.role == Role.OWNER:
            member.role = Role.OWNER
            member.save()
        log(Actor(user.pk), store, "staff.joined", role=member.role)
    return member


def _invite(store: Store | None, role: str) -> str:
    secret = new_secret(Kind.INVITATION)
    Invitation.objects.create(store=store, role=role, digest=digest(secret), expires_at=timezone.now() + VALID_FOR)
    return secret
