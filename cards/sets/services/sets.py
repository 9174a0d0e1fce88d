"""Imports and changes card sets. Events and drafts point to the cards as they were, so they never change here."""

import hashlib
import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from importlib.resources import files
from typing import Any

from django.apps.registry import Apps
from django.db import DEFAULT_DB_ALIAS, transaction
from django.utils import timezone
from django.utils.translation import gettext

from cards.games import clean_game_id
from cards.models import CardList, CardSet
from cards.pictures.services.asking import fetch_for_set
from cards.reading.card_list import read_cards
from cards.sets.queries.contents import Contents, changes_between, contents_of, sets_to_fill, with_attribute
from cards.sets.queries.files import LONGEST_NAME, name_from_file, read_card_files
from cards.sets.queries.reports import all_set_options
from cards.sets.queries.sets import card_sets_of, cards_in, get_card_set
from common.errors import Invalid, Refused
from common.files.uploads import File
from common.validation import clean_name
from rules.cards import Card
from rules.game import StarterSet
from rules.games import GAMES, game_of, get_game
from rules.wording import fold
from stores.access import SYSTEM, Actor
from stores.models import Store
from stores.queries import get_store
from stores.services.stores import lock_own_store, log

_STARTER_FILE = "starter-set.csv"


@dataclass(frozen=True)
class Preview:
    name: str
    digest: str
    """Of the list before it is filled in."""
    contents: Contents
    notes: Sequence[str]
    replaces: CardSet | None
    added: Sequence[str] = ()
    removed: Sequence[str] = ()
    changed: Sequence[str] = ()

    @property
    def cards(self) -> Sequence[Card]:
        return self.contents.cards

    @property
    def game_id(self) -> str:
        return self.contents.game.id

    @property
    def box_size(self) -> int:
        return _box_size(self.cards)


def starter_file(starter: StarterSet | None = None) -> bytes:
    """Reads a starter set, by default the first game's."""
    starter = starter or next(game.starter_set for game in GAMES.values() if game.starter_set)
    return files(starter.package).joinpath(_STARTER_FILE).read_bytes()


def starter_cards(starter: StarterSet | None = None) -> list[Card]:
    return read_cards(starter_file(starter), _STARTER_FILE)


def preview_card_set(actor: Actor, slug: str, lists: Sequence[File], name: str = "", game_id: str = "") -> Preview:
    """Reads lists for `save_card_set`, and changes no set. Without a name, the set is called after the first file.

    Without a game, it has that of the set that it replaces, or else the one that the cards suggest.
    """
    store = get_store(actor, slug)
    called = clean_name(name or name_from_file(lists[0].name if lists else ""), LONGEST_NAME)
    namesake = _namesake(store, called)
    game = get_game(clean_game_id(game_id)) if game_id else namesake.game_type if namesake else None
    listing = read_card_files(lists, name=name, game=game)  # can be slow, so it stays outside the transaction
    digest = freeze(game.adopt(listing.cards) if game else listing.cards).pk
    return replace(preview_again(actor, slug, digest, called), notes=listing.notes)


def preview_again(actor: Actor, slug: str, digest: str, name: str, game_id: str = "") -> Preview:
    """Previews a list that has been read, perhaps as another game's."""
    store = get_store(actor, slug)
    old = _namesake(store, name)
    contents = _contents(store, digest, game_id, old, {})
    changes = changes_between(cards_in(old.cards_id), contents.cards) if old else {}
    return Preview(name, digest, contents, (), old, **changes)


