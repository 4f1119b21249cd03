"""A game has a lesson if this package has a module with its key for a name."""

from importlib import import_module
from importlib.util import find_spec

from games.engine.registry import GAMES
from games.lessons.script import Lesson

#: By the game's key.
LESSONS: dict[str, Lesson] = {
    key: import_module(name).LESSON for key in GAMES if find_spec(name := f"games.lessons.{key}")
}
