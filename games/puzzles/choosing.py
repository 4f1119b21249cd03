"""Finding a puzzle: by its id, or the next for a player."""

import random

from accounts.errors import Code
from games import offering
from games.engine.game import AnyGame
from games.engine.puzzles import shelf
from games.engine.puzzles.puzzle import Difficulty, Puzzle
from games.engine.puzzles.terms import PuzzleTerms
from games.engine.refusal import Refusal
from games.puzzles.tries import Record
from wording import N_, _, one_of

#: The next is one of so many that are nearest to the player's rating, so that themes vary.
_NEAREST = 30


def terms_of(game: AnyGame) -> PuzzleTerms:
    if game.puzzles is None:
        raise Refusal(Code.NOT_FOUND, _("This game has no puzzles."))
    return game.puzzles


def all_of(game: AnyGame) -> dict[str, Puzzle]:
    offering.check_offered(game)
    return shelf.read(terms_of(game).file)


def find(game: AnyGame, puzzle_id: str) -> Puzzle:
    if (puzzle := all_of(game).get(puzzle_id.lower())) is None:
        raise Refusal(Code.NOT_FOUND, _("There is no such puzzle."))
    return puzzle


def next_for(game: AnyGame, record: Record, theme: str, difficulty: str, after: str) -> Puzzle:
    """An empty choice is any. None comes again until all that were asked for have been tried."""
    for message, asked, known in (
        (N_("The theme must be {allowed}."), theme, list(terms_of(game).themes)),
        (N_("The difficulty must be {allowed}."), difficulty, [each.value for each in Difficulty]),
    ):
        if asked and asked not in known:
            raise Refusal(Code.BAD_REQUEST, _(message, allowed=one_of(known)))
    wanted = [
        each
        for each in all_of(game).values()
        if theme in ("", each.theme) and difficulty in ("", each.difficulty)
    ]
    if not wanted:
        raise Refusal(Code.NOT_FOUND, _("No puzzle has both that theme and that difficulty."))
    new = [each for each in wanted if each.id not in record.solved]
    new.sort(key=lambda each: abs(each.rating - record.skill.rating))
    fitting = new[:_NEAREST] or wanted
    return random.choice([each for each in fitting if each.id != after] or fitting)
