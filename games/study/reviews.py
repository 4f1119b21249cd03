"""The coach goes through a player's decisions, a few to a task."""

import random
import threading
from datetime import timedelta
from functools import partial
from typing import Any

from cachetools import TTLCache
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts.errors import Code
from games import nudges
from games.engine.game import Action
from games.engine.moves import Kind
from games.engine.refusal import Refusal
from games.models import LoggedMove, Mover, Review, Table
from games.study import verdicts
from games.study.reading import Reader
from games.study.verdicts import Verdict
from games.tables.live import LiveTable
from games.tables.moving import history
from games.tables.timing import thinking
from games.thinkers import pool
from wording import _

#: Few enough that reviews take turns, and that a worker can stop promptly.
_DECISIONS_A_TASK = 12
_LOST_AFTER = timedelta(seconds=15)

#: By table and member, the turn and state to which this process last replayed for a review.
_bookmarks: TTLCache[tuple[str, int], tuple[int, Any]] = TTLCache(maxsize=1000, ttl=600)
_bookmarks_lock = threading.Lock()


def ask(reader: Reader) -> dict[str, Any]:
    """Start the review, or wake one whose task was lost, and say how it stands."""
    if reader.member is None or reader.seat is None:
        raise Refusal(Code.NO_REVIEW, _("Only those who played in a game have a review of it."))
    total = _decisions(reader).count
    review, new = Review.objects.get_or_create({"total": total}, member=reader.member)
    if review.done == review.total:
        found = verdicts.summary(review.verdicts, partial(history.seated_at, reader.live))
        return {"done": review.done, "total": review.total, **found}
    if new or review.nudged_at < timezone.now() - _LOST_AFTER:
        Review.objects.filter(pk=review.pk).update(nudged_at=timezone.now())
        _nudge(review)
    return {"done": review.done, "total": review.total, "findings": None}


def carry_on(member_id: int) -> None:
    review = Review.objects.select_related("member").filter(pk=member_id).first()
    if review is None or review.done == review.total:
        return
    reader = Reader(LiveTable.read(review.member.table_id), review.member)
    remaining = _decisions(reader).values_list("turn", "move__action")[review.done :]
    # A step's turn is the one after that at which it was chosen.
    judged = review.verdicts + [
        _judge(reader, turn - 1, action) for turn, action in remaining[:_DECISIONS_A_TASK]
    ]
    judged = verdicts.trimmed(judged)
    # Of two tasks that did the same part, only the first goes on.
    unchanged = Review.objects.filter(pk=member_id, done=review.done)
    saved = unchanged.update(verdicts=judged, done=len(judged), nudged_at=timezone.now())
    if saved and review.done < len(judged) < review.total:
        _nudge(review)


def _nudge(review: Review) -> None:
    transaction.on_commit(lambda: nudges.review(review.pk))


def _decisions(reader: Reader) -> QuerySet[LoggedMove]:
    made = reader.live.table.moves.filter(by=Mover.PERSON, move__kind=Kind.ACT.value)
    own = Q(pk=None)
    for held in reader.live.occupancies.of(reader.member):
        until = held.until or reader.live.table.turn + 1
        own |= Q(move__seat=held.seat, turn__gte=held.since, turn__lt=until)
    return made.filter(own).order_by("turn")


def _judge(reader: Reader, turn: int, action: Action) -> Verdict:
    """From all that the player had to go on at this turn, and no more."""
    live = reader.live
    state = state_at(live.table, reader.member.pk if reader.member else 0, turn)
    recall = thinking.recall(live, state, turn, random.Random(turn))
    return pool.call(pool.Rank.REVIEW, verdicts.judge_recalled, recall, turn, action)


def state_at(table: Table, member_id: int, turn: int) -> Any:
    with _bookmarks_lock:
        since, state = _bookmarks.get((table.id, member_id), (0, None))
    if since > turn:
        since, state = 0, None
    steps = table.moves.filter(turn__gt=since, turn__lte=turn).defer("events", "secrets")
    for row in steps.order_by("turn"):
        state = history.replayed(table, state, row)
    with _bookmarks_lock:
        _bookmarks[table.id, member_id] = turn, state
    return state
