import asyncio

import pytest
from asgiref.testing import ApplicationCommunicator

from drafthall.settings.backends import channel_layers
from rooms import live
from rooms.sockets import LiveSockets
from rooms.switchboard import Switchboard
from tests.loops import run
from tests.servers import free_port


@pytest.fixture(autouse=True)
def in_process(settings, monkeypatch):
    settings.CHANNEL_LAYERS = channel_layers("")
    monkeypatch.setattr(live.transaction, "on_commit", lambda send, robust: send())


def test_a_burst_reaches_each_line_once_and_in_order_past_one_that_is_not_read():
    async def heard():
        board = Switchboard()
        await board.start()
        with board.line(["a", "b"]) as both, board.line(["c"]) as other, board.line(["a", "noise"]):
            for revision in range(500):
                live.notify(["noise"], revision)
            for revision, topics in enumerate([["a", "b"], ["c"], ["b"], ["a", "c"]]):
                live.notify(topics, revision)
            return [await both.get() for _ in range(3)], [await other.get() for _ in range(2)], both.empty()

    assert run(heard) == ([0, 2, 3], [1, 3], True)


def test_a_closed_line_hears_nothing_more_and_a_later_change_still_goes_out():
    async def heard():
        board = Switchboard()
        await board.start()
        with board.line(["a"]) as staying:
            with board.line(["a", "a"]) as gone:
                pass
            for revision in (1, 2):
                live.notify(["a"], revision)
                assert await staying.get() == revision
                await asyncio.sleep(0.05)  # the outbox has then stopped, and must start again
        return gone.empty()

    assert run(heard)


def test_a_socket_is_refused_until_the_layer_answers_so_that_its_page_polls(settings, caplog):
    async def answers():
        sockets, kinds = LiveSockets(), []
        for redis_url in (f"redis://127.0.0.1:{free_port()}", ""):
            settings.CHANNEL_LAYERS = channel_layers(redis_url)
            socket = ApplicationCommunicator(sockets, {"path": live.socket_path("a"), "headers": []})
            await socket.send_input({"type": "websocket.connect"})
            kinds.append((await socket.receive_output(5))["type"])
        return kinds

    assert run(answers) == ["websocket.close", "websocket.accept"]
    assert "pages will poll" in caplog.text
