import pytest


@pytest.fixture(autouse=True)
def _seeded_decks(settings):
    settings.SECRET_KEY = "the daily deal's decks follow from this"