def save_card_set(
    actor: Actor,
    slug: str,
    digest: str,
    name: str,
    is_public: bool | None = None,
    may_replace: bool = False,
    game_id: str = "",
    corrections: Mapping[str, str] | None = None,
) -> CardSet:
    """Saves a preview. By default a new set is private and of the preview's game. A replaced one stays as public."""
    store, name = get_store(actor, slug), clean_name(name, LONGEST_NAME)
    while True:
        old = _namesake(store, name)
        contents = _contents(store, digest, game_id, old, corrections or {})
        if old and list(cards_in(old.cards_id)) != list(contents.cards) and not may_replace:
            raise Invalid(
                "name",
                gettext("You already have a card set called “%(name)s”. Give this one another name.")
                % {"name": old.name},
            )
        put = _prepared(contents)
        with transaction.atomic():
            current = _namesake(lock_own_store(actor, slug), name)
            if _version(current) == _version(old):
                card_set = current or CardSet(store=store, name=name, is_public=False)
                card_set.is_public = card_set.is_public if is_public is None else is_public
                put(card_set)
                log(actor, store, "card_set.imported", card_set=card_set.pk)
                return card_set


def fill_card_set(
    actor: Actor,
    slug: str,
    set_id: int,
    corrections: Mapping[str, str | None] | None = None,
    game_id: str = "",
    digest: str = "",
) -> CardSet:
    """Fills a set in afresh from today's catalogue. A `digest` names a new list for it."""
    store = get_store(actor, slug)
    while True:
        old = own_set(store, set_id)
        listed = digest or old.listed_id or old.cards_id
        put = _prepared(_contents(store, listed, game_id or old.game_id, old, corrections or {}))
        with transaction.atomic():
            card_set = lock_own_set(actor, slug, set_id)
            if _version(card_set) == _version(old):
                put(card_set)
                log(actor, store, "card_set.changed", card_set=set_id)
                return card_set


def fill_if_due(set_id: int) -> None:
    if set_id in sets_to_fill(timezone.now()):
        fill_card_set(SYSTEM, Store.objects.get(card_sets=set_id).slug, set_id)


def _contents(
    store: Store, digest: str, game_id: str, old: CardSet | None, corrections: Mapping[str, str | None]
) -> Contents:
    if not CardList.objects.filter(pk=digest).exists() or not (listed := cards_in(digest)):
        raise Invalid("file", gettext("That preview is gone. Upload the file again."))
    game = get_game(clean_game_id(game_id)) if game_id else game_of(listed)
    contents = contents_of(listed, game, store.pk, old, corrections)
    for written, meant in corrections.items():
        if meant is not None and (written not in contents.corrections or written in contents.matches.unmatched):
            cause = gettext("“%(written)s” is not on the list, or “%(meant)s” is not in the catalogue.")
            raise Invalid("corrections", cause % {"written": written, "meant": meant})
    return contents


def _version(card_set: CardSet | None) -> object:
    return card_set and (card_set.pk, card_set.cards_id, card_set.listed_id, card_set.corrections)


def _prepared(contents: Contents) -> Callable[[CardSet], None]:
    """Does the slow work ahead of the lock, and returns what gives a set these contents under it."""
    listed, cards, matches = freeze(contents.listed), freeze(contents.cards), contents.matches
    is_incomplete = contents.lacks_catalogue or bool(matches.unmatched)
    pairs = {"unmatched": list(matches.unmatched.items()), "renamed": list(matches.renamed.items())}

    def put(card_set: CardSet) -> None:
        card_set.listed, card_set.cards, card_set.box_size = listed, cards, _box_size(contents.cards)
        card_set.game_id, card_set.edition, card_set.is_incomplete = contents.game.id, contents.edition, is_incomplete
        card_set.matches, card_set.corrections = {"filled": matches.filled, **pairs}, contents.corrections
        card_set.save()
        fetch_for_set(card_set)

    return put


def update_card_set(actor: Actor, slug: str, set_id: int, is_public: bool | None = None, game_id: str = "") -> CardSet:
    """Changes what is given. Events that use the set keep their game."""
    if game_id and game_id != own_set(get_store(actor, slug), set_id).game_id:
        fill_card_set(actor, slug, set_id, game_id=game_id)
    with transaction.atomic():
        card_set = lock_own_set(actor, slug, set_id)
        if is_public is not None:
            card_set.is_public = is_public
            card_set.save()
            log(actor, get_store(actor, slug), "card_set.changed", card_set=set_id)
        return card_set


