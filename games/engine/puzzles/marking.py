"""Which options are right, whether the rest are clearly wrong, and how hard that is to see."""

import math
from itertools import compress
from typing import Any

import msgspec

from games.engine.game import Action, AnyGame, Appraisal, Level, Sight, Valuation
from games.engine.puzzles.puzzle import Choice, Solution
from games.engine.puzzles.terms import PuzzleTerms

#: In the coach's margins behind the best. An option between the two would be unfair either way.
_NEAR, _CLEAR = 0.5, 1.25
#: How often each simple bot is asked. What both always solve is rated at the first figure, and
#: each that always fails adds its own.
_TRIES = 6
_EASIEST, _STUMPS = 1200, {Level.EASY: 250, Level.NORMAL: 350}
#: The points that a rating falls as the lead doubles from two margins, and the most it moves so.
_A_DOUBLING, _MOST_FOR_LEAD = 100, 140


def clear_solution(terms: PuzzleTerms, appraisal: Appraisal) -> Solution | None:
    """None unless the coach's advice is right, and every option is plainly right or wrong."""
    advised, options = appraisal.options[0], appraisal.options
    rights = [_behind(each, appraisal) < _CLEAR for each in options]
    right = [each.action for each in compress(options, rights)]
    wrong = [each.action for each in options if each.action not in right]
    doubtful = [each.action for each in options if _NEAR < _behind(each, appraisal) < _CLEAR]
    fair = (
        _behind(advised, appraisal) <= _NEAR
        and all(terms.alike(each, advised.action) for each in doubtful)
        and not any(terms.alike(one, other) for one in right for other in wrong)
    )
    return _solution(appraisal, rights) if fair and _is_one_answer(terms, right, wrong) else None


def _is_one_answer(terms: PuzzleTerms, right: list[Action], wrong: list[Action]) -> bool:
    """One kind of move is right, and a guess is no likelier to be right than wrong."""
    advised = right[0]
    others = [each for each in right if "amount" not in each and not terms.alike(each, advised)]
    one_kind = all(each["kind"] == advised["kind"] for each in right)
    return one_kind and len(wrong) > (len(others) + 1 if others else 0)


def as_reviewed(appraisal: Appraisal) -> Solution:
    """For any position: whatever a review would not call a mistake is right."""
    least = appraisal.options[0].value - appraisal.margin
    return _solution(appraisal, [each.value >= least for each in appraisal.options])


def lead(solution: Solution, appraisal: Appraisal) -> float:
    """In margins, how far this appraisal has the worst right option ahead of the best wrong one."""
    values: dict[bool, list[float]] = {True: [], False: []}
    for option in appraisal.options:
        values[solution.choice_for(option.action).right].append(option.value)
    return (min(values[True]) - max(values[False])) / appraisal.margin


def rating(game: AnyGame, sight: Sight[Any], solution: Solution, appraisal: Appraisal) -> int:
    """From how often the simple bots go wrong, and how far the answer leads."""
    stumped = sum(
        points * (not solution.is_right(game.minds.bots[level](sight)))
        for level, points in _STUMPS.items()
        for _ in range(_TRIES)
    )
    plain = min(_A_DOUBLING * math.log2(max(lead(solution, appraisal), 1) / 2), _MOST_FOR_LEAD)
    return int(round(_EASIEST + stumped / _TRIES - plain, -1))


def _behind(option: Valuation, appraisal: Appraisal) -> float:
    return (max(each.value for each in appraisal.options) - option.value) / appraisal.margin


def _solution(appraisal: Appraisal, rights: list[bool]) -> Solution:
    choices = [
        Choice(
            each.action,
            each.value,
            right,
            each.label_phrase or each.label,
            each.reason_phrase or each.reason,
        )
        for each, right in zip(appraisal.options, rights, strict=True)
    ]
    exact = msgspec.to_builtins(Solution(choices, appraisal.insight))
    return msgspec.convert(_rounded(exact), Solution)


def _rounded(value: Any) -> Any:
    """Digits that nobody is shown would be most of a file."""
    if isinstance(value, dict):
        return {name: _rounded(each) for name, each in value.items()}
    if isinstance(value, list | tuple):
        return [_rounded(each) for each in value]
    return round(value, 3) if isinstance(value, float) else value
