"""Players' private links. Callers check access, as it depends on the event."""

from stores.models import Player, PlayerLink
from stores.secrets import Kind, digest, new_secret


def issue_link(player: Player, secret: str = "") -> str:
    """Any earlier link of the player stops working."""
    secret = secret or new_secret(Kind.PLAYER_LINK)
    player.links.all().delete()
    PlayerLink.objects.create(player=player, digest=digest(secret))
    return secret
