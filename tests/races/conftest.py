"""Real threads and real commits. tests/production runs this folder again on PostgreSQL."""

import pytest
from django.core.cache import cache

from games.tables.telling import broadcast
from tests.support.players import Parlour


@pytest.fixture
def parlour(guarded, transactional_db, decks, nudges, clock, monkeypatch):
    cache.clear()
    site = Parlour(clock)
    monkeypatch.setattr(broadcast, "to_table", site.deliver)
    return site
