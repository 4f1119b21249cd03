import gzip
import sqlite3
from contextlib import closing

import pytest

from tests.support.remote import Remote, play_to_the_end, receive
from tests.support.site import Site

pytestmark = [pytest.mark.served, pytest.mark.xdist_group("past")]

#: Every row of every table, in a form that is the same on any database.
EVERYTHING = """
from django.apps import apps
from django.core import serializers
models = [model for model in apps.get_models() if model.__name__ != "Server"]
rows = [row for model in models for row in model._base_manager.order_by("pk")]
print(serializers.serialize("json", rows, sort_keys=True, indent=1))
"""
LOGO = "Venue.objects.create(pk=1, logo='1'); Logo.objects.create(side=96, png=bytes([0, 255]))"


class Past:
    """A backup taken while the site ran, with a game in progress and others finished."""

    def __init__(self, folder):
        self.file = folder / "site.backup"
        with Site(folder) as site:
            self.player = player = Remote(site.serve())
            options = {"pace": "instant", "target": 0}
            done = player.post("/api/tables", game="pishti", mode="practice", options=options)
            with player.socket(done) as socket:
                play_to_the_end(socket)
            with player.socket(player.post("/api/daily/holdem")) as socket:
                socket.send('{"type": "pace", "pace": "instant"}')
                self.day = play_to_the_end(socket)[-1]["options"]["day"]
            self.me = player.http.get(f"{site.url}/api/me").json()
            site.shell("from games import tasks; tasks.catch_up()")
            self.daily = self.daily_result()
            site.shell(LOGO)
            options = {"seats": 2, "pace": "instant"}
            self.table = player.post("/api/tables", game="holdem", mode="practice", options=options)
            with player.socket(self.table) as socket:
                self.view = receive(socket)["view"]
                assert site.run("backup", self.file).returncode == 0

    def daily_result(self):
        address = f"{self.player.site.url}/api/daily/holdem?day={self.day}"
        you = self.player.http.get(address).json()["you"]
        return you["status"], you["score"]

    def goes_on_at(self, site):
        self.player.site = site
        assert self.me["coins"] > 0
        assert self.player.http.get(f"{site.url}/api/me").json() == self.me
        assert self.daily_result() == self.daily
        assert self.player.http.get(f"{site.url}/site/logo-96.png").content == bytes([0, 255])
        assert "Points ahead" in self.player.http.get(f"{site.url}/figures/pishti/").text
        with self.player.socket(self.table) as socket:
            assert receive(socket)["view"] == self.view
            socket.send('{"type": "resume"}')
            socket.send('{"type": "sync"}')
            assert play_to_the_end(socket)[-1]["status"] == "finished"
        assert Remote(site).post("/api/tables", game="knock", mode="practice")["id"]


@pytest.fixture(scope="module")
def past(tmp_path_factory):
    return Past(tmp_path_factory.mktemp("past"))


def test_a_backup_of_a_running_site_comes_back_over_another(past, tmp_path):
    assert past.file.stat().st_mode & 0o077 == 0
    with Site(tmp_path) as site:
        Remote(site.serve()).post("/api/tables", game="knock", mode="friends", name="Earlier")
        assert "Stop it first" in site.run("restore", past.file).stderr
        site.kill()
        assert site.run("restore", past.file).returncode == 0
        past.goes_on_at(site.serve())
        site.kill()

        (daily,) = tmp_path.glob("automatic-backups/*-daily.backup")
        assert daily.stat().st_mode & 0o077 == 0
        (set_aside,) = tmp_path.glob("before-restore-*.backup")
        assert site.run("restore", set_aside).returncode == 0
        assert site.shell("print(User.objects.get())") == "Earlier\n"
        assert site.run("restore", daily).returncode == 0


def test_a_backup_moves_to_postgresql_row_for_row(
    past, tmp_path_factory, empty_database_url, redis_url
):
    with Site(tmp_path_factory.mktemp("sqlite")) as site:
        site.run("restore", past.file)
        rows = site.shell(EVERYTHING)
    with Site(
        tmp_path_factory.mktemp("pg"), DATABASE_URL=empty_database_url, REDIS_URL=redis_url
    ) as site:
        assert "Copied" in site.run("restore", past.file).stdout
        assert site.shell(EVERYTHING) == rows
        assert "already has players" in site.run("restore", past.file).stderr
        assert "pg_dump" in site.run("backup", site.directory / "copy").stderr
        site.start("worker")
        site.start("beat")
        past.goes_on_at(site.serve())


def test_a_bad_backup_is_refused_and_the_site_is_untouched(past, tmp_path):
    whole = past.file.read_bytes()
    contents = {
        "cut": whole[: len(whole) // 2],
        "empty": b"",
        "garbled": whole.replace(b"NOT NULL", b"NOT N\xffLL"),
        "packed": gzip.compress(whole),
        "keyless": whole,
        "later": whole,
    }
    for name, content in contents.items():
        (tmp_path / name).write_bytes(content)
    with closing(sqlite3.connect(tmp_path / "later")) as later, later:
        later.execute("UPDATE parlour_backup SET format = format + 1")
    with closing(sqlite3.connect(tmp_path / "keyless")) as keyless, keyless:
        keyless.execute("UPDATE parlour_backup SET secret_key = NULL")

    with Site(tmp_path) as site:
        assert "no site" in site.run("backup", tmp_path / "copy").stderr
        site.run("restore", past.file)
        live = tmp_path / "parlour.sqlite3"
        before = live.read_bytes()
        causes = dict.fromkeys(contents, "damaged")
        causes |= {"packed": "Unpack", "later": "later release", "none": "No such"}
        for name, cause in causes.items():
            done = site.run("restore", tmp_path / name)
            assert (done.returncode, cause in done.stderr) == (1, True), done.stderr
        assert live.read_bytes() == before
        assert "own files" in site.run("backup", live).stderr
        assert "Cannot write" in site.run("backup", tmp_path / "none" / "copy").stderr


def test_a_backup_that_was_copied_into_place_by_hand_can_be_backed_up(past, tmp_path):
    (tmp_path / "parlour.sqlite3").write_bytes(past.file.read_bytes())
    with Site(tmp_path) as site:
        assert site.run("backup", tmp_path / "copy").returncode == 0


def test_a_damaged_site_says_so_and_can_be_restored_over(past, tmp_path):
    (tmp_path / "parlour.sqlite3").write_text("Not a database at all. " * 100)
    with Site(tmp_path) as site:
        for command in [("backup", tmp_path / "copy"), ("serve", "--port", site.port)]:
            assert site.run(*command).stderr.startswith("CommandError: Cannot open the database")
        assert site.run("restore", past.file).returncode == 0
