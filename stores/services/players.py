"""Guests, regulars and their private links. Callers check access, as it depends on what is being joined."""

from collections.abc import Sequence

from django.db import transaction
from django.utils.translation import gettext as _

from stores.access import Actor
from stores.errors import Invalid, Refused
from stores.models import Player, PlayerLink, Store, User
from stores.queries import get_regular, get_store, known_players, players_by_link, regulars_called
from stores.secrets import Kind, digest, new_secret
from stores.services.stores import log
from stores.validation import clean_player_name, name_key


def guest_called(name: str, actor: Actor, store_id: int | None, secret: str = "") -> tuple[Player, str | None]:
    """A player, and their link's secret unless the device had it. A regular who types their name stays one player.

    A form brings the `secret` that its player will get. If the answer to a first tap is lost, the second still
    finds that player, and does not take them for a namesake.
    """
    first_tap = players_by_link([secret]).get(secret)
    held = known_players((first_tap, *actor.player_ids) if first_tap else actor.player_ids, store_id)
    for known in sorted(held, key=lambda player: actor.user_id is not None and player.user_id != actor.user_id):
        if name_key(known.name) == name_key(name):
            return known, secret if known.pk == first_tap else None
    player = Player.objects.create(store_id=store_id, name=name, user=_account_called(name, actor))
    return player, issue_link(player, "" if first_tap else secret)


def _account_called(name: str, actor: Actor) -> User | None:
    """Someone who is signed in may be signing up a friend, who must not land in their account."""
    user = User.objects.filter(pk=actor.user_id).first() if actor.user_id else None
    if user and not user.name:  # it was erased
        user.name = name
        user.save(update_fields=["name"])
    return user if user and name_key(user.name) == name_key(name) else None


def deck_keeper(actor: Actor) -> tuple[Player, str | None]:
    """The nameless player who holds saved decks, and their link's secret if they are new."""
    for player in known_players(actor.player_ids, None):
        if not player.name and actor.user_id in (None, player.user_id):
            return player, None
    player = Player.objects.create(name="", user_id=actor.user_id)
    return player, issue_link(player)


def player_at_counter(store: Store, name: str, regular: int | None = None, is_new: bool = False) -> Player:
    """Whom staff mean: the regular that they chose, someone new, or the one regular of that name."""
    if regular:
        return get_regular(store, regular)
    name = clean_player_name(name)
    known = [] if is_new else regulars_called(store, [name])[name_key(name)]
    if len(known) > 1:
        raise Invalid(
            "name",
            _("%(number)d regulars are called %(name)s. Choose one of them, or someone new.")
            % {"number": len(known), "name": name},
        )
    return known[0] if known else Player.objects.create(store=store, name=name)


def find_or_create_regular(store: Store, name: str) -> Player:
    """For names that staff give. A name that several regulars share gets a new player, as a merge can mend that."""
    return find_or_create_regulars(store, [name])[0]


def find_or_create_regulars(store: Store, names: Sequence[str]) -> list[Player]:
    """The same for a whole list, in its order."""
    names = [clean_player_name(name) for name in names]
    known, players = regulars_called(store, names), dict[str, Player]()
    for name in names:
        key = name_key(name)
        players.setdefault(key, known[key][0] if len(known[key]) == 1 else Player(store=store, name=name))
    Player.objects.bulk_create(player for player in players.values() if player.pk is None)
    return [players[name_key(name)] for name in names]


def issue_link(player: Player, secret: str = "") -> str:
    """Any earlier link of the player stops working."""
    if player.is_erased:
        raise Refused(_("That player's name was erased, so they get no link."))
    secret = secret or new_secret(Kind.PLAYER_LINK)
    player.links.all().delete()
    PlayerLink.objects.create(player=player, digest=digest(secret))
    return secret


def first_link(player: Player) -> str | None:
    """None for a regular who has a link or an account, so that their phone goes on working."""
    return None if player.user_id or player.links.exists() else issue_link(player)


@transaction.atomic
def link_for_device(actor: Actor, player_id: int) -> str | None:
    """One more link, for a device that knows the player only through their account."""
    if actor.user_id is None or not Player.objects.filter(pk=player_id, user=actor.user_id).exists():
        return None
    secret = new_secret(Kind.PLAYER_LINK)
    PlayerLink.objects.create(player_id=player_id, digest=digest(secret))
    return secret


@transaction.atomic
def reissue_regular_link(actor: Actor, slug: str, player_id: int) -> str:
    store = get_store(actor, slug)
    secret = issue_link(get_regular(store, player_id))
    log(actor, store, "player.link_reissued", player=player_id)
    return secret
