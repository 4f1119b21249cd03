"""A practice table that follows a lesson's script. For any other table these change nothing."""

from typing import Any

from games.engine import cards
from games.engine.game import Action
from games.lessons.script import Cue
from games.tables.live import LiveTable


def shuffle(live: LiveTable) -> cards.Shuffle:
    """Where the next step gets its decks."""
    if live.lesson is None:
        return cards.secure_shuffle
    return iter(live.lesson.decks_at(live.table.turn)).__next__


def narrowed(live: LiveTable, legal: list[Action]) -> list[Action]:
    """The learner may make only the move that is being taught."""
    cue = _cue(live)
    return [action for action in legal if cue.allows(action)] if cue else legal


def scripted_move(live: LiveTable) -> Action | None:
    cue = _cue(live)
    return cue.action if cue and not cue.remarks else None


def script_is_over(live: LiveTable) -> bool:
    return live.lesson is not None and _cue(live) is None


def progress(live: LiveTable) -> dict[str, Any] | None:
    """The `lesson` of docs/protocol.md."""
    lesson, turn = live.lesson, live.table.turn
    if lesson is None:
        return None
    if live.in_progress:
        cue = _cue(live)
        remarks = cue.remarks if cue else ()
    else:
        given_up = any(member.forfeited for member in live.members)
        remarks = () if given_up else lesson.farewell
    counts = [len(cue.remarks) for cue in lesson.cues]
    return {
        "remarks": remarks,
        "before": sum(counts[: max(turn - 1, 0)]),
        "total": sum(counts) + len(lesson.farewell),
    }


def _cue(live: LiveTable) -> Cue | None:
    return live.lesson.cue(live.table.turn) if live.lesson else None
