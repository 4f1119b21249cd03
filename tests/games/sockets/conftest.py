import pytest
from django.core.cache import cache

from tests.support.players import Parlour


@pytest.fixture
def parlour(transactional_db, decks, nudges):
    cache.clear()
    return Parlour()


@pytest.fixture
def ann(parlour):
    return parlour.account("Ann").open("holdem", "friends", seats=2)


@pytest.fixture
def ben(parlour, ann):
    return parlour.visitor("Ben").join(ann)
