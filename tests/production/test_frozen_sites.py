"""Sites as earlier releases backed them up. Add one when a format changes; never edit one.

Site 1 has a paused and a finished practice table of each game.

Site 2 has, of each game, a waiting, a playing and a finished table for practice, among friends,
ranked among people and against the house; a paused one; and a lesson under way and one finished.
It has whole and half-done reviews, every reason in the ledger, chat, and reports with evidence.
The "awkward company" has a watcher, a bot standing in, someone who gave up and came back to watch,
someone who left once knocked out, someone removed and someone deleted. A waiting room has an idle
host, a locked chain of Play again ends in saved seats, and staff have closed a table.

Its answers are what that release told each person about each of their tables, and about themselves.
"""

import gzip
import json
import sqlite3
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path

import environ
import pytest
from django.contrib.contenttypes.models import ContentType
from django.core.cache import cache
from django.core.management import call_command
from django.db import connection, connections
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder
from django.db.utils import ConnectionHandler

from accounts.models import Report
from config.sqlite import backups, moving
from games import tasks
from games.engine.registry import GAMES
from games.figures import counting
from games.models import Figures, ResultLine
from games.tables.telling import broadcast
from tests.production import namesakes
from tests.production.questions import as_released, ask, losses
from tests.support.players import Parlour, admin_page
from tests.support.site import Site

FROZEN = Path(__file__).with_name("frozen")

OPEN_EVERYTHING = """
import json, random
from games.study import scores, proofs, replay
from games.study.reading import Reader
from games.tables.timing import thinking
from tests.support import replaying
found = []
for member in Member.objects.filter(user__username="Ann"):
    reader = Reader.at(member.table_id, member.user)
    live = reader.live
    assert replaying.states(live.table)[-1] == live.state
    assert len(replay.whole(reader)["frames"]) == live.table.turn
    if live.in_progress:
        sight = thinking.recall(live, live.state, live.table.turn, random.Random(0)).sight
        assert live.game.minds.bots["hard"](sight)["kind"] in [each["kind"] for each in sight.legal]
    else:
        deal = proofs.for_deal(reader, len(scores.of_game(reader).scores) - 1)
        assert [deck["commitment"] for deck in deal["decks"]] == live.table.deal["commitments"]
    found.append([live.table.game, live.table.status])
print(json.dumps({"tables": sorted(found), "coins": Wallet.objects.get().coins}))
"""


def thawed(name):
    return gzip.decompress((FROZEN / name).read_bytes())


def rows_of(backup):
    with closing(sqlite3.connect(backup)) as database:
        # Restoring marks every server as gone.
        return {line for line in database.iterdump() if "games_server" not in line}


@pytest.mark.served
def test_a_stored_site_opens_whole(tmp_path):
    (tmp_path / "backup").write_bytes(thawed("site-1.backup.gz"))
    with Site(tmp_path) as site:
        assert site.run("restore", tmp_path / "backup").returncode == 0
        assert site.run("migrate").returncode == 0
        (before,) = tmp_path.glob("automatic-backups/*-before-migration-*.backup")
        assert rows_of(before) == rows_of(tmp_path / "backup")
        found = json.loads(site.shell(OPEN_EVERYTHING))
    games = ("holdem", "knock", "pishti")
    assert found["tables"] == [
        [game, status] for game in games for status in ("finished", "paused")
    ]
    assert found["coins"] > 0


@contextmanager
def default_database(given):
    """In place of the tests' own, which is already migrated."""
    usual = connections["default"]
    connections["default"] = ConnectionHandler({"default": given})["default"]
    ContentType.objects.clear_cache()
    try:
        yield
    finally:
        connection.close()
        connections["default"] = usual
        ContentType.objects.clear_cache()


def copy_unmigrated(sqlite_file):
    """`restore` migrates first, so its data migrations would never run on PostgreSQL."""
    with moving.opened(sqlite_file) as source:
        applied = list(MigrationRecorder(source).applied_migrations())
        executor = MigrationExecutor(connection)
        graph = executor.loader.graph
        latest = [key for key in applied if not graph.node_map[key].children & set(applied)]
        moving.copy_rows(source, executor.migrate(latest).apps)


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.served)])
def migrated(request, tmp_path, settings, django_db_blocker):
    (tmp_path / "backup").write_bytes(thawed("site-2.backup.gz"))
    with backups.unpacked(tmp_path / "backup") as (sqlite_file, settings.SECRET_KEY):
        namesakes.add_to(sqlite_file)
        url = f"sqlite:///{sqlite_file}"
        if request.param == "postgresql":
            url = request.getfixturevalue("empty_database_url")
        with django_db_blocker.unblock(), default_database(database(url)):
            if request.param == "postgresql":
                copy_unmigrated(sqlite_file)
            call_command("migrate", verbosity=0)
            yield


def database(url):
    given = environ.Env.db_url_config(url)
    hasty = {
        "sqlite": {"init_command": "PRAGMA synchronous=OFF"},
        "postgres": {"options": "-c synchronous_commit=off", "server_side_binding": True},
    }
    return given | {"OPTIONS": hasty[url.partition(":")[0]]}


