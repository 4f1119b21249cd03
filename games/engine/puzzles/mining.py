"""From bots' play to puzzles: a quick sieve, a long search, and a longer one to check them."""

import random
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import zip_longest
from typing import NamedTuple

import msgspec

from games.engine import cards
from games.engine.game import Action, AnyGame, Level, Stage
from games.engine.puzzles import marking
from games.engine.puzzles.puzzle import Difficulty, Position, Puzzle, Solution, Story
from games.engine.puzzles.terms import PuzzleTerms
from games.engine.step import Step

#: Times the coach's usual work.
LONG, LONGER = 6, 10
#: Anybody would find an answer that is rated lower.
_OBVIOUS = 1140


class Candidate(NamedTuple):
    """A position that the coach, at its usual effort, finds clear."""

    story: Story
    theme: str
    rating: int
    advised: Action


class Mined(NamedTuple):
    puzzles: list[Puzzle]
    #: The candidates that were given the long search.
    searched: int


def terms_of(game: AnyGame) -> PuzzleTerms:
    assert game.puzzles
    return game.puzzles


def candidates(game: AnyGame, seed: int, number: int) -> Iterator[Candidate]:
    """Those of one hand, which Hard plays at every seat."""
    terms, rng = terms_of(game), random.Random(f"{seed} hand {number}")
    seats, stack = terms.settings[number % len(terms.settings)]
    step, which = Step(lambda: cards.shuffled(rng)), rng.randrange(1000)
    position = Position(game, game.lone_hand(seats, which, stack, step), [step.events])
    story = Story(seats, which, stack, tuple(map("".join, step.decks)))
    while game.stage(position.state) is Stage.TURN:
        action = game.minds.bots[Level.HARD](position.sight(rng))
        if found := _sifted(position, story, random.Random(f"{seed} sieve {story.id}")):
            yield found
        position = position.after(action)
        story = msgspec.structs.replace(story, actions=(*story.actions, action))


def _sifted(position: Position, story: Story, rng: random.Random) -> Candidate | None:
    game, terms, sight = position.game, terms_of(position.game), position.sight(rng)
    if (theme := terms.theme(sight)) is None:
        return None
    appraisal = game.minds.appraise(sight, None)
    if (solution := marking.clear_solution(terms, appraisal)) is None:
        return None
    rating = marking.rating(game, sight, solution, appraisal)
    return (
        Candidate(story, theme, rating, solution.choices[0].action) if rating >= _OBVIOUS else None
    )


def in_turn(found: Iterable[Candidate]) -> list[Candidate]:
    """One of each theme, difficulty and kind of answer, and so round again, for variety."""
    sorts = defaultdict(list)
    for each in found:
        sorts[each.theme, Difficulty.of(each.rating), each.advised["kind"]].append(each)
    return [each for row in zip_longest(*sorts.values()) for each in row if each]


def mine(game: AnyGame, seed: int, found: Iterable[Candidate], count: int) -> Mined:
    """No two are from one hand, as each would show cards that the other hides."""
    kept: dict[tuple[str, ...], Puzzle] = {}
    searched = 0
    for candidate in found:
        if candidate.story.decks not in kept:
            searched += 1
            if puzzle := _confirmed(game, seed, candidate):
                kept[candidate.story.decks] = puzzle
        if len(kept) == count:
            break
    return Mined(list(kept.values()), searched)


def _confirmed(game: AnyGame, seed: int, candidate: Candidate) -> Puzzle | None:
    terms, story = terms_of(game), candidate.story
    sight = story.position(game).sight(random.Random(f"{seed} search {story.id}"), LONG)
    appraisal = terms.search(sight)
    solution = marking.clear_solution(terms, appraisal)
    if solution is None or not solution.is_right(candidate.advised):
        return None
    rating = marking.rating(game, sight, solution, appraisal)
    return Puzzle(story.id, candidate.theme, rating, story, _packed(solution))


def _packed(solution: Solution) -> msgspec.Raw:
    return msgspec.Raw(msgspec.json.encode(solution))


def lead_on_checking(game: AnyGame, seed: int, puzzle: Puzzle) -> float:
    """By a longer search, with seeds that mining never uses. Above 0, the answer holds."""
    sight = puzzle.story.position(game).sight(random.Random(f"{seed} check {puzzle.id}"), LONGER)
    return marking.lead(puzzle.solution, terms_of(game).search(sight))
