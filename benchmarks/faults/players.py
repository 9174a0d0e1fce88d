"""A player's phone: it does what the API offers, over a network that repeats and reorders."""

import random
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from http import HTTPStatus

import httpx

from benchmarks.faults.clocks import TIME_TO_REPORT, wind_forward
from benchmarks.faults.installation import Installation
from benchmarks.faults.record import Record, Request, Row, Silence

_POLL_SECONDS = 0.15
_MISHAPS = {"repeated": 4, "sent twice at once": 4, "arrived late": 4, "arrived early": 3, "": 85}
# There are few of these, and faults should fall among them too.
_RARE, _RARE_STEPS = ("deck", "concession", "result", "confirmation"), 4
_MISSES_EVERY = 12
_WOUND_TO = timedelta(seconds=0.5)


class Stopped(Exception):
    pass


class Pace:
    """Holds the players back, so that the faults are spread over the event and meet requests in flight."""

    def __init__(self) -> None:
        self.taken, self.allowed = 0, 0.0
        self.running_out: Silence | None = None
        self.is_striking = False
        self.stop = threading.Event()
        self._lock = threading.Lock()

    def take(self, steps: int) -> None:
        while self.taken >= self.allowed:
            self.rest(0.01)
        with self._lock:
            self.taken += steps

    def rest(self, seconds: float) -> None:
        time.sleep(seconds)
        if self.stop.is_set():
            raise Stopped


class Player:
    def __init__(self, installation: Installation, token: str, record: Record, pace: Pace, seed: str) -> None:
        self.record, self.pace = record, pace
        self.dice = random.Random(seed)  # noqa: S311
        self.servers = [installation.api(token, web) for web in installation.urls]
        self.event = f"events/{record.code}/"
        self.sent: list[Request] = []

    def play(self, most_moves: int) -> None:
        try:
            while (me := self._get(self.event + "me/"))["phase"] != "finished":
                if me["phase"] == "drafting":
                    self._draft(me["room"])
                elif me["phase"] == "building":
                    self._build(me)
                elif me["phase"] == "playing" and me["match"]["is_online"]:
                    self._play_online(me, most_moves)
                elif me["phase"] == "playing":
                    self._play_on_paper(me)
                self.pace.rest(2 * _POLL_SECONDS)
        finally:
            for server in self.servers:
                server.close()

    def _draft(self, room: str) -> None:
        view = self._get(f"rooms/{room}/")
        while not view["is_over"]:
            view = self._move("pick", view)

    def _build(self, me: Row) -> None:
        deck = f"drafts/{me['room']}/seats/{me['seat']}/deck/"
        self._ask("POST", deck + "suggest/", {})
        self._send(Request("deck", deck + "submit/", {}, {"room": me["room"], "player": me["player"]}))

    def _play_online(self, me: Row, most_moves: int) -> None:
        opponent = next(side["entry"] for side in me["match"]["sides"] if side["entry"] != me["entry"]["id"])
        for room in (game["room"] for game in me["match"]["played_games"] if not game["is_over"]):
            view = self._get(f"rooms/{room}/")
            while not view["is_over"]:
                if view["moves"] and sum(seat["move_count"] for seat in view["seats"]) >= most_moves:
                    about = {"room": room, "opponent": opponent}
                    path = f"games/{room}/seats/{view['seat']['number']}/concede/"
                    self._send(Request("concession", path, {}, about))
                    return
                view = self._move("move", view)

    def _play_on_paper(self, me: Row) -> None:
        match = me["match"]
        path, about = f"{self.event}matches/{match['id']}/", {"match": match["id"]}
        seen, is_first = {"revision": match["revision"]}, match["sides"][0]["entry"] == me["entry"]["id"]
        if self._is_silent_table(match):
            self._keep_silent(match)
        elif is_first and match["status"] == "open":
            games = self.dice.choice([[2, 0], [2, 1], [1, 2], [0, 2]])
            self._send(Request("result", path + "report/", {"games": games, **seen}, about))
        elif not is_first and match["status"] == "reported":
            self._send(Request("confirmation", path + "confirm/", seen, about))

    def _is_silent_table(self, match: Row) -> bool:
        """The absent player's, in the last round."""
        entries = [side["entry"] for side in match["sides"]]
        return match["round"]["number"] == self.record.rounds and self.record.entries[0] in entries

    def _keep_silent(self, match: Row) -> None:
        """The opponent only waits."""

    def _move(self, kind: str, view: Row) -> Row:
        """The next view."""
        room, seat = f"rooms/{view['id']}/", view["seat"]
        if not view["moves"]:
            self.pace.rest(_POLL_SECONDS)
            return self._get(room)
        move = self.dice.choice(view["moves"])
        names = {card["id"]: card["name"] for zone in view["zones"].values() for card in zone}
        about = {"room": view["id"], "seat": seat["number"], "card": names.get(move.get("pick"))}
        body = {"count": seat["move_count"], "move": move}
        return self._send(Request(kind, f"{room}seats/{seat['number']}/moves/", body, about)) or self._get(room)

    def _send(self, request: Request) -> Row | None:
        self.pace.take(_RARE_STEPS if request.kind in _RARE else 1)
        self.sent.append(request)
        mishap = self.dice.choices(list(_MISHAPS), list(_MISHAPS.values()))[0]
        if mishap == "sent twice at once":
            with ThreadPoolExecutor(2) as pool:
                answer, _ = pool.map(self._deliver, [request, request], [0, 1])
        elif mishap == "arrived early" and "count" in request.body:
            self._deliver(replace(request, body=request.body | {"count": request.body["count"] + 1}))
            answer = self._deliver(request)
        elif mishap == "arrived late" and len(self.sent) > 1:
            answer = self._deliver(request)
            self._deliver(self.dice.choice(self.sent[-20:-1]))
        elif mishap == "repeated":
            self._deliver(request)
            answer = self._deliver(request)
        else:
            return self._deliver(request)
        self.record.mishaps.append(mishap)
        return answer

    def _deliver(self, request: Request, server: int = 0) -> Row | None:
        answer = self._ask("POST", request.path, request.body, server)
        # A deck that comes too late is answered with the one that the clock submitted.
        if answer is not None and answer.get("submitted_by") != "clock":
            self.record.acknowledged.append(request)
        return answer

    def _get(self, path: str) -> Row:
        answer = self._ask("GET", path)
        assert answer is not None, f"{path} was refused."
        return answer

    def _ask(self, method: str, path: str, body: Row | None = None, server: int = 0) -> Row | None:
        """Tries the servers in turn until one answers. None is a refusal."""
        turn = first = server + len(self.sent)
        while not (answer := self._try(turn, method, path, body)):
            if turn == first and method == "POST":
                self.record.mishaps.append("sent again for want of an answer")
            turn += 1
            self.pace.rest(_POLL_SECONDS)
        if answer.status_code == HTTPStatus.CONFLICT:
            return None
        assert answer.is_success, f"{method} {path}: {answer.status_code} {answer.text}"
        return answer.json()

    def _try(self, turn: int, method: str, path: str, body: Row | None) -> httpx.Response | None:
        try:
            answer = self.servers[turn % len(self.servers)].request(method, path, json=body)
        except httpx.TransportError:
            return None
        if answer.is_server_error and answer.status_code != HTTPStatus.SERVICE_UNAVAILABLE:
            self.record.errors.append(f"{method} {path} was answered with {answer.status_code}.")
        return None if answer.is_server_error else answer


