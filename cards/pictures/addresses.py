"""Gives each picture that a card names on another server an address on this one."""

import hashlib
from collections.abc import Iterable

from django.urls import reverse

from rules.cards import Card


def is_remote(address: str) -> bool:
    return address[:8].lower().startswith(("http://", "https://"))


def key_of(address: str) -> str:
    return hashlib.sha256(address.encode(errors="replace")).hexdigest()[:32]


def local_address(address: str, game_id: str) -> str:
    """Returns where a page finds the picture. It holds only a hash, so no request can name what to fetch."""
    if is_remote(address):
        return reverse("cached-picture", args=[game_id, key_of(address)])
    return address if address.startswith("/pictures/") else ""


def small_address(address: str, game_id: str) -> str:
    """Returns where a page finds the picture's thumbnail, which is 244 by 340 pixels at most."""
    return local_address(address, game_id).replace(".webp", ".small.webp")


def back_of(card: Card) -> str:
    return next((face.image for face in card.faces[1:] if face.image not in ("", card.image)), "")


def remote_addresses(cards: Iterable[Card]) -> list[str]:
    """Lists the pictures that pages show of these cards. Those of other printings are never shown."""
    return list(dict.fromkeys(each for card in cards for each in (card.image, back_of(card)) if is_remote(each)))
