"""Guests, regulars and their private links. Callers check access, as it depends on what is being joined."""

from collections.abc import Sequence

from stores.access import Actor
from stores.models import Player, PlayerLink, Store
from stores.queries import known_players, players_by_link, regulars_called
from stores.secrets import Kind, digest, new_secret
from stores.validation import clean_player_name, name_key


def guest_called(name: str, actor: Actor, store_id: int | None, secret: str = "") -> tuple[Player, str | None]:
    """A player, and their link's secret unless the device had it. A regular who types their name stays one player.

    A form brings the `secret` that its player will get. If the answer to a first tap is lost, the second still
    finds that player, and does not take them for a namesake.
    """
    first_tap = players_by_link([secret]).get(secret)
    for known in known_players((first_tap, *actor.player_ids) if first_tap else actor.player_ids, store_id):
        if name_key(known.name) == name_key(name):
            return known, secret if known.pk == first_tap else None
    player = Player.objects.create(store_id=store_id, name=name)
    return player, issue_link(player, "" if first_tap else secret)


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
    secret = secret or new_secret(Kind.PLAYER_LINK)
    player.links.all().delete()
    PlayerLink.objects.create(player=player, digest=digest(secret))
    return secret
