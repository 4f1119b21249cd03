import pytest

from tests.support.site import Site

pytestmark = pytest.mark.served

#: Enough sweeps that PostgreSQL settles on the plans that it will keep.
ROWS_SCANNED = """
from django.db import connection, transaction
from games import tasks
Table.objects.bulk_create(
    Table(game="knock", mode="practice", status="finished", options={}, state="x" * 500)
    for _ in range(5000)
)
def scanned(cursor):
    cursor.execute("SELECT pg_stat_get_xact_tuples_returned('games_table'::regclass)")
    return cursor.fetchone()[0]
with transaction.atomic(), connection.cursor() as cursor:
    cursor.execute("ANALYZE")
    before = scanned(cursor)
    for _ in range(20):
        tasks.sweep()
    print(scanned(cursor) - before)
"""


def test_the_sweep_does_not_read_through_finished_tables(tmp_path, database_url):
    with Site(tmp_path, DATABASE_URL=database_url) as site:
        assert int(site.shell(ROWS_SCANNED)) == 0
