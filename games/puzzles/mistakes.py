"""A mistake from a player's own review, to try again. It is judged as the review judges."""

from typing import Any

from accounts.errors import Code
from games.engine.game import Action
from games.engine.puzzles import marking
from games.engine.refusal import Refusal
from games.models import Review
from games.puzzles.posing import Question
from games.study import hints, reviews, verdicts
from games.study.reading import Reader
from games.tables.moving import history
from wording import _


def turns_of(reader: Reader, turn: int) -> list[int]:
    """Those of all the reader's mistakes in this game, of which `turn` must be one."""
    review = Review.objects.filter(member=reader.member).first() if reader.member else None
    turns = verdicts.mistakes(review.verdicts) if review else []
    if turn not in turns:
        raise Refusal(Code.NOT_FOUND, _("Your review of this game has no mistake there."))
    return turns


def question(reader: Reader, turn: int) -> Question:
    live, member = reader.live, reader.member
    assert member
    state = reviews.state_at(live.table, member.pk, turn)
    dealt = next(turns.start for turns in history.deals(live) if turn in turns)
    steps = [step.events for step in history.steps_in(live, member, range(dealt, turn + 1))]
    held = live.occupancies.latest(turn)
    seated = {
        seat: holder
        for seat, holder in history.seated_at(live, turn).items()
        if (held[seat].until or turn + 1) > dealt
    }
    return Question(live.game, live.table.options, state, seated, live.game.legal(state), steps)


def verdict(reader: Reader, turn: int, asked: Question, action: Action) -> dict[str, Any]:
    appraisal = hints.ask_coach(reader.live, asked.state, turn, action)
    return asked.verdict(marking.as_reviewed(appraisal), action)