def set_option(actor: Actor, slug: str, set_id: int, **chosen: str) -> CardSet:
    """Stores one of an engine's options for the set, given by its name."""
    [(name, value)] = chosen.items()
    option = all_set_options()[name]
    if value not in option.meanings:
        words = {"title": option.title, "choices": " or ".join(option.meanings)}
        raise Invalid(name, gettext("%(title)s is either %(choices)s.") % words)
    return change_cards(actor, slug, set_id, lambda card: with_attribute(card, option.column, value))


def change_cards(actor: Actor, slug: str, set_id: int, change: Callable[[Card], Card]) -> CardSet:
    """Applies `change` to each card of a set. It works ahead of the lock, and again if the set changed meanwhile."""
    while True:
        was = own_set(get_store(actor, slug), set_id).cards_id
        cards = [change(card) for card in cards_in(was)]
        changed = _card_list(cards)
        with transaction.atomic():
            card_set = lock_own_set(actor, slug, set_id)
            if card_set.cards_id == was:
                if card_set.listed_id == was:
                    card_set.listed = _stored(changed)
                card_set.cards, card_set.game_id = _stored(changed), game_of(cards).id
                card_set.save()
                log(actor, get_store(actor, slug), "card_set.changed", card_set=set_id)
                return card_set


@transaction.atomic
def delete_card_set(actor: Actor, slug: str, set_id: int) -> None:
    lock_own_set(actor, slug, set_id).delete()
    log(actor, get_store(actor, slug), "card_set.deleted", card_set=set_id)


def lock_own_set(actor: Actor, slug: str, set_id: int) -> CardSet:
    return own_set(lock_own_store(actor, slug), set_id)


def own_set(store: Store, set_id: int) -> CardSet:
    card_set = get_card_set(store, set_id)
    if card_set.is_bundled:
        raise Refused(gettext("The starter set comes with Drafthall and cannot be changed or deleted."))
    return card_set


def install_starter_set(apps: Apps | None = None, using: str = DEFAULT_DB_ALIAS, **_: Any) -> None:
    """Stores each game's starter set. It runs after each `migrate`, so that an upgrade brings the current cards."""
    if using != DEFAULT_DB_ALIAS:
        return  # a backup, which gets them once it is restored
    if apps and not any(config.label == "cards" for config in apps.get_app_configs()):
        return  # the tables are not there yet
    freeze([])  # what follows a catalogue points to this
    for game in GAMES.values():
        if game.starter_set:
            cards = game.adopt(starter_cards(game.starter_set))
            with transaction.atomic():
                details = {"game_id": game.id, "cards": freeze(cards), "box_size": _box_size(cards)}
                CardSet.objects.update_or_create(store=None, name=game.starter_set.name, defaults=details)


def freeze(cards: Sequence[Card]) -> CardList:
    return _stored(_card_list(cards))


def _card_list(cards: Sequence[Card]) -> CardList:
    text = json.dumps([card.to_data() for card in cards])
    return CardList(digest=hashlib.sha256(text.encode()).hexdigest(), text=text)


@transaction.atomic
def _stored(cards: CardList) -> CardList:
    return CardList.objects.get_or_create(digest=cards.digest, defaults={"text": cards.text})[0]


def _namesake(store: Store, name: str) -> CardSet | None:
    found = next((other for other in card_sets_of(store) if fold(other.name) == fold(name)), None)
    if found and found.is_bundled:
        raise Invalid(
            "name",
            gettext("“%(name)s” is the set that comes with Drafthall. Give this one another name.")
            % {"name": found.name},
        )
    return found


def _box_size(cards: Sequence[Card]) -> int:
    return sum(card.copies for card in cards)