class FrozenSite(Parlour):
    def __init__(self, clock):
        super().__init__(clock)
        frozen = json.loads(thawed("site-2.answers.json.gz"))
        self.sessions, self.tables = frozen["sessions"], frozen["tables"]
        self.answers, self.at = frozen["answers"], datetime.fromisoformat(frozen["at"])
        self.reviews_due = []
        clock.move_to(self.at)

    def person(self, name, table=None):
        player = self.visitor(name)
        player.client.cookies["sessionid"] = self.sessions[name]
        return player.go_to(table and self.tables[table])

    def labels(self, *statuses):
        return [label for label, table in self.tables.items() if table["status"] in statuses]

    @contextmanager
    def returning(self, label):
        """The table's people are back, at the moment of the backup."""
        self.clock.move_to(self.at)
        group = [self.person(name, label).connect() for name in self.tables[label]["returning"]]
        yield group
        for player in group:
            player.disconnect()


@pytest.fixture
def site(migrated, decks, nudges, clock, monkeypatch):
    cache.clear()
    site = FrozenSite(clock)
    monkeypatch.setattr(broadcast, "to_table", site.deliver)
    monkeypatch.setattr("games.nudges.review", site.reviews_due.append)
    return site


def test_a_whole_site_migrates_answers_as_before_and_plays_on(site):
    # One test, since migrating is much of its cost.
    gives_the_same_answers(site)
    counts_earlier_games_into_figures()
    shows_reports_with_their_evidence(site)
    finishes_a_half_done_review(site)
    keeps_saved_seats_and_the_lock(site)
    for label in site.labels("waiting"):
        starts(site, label)
    for label in site.labels("playing", "paused"):
        plays_on_and_pays(site, label)
    namesakes.are_all_still_reached(site)


def gives_the_same_answers(site):
    people = {name: site.person(name) for name in site.sessions}
    labels = {table["id"]: label for label, table in site.tables.items()}
    lost = [
        loss
        for name, how, where, answer in site.answers
        for loss in losses(
            answer,
            as_released(answer, ask(people[name], how, where)),
            f"{name}: {how} {labels.get(where, where)} ",
        )
    ]
    assert not lost, "\n".join(lost[:20])


def counts_earlier_games_into_figures():
    for line in ResultLine.objects.uncounted():
        counting.count(line)
    with_hands = {
        each.game
        for each in Figures.objects.all()
        if GAMES[each.game].scorebook.gain.key in each.tally
    }
    assert with_hands == {"holdem", "knock", "pishti"}


def shows_reports_with_their_evidence(site):
    reports = Report.objects.all()
    assert len(reports) == 2
    for report in reports:
        page = site.person("Mo").get(admin_page(report)).text
        assert "Rude all evening" in page
        assert "You all play like fools" in page


def finishes_a_half_done_review(site):
    ann = site.person("Ann", "pishti ranked finished")
    path = f"/api/tables/{ann.table['id']}/review"
    site.reviews_due.clear()
    site.clock.shift(60)
    half = ann.post(path).json()
    assert 0 < half["done"] < half["total"]
    while site.reviews_due:
        tasks.review(site.reviews_due.pop())
    whole = ann.post(path).json()
    assert whole["done"] == half["total"]
    assert whole["findings"] is not None


def keeps_saved_seats_and_the_lock(site):
    ben = site.person("Ben", "saved seats")
    saved = ben.send("sync")["seat"]
    table = ben.post(f"/api/tables/{site.tables['second of a chain']['id']}/again").json()
    assert (table["id"], table["seat"]) == (ben.table["id"], saved)
    for name, refusal in [("Ann", "locked"), ("Fay", "removed")]:
        assert site.person(name).post("/api/join", code=table["code"]).json()["code"] == refusal


def starts(site, label):
    with site.returning(label) as group:
        first = group[0]
        if first.last["mode"] == "friends":
            next(each for each in group if each.last["you"] == each.last["host"]).send("start")
        elif first.last["mode"] == "ranked":
            site.advance(first)
        for player in group:
            assert player.last["status"] == "playing", label
            assert player.last["view"], label


def plays_on_and_pays(site, label):
    with site.returning(label) as group:
        before = [player.purse[0] for player in group]
        if group[0].last["status"] == "paused":
            group[0].send("resume")
        site.finish(*group)
        for player, coins in zip(group, before, strict=True):
            last = player.last
            paid = last["reward"]["coins"] if last["reward"] else 0
            played = last["seat"] is not None and not player.member(player.name)["left"]
            assert bool(paid) == (played and not last["lesson"]), (label, player.name)
            assert player.purse[0] == coins + paid, (label, player.name)
        replay = group[0].get(f"/api/tables/{group[0].table['id']}/replay").json()
        assert len(replay["frames"]) == group[0].last["turn"], label
        assert replay["frames"][-1]["view"] == group[0].last["view"], label
