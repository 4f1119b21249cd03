from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.cache import cache
from django.db import connections

from games.tables.moving import batches
from tests.support.players import Parlour


@pytest.fixture
def parlour(transactional_db, decks, nudges, monkeypatch):
    cache.clear()
    # A thread whose connection can be closed, or PostgreSQL could not drop the test database.
    with ThreadPoolExecutor(1) as thread:
        monkeypatch.setattr(batches, "_threads", lambda: thread)
        yield Parlour()
        thread.submit(connections.close_all).result()


@pytest.fixture
def ann(parlour):
    return parlour.account("Ann").open("holdem", "friends", seats=2)


@pytest.fixture
def ben(parlour, ann):
    return parlour.visitor("Ben").join(ann)
