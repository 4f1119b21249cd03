"""`parlour` with its luck fixed and cheap passwords, for tests of a running site.

The file `luck.json` in the data directory holds a seed and decks to deal first. Rewriting it
starts the sequence again. `TEST_PATCHES` may name a module with more to `install`.
"""

import gc
import json
import os
import random
import signal
from dataclasses import replace
from importlib import import_module
from pathlib import Path

import django
from django.conf import settings
from django.contrib.auth.hashers import PBKDF2PasswordHasher

from config import cli
from games.engine import cards
from games.engine.registry import GAMES


class Luck:
    def __init__(self, path):
        self.path, self.text = path, None

    def _refresh(self):
        if (text := self.path.read_text()) != self.text:
            wanted = json.loads(text)
            self.text, self.decks = text, wanted["decks"]
            self.dealer, self.bots = random.Random(wanted["seed"]), random.Random(wanted["seed"])

    def shuffle(self):
        self._refresh()
        return self.decks.pop(0) if self.decks else cards.shuffled(self.dealer)

    def bot_rng(self):
        self._refresh()
        return self.bots


class NoDraw(random.Random):
    """A tournament's entrants go round its tables in the order in which they entered."""

    def shuffle(self, entries):
        pass


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    # A test run in the background inherits an ignored Ctrl+C.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # Starting up makes many objects and frees few.
    gc.set_threshold(100_000)
    PBKDF2PasswordHasher.iterations = 1000
    django.setup()
    from clubs.tournaments import making
    from games.tables.policies import daily_luck
    from games.tables.timing import advancing

    luck = Luck(Path(os.environ["PARLOUR_DATA_DIR"]) / "luck.json")
    cards.secure_shuffle, advancing.new_rng = luck.shuffle, luck.bot_rng
    # The same daily deal, whatever the day and the site's secret.
    daily_luck.Luck.rng = lambda self, purpose: random.Random(purpose)
    # Cut short, since tests/games/daily plays them in full.
    for game in GAMES.values():
        game.daily = game.daily and replace(game.daily, hands=1)
    settings.CELERY_BEAT_SCHEDULE["catch_up"]["schedule"] = 1.0
    making.random = NoDraw(0)
    if patches := os.environ.get("TEST_PATCHES"):
        import_module(patches).install()
    cli.main()
