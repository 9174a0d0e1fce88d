"""The OpenAPI document with real ids in its addresses, so that the fuzzer gets past "not found"."""

import json
import re

from drf_spectacular.generators import SchemaGenerator

from stores.models import Player
from tests.access.rules import RULES
from tests.access.world import world
from tests.records.players import test_access as players
from tests.shop import Shop
from tests.stores import test_access as stores
from tests.tournaments.states import drafting
from tests.tournaments.test_access import ACTIONS, SEAT, Action, cast

_MORE = [Action(drafting, set(), None, SEAT + "moves/")]


def _shape(path):
    return re.sub(r"\{\w+\}|(?<=/)\d+(?=/)", "*", path)


def write(file):
    """Gives the tokens of a player and of the store's owner."""
    shop, rival = Shop.open("Corner Games"), Shop.open("Rival Cards")
    player, _, places = world(shop)
    document = SchemaGenerator().get_schema(public=True)
    addresses = {_shape(rule.path): rule.path.format(**places) for rule in RULES}
    of_store = [case[4] for case in stores.CASES] + [f"players/{{regular}}/{case[3]}" for case in players.CASES]
    for route in of_store:
        route = "api/v1/stores/{slug}/" + route.replace("{regular}/../", "").partition("?")[0]
        addresses.setdefault(_shape(route), route.format(**places))
    in_events = {_shape(f"api/v1/{action.route}"): action for action in [*_MORE, *ACTIONS] if action.route}
    shared = {}
    for path, operations in document["paths"].items():
        shape = _shape(path[1:])
        if action := in_events.get(shape):
            # A route with a body gets an event to itself, in the state that it needs.
            key = shape if any("requestBody" in each for each in operations.values()) else action.state
            shared[key] = shared.get(key) or _event_places(shop, rival, player, action.state)
            addresses[shape] = f"api/v1/{action.route}".format(**shared[key])
        _give_ids(path, operations, "/" + addresses[shape])
    file.write_text(json.dumps(document, default=str))
    return player.token, shop.owner.token


def _event_places(shop, rival, player, state):
    evening = shop.evening()
    made = state(evening)
    people, places = cast(evening, rival)
    Player.objects.filter(pk__in=people["player"].actor.player_ids).update(user=player.actor.user_id)
    return places | (made or {})


def _give_ids(path, operations, address):
    """Schemathesis's negative mode still tries other values."""
    ids = re.fullmatch(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", path), address)
    for operation in operations.values():
        for parameter in operation.get("parameters", []):
            if parameter["in"] == "path":
                value, kind = ids[parameter["name"]], parameter["schema"]["type"]
                parameter["schema"] = {"type": kind, "enum": [int(value) if kind == "integer" else value]}
