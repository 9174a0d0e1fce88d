"""One event under faults: a draft, rounds online, then rounds on paper with the same decks."""

import math
import random
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from benchmarks.faults.installation import PATIENCE, Installation
from benchmarks.faults.players import Pace, Player
from benchmarks.faults.record import Record


@dataclass(frozen=True)
class Size:
    players: int = 8
    pack_size: int = 12
    rounds: int = 2
    """Online, and as many again on paper."""
    most_moves: int = 60
    """In a game. Then whoever is to move concedes."""
    steps_per_fault: int = 16


def victims(installation: Installation, count: int, dice: random.Random) -> list[str]:
    """Every kind once, in a random order, before any comes again."""
    kinds = [["web-1"]]
    if not installation.is_embedded:
        kinds = [["web-1", "web-2"], ["worker-1", "worker-2"], ["beat"], ["redis"], ["postgresql"]]
    laps = math.ceil(count / len(kinds))
    return [dice.choice(kind) for _ in range(laps) for kind in dice.sample(kinds, len(kinds))][:count]


def play_event(
    installation: Installation, staff_token: str, size: Size, faults: Sequence[str], dice: random.Random
) -> tuple[Record, list[str]]:
    """Also returns the faults that struck before it ended."""
    record, tokens = _announce(installation, staff_token, size)
    pace, struck = Pace(), []
    players = [Player(installation, token, record, pace, str(dice.random())) for token in tokens]
    with ThreadPoolExecutor(len(players)) as pool:
        playing = [pool.submit(player.play, size.most_moves) for player in players]
        try:
            for name in faults:
                moment = pace.taken + dice.randint(1, size.steps_per_fault * 2 // 3)
                pace.allowed = pace.taken + size.steps_per_fault
                if not _play_until(lambda moment=moment: pace.taken >= moment, playing, pace):
                    break
                time.sleep(dice.uniform(0, 0.03))
                _strike(installation, name, seconds_down=dice.uniform(0, 1.5))
                struck.append(name)
            pace.allowed = math.inf
            _play_until(lambda: False, playing, pace)
        finally:
            pace.stop.set()
    installation.require_all_running()
    return record, struck


def _announce(installation: Installation, staff_token: str, size: Size) -> tuple[Record, list[str]]:
    """All that staff do. The event then starts by itself."""
    tomorrow = (datetime.now(UTC) + timedelta(days=1)).isoformat()
    sizes = {"pack_size": size.pack_size, "deck_size": size.pack_size * 5 // 2}
    draft = {"format": "triple", "sizes": sizes, "fill_with_bots": False, "plays_online": True, "best_of": 1}
    settings = {"name": "Draft", "starts_at": tomorrow, "pause_seconds": 1, "rounds": size.rounds, **draft}
    on_paper = {"structure": "swiss", "rounds": size.rounds, "plays_online": False, "best_of": 3}
    with installation.api(staff_token) as staff:

        def send(method: str, path: str, body: object) -> dict:
            answer = staff.request(method, path, json=body)
            assert answer.is_success, answer.text
            return answer.json()

        code = send("POST", "stores/corner-games/events/", settings)["code"]
        send("POST", f"events/{code}/stages/", on_paper)
        names = [f"Player {number + 1}" for number in range(size.players)]
        added = [send("POST", f"events/{code}/entries/", {"name": name, "is_new": True}) for name in names]
        send("PATCH", f"events/{code}/", {"starts_at": datetime.now(UTC).isoformat()})
    return Record(code, [each["entry"]["id"] for each in added], 2 * size.rounds), [each["token"] for each in added]


def _play_until(condition: Callable[[], bool], playing: Sequence[Future[None]], pace: Pace) -> bool:
    """False if the event ends first."""
    taken, since = pace.taken, time.monotonic()
    while not condition():
        if len([player.result() for player in playing if player.done()]) == len(playing):
            return False
        if pace.taken != taken:
            taken, since = pace.taken, time.monotonic()
        assert time.monotonic() - since < PATIENCE, "The event is stuck."
        time.sleep(0.005)
    return True


def _strike(installation: Installation, name: str, seconds_down: float) -> None:
    installation.kill(name)
    time.sleep(seconds_down)
    if name.startswith("worker"):
        installation.wait_for_sweep()  # so the other worker must have lived through the earlier faults
    installation.start(name)
    if name in ("beat", "redis", "postgresql"):
        installation.wait_for_sweep()
