from collections.abc import Mapping
from datetime import datetime
from typing import Any

from accounts.errors import Code
from games.engine import cards
from games.engine.game import Action, AnyGame
from games.engine.options import Options
from games.engine.refusal import Refusal
from games.engine.storage import paired
from games.lessons import script
from games.lessons.registry import LESSONS
from games.models import OPEN, EndReason
from games.tables.policies.practice import Practice
from wording import N_, _, marked

#: Among a practice table's options, it marks a lesson. No request can set it.
LESSON_OPTION = "lesson"


class Lesson(Practice):
    """A practice table that follows its game's script."""

    key = "lesson"
    label = N_("Lesson")
    replaces_earlier = True
    own_pace = False
    hints = False
    scripted = True

    @classmethod
    def checked_options(cls, game: AnyGame, given: Mapping[str, object]) -> Options:
        """It sets its own, but still refuses nonsense."""
        if game.key not in LESSONS:
            raise Refusal(Code.NOT_FOUND, _("This game has no lesson."))
        super().checked_options(game, given)
        own = {"seats": 1 + len(cls.opponents(game)), **LESSONS[game.key].options}
        return super().checked_options(game, own) | {LESSON_OPTION: 1}

    @classmethod
    def opponents(cls, game: AnyGame) -> tuple[str, ...]:
        return LESSONS[game.key].opponents

    @classmethod
    def expired(cls, now: datetime) -> None:
        """It is stored as a practice table, and forgotten with those."""

    @property
    def options_for_next(self) -> Options:
        return {}

    def shuffle(self) -> cards.Shuffle:
        return iter(self._script.decks_at(self.table.turn)).__next__

    def narrowed(self, legal: list[Action]) -> list[Action]:
        cue = self._cue
        return [action for action in legal if cue.allows(action)] if cue else legal

    def scripted_move(self) -> Action | None:
        cue = self._cue
        return cue.action if cue and not cue.remarks else None

    def stops_early(self) -> EndReason | None:
        return None if self._cue else EndReason.LESSON_OVER

    def lesson(self) -> dict[str, Any]:
        lesson, cue = self._script, self._cue
        if self.table.status in OPEN:
            remarks = cue.remarks if cue else ()
        else:
            remarks = lesson.farewell if self.table.end_reason == EndReason.LESSON_OVER else ()
        counts = [len(cue.remarks) for cue in lesson.cues]
        return {
            "remarks": [
                {**paired("text", marked(each.text)), "points": each.points} for each in remarks
            ],
            "before": sum(counts[: max(self.table.turn - 1, 0)]),
            "total": sum(counts) + len(lesson.farewell),
        }

    @property
    def _script(self) -> script.Lesson:
        return LESSONS[self.table.game]

    @property
    def _cue(self) -> script.Cue | None:
        return self._script.cue(self.table.turn)
