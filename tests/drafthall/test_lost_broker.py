import socket

import pytest
from celery import Celery

from drafthall.settings.backends import broker
from rooms import jobs
from tests.servers import free_port


@pytest.mark.parametrize("fault", ["stopped", "frozen"])
def test_a_change_is_kept_and_the_sweep_does_the_work_when_redis_is(
    shop, monkeypatch, caplog, django_capture_on_commit_callbacks, fault
):
    with socket.create_server(("127.0.0.1", 0)) as never_answers:
        port = never_answers.getsockname()[1] if fault == "frozen" else free_port()
        url, options = broker(f"redis://127.0.0.1:{port}/0")
        monkeypatch.setattr(
            jobs, "current_app", Celery(set_as_current=False, broker=url, broker_transport_options=options)
        )
        with django_capture_on_commit_callbacks(execute=True):
            evening = shop.evening().drafted()
    assert "Could not queue room.wrap_up" in caplog.text
    assert evening.event.status == "playing"
