"""Guests and their private links. Callers check access, as it depends on what is being joined."""

from stores.access import Actor
from stores.models import Player, PlayerLink
from stores.queries import known_players, players_by_link
from stores.secrets import Kind, digest, new_secret
from stores.validation import name_key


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


def issue_link(player: Player, secret: str = "") -> str:
    """Any earlier link of the player stops working."""
    secret = secret or new_secret(Kind.PLAYER_LINK)
    player.links.all().delete()
    PlayerLink.objects.create(player=player, digest=digest(secret))
    return secret
