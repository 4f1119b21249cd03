"""Grading a decision, and picking those of a game that mattered."""

import logging
from typing import Any

from games.engine.game import Action, AnyGame, Sight, Valuation
from games.engine.recall import Recall
from games.engine.registry import GAMES
from wording import Phrase, worded

logger = logging.getLogger(__name__)

Verdict = dict[str, Any]
#: A "label" and a "reason". They are text in old reviews, and for a game that gives no phrases.
Advice = dict[str, Phrase | str]
_UNJUDGED: Verdict = {"grade": None}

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
    grade = "blunder" if margins > _BLUNDER else "mistake" if margins > 1 else "close"
    return {
        "turn": turn,
        "hand_no": sight.view.hand_no,
        "hand": sight.view.hand,
        "grade": grade if margins > 0.05 else "best",
        "loss": round(loss, 2),
        "made": advice(made),
        "better": advice(best),
    }


def summary(verdicts: list[Verdict]) -> dict[str, Any]:
    judged = [each for each in verdicts if each["grade"]]
    by_loss = sorted(judged, key=lambda verdict: verdict["loss"], reverse=True)
    errors = [each for each in by_loss if each["grade"] in ("blunder", "mistake")]
    close = [each for each in by_loss if each["grade"] == "close"]
    findings = errors[:_MOST_SHOWN] + close[: max(0, _FEWEST_SHOWN - len(errors))]
    return {
        "judged": len(judged),
        "sound": len(judged) - len(errors),
        "findings": [
            each | {"made": in_words(each["made"]), "better": in_words(each["better"])}
            for each in findings
        ],
    }


def advice(option: Valuation) -> Advice:
    return {
        "label": option.label_phrase or option.label,
        "reason": option.reason_phrase or option.reason,
    }


def in_words(said: Advice) -> dict[str, str]:
    return {name: worded(each) for name, each in said.items()}