class AbsentPlayer(Player):
    """Misses some picks and moves, builds no deck, and leaves the last round unreported."""

    def __init__(
        self, installation: Installation, token: str, record: Record, pace: Pace, seed: str, winds_clocks: bool
    ) -> None:
        super().__init__(installation, token, record, pace, seed)
        self.installation, self.winds_clocks = installation, winds_clocks

    def _move(self, kind: str, view: Row) -> Row:
        room, count = f"rooms/{view['id']}/", view["seat"]["move_count"]
        if not view["moves"] or count % _MISSES_EVERY:
            return super()._move(kind, view)

        def deadline() -> datetime | None:
            seat = self._get(room)["seat"]
            return _time(seat["deadline"]) if seat["move_count"] == count else None

        self._sit_out(kind, {"room": view["id"], "seat": view["seat"]["number"], "count": count}, deadline)
        return self._get(room)

    def _build(self, me: Row) -> None:
        about = {"room": me["room"], "seat": me["seat"]}
        self._sit_out("deck", about, lambda: _time(self._get(f"drafts/{me['room']}/")["build_ends_at"]))

    def _keep_silent(self, match: Row) -> None:
        path = f"{self.event}matches/{match['id']}/"

        def end_of_round() -> datetime | None:
            now = self._get(path)
            return None if now["round"]["time_was_called"] else _time(now["ends_at"])

        def end_of_reports() -> datetime | None:
            now = self._get(path)
            return datetime.fromisoformat(now["ends_at"]) + TIME_TO_REPORT if now["status"] == "open" else None

        about = {"match": match["id"], "round": match["round"]["number"]}
        self._sit_out("round", about, end_of_round)
        self._sit_out("report", about, end_of_reports)

    def _sit_out(self, clock: str, about: Row, read_deadline: Callable[[], datetime | None]) -> None:
        """Until there is no deadline. If the clock never acts, the event is stuck, which fails the run."""
        deadlines = []
        while deadline := read_deadline():
            soon = datetime.now(UTC) + _WOUND_TO
            may_wind = self.winds_clocks and deadline > soon and not self.pace.is_striking
            if may_wind and wind_forward(self.installation, clock, about, soon):
                deadline = soon
            deadlines.append(deadline)
            self.pace.running_out = Silence(clock, about, deadline)
            self.pace.rest(_POLL_SECONDS)
        self.pace.running_out = None
        if deadlines:
            self.record.silences.append(Silence(clock, about, min(deadlines)))
            self.pace.take(1)


def _time(text: str | None) -> datetime | None:
    return datetime.fromisoformat(text) if text else None
