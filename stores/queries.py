from collections.abc import Sequence

from django.db.models import QuerySet
from django.utils import timezone

from stores.access import Actor, require_staff, require_user
from stores.errors import NotFound
from stores.models import ApiToken, Invitation, Player, PlayerLink, StaffMember, Store
from stores.secrets import digest


def identify(user_id: int | None = None, link_secrets: Sequence[str] = ()) -> Actor:
    roles = dict(StaffMember.objects.filter(user=user_id).values_list("store", "role")) if user_id else {}
    return Actor(user_id, roles, tuple(dict.fromkeys(players_by_link(link_secrets).values())))


def players_by_link(link_secrets: Sequence[str]) -> dict[str, int]:
    """The links that still work, in the order given, each with its player's id."""
    digests = {secret: digest(secret) for secret in link_secrets}
    found = dict(PlayerLink.objects.filter(digest__in=digests.values()).values_list("digest", "player"))
    return {secret: found[hashed] for secret, hashed in digests.items() if hashed in found}


def player_with_link(secret: str) -> Player | None:
    return Player.objects.filter(links__digest=digest(secret)).first()


def known_players(player_ids: Sequence[int], store_id: int | None) -> list[Player]:
    """Those of a device's players who belong to this store, or to none, in the order given."""
    players = Player.objects.filter(pk__in=player_ids, store=store_id)
    return sorted(players, key=lambda player: player_ids.index(player.pk))


def has_stores() -> bool:
    return Store.objects.filter(is_house=False).exists()


def stores_of(actor: Actor) -> QuerySet[Store]:
    return Store.objects.filter(pk__in=actor.roles).order_by("name", "pk")


def get_store(actor: Actor, slug: str) -> Store:
    """For its staff."""
    store = Store.objects.filter(slug=slug).first()
    if store is None:
        raise NotFound("There is no such store.")
    require_staff(actor, store.pk)
    return store


def staff_of(store: Store) -> QuerySet[StaffMember]:
    return store.staff.select_related("user").order_by("role", "user__name", "pk")


def tokens_of(actor: Actor) -> QuerySet[ApiToken]:
    return ApiToken.objects.filter(user=require_user(actor)).order_by("-pk")


def get_invitation(secret: str) -> Invitation:
    usable = Invitation.objects.filter(digest=digest(secret), expires_at__gt=timezone.now())
    invitation = usable.select_related("store").first()
    if invitation is None:
        raise NotFound("This link has been used, has expired, or was replaced by a newer one. Ask for a new link.")
    return invitation
