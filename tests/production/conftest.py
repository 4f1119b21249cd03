import pytest

from tests.support.services import Postgres, Redis


@pytest.fixture(scope="session")
def postgres():
    with Postgres("--fsync=off", "--full_page_writes=off") as server:
        yield server


@pytest.fixture
def database_url(postgres):
    return postgres.new_database()


@pytest.fixture
def redis_url():
    with Redis() as server:
        yield server.url
