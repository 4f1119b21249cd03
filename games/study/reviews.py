"""The coach goes through a player's decisions, a few to a task, and picks those that mattered."""

import logging
import random
from collections import deque
from collections.abc import Iterator
from datetime import timedelta
from itertools import islice
from typing import Any

from django.db import transaction
from django.utils import timezone

from games import nudges
from games.engine.game import Action, AnyGame, Sight
from games.engine.moves import Kind
from games.engine.refusal import Refusal
from games.models import Mover, Review
from games.study.reading import Reader
from games.tables.live import LiveTable

logger = logging.getLogger(__name__)

Verdict = dict[str, Any]
_UNJUDGED: Verdict = {"grade": None}

#: Few enough that reviews take turns, and that a worker can stop promptly.
_DECISIONS_A_TASK = 12
_LOST_AFTER = timedelta(seconds=15)
_MOST_SHOWN, _FEWEST_SHOWN = 5, 3
#: In margins, the loss past which a mistake is a blunder.
_BLUNDER = 4


def ask(reader: Reader) -> dict[str, Any]:
    """Start the review, or wake one whose task was lost, and say how it stands."""
    if reader.member is None or reader.seat is None:
        raise Refusal("no_review", "Only those who played in a game have a review of it.")
    made = reader.live.table.moves.filter(by=Mover.PERSON, move__kind=Kind.ACT.value)
    total = made.filter(move__seat=reader.seat).count
    review, new = Review.objects.get_or_create({"total": total}, member=reader.member)
    if review.done == review.total:
        return {"done": review.done, "total": review.total, **_summary(review.verdicts)}
    if new or review.nudged_at < timezone.now() - _LOST_AFTER:
        Review.objects.filter(pk=review.pk).update(nudged_at=timezone.now())
        _nudge(review)
    return {"done": review.done, "total": review.total, "findings": None}


def carry_on(member_id: int) -> None:
    review = Review.objects.select_related("member").filter(pk=member_id).first()
    if review is None or review.done == review.total:
        return
    reader = Reader(LiveTable.read(review.member.table_id), review.member)
    wanted = islice(_decisions(reader), review.done, review.done + _DECISIONS_A_TASK)
    verdicts = review.verdicts + [_judge(reader.live.game, *each) for each in wanted]
    # Of two tasks that did the same part, only the first goes on.
    unchanged = Review.objects.filter(pk=member_id, done=review.done)
    saved = unchanged.update(verdicts=verdicts, done=len(verdicts), nudged_at=timezone.now())
    if saved and review.done < len(verdicts) < review.total:
        _nudge(review)


def _nudge(review: Review) -> None:
    transaction.on_commit(lambda: nudges.review(review.pk))


def _decisions(reader: Reader) -> Iterator[tuple[int, Sight[Any], Action]]:
    """The turn at which they faced each, all they had to go on, and what they did."""
    game, before = reader.live.game, None
    steps: deque[list[dict[str, Any]]] = deque(maxlen=game.minds.memory)
    for moment in reader.moments():
        move = moment.row.move
        own = move and (move["kind"], move["seat"]) == (Kind.ACT, reader.seat)
        if before and own and moment.row.by == Mover.PERSON:
            view, legal = game.view(before.state, reader.seat), game.legal(before.state)
            seen, turn = [event for events in steps for event in events], before.row.turn
            yield turn, Sight(view, legal, seen, random.Random(turn)), move["action"]
        steps.append(moment.events)
        before = moment


def _judge(game: AnyGame, turn: int, sight: Sight[Any], action: Action) -> Verdict:
    if len(sight.legal) == 1:
        return _UNJUDGED
    try:
        appraisal = game.minds.appraise(sight, action)
    except Exception:
        # Or the review would never end.
        logger.exception("The coach failed at turn %s of a game of %s", turn, game.key)
        return _UNJUDGED
    best, made = appraisal.options[0], next(o for o in appraisal.options if o.action == action)
    loss = best.value - made.value
    margins = loss / appraisal.margin
    grade = "blunder" if margins > _BLUNDER else "mistake" if margins > 1 else "close"
    return {
        "turn": turn,
        "hand_no": sight.view.hand_no,
        "hand": sight.view.hand,
        "grade": grade if margins > 0.05 else "best",
        "loss": round(loss, 2),
        "made": {"label": made.label, "reason": made.reason},
        "better": {"label": best.label, "reason": best.reason},
    }


def _summary(verdicts: list[Verdict]) -> dict[str, Any]:
    judged = [each for each in verdicts if each["grade"]]
    by_loss = sorted(judged, key=lambda verdict: verdict["loss"], reverse=True)
    errors = [each for each in by_loss if each["grade"] in ("blunder", "mistake")]
    close = [each for each in by_loss if each["grade"] == "close"]
    findings = errors[:_MOST_SHOWN] + close[: max(0, _FEWEST_SHOWN - len(errors))]
    return {"judged": len(judged), "sound": len(judged) - len(errors), "findings": findings}
