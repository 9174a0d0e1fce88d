"""One event under faults: a draft, rounds online, then rounds on paper with the same decks."""

import math
import random
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from benchmarks.faults.clocks import CLOCKS, TIME_TO_REPORT
from benchmarks.faults.installation import PATIENCE, Installation
from benchmarks.faults.players import AbsentPlayer, Pace, Player
from benchmarks.faults.record import Record, Row, Silence

# A sweep comes each second, so a kill in this span falls before, in or just after the one that acts.
_AIM_EARLY, _AIM_SECONDS = timedelta(seconds=0.3), 1.3


@dataclass(frozen=True)
class Size:
    players: int = 8
    pack_size: int = 12
    rounds: int = 2
    """Online, and as many again on paper."""
    most_moves: int = 60
    """In a game. Then whoever is to move concedes."""
    steps_per_fault: int = 16
    winds_clocks: bool = False
    """Otherwise the run waits for them, which takes minutes."""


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
    pace, (absent, *present) = Pace(), tokens
    players: list[Player] = [AbsentPlayer(installation, absent, record, pace, str(dice.random()), size.winds_clocks)]
    players += [Player(installation, token, record, pace, str(dice.random())) for token in present]
    with ThreadPoolExecutor(len(players)) as pool:
        playing = [pool.submit(player.play, size.most_moves) for player in players]
        try:
            struck = list(_strikes(installation, faults, size, record, pace, playing, dice))
            pace.allowed = math.inf
            _play_until(lambda: False, playing, pace)
        finally:
            pace.stop.set()
    installation.require_all_running()
    return record, struck


def _strikes(
    installation: Installation,
    faults: Sequence[str],
    size: Size,
    record: Record,
    pace: Pace,
    playing: Sequence[Future[None]],
    dice: random.Random,
) -> Iterator[str]:
    """After some steps, or as a clock runs out. Up to half are kept back, so that each kind of clock meets one."""
    left, kept_for = list(faults), set(CLOCKS[::-1][: len(faults) // 2])
    met: list[tuple[str, Row]] = []

    def running_out() -> Silence | None:
        silence = pace.running_out
        if silence is None or (silence.clock, silence.about) in met:
            return None
        may_strike = silence.clock in kept_for or len(left) > len(kept_for)
        return silence if may_strike and silence.deadline - _AIM_EARLY <= datetime.now(UTC) else None

    while left:
        moment = pace.allowed = math.inf
        if len(left) > len(kept_for):
            moment = pace.taken + dice.randint(1, size.steps_per_fault * 2 // 3)
            pace.allowed = pace.taken + size.steps_per_fault
        cause = _play_until(lambda moment=moment: running_out() or pace.taken >= moment, playing, pace)
        if not cause:
            return
        pace.is_striking, name, spread = True, left[0], 0.03
        if isinstance(cause, Silence):
            if cause.clock in kept_for:  # where there are workers, a web process has no part in a timeout
                name = min(left, key=lambda each: each.startswith("web"))
            kept_for.discard(cause.clock)
            met.append((cause.clock, cause.about))
            record.aimed_at.append(cause.clock)
            spread = _AIM_SECONDS
        time.sleep(dice.uniform(0, spread))
        _strike(installation, name, seconds_down=dice.uniform(0, 1.5))
        pace.is_striking = False
        left.remove(name)
        yield name


def _announce(installation: Installation, staff_token: str, size: Size) -> tuple[Record, list[str]]:
    """All that staff do. The event then starts by itself."""
    tomorrow = (datetime.now(UTC) + timedelta(days=1)).isoformat()
    sizes = {"pack_size": size.pack_size, "deck_size": size.pack_size * 5 // 2}
    draft = {"format": "triple", "sizes": sizes, "fill_with_bots": False, "plays_online": True, "best_of": 1}
    timer = 60 if size.winds_clocks else 5
    draft |= {"pick_seconds": timer, "move_seconds": timer, "build_minutes": 5 if size.winds_clocks else 1}
    settings = {"name": "Draft", "starts_at": tomorrow, "pause_seconds": 1, "rounds": size.rounds, **draft}
    on_paper = {"structure": "swiss", "rounds": size.rounds, "plays_online": False, "best_of": 3}
    on_paper |= {"round_minutes": 1, "grace_minutes": TIME_TO_REPORT // timedelta(minutes=1), "late_policy": "draw"}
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
    record = Record(code, [each["entry"]["id"] for each in added], 2 * size.rounds, timer)
    return record, [each["token"] for each in added]


def _play_until(condition: Callable[[], object], playing: Sequence[Future[None]], pace: Pace) -> object:
    """What the condition gave, or False if the event ends first."""
    taken, since = pace.taken, time.monotonic()
    while not (found := condition()):
        if len([player.result() for player in playing if player.done()]) == len(playing):
            return False
        if pace.taken != taken:
            taken, since = pace.taken, time.monotonic()
        assert time.monotonic() - since < PATIENCE, "The event is stuck."
        time.sleep(0.005)
    return found


def _strike(installation: Installation, name: str, seconds_down: float) -> None:
    installation.kill(name)
    time.sleep(seconds_down)
    if name.startswith("worker"):
        installation.wait_for_sweep()  # so the other worker must have lived through the earlier faults
    installation.start(name)
    if name in ("beat", "redis", "postgresql"):
        installation.wait_for_sweep()
