"""A player's first tries, and the puzzle rating that they add up to."""

from typing import Any, NamedTuple

from django.db import transaction
from openskill.models import PlackettLuce

from accounts import ledger
from accounts.models import User
from accounts.skill import Skill
from games.engine.puzzles.puzzle import Puzzle
from games.models import PuzzleTry

# A puzzle has far less luck than a game. At this beta, 400 points are odds of about ten to one.
_MODEL = PlackettLuce(beta=6.0)
#: Low, so that a newcomer's first puzzles are easy ones.
_NEWCOMER = Skill.at(1250)
#: A puzzle's own rating never moves.
_PUZZLE_SIGMA = 1.0


class Record(NamedTuple):
    """One player's, in one game."""

    skill: Skill
    #: By each puzzle tried, whether they solved it.
    solved: dict[str, bool]


def record_of(user: User | None, game: str) -> Record:
    tries = user.puzzle_tries.filter(game=game).order_by("id") if user else PuzzleTry.objects.none()
    rows = list(tries.values_list("puzzle", "solved", "mu", "sigma"))
    skill = Skill(*rows[-1][2:]) if rows else _NEWCOMER
    return Record(skill, {puzzle: solved for puzzle, solved, _, _ in rows})


@transaction.atomic
def note(user: User, game: str, puzzle: Puzzle, *, solved: bool) -> int | None:
    """The change in their rating, or None if this was not their first try."""
    ledger.lock([user.pk])
    before = record_of(user, game)
    if puzzle.id in before.solved:
        return None
    first = PuzzleTry(game=game, puzzle=puzzle.id, puzzle_rating=puzzle.rating, solved=solved)
    return _add(user, before.skill, first).rating - before.skill.rating


@transaction.atomic
def hand_over(guest: User, account: User) -> None:
    """As if the account had made the guest's tries. Where both have tried, its own stands."""
    for game in sorted(set(guest.puzzle_tries.values_list("game", flat=True))):
        ledger.lock([guest.pk, account.pk])
        theirs = guest.puzzle_tries.filter(game=game)
        skill, tried = record_of(account, game)
        for each in theirs.exclude(puzzle__in=tried).order_by("id"):
            # A new row, to be the account's latest.
            each.pk = None
            skill = _add(account, skill, each)
        theirs.delete()


def export(user: User) -> dict[str, Any]:
    fields = ("game", "puzzle", "puzzle_rating", "solved", "at")
    return {
        "puzzles": [
            {name: getattr(each, name) for name in fields}
            | {"rating": Skill(each.mu, each.sigma).rating}
            for each in user.puzzle_tries.order_by("id")
        ]
    }


def _add(user: User, skill: Skill, first: PuzzleTry) -> Skill:
    puzzle = _MODEL.rating(Skill.at(first.puzzle_rating).mu, _PUZZLE_SIGMA)
    ranks: list[float] = [1, 2] if first.solved else [2, 1]
    (after,), _ = _MODEL.rate([[_MODEL.rating(*skill)], [puzzle]], ranks)
    first.user, first.mu, first.sigma = user, after.mu, after.sigma
    first.save()
    return Skill(after.mu, after.sigma)
