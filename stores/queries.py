from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from django.db.models import Case, Q, QuerySet, When
from django.utils import timezone
from django.utils.translation import gettext as _

from stores.access import Actor, require_staff, require_user
from stores.errors import NotFound
from stores.models import MAX_PERSON_NAME, ApiToken, Invitation, Player, PlayerLink, StaffMember, Store, User
from stores.names import name_key, search_words
from stores.prepared import prepared
from stores.secrets import digest


def identify(user_id: int | None = None, link_secrets: Sequence[str] = ()) -> Actor:
    roles = dict(StaffMember.objects.filter(user=user_id).values_list("store", "role")) if user_id else {}
    # An account gives its players. It never goes the other way, as staff can reissue a player's link.
    own = Player.objects.filter(user=user_id).order_by("-pk").values_list("pk", flat=True) if user_id else ()
    return Actor(user_id, roles, tuple(dict.fromkeys([*players_by_link(link_secrets).values(), *own])))


@prepared
def _links(digests: Any) -> QuerySet[PlayerLink, tuple[str, int]]:
    return PlayerLink.objects.filter(digest__in=digests).values_list("digest", "player")


def players_by_link(link_secrets: Sequence[str]) -> dict[str, int]:
    """The links that still work, in the order given, each with its player's id."""
    digests = {secret: digest(secret) for secret in link_secrets}
    found = dict(_links(list(digests.values())))
    return {secret: found[hashed] for secret, hashed in digests.items() if hashed in found}


def player_with_link(secret: str) -> Player | None:
    return Player.objects.filter(links__digest=digest(secret)).first()


def known_players(player_ids: Sequence[int], store_id: int | None) -> list[Player]:
    """Those of a device's players who belong to this store, or to none, in the order given."""
    players = Player.objects.filter(pk__in=player_ids, store=store_id)
    return sorted(players, key=lambda player: player_ids.index(player.pk))


def guests_of(actor: Actor, name: str | None = None) -> list[Player]:
    """The device's players who have no account. With a name: those of that name, and the keeper of saved decks."""
    guests = Player.objects.filter(pk__in=actor.player_ids, user=None)
    if name is not None:
        guests = guests.filter(key__in=[name_key(name), ""])
    return sorted(guests, key=lambda player: actor.player_ids.index(player.pk))


def usual_name(actor: Actor, store_id: int | None) -> str:
    """What a form that joins something offers, so that one tap is enough."""
    known = [player for player in known_players(actor.player_ids, store_id) if player.name]
    if actor.user_id is None:
        return known[0].name if known else ""
    own = next((player.name for player in known if player.user_id == actor.user_id), "")
    return own or (known[0].name if known else User.objects.get(pk=actor.user_id).name)


def regulars_of(store: Store) -> QuerySet[Player]:
    return store.players.filter(is_bot=False, is_erased=False)


def regulars_called(store: Store, names: Iterable[str]) -> dict[str, list[Player]]:
    """By `name_key`. A name that nobody has gives an empty list."""
    found = defaultdict(list)
    for player in regulars_of(store).filter(key__in={name_key(name) for name in names}):
        found[player.key].append(player)
    return found


def search_regulars(store: Store, text: str) -> QuerySet[Player]:
    """Those with every typed word in their name. Names that begin with it come first, then words that do."""
    players, words = regulars_of(store), search_words(text[:MAX_PERSON_NAME])
    if not words:
        return players.order_by("key", "pk")
    same = Q(key=name_key(text))
    fit = Case(
        When(same, then=0),
        When(words__startswith=f" {words[0]}", then=1),
        When(words__contains=f" {words[0]}", then=2),
        default=3,
    )
    return players.filter(same | Q(*(Q(words__contains=word) for word in words))).order_by(fit, "key", "pk")


def get_regular(store: Store, player_id: int) -> Player:
    player = regulars_of(store).filter(pk=player_id).first()
    if player is None:
        raise NotFound(_("This store has no such player. They may have been merged or erased."))
    return player


def has_stores() -> bool:
    return Store.objects.filter(is_house=False).exists()


def stores_of(actor: Actor) -> QuerySet[Store]:
    return Store.objects.filter(pk__in=actor.roles).order_by("name", "pk")


def get_store(actor: Actor, slug: str) -> Store:
    """For its staff."""
    store = Store.objects.filter(slug=slug).first()
    if store is None:
        raise NotFound(_("There is no such store."))
    require_staff(actor, store.pk)
    return store


def get_public_store(slug: str) -> Store:
    store = Store.objects.filter(slug=slug, is_house=False).first()
    if store is None:
        raise NotFound(_("There is no such store."))
    return store


def staff_of(store: Store) -> QuerySet[StaffMember]:
    return store.staff.select_related("user").order_by("role", "user__name", "pk")


def tokens_of(actor: Actor) -> QuerySet[ApiToken]:
    return ApiToken.objects.filter(user=require_user(actor)).order_by("-pk")


def get_invitation(secret: str) -> Invitation:
    usable = Invitation.objects.filter(digest=digest(secret), expires_at__gt=timezone.now())
    invitation = usable.select_related("store").first()
    if invitation is None:
        raise NotFound(_("This link has been used, has expired, or was replaced by a newer one. Ask for a new link."))
    return invitation
