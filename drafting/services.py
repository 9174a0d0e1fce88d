from django.db import transaction

from cards.queries import cards_in
from drafting.formats.catalogue import Format
from drafting.models import Draft, Pool
from rooms.models import Room
from rooms.services.rooms import RoomPlan, open_room
from rules.machine import Outcome


@transaction.atomic
def start_draft(draft_format: Format, plan: RoomPlan) -> Draft:
    room = open_room(draft_format.procedure, draft_format.options, plan)
    return Draft.objects.create(room=room, format_data=draft_format.to_data())


def save_pools(room: Room, outcome: Outcome) -> None:
    cards = cards_in(room.cards_id)
    pools = [[cards[card_id].name for card_id in pool] for pool in outcome.pools]
    Pool.objects.bulk_create(
        Pool(draft=room.draft, seat=seat, cards=pools[seat.number], deck=pools[seat.number])
        for seat in room.seats.all()
    )
