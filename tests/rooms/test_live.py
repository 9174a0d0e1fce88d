"""Sockets, against the real server."""

import json

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect


def listen(server, path, **options):
    return connect(server.url.replace("http", "ws") + path, proxy=None, **options)


def test_a_socket_tells_only_those_whose_view_changed_and_nothing_but_the_revision(server):
    staff = server.open_store()
    settings = {"name": "Draft", "starts_at": "2030-01-01T19:00", "fill_with_bots": False}
    code = staff.post("stores/corner-games/events/", json=settings).json()["code"]
    for number in range(4):
        staff.post(f"events/{code}/entries/", json={"name": f"Player {number}"})
    staff.post(f"events/{code}/start/").raise_for_status()
    room = staff.get(f"events/{code}/pods/").json()["results"][0]["room"]
    seats = [staff.get(f"rooms/{room}/seats/{number}/").json() for number in range(4)]

    def pick(number):
        move = {"count": 0, "move": seats[number]["moves"][0]}
        staff.post(f"rooms/{room}/seats/{number}/moves/", json=move).raise_for_status()

    with listen(server, seats[1]["socket_path"]) as neighbour, listen(server, seats[3]["socket_path"]) as across:
        pick(0)
        assert json.loads(neighbour.recv(10)) == {"revision": 1}
        pick(2)
        assert json.loads(across.recv(10)) == {"revision": 2}

    with pytest.raises(InvalidStatus, match="403"):
        listen(server, seats[0]["socket_path"].replace(".0:", ".1:"))
    with pytest.raises(InvalidStatus, match="403"):
        listen(server, seats[0]["socket_path"], origin="http://elsewhere.example")
