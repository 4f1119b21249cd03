"""The coach's suggestion for the turn at hand, in practice games."""

import random
from typing import Any

from django.core.cache import cache

from accounts.errors import Code
from accounts.models import User
from games.engine.game import Action, Appraisal
from games.engine.recall import appraise
from games.engine.refusal import Refusal
from games.engine.words import alternatives
from games.study import insights
from games.study.verdicts import advice, in_words
from games.tables.live import LiveTable
from games.tables.moving import history
from games.tables.telling import wire
from games.tables.timing import thinking
from games.thinkers import pool
from wording import _

#: Seconds.
_PATIENCE = 10


def hint(table_id: str, user: User) -> dict[str, Any]:
    live = LiveTable.read(table_id)
    member, turn = live.member(user), live.table.turn
    if not live.policy.hints:
        raise Refusal(Code.NO_HINTS, _("Hints are for practice games against the computer."))
    if live.actor != member or not wire.legal(live, member):
        raise Refusal(Code.ILLEGAL, _("A hint is for your own turn."))

    def think() -> dict[str, Any]:
        appraisal = ask_coach(live, live.state, turn)
        best, others = appraisal.options[0], alternatives(appraisal.options)
        close = others and best.value - others[0].value <= appraisal.margin / 2
        return {
            "action": best.action,
            "best": advice(best),
            "close": advice(others[0]) if close else None,
            "insight": insights.stored(appraisal.insight),
        }

    # So that asking again and again costs the site nothing.
    found = cache.get_or_set(f"advice:{table_id}:{turn}", think, 600) or {}
    return {
        "turn": turn,
        "action": found["action"],
        **in_words(found["best"]),
        "close": found["close"] and in_words(found["close"])["label"],
        "insight": insights.in_words(found.get("insight"), history.seated_at(live, turn)),
    }


def ask_coach(live: LiveTable, state: Any, turn: int, also: Action | None = None) -> Appraisal:
    """For someone who is waiting for the answer."""
    recall = thinking.recall(live, state, turn, random.Random(turn))
    try:
        return pool.call(pool.Rank.HINT, appraise, recall, also, patience=_PATIENCE)
    except (TimeoutError, ChildProcessError):
        raise Refusal(Code.UNAVAILABLE, _("The coach is too busy just now.")) from None
