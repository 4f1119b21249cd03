import signal

import pytest
import requests
from prometheus_client.parser import text_string_to_metric_families

from tests.support.remote import Remote, play_to_the_end, receive
from tests.support.services import Redis
from tests.support.site import Site, free_port, wait_for

pytestmark = pytest.mark.served


def scrape(port):
    families = text_string_to_metric_families(requests.get(f"http://127.0.0.1:{port}/").text)
    samples = [sample for family in families for sample in family.samples]
    return {(sample.name, *sample.labels.values()): sample.value for sample in samples}


def test_metrics_are_on_a_port_of_their_own(tmp_path):
    with Site(tmp_path) as site:
        player = Remote(site.serve("--metrics", port := free_port()))
        options = {"pace": "instant", "target": 0}
        table = player.post("/api/tables", game="pishti", mode="practice", options=options)
        with player.socket(table) as socket:
            play_to_the_end(socket)
        table = player.post("/api/tables", game="knock", mode="friends")
        with player.socket(table) as socket:
            receive(socket)
            wait_for(lambda: scrape(port)["parlour_sockets",] == 1)
        figures = scrape(port)
        assert (figures["parlour_tables", "waiting"], figures["parlour_tables", "playing"]) == (
            1,
            0,
        )
        assert figures["parlour_move_seconds_count",] == 24
        assert figures["parlour_task_lateness_seconds_count", "bots"] >= 24
        assert requests.get(f"{site.url}/metrics").status_code == 404


def test_a_worker_does_not_wade_through_what_piled_up_without_one(tmp_path, redis_url):
    with Site(tmp_path, REDIS_URL=redis_url) as site:
        site.shell("from games import tasks\nfor _ in range(20): tasks.sweep.delay()")
        site.start("worker")
        wait_for(lambda: "Erased 20 messages" in site.log)


def test_health_follows_redis_and_every_process_stops_cleanly(tmp_path, database_url):
    with Redis() as redis, Site(tmp_path, DATABASE_URL=database_url, REDIS_URL=redis.url) as site:
        site.forked = False
        player = Remote(site.serve())
        site.start("worker")
        site.start("beat")
        redis.stop()
        wait_for(lambda: not site.answers(site.port))
        redis.start()
        wait_for(lambda: site.answers(site.port))
        options = {"pace": "instant", "target": 0}
        table = player.post("/api/tables", game="pishti", mode="practice", options=options)
        with player.socket(table) as socket:
            play_to_the_end(socket)

        site.expect_errors, logged = True, len(site.log)
        for process in site.processes:
            process.send_signal(signal.SIGTERM)
        assert [process.wait(30) for process in site.processes] == [0, 0, 0]
        assert "Traceback" not in site.log[logged:]


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("PARLOUR_HTTPS", "maybe"),
        ("DATABASE_URL", "postgres://parlour:hunter2@127.0.0.1:{closed}/parlour"),
        ("REDIS_URL", "redis://:hunter2@127.0.0.1:{closed}/0"),
    ],
)
def test_a_wrong_setting_stops_the_start_and_is_named(tmp_path, name, value):
    with Site(tmp_path, seeded=False, **{name: value.format(closed=free_port())}) as site:
        done = site.run("serve", "--port", site.port)
    assert done.returncode == 1
    assert name in done.stderr
    assert "hunter2" not in done.stderr
    assert "Traceback" not in done.stderr
