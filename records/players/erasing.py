"""Erasing a name. The player's row stays, so everyone's results and tiebreaks do."""

import re
from collections.abc import Collection

from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext as _

from cards.models import SavedDeck
from records.players.changes import lock_with_events, refresh_pages, rename_in_notes, renaming, rewrite_column
from records.players.profiles import get_player, players_of
from stores.access import Actor, require_user
from stores.errors import Forbidden, Invalid, Refused
from stores.models import Player, User
from stores.names import name_key
from stores.services import audit
from tournaments.models import Entry, Event, Member

_OUT = (Entry.Status.DROPPED, Entry.Status.ABSENT, Entry.Status.DISQUALIFIED)
_STAND_IN = "Former player {}"  # numbered, because a results file tells players apart by name


def is_stand_in(name: str) -> bool:
    return bool(re.fullmatch(_STAND_IN.format("[0-9]+"), name))


@transaction.atomic
def erase_player(actor: Actor, slug: str, player_id: int, name: str) -> Player:
    """At one store, by the player or its staff, who type the `name` to confirm."""
    player = get_player(actor, slug, player_id)[1]
    if not player.is_erased:
        if name_key(name) != player.key:
            raise Invalid("name", _("Type “%(name)s” to confirm.") % {"name": player.name})
        _erase(actor, [player.pk])
        # An account that is left with no named player has no use for the name either.
        if player.user_id and not Player.objects.filter(user=player.user_id, key=player.key).exists():
            for user in User.objects.filter(pk=player.user_id, posts=None):
                if name_key(user.name) == player.key:
                    user.name = ""
                    user.save(update_fields=["name"])
        player.refresh_from_db()
    return player


@transaction.atomic
def erase_guest(actor: Actor, name: str) -> None:
    """Every guest of that name whose link the device holds: at stores, in drafts with friends and on scorepads."""
    if not actor.player_ids:
        raise Forbidden(_("Open your private link first."))
    held = [player for player in players_of(actor) if player.user_id is None]
    own = [player.pk for player in held if player.name and player.key == name_key(name)]
    if not own:
        raise Invalid("name", _("This device holds no guest of that name."))
    _erase(actor, own)
    rewrite_column(SavedDeck.objects.filter(player__in=held), "name", renaming(name, _("Player")))


def delete_account(actor: Actor, password: str) -> None:
    """Erases each of its players, and deletes its saved decks, address and tokens."""
    user = User.objects.get(pk=require_user(actor))
    if not user.check_password(password):  # slow, so it stays outside the transaction
        raise Invalid("password", _("That is not your password."))
    with transaction.atomic():
        if post := user.posts.select_related("store").first():
            raise Refused(
                _("You are on the staff of %(store)s. An owner must take you off it first.")
                % {"store": post.store.name}
            )
        SavedDeck.objects.filter(player__user=user).delete()
        _erase(actor, list(user.players.values_list("pk", flat=True)))
        user.tokens.all().delete()
        # The row stays, as the log of a store where they once worked points to it.
        user.name, user.email, user.is_active = f"Former user {user.pk}", f"{user.pk}@erased", False
        user.set_unusable_password()
        user.save()


def _erase(actor: Actor, player_ids: Collection[int]) -> None:
    players, events = lock_with_events(player_ids)
    _require_out_of_events(player_ids)
    for player in players.values():
        is_staff = actor.is_staff(player.store_id)
        stand_in = _STAND_IN.format(player.pk) if player.name else ""
        # Anyone can sign up as "Friday", so only staff's erasing reaches the titles of events.
        rename_in_notes(player, stand_in, list(Event.objects.filter(members__player=player)), titles_too=is_staff)
        player.name, player.user, player.is_erased = stand_in, None, True
        player.save()
        player.links.all().delete()
        if player.store_id:
            by = actor if is_staff else Actor(player_ids=(player.pk,))
            audit.record(by, player.store_id, f"store:{player.store_id}", "player.erased", player=player.pk)
    refresh_pages(events)


def _require_out_of_events(player_ids: Collection[int]) -> None:
    """A waiting list stops at the start, so whoever is still on it then is out."""
    got_no_seat = Q(entry__status=Entry.Status.WAITING) & ~Q(event__status=Event.Status.SIGNUP)
    is_out = Q(entry__status__in=_OUT) | Q(event__status__in=Event.OVER) | got_no_seat
    playing = Member.objects.filter(player__in=player_ids, event__discard_at=None).exclude(is_out)
    if member := playing.select_related("event", "entry", "player").first():
        if member.entry.is_waiting:
            cause = _("%(name)s is on the waiting list of %(event)s. Leave it first.")
        else:
            cause = _("%(name)s is still in %(event)s. Drop out of it first, or wait until it is over.")
        raise Refused(cause % {"name": member.player.name, "event": member.event.name})
