"""One of the puzzles that come with the site, as a question."""

import random

from accounts.models import User
from games.engine.game import AnyGame
from games.engine.puzzles.puzzle import Puzzle
from games.models import Member
from games.puzzles.posing import Question
from games.tables.seats.seating import BOT_NAMES


def question(game: AnyGame, puzzle: Puzzle, user: User | None) -> Question:
    position, seats = puzzle.story.position(game), puzzle.story.seats
    names = random.Random(puzzle.id).sample(BOT_NAMES, seats)
    # Never saved: they are only drawn.
    seated = {seat: Member(id=seat + 1, bot_name=name) for seat, name in enumerate(names)}
    seated[position.seat].user = user
    # The coach gives no value to a move that throws the hand away for nothing.
    kinds = {each.action["kind"] for each in puzzle.solution.choices}
    legal = [each for each in game.legal(position.state) if each["kind"] in kinds]
    return Question(game, {"seats": seats}, position.state, seated, legal, position.reached())
