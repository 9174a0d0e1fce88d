"""Works out who gets what from an event's prize pool."""

from collections import defaultdict
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from common.errors import NotFound
from records.counting.results import finishes_of
from records.models import PrizePool
from stores.access import Actor
from stores.models import Player
from tournaments.entries.queries.entries import own_player
from tournaments.models import Event
from tournaments.scoring.prizes import share_for_place, share_for_record, split_by_division
from tournaments.scoring.seasons import Finish
from tournaments.standings.queries import public_standings


def amount_text(amount: int, unit: str) -> str:
    if unit == PrizePool.Unit.CENTS:
        return f"{amount // 100}.{amount % 100:02}"
    return ngettext("%(count)s pack", "%(count)s packs", amount) % {"count": amount}


@dataclass(frozen=True)
class Prize:
    player: Player
    finish: Finish
    amount: int
    is_favoured: bool


@dataclass(frozen=True)
class Payout:
    pool: PrizePool
    prizes: list[Prize]
    left_over: int
    note: str
    """How the remainder went."""
    omits_leavers: bool = False


def pool_of(event: Event) -> PrizePool | None:
    return PrizePool.objects.filter(event=event).first()


def latest_pool(event: Event) -> PrizePool | None:
    """Returns the store's latest prize pool, whose terms a new one starts from."""
    return PrizePool.objects.filter(event__store=event.store_id, event__discard_at=None).order_by("-pk").first()


def get_payout(actor: Actor, event: Event) -> Payout:
    if (pool := pool_of(event)) is None:
        raise NotFound(_("No prizes have been set for this event."))
    return payout_shown_to(actor, event, pool)


def payout_shown_to(actor: Actor, event: Event, pool: PrizePool) -> Payout:
    """Returns the payout, hiding leavers from others: a missing prize would tell a disqualification from a drop."""
    payout = payout_of(event, pool)
    if actor.is_staff(event.store_id):
        return payout
    rows = public_standings(event)
    shown = [row for row in rows if row.entry.is_active or own_player(actor, row.entry)]
    places = {player.pk: row.place for row in shown for player in row.entry.players}
    prizes = [
        replace(prize, finish=prize.finish._replace(place=places[prize.player.pk]))
        for prize in payout.prizes
        if prize.player.pk in places
    ]
    return replace(payout, prizes=prizes, omits_leavers=len(shown) < len(rows))


def payout_of(event: Event, pool: PrizePool) -> Payout:
    """Splits the pool by the standings as they are now. Each member of a team has the team's share."""
    finishes = finishes_of(event)
    if not finishes:
        return Payout(pool, [], pool.total, _("The split appears with the first result."))
    if problem := shortfall(pool, len(finishes)):
        return Payout(pool, [], pool.total, problem)
    shares = [
        share_for_place(finish.place, pool.shares)
        if pool.split_by == PrizePool.SplitBy.RANK
        else share_for_record(finish.wins, finish.draws, pool.least_wins)
        for _player, finish in finishes
    ]
    divisions = defaultdict(list)
    for (_player, finish), share in zip(finishes, shares, strict=True):
        divisions[finish.division].append(share)
    made = split_by_division(pool.total, list(divisions.values()), pool.for_each, pool.keep_equal, pool.divisions_alike)
    prizes = [
        Prize(player, finish, amount, at in made.favoured)
        for at, ((player, finish), amount) in enumerate(zip(finishes, made.amounts, strict=True))
    ]
    words = {"left": amount_text(made.left_over, pool.unit), "one": amount_text(1, pool.unit)}
    if made.left_over and not any(shares):
        note = _("Nobody has earned a share, which leaves %(left)s over.") % words
    elif made.left_over:
        note = _("To keep equal shares equal, the store holds back %(left)s.") % words
    elif made.favoured and len(divisions) > 1:
        note = _("Where a division's remainder did not go round equal shares, the first got %(one)s more.") % words
    elif made.favoured:
        note = ngettext(
            "The remainder did not go round those with equal shares, so the first of them got %(one)s more.",
            "The remainder did not go round those with equal shares, so the first %(count)s of them got %(one)s more.",
            len(made.favoured),
        ) % (words | {"count": len(made.favoured)})
    else:
        note = _("Equal shares get equal prizes, and nothing is left over.")
    if len(divisions) > 1:
        alike, by_size = (
            _("Each division gets an equal part."),
            _("Each division gets a part by its number of players."),
        )
        note = f"{alike if pool.divisions_alike else by_size} {note}"
    return Payout(pool, prizes, made.left_over, note)


def shortfall(pool: PrizePool, players: int) -> str:
    if pool.for_each * players <= pool.total:
        return ""
    amounts = {"each": pool.for_each, "needed": pool.for_each * players, "total": pool.total}
    words = {name: amount_text(amount, pool.unit) for name, amount in amounts.items()}
    return _("Giving everyone %(each)s takes %(needed)s, and the pool has %(total)s.") % words
