"""Times the leaderboards with 100 rated players and with 100,000. `make bench-ladder` runs it.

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

from accounts.models import Rating  # noqa: E402
from lobby import leaderboards  # noqa: E402
from tests.support.crowd import rate_a_crowd  # noqa: E402

SIZES, RUNS = (100, 100_000), 15


def measure(size):
    with connection.cursor() as cursor:
        cursor.execute("VACUUM ANALYZE" if connection.vendor == "postgresql" else "SELECT 1")
    # The worst player's rank is the dearest to count.
    worst, client = Rating.objects.order_by("mu").first(), Client()
    client.force_login(worst.user, "django.contrib.auth.backends.ModelBackend")
    last_page = size // leaderboards.PAGE_SIZE
    cases = {
        "API, first page": lambda: client.get("/api/leaderboard/holdem"),
        "API, last page": lambda: client.get("/api/leaderboard/holdem", {"page": last_page}),
        "Own rank, last place": lambda: leaderboards.rank_of(worst),
        "Whole page with own row": lambda: client.get("/leaderboard/holdem/"),
    }
    for name, case in cases.items():
        times = []
        for _ in range(RUNS):
            with utils.CaptureQueriesContext(connection) as queries:
                start = time.perf_counter()
                case()
                times.append(1000 * (time.perf_counter() - start))
        yield name, len(queries), median(times)


def main():
    utils.setup_test_environment()
    databases = utils.setup_databases(verbosity=0, interactive=False)
    results = []
    for have, size in zip((0, *SIZES), SIZES, strict=False):
        rate_a_crowd(size - have, first=have)
        results.append(list(measure(size)))
    print(f"{connection.vendor}, median of {RUNS}, at {SIZES[0]:,} and {SIZES[1]:,} players")
    for (name, before, few), (_, after, many) in zip(*results, strict=True):
        print(f"{name:26}{before}, {after} queries  {few:5.1f}, {many:5.1f} ms  ×{many / few:.1f}")
    utils.teardown_databases(databases, verbosity=0)


if __name__ == "__main__":
    main()
