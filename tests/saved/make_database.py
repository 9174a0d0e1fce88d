"""Makes a release's saved database: python -m tests.saved.make_database tests/saved/database-N.sqlite3.xz

Never make an existing one again. It stands for the data that stores have.
"""

import json
import lzma
import os
import sys
import tempfile
from pathlib import Path

import django


def fill():
    from drafting.formats.catalogue import FORMATS
    from games.services.casual import open_casual
    from rooms.queries import room_with_seats, state_of
    from rooms.services.rooms import make_move
    from scorepads.queries.pads import result_on
    from stores.access import STRANGER, SYSTEM
    from stores.queries import identify
    from tests.games.playing import play, sight
    from tests.shop import Shop
    from tournaments.services.scorepads import open_match_pad

    shop, untimed = Shop.open("Corner Games"), {"pick_seconds": None, "build_minutes": None, "round_minutes": None}
    finished = shop.evening(5, top_cut=2, **untimed).drafted().play_out()
    notes = {"staff": shop.staff.token, "finished": finished.code, "standings": finished.points(), "drafts": {}}
    for each in FORMATS.values():
        evening = shop.evening(2, format=each.id, **untimed).start()
        for _ in range({"preconstructed": 1}.get(each.id, 5) if each.has_picks else 0):
            evening.pick(next(player for player in evening.players if evening.sight(player).moves))
        notes["drafts"][each.id] = {"code": evening.code, "tokens": [player.token for player in evening.players]}

    seated = open_casual(STRANGER, "Player 1", against_bot=True)
    room, actor = seated.game.room_id, identify(link_secrets=[seated.secret])
    while not ((state := state_of(room_with_seats(room)[0])).turn > 2 and state.running):  # in mid-ability
        assert not state.places, "The game ended too soon. Run this again."
        play(room, {0: actor}, moves=1)
    notes["game"] = {"room": str(room), "token": seated.secret, "moves": sight(room, 0).moves}

    evening = shop.evening(2, format="unlisted", scorepad="epic", **untimed).start()
    pad = open_match_pad(SYSTEM, evening.code, evening.matches()[0].pk).pad
    make_move(SYSTEM, pad.pk, 0, 0, next(move for move in sight(pad.pk, 0).moves if move["do"] == "concede"))
    pad.refresh_from_db()
    notes["pad"] = {"room": str(pad.pk), "wins": list(result_on(pad).wins)}
    return notes


def main(target):
    from django.core.management import call_command
    from django.db import connection

    call_command("migrate", verbosity=0)
    notes = fill()
    with tempfile.TemporaryDirectory() as folder, connection.cursor() as cursor:
        cursor.execute("VACUUM INTO %s", [f"{folder}/whole"])
        target.write_bytes(lzma.compress(Path(folder, "whole").read_bytes()))
    target.with_suffix("").with_suffix(".json").write_text(json.dumps(notes, indent=1) + "\n")


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "drafthall.settings.scratch"
    django.setup()
    main(Path(sys.argv[1]))
