"""The site's puzzles, and their answers."""

from games.engine.puzzles import shelf
from games.engine.registry import GAMES


def puzzles_of(game):
    return list(shelf.read(GAMES[game].puzzles.file).values())


def first_puzzle(game):
    return puzzles_of(game)[0]


def answer_to(puzzle, *, right=True):
    return next(each.action for each in puzzle.solution.choices if each.right == right)


def attempt(player, game, puzzle, *, right=True):
    path = f"/api/puzzles/{game}/{puzzle.id}"
    return player.post(path, action=answer_to(puzzle, right=right)).json()
