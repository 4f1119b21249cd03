"""What a review stores, and how it reads."""

import json
from dataclasses import replace

import pytest

from games.engine.game import Appraisal, Valuation
from games.engine.pishti.rules import Pishti
from games.engine.registry import GAMES
from games.study import verdicts
from tests.support.engine import Play, english_in
from tests.support.holdem import Hand

IN_ENGLISH = {
    "turn": 3,
    "hand_no": 1,
    "hand": ["As", "Ks"],
    "grade": "blunder",
    "loss": 9000.0,
    "made": {"label": "Fold", "reason": "That gives up over 99% of a 120 pot for nothing."},
    "better": {"label": "Check", "reason": "You have over 99% of a 120 pot, and can stay in free."},
}


def judged_at_its_worst(game):
    """The stored verdict on the worst first move, with the best and the worst as valued."""
    play = Play(game, 2)
    worst = play.appraisal().options[-1].action
    options = play.appraisal(worst).options
    verdict = json.loads(json.dumps(verdicts.judge(game, 1, play.sight(), worst)))
    return verdict, options[0], next(each for each in options if each.action == worst)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_verdict_is_stored_without_english_and_read_in_the_coachs_words(game):
    verdict, best, worst = judged_at_its_worst(game)
    assert not english_in(json.dumps(verdict))
    (finding,) = verdicts.summary([verdict])["findings"]
    assert finding["made"] == {"label": worst.label, "reason": worst.reason}
    assert finding["better"] == {"label": best.label, "reason": best.reason}


@pytest.mark.parametrize(("stack", "grade"), [(200, "mistake"), (2000, "blunder")])
def test_calling_all_in_with_seven_two_is_a_blunder_unless_the_stacks_are_short(stack, grade):
    hand = Hand([stack] * 2, ["As Ah", "7d 2c"]).act("raise", amount=stack)
    assert verdicts.judge(hand.game, 2, hand.sight(), {"kind": "call"})["grade"] == grade


def test_a_review_begun_in_english_reads_whole():
    verdict, best, _ = judged_at_its_worst(GAMES["holdem"])
    old, new = verdicts.summary([IN_ENGLISH, {"grade": None}, verdict])["findings"]
    assert (old, new["better"]["reason"]) == (IN_ENGLISH, best.reason)


def test_a_review_from_before_insights_reads_without_them():
    verdict, best, _ = judged_at_its_worst(GAMES["holdem"])
    del verdict["insight"]
    (finding,) = verdicts.summary(verdicts.trimmed([verdict]))["findings"]
    assert ("insight" in finding, finding["better"]["reason"]) == (False, best.reason)


def test_an_insight_is_stored_only_where_it_can_be_shown():
    game = GAMES["holdem"]
    play = Play(game, 2)
    assert "insight" not in verdicts.judge(
        game, 1, play.sight(), play.appraisal().options[0].action
    )
    verdict, *_ = judged_at_its_worst(game)
    many = [verdict | {"turn": turn, "loss": turn, "grade": "mistake"} for turn in range(8)]
    kept = verdicts.trimmed([{"grade": None}, *many])
    assert [each["turn"] for each in kept if "insight" in each] == [3, 4, 5, 6, 7]
    assert verdicts.summary(kept) == verdicts.summary(many)


def test_a_coach_that_gives_only_words_is_quoted():
    def appraise(sight, also):
        first, *_, last = sight.legal
        return Appraisal(
            [Valuation(first, 9, "First", "{Sure}."), Valuation(last, 0, "Last", "No.")], 1
        )

    class Plain(Pishti):
        minds = replace(Pishti.minds, appraise=appraise)

    (finding,) = verdicts.summary([judged_at_its_worst(Plain())[0]])["findings"]
    assert finding["better"] == {"label": "First", "reason": "{Sure}."}
