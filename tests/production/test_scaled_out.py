import os
import subprocess
import sys
from functools import partial

import psycopg
import pytest
import requests

from games.engine.registry import GAMES
from tests.support.needs import ROOT
from tests.support.racing import race
from tests.support.remote import Remote, play_to_the_end
from tests.support.site import Site, free_port, wait_for

pytestmark = pytest.mark.served


def test_games_with_bots_through_postgresql_redis_and_a_separate_worker(
    tmp_path, database_url, redis_url
):
    with Site(tmp_path, DATABASE_URL=database_url, REDIS_URL=redis_url) as site:
        player = Remote(site.serve())
        site.start("worker")
        site.start("beat")
        for game in GAMES:
            options = {"pace": "instant"}
            table = player.post("/api/tables", game=game, mode="practice", options=options)
            with player.socket(table) as socket:
                last = play_to_the_end(socket)[-1]
            with psycopg.connect(database_url) as database:
                query = 'SELECT "by" FROM games_loggedmove WHERE table_id = %s'
                movers = [by for (by,) in database.execute(query, [table["id"]])]
            assert len(movers) == last["turn"]
            assert "bot" in movers
        assert not (tmp_path / "parlour.sqlite3").exists()


def test_a_first_table_sent_to_two_processes_at_once_is_one_table(
    tmp_path, database_url, redis_url
):
    with Site(tmp_path, DATABASE_URL=database_url, REDIS_URL=redis_url) as site:
        token, other = Remote(site.serve()).http.cookies["csrftoken"], free_port()
        site.start("serve", "--port", other)
        wait_for(lambda: site.answers(other))

        def send(port):
            answer = requests.post(
                f"http://127.0.0.1:{port}/api/tables",
                json={"game": "knock", "mode": "friends"},
                headers={"X-CSRFToken": token, "Cookie": f"csrftoken={token}"},
                timeout=60,
            )
            return answer.json()["id"], answer.cookies["sessionid"]

        # More to each than it has connections to the database.
        assert len(set(race(*15 * [partial(send, site.port), partial(send, other)]))) == 1
        with psycopg.connect(database_url) as database:
            assert database.execute("SELECT count(*) FROM accounts_user").fetchone() == (1,)


def test_races_guards_and_the_admin_on_postgresql(database_url):
    folders = ["tests/races", "tests/guards", "tests/staff", "tests/games/sockets"]
    # These ask every route again for each kind of person, and one kind runs its queries.
    repeats = "closed_site or refusals_in_words or (each_route and not moderator)"
    environment = os.environ | {"PARLOUR_TEST_DATABASE_URL": database_url}
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "--tb=short", "-k", f"not ({repeats})", *folders],
        cwd=ROOT,
        env={name: value for name, value in environment.items() if "PYTEST" not in name},
        capture_output=True,
        text=True,
        check=False,
    )
    assert run.returncode == 0, run.stdout
