"""Automatic backups and checkpoints, on a small database of their own."""

import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime

import pytest
from django.core.management import CommandError, call_command
from django.db import connection, connections, transaction
from django.db.migrations.recorder import MigrationRecorder
from django.db.utils import ConnectionHandler

from config import settings as real_settings
from config.sqlite import automatic_backups, backups
from config.sqlite.automatic_backups import BackupError
from config.sqlite.checkpoints import checkpoint_if_due


@pytest.fixture
def live(tmp_path, monkeypatch, settings, django_db_blocker):
    monkeypatch.setenv("PARLOUR_DATA_DIR", str(tmp_path))
    settings.BACKUPS = 3
    given = {"ENGINE": "config.sqlite", "NAME": tmp_path / "live", "OPTIONS": real_settings.SQLITE}
    usual = connections["default"]
    connections["default"] = ConnectionHandler({"default": given})["default"]
    with django_db_blocker.unblock():
        run("CREATE TABLE moves (move BLOB)")
        yield given["NAME"]
        connection.close()
    connections["default"] = usual


@pytest.fixture
def on_day(time_machine):
    def back_up(day, year=2030):
        time_machine.move_to(datetime(year, 1, day, 12, tzinfo=UTC))
        automatic_backups.daily()

    return back_up


def run(statement):
    with connection.cursor() as cursor:
        cursor.execute(statement)


def kept():
    return sorted({path.name for path in automatic_backups.folder().iterdir()} - {".lock"})


def dailies(*days):
    return [f"2030-01-{day:02}-daily.backup" for day in days]


def moves_in(name):
    with closing(sqlite3.connect(automatic_backups.folder() / name)) as copy:
        return copy.execute("SELECT count(*) FROM moves").fetchone()[0]


def before_migration(applied="0001"):
    MigrationRecorder(connection).record_applied("games", applied)
    automatic_backups.before_migration(using="default", plan=["a migration"])


def test_one_a_day_is_written_and_the_last_few_stay_however_long_the_site_was_off(live, on_day):
    for day in (1, 2, 2, 3, 20):
        run("INSERT INTO moves VALUES (1)")
        on_day(day)
    assert {name: moves_in(name) for name in kept()} == dict(
        zip(dailies(2, 3, 20), (2, 4, 5), strict=True)
    )


def test_the_operators_own_files_stay_and_a_killed_draft_goes(live, on_day):
    on_day(1)
    folder, (first,) = automatic_backups.folder(), dailies(1)
    own = ["2029-01-01-daily.backup.gz", "2029-01-01-daily copy.backup", "keep-" + first]
    for name in own:
        (folder / name).write_text("mine")
    (folder / f"{backups.UNFINISHED}abc").mkdir()
    (folder / f"{backups.UNFINISHED}abc" / "draft").write_text("half")
    for day in (2, 3, 4):
        on_day(day)
    assert kept() == sorted([*own, *dailies(2, 3, 4)])
    run("CREATE TABLE games_table (id)")
    with pytest.raises(CommandError, match="deletes old backups"):
        call_command("backup", folder / first, skip_checks=True)


def test_backups_from_a_clock_that_was_wrong_push_out_no_new_one(live, on_day):
    for day in (1, 2, 3):
        on_day(day, year=2099)
    on_day(1)
    on_day(2)
    assert kept()[:2] == dailies(1, 2)


def too_little_room(live, monkeypatch):
    usage = shutil.disk_usage(live)._replace(free=2**20)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: usage)
    return "too full.* has 1 MB"


def a_write_that_fails(live, monkeypatch):
    def fail(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", fail)
    return "Cannot write.*No space left"


def a_damaged_site(live, monkeypatch):
    connection.close()
    with live.open("r+b") as file:
        # The first page of the moves.
        file.seek(4096)
        file.write(b"\xff" * 100)
    return "damaged"


@pytest.mark.parametrize("spoil", [too_little_room, a_write_that_fails, a_damaged_site])
def test_a_backup_that_fails_leaves_no_trace_and_stops_a_migration(
    live, on_day, monkeypatch, spoil
):
    for day in (1, 2, 3):
        on_day(day)
    cause = spoil(live, monkeypatch)
    with pytest.raises(BackupError, match=cause):
        on_day(4)
    with pytest.raises(CommandError, match=f"not been upgraded.*{cause}"):
        before_migration()
    assert kept() == dailies(1, 2, 3)


def test_the_one_before_a_migration_lasts_as_long_as_that_days(live, on_day):
    on_day(1)
    before_migration("0001")
    before_migration("0001")
    before_migration("0002")
    on_day(2)
    on_day(3)
    earlier = [f"2030-01-01-before-migration-{applied}.backup" for applied in (1, 2)]
    assert kept() == [*earlier, *dailies(1, 2, 3)]
    on_day(4)
    assert kept() == dailies(2, 3, 4)


def test_none_is_written_for_a_new_site_an_unchanged_one_or_if_none_is_wanted(live, settings):
    automatic_backups.before_migration(using="default", plan=["the first"])
    MigrationRecorder(connection).record_applied("games", "0001")
    automatic_backups.before_migration(using="default", plan=[])
    settings.BACKUPS = 0
    before_migration()
    automatic_backups.daily()
    assert not automatic_backups.folder().exists()


def test_a_backup_needs_no_turn_at_writing_and_has_only_what_was_committed(live, on_day):
    run("INSERT INTO moves VALUES (1)")
    with transaction.atomic():
        run("INSERT INTO moves VALUES (2)")
        on_day(1)
    assert moves_in(*dailies(1)) == 1


def test_nobody_can_write_during_a_checkpoint_and_no_commit_makes_one(live, monkeypatch):
    """The two together are what keeps SQLite's WAL-reset bug away."""
    run("INSERT INTO moves VALUES (zeroblob(5000000))")
    assert live.stat().st_size < 100_000
    connect, refusals = sqlite3.connect, []

    def try_to_write(statement):
        with closing(connect(live, timeout=0)) as other:
            try:
                other.execute("INSERT INTO moves VALUES (1)")
            except sqlite3.OperationalError as error:
                refusals.append((statement, str(error)))

    def watched(name):
        copier = connect(name)
        copier.set_trace_callback(try_to_write)
        return copier

    monkeypatch.setattr(sqlite3, "connect", watched)
    checkpoint_if_due()
    assert live.stat().st_size > 5_000_000
    # The log begins afresh, so no other is due.
    run("INSERT INTO moves VALUES (1)")
    checkpoint_if_due()
    assert refusals == [("PRAGMA wal_checkpoint(PASSIVE)", "database is locked")]


@pytest.mark.django_db
def test_the_privacy_page_says_how_long_backups_keep_what_is_deleted(client, settings):
    assert "backs itself up" not in client.get("/privacy/").text
    settings.BACKUPS = 9
    assert ("9 more days" in client.get("/privacy/").text) == (connection.vendor == "sqlite")
