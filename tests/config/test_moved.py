from importlib import import_module

import pytest

from config.moved import MOVED
from games.tables.moving import playing
from games.tables.seats import running


@pytest.mark.parametrize(("old", "homes"), MOVED.items())
def test_a_module_that_has_moved_still_imports(old, homes):
    for home in map(import_module, homes):
        public = {name for name in vars(home) if not name.startswith("_")}
        assert all(hasattr(import_module(old), name) for name in public)


def test_a_module_that_was_split_has_the_names_of_each_part():
    old = import_module("games.tables.playing")
    assert (old.play, old.set_paused) == (playing.play, running.set_paused)


def test_a_name_that_is_gone_says_where_to_look():
    with pytest.raises(AttributeError, match=r"is now games\.tables\.timing\.clock"):
        _ = import_module("games.tables.clock").due_at
