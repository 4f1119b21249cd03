"""The coach on trial: it should pass good players' decisions, and catch plain blunders."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from games.engine.arena import contest, figures
from games.engine.arena.holdem import blunders
from games.engine.game import Action, Sight
from games.engine.holdem.phh.decisions import positions
from games.engine.holdem.phh.reading import Record
from games.engine.holdem.view import View
from games.engine.registry import GAMES
from games.study import verdicts

LABELS = {
    "before_flop": "Before the flop",
    "before_flop_two": "  two players left",
    "before_flop_more": "  more",
    "after_flop": "After the flop",
    "after_flop_two": "  two players left",
    "after_flop_more": "  more",
}


def examine(records: list[Record], jobs: int | None) -> dict[str, Any]:
    graded = Counter(each for hand in contest.on_cores(_grades, records, jobs) for each in hand)

    def faulted(*names: str, among: tuple[str | None, ...]) -> dict[str, Any]:
        def count(grades: tuple[str | None, ...]) -> int:
            return sum(graded[name, grade] for name in names for grade in grades)

        return figures.share(count(("mistake", "blunder")), count(among))

    # Silence is no credit to the coach: it passes no decision, and catches no blunder.
    spoken = ("best", "close", "mistake", "blunder")
    every = (*spoken, None)
    caught = {name: faulted(name, among=every) for name in blunders.LABELS}
    return {
        "hands": len(records),
        "faulted": {name: faulted(name, among=spoken) for name in LABELS},
        "ungraded": graded["before_flop", None] + graded["after_flop", None],
        "caught": caught | {"all": faulted(*blunders.LABELS, among=every)},
    }


def _grades(record: Record) -> list[tuple[str, str | None]]:
    return [*_of_decisions(record), *_of_blunders(record)]


def _of_decisions(record: Record) -> Iterator[tuple[str, str | None]]:
    for position, action in positions(record):
        stage = "after_flop" if position.hand.board else "before_flop"
        grade = _grade(position.sight(), action)
        yield stage, grade
        yield f"{stage}_{'two' if len(position.hand.live_seats()) == 2 else 'more'}", grade


def _of_blunders(record: Record) -> Iterator[tuple[str, str | None]]:
    """A hand gives its last of each kind, or the first seats' junk would crowd out the rest."""
    last = {
        name: (sight, action)
        for position, _ in positions(record)
        for name, sight, action in blunders.made_up(position)
    }
    return ((name, _grade(*blunder)) for name, blunder in last.items())


def _grade(sight: Sight[View], action: Action) -> str | None:
    grade: str | None = verdicts.judge(GAMES["holdem"], 0, sight, action)["grade"]
    return grade
