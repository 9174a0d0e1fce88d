import subprocess

from django.test import Client

from rooms.services.clocks import note_sweep
from tests.servers import PROGRAMS, environment, free_port


def test_a_stopped_sweep_and_a_lost_broker_each_show(shop, rival, clock, settings):
    page = f"/stores/{shop.store.slug}/status/"
    note_sweep()
    assert Client().get("/healthz").json()["status"] == "ok"
    clock.shift(11)
    settings.REDIS_URL = f"redis://127.0.0.1:{free_port()}/0"
    health = Client().get("/healthz")
    assert (health.status_code, health.json()["status"]) == (200, "degraded")
    assert [health.json()[part] for part in ("database", "broker", "sweep")] == [True, False, False]
    shown = shop.staff.browser().get(page).text
    assert ("Redis does not answer" in shown, "They last ran on" in shown) == (True, True)
    assert rival.staff.browser().get(page).status_code in (403, 404)


def test_the_deployment_check_is_clean_behind_https(tmp_path):
    command = [PROGRAMS / "drafthall", "check", "--deploy", "--fail-level", "WARNING"]
    exits = [
        subprocess.run(command, env=environment(tmp_path, DRAFTHALL_URL=url), capture_output=True).returncode
        for url in ("https://events.example.com", "http://events.example.com")
    ]
    assert exits == [0, 1]
