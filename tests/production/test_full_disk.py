"""A limit on the size of the server's files stands in for a disk with no room."""

import json
import resource
import sqlite3
import subprocess
from contextlib import closing, contextmanager

import psycopg
import pytest
from django.db import OperationalError

from games import full_disk
from tests.support.players import boldest
from tests.support.remote import Remote, play_to_the_end, receive
from tests.support.site import Site

REFUSAL = {"type": "error", "code": "unavailable", "message": full_disk.MESSAGE}


@contextmanager
def no_room(site):
    # Far short of where SQLite writes next, but with room for the site's log.
    resource.prlimit(site.server.pid, resource.RLIMIT_FSIZE, (16_384, resource.RLIM_INFINITY))
    yield
    resource.prlimit(site.server.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)


@pytest.mark.served
def test_players_and_the_log_are_told_nothing_is_lost_and_play_goes_on(tmp_path):
    with Site(tmp_path) as site:
        player, stranger = Remote(site.serve()), Remote(site)
        options = {"seats": 2, "pace": "instant"}
        table = player.post("/api/tables", game="holdem", mode="practice", options=options)
        with player.socket(table) as socket:
            shown = receive(socket)
            assert shown["legal"]
            with no_room(site):
                # Unasked, as they might have been waiting for a bot.
                assert receive(socket) == REFUSAL
                move = {"type": "move", "turn": shown["turn"], "action": boldest(shown)}
                socket.send(json.dumps(move))
                assert receive(socket) == REFUSAL
                with player.socket(table, close_timeout=0) as another:
                    assert receive(another) == REFUSAL
                with pytest.raises(AssertionError, match=r"unavailable.*out of disk space"):
                    stranger.post("/api/tables", game="knock", mode="practice")
                assert player.http.get(f"{site.url}/rules/holdem/").ok
            socket.send('{"type": "sync"}')
            assert receive(socket)["view"] == shown["view"]
            socket.send(json.dumps(move))
            assert sum(play_to_the_end(socket)[-1]["result"]["scores"]) == 3000
        assert stranger.post("/api/tables", game="knock", mode="practice")["id"]
        (line,) = [line for line in site.log.splitlines() if "disk" in line]
        assert "ERROR" in line
        assert "Make room" in line

        site.kill()
        again = subprocess.run(
            [*site.program, "serve", "--port", str(site.port)],
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)),
            cwd=site.cwd,
            env=site.environment,
            capture_output=True,
            text=True,
            timeout=60,
            check=False,
        )
        assert again.stderr.startswith("CommandError: The disk of the database"), again.stderr


def test_each_databases_own_word_for_it_is_known_and_no_other():
    with closing(sqlite3.connect(":memory:")) as database:
        database.execute("PRAGMA max_page_count=1")
        with pytest.raises(sqlite3.OperationalError) as full:
            database.execute("CREATE TABLE moves (move)")
        with pytest.raises(sqlite3.OperationalError) as other:
            database.execute("SELECT * FROM nowhere")
    causes = [full.value, psycopg.errors.DiskFull(), other.value, psycopg.errors.AdminShutdown()]
    wrapped = [OperationalError() for _ in causes]
    for error, cause in zip(wrapped, causes, strict=True):
        error.__cause__ = cause
    assert list(map(full_disk.caused, wrapped)) == [True, True, False, False]
