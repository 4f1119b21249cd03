import os
import subprocess
import sys

import psycopg
import pytest

from games.engine.registry import GAMES
from tests.support.needs import ROOT
from tests.support.remote import Remote, play_to_the_end
from tests.support.site import Site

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


def test_races_guards_and_the_admin_on_postgresql(database_url):
    folders = ["tests/races", "tests/guards", "tests/staff", "tests/games/sockets"]
    environment = os.environ | {"PARLOUR_TEST_DATABASE_URL": database_url}
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "--tb=short", *folders],
        cwd=ROOT,
        env={name: value for name, value in environment.items() if "PYTEST" not in name},
        capture_output=True,
        text=True,
        check=False,
    )
    assert run.returncode == 0, run.stdout
