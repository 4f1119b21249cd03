import random
from datetime import UTC, datetime

import pytest
import time_machine
from django.core.cache import cache

from config.settings import MIDDLEWARE
from games.engine import cards
from games.tables.telling import broadcast
from games.tables.timing import advancing, outages
from tests.support.players import Parlour
from venue import current
from venue.models import Venue


@pytest.fixture(autouse=True)
def _usual_settings(monkeypatch):
    """This process's copy would outlast the test that changed them."""
    monkeypatch.setattr(current._Copy, "venue", Venue())
    monkeypatch.setattr(current._Copy, "read_at", 0.0)


@pytest.fixture
def guarded(settings):
    """Requests pass the guard against repeats, which the tests' settings leave out."""
    settings.MIDDLEWARE = [each for each in MIDDLEWARE if not each.startswith("servestatic.")]


@pytest.fixture
def decks(monkeypatch):
    """Decks put in this list are dealt next, and seeded ones after them."""
    queued, rng = [], random.Random(0)
    monkeypatch.setattr(
        cards, "secure_shuffle", lambda: queued.pop(0) if queued else cards.shuffled(rng)
    )
    monkeypatch.setattr(advancing, "new_rng", lambda: rng)
    random.seed(0)
    return queued


@pytest.fixture
def nudges(monkeypatch):
    sent = []
    monkeypatch.setattr(
        "games.nudges.table", lambda table_id, at, for_bot: sent.append((table_id, for_bot))
    )
    return sent


@pytest.fixture
def clock():
    """Time stands still until a test shifts it."""
    with time_machine.travel(datetime(2030, 3, 10, 12, tzinfo=UTC), tick=False) as traveller:
        yield traveller


@pytest.fixture
def parlour(db, decks, nudges, clock, monkeypatch, django_capture_on_commit_callbacks):
    """The site without sockets or a worker: the test carries the messages and turns the clock."""
    cache.clear()
    site = Parlour(clock, lambda: django_capture_on_commit_callbacks(execute=True))
    monkeypatch.setattr(outages, "_failed_at", [])
    monkeypatch.setattr(broadcast, "to_table", site.deliver)
    monkeypatch.setattr(broadcast, "chat", site.deliver_chat)
    return site
