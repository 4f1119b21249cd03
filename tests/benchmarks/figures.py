"""Times a player's figures after ten games and after 10,000. `make bench-figures` runs it.

It uses SQLite, or the PostgreSQL server in PARLOUR_TEST_DATABASE_URL.
"""

import os
import time
from statistics import median

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from django.db import connection  # noqa: E402
from django.test import Client, utils  # noqa: E402

from accounts.models import User  # noqa: E402
from games.figures import totals  # noqa: E402
from tests.support.figures import career  # noqa: E402

SIZES, RUNS = (10, 10_000), 41


def player_after(games):
    user, client = User.objects.create(username=f"After {games}"), Client()
    career(user, "holdem", games)
    client.force_login(user, "django.contrib.auth.backends.ModelBackend")
    return client


def open_figures(client):
    with utils.CaptureQueriesContext(connection) as queries:
        start = time.perf_counter()
        assert client.get("/figures/holdem/").status_code == 200
        return len(queries), 1000 * (time.perf_counter() - start)


def main():
    utils.setup_test_environment()
    databases = utils.setup_databases(verbosity=0, interactive=False)
    clients = [player_after(games) for games in SIZES]
    # In turn, so that a busy machine slows both alike.
    runs = [[open_figures(client) for client in clients] for _ in range(RUNS)]
    (before, few), (after, many) = (
        map(median, zip(*own, strict=True)) for own in zip(*runs, strict=True)
    )
    print(f"{connection.vendor}, median of {RUNS}, after {SIZES[0]:,} and {SIZES[1]:,} games")
    print(f"{before}, {after} queries  {few:.1f}, {many:.1f} ms  ×{many / few:.2f}")
    start = time.perf_counter()
    totals.add_up_again([User.objects.latest("pk").pk], "holdem")
    print(f"Adding up {SIZES[1]:,} games again: {time.perf_counter() - start:.1f} s")
    utils.teardown_databases(databases, verbosity=0)


if __name__ == "__main__":
    main()
