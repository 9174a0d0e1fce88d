"""From staff's request to finish the event until every phone shows its place."""

from loading.fleet import Fleet
from loading.gauges import Finding
from loading.round import after_round_one


def measure(server: Fleet) -> Finding:
    return after_round_one(server, "finish/", "{}", lambda text: "You finished" in text or "You won, " in text)
