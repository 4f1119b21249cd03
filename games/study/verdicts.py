"""Grading a decision, and picking those of a game that mattered."""

import logging
from collections.abc import Callable
from typing import Any

from games.engine.game import Action, AnyGame, Sight, Valuation
from games.engine.recall import Recall
from games.engine.registry import GAMES
from games.study import insights
from wording import Phrase, worded

logger = logging.getLogger(__name__)

Verdict = dict[str, Any]
#: A "label" and a "reason". They are text in old reviews, and for a game that gives no phrases.
Advice = dict[str, Phrase | str]
_UNJUDGED: Verdict = {"grade": None}

_ERRORS = ("blunder", "mistake")
_MOST_SHOWN, _FEWEST_SHOWN = 5, 3
#: In margins, the loss past which a mistake is a blunder.
_BLUNDER = 4


def judge_recalled(recall: Recall, turn: int, action: Action) -> Verdict:
    return judge(GAMES[recall.game], turn, recall.sight, action)


def judge(game: AnyGame, turn: int, sight: Sight[Any], action: Action) -> Verdict:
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
    grave = margins > _BLUNDER or (appraisal.ruin is not None and loss > appraisal.ruin)
    grade = "blunder" if grave else "mistake" if margins > 1 else "close"
    verdict = {
        "turn": turn,
        "hand_no": sight.view.hand_no,
        "hand": sight.view.hand,
        "grade": grade if margins > 0.05 else "best",
        "loss": round(loss, 2),
        "made": advice(made),
        "better": advice(best),
    }
    if appraisal.insight and verdict["grade"] != "best":
        verdict["insight"] = insights.stored(appraisal.insight)
    return verdict


def trimmed(verdicts: list[Verdict]) -> list[Verdict]:
    """Only findings keep their insight. A verdict that is not one now never will be."""
    shown = {each["turn"] for each in _findings(verdicts)}
    return [
        {name: part for name, part in each.items() if name != "insight" or each["turn"] in shown}
        for each in verdicts
    ]


def summary(
    verdicts: list[Verdict], seated_at: Callable[[int], insights.Seated] = lambda turn: {}
) -> dict[str, Any]:
    judged = [each for each in verdicts if each["grade"]]
    return {
        "judged": len(judged),
        "sound": sum(each["grade"] not in _ERRORS for each in judged),
        "findings": [_told(each, seated_at(each["turn"])) for each in _findings(judged)],
    }


def mistakes(verdicts: list[Verdict]) -> list[int]:
    """The turns of those that a review shows, in its order."""
    return [each["turn"] for each in _findings(verdicts) if each["grade"] in _ERRORS]


def _findings(verdicts: list[Verdict]) -> list[Verdict]:
    faulted = [each for each in verdicts if each.get("grade") in (*_ERRORS, "close")]
    by_loss = sorted(faulted, key=lambda verdict: verdict["loss"], reverse=True)
    errors = [each for each in by_loss if each["grade"] in _ERRORS]
    close = [each for each in by_loss if each["grade"] == "close"]
    return errors[:_MOST_SHOWN] + close[: max(0, _FEWEST_SHOWN - len(errors))]


def _told(verdict: Verdict, seated: insights.Seated) -> dict[str, Any]:
    finding = verdict | {name: in_words(verdict[name]) for name in ("made", "better")}
    if "insight" in verdict:
        finding["insight"] = insights.in_words(verdict["insight"], seated)
    return finding


def advice(option: Valuation) -> Advice:
    return {
        "label": option.label_phrase or option.label,
        "reason": option.reason_phrase or option.reason,
    }


def in_words(said: Advice) -> dict[str, str]:
    return {name: worded(each) for name, each in said.items()}
