import pytest

from tests.support.services import Postgres, Redis
from tests.support.site import Site


@pytest.fixture(scope="session")
def postgres():
    with Postgres("--fsync=off", "--full_page_writes=off") as server:
        yield server


@pytest.fixture(scope="session")
def _migrated_template(postgres, tmp_path_factory):
    """PostgreSQL copies template1 for any new database, so Django's own for tests too."""
    with Site(tmp_path_factory.mktemp("template"), DATABASE_URL=postgres.url("template1")) as site:
        assert site.run("migrate").returncode == 0


@pytest.fixture
def database_url(postgres, _migrated_template):
    return postgres.new_database()


@pytest.fixture
def empty_database_url(postgres):
    return postgres.new_database("template0")


@pytest.fixture
def redis_url():
    with Redis() as server:
        yield server.url
