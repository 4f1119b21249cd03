"""Reads the coach's sentences as a player would, and holds the advice to their figures."""

import random
import re

import pytest

from games.engine.game import Stage
from games.engine.moves import Kind, Move
from games.engine.registry import GAMES
from tests.support import holdem
from tests.support.engine import Play, random_action
from wording import phrase, worded

CHANCE = r"((?:under |over |about )?\d+)%"
NAMED = {"under 1": 0, "over 99": 100}


def chances(sentence):
    return [NAMED.get(each, int(each.split()[-1])) for each in re.findall(CHANCE, sentence)]


def positions(game, seeds):
    """A few turns from each seed's game, which the Easy bot plays so that pots have company."""
    for seed in seeds:
        rng = random.Random(seed)
        play = Play(game, rng.choice(game.seat_counts), seed=seed)
        asked = rng.sample(range(48), 6)
        for step in range(max(asked) + 1):
            if play.stage is Stage.TURN:
                if step in asked and len(play.legal) > 1:
                    yield play
                play.apply(Move(Kind.ACT, play.actor, play.choice("easy", seed=step)))
            elif play.stage is not Stage.OVER:
                play.proceed()


def holdem_agrees(best, made):
    kind = best.action["kind"]
    if priced := re.match(r"Calling ([\d,]+) to win (?:about )?([\d,]*\d)", best.reason):
        cost, pot = (int(each.replace(",", "")) for each in priced.groups())
        needed, *_, share = chances(best.reason)
        assert abs(needed - 100 * cost / (cost + pot)) < 1
        either = "come to the same" in best.reason
        assert either or (share >= needed if kind == "call" else share <= needed)
    if made and kind == "call" and made.action["kind"] == "fold":
        assert best.reason == made.reason
    if kind == "raise" or (made and made.action["kind"] == "raise"):
        lead = re.search(r"beats .* by about ([\d,]+) chip|little between", best.reason)
        assert lead
        chips = int((lead[1] or "0").replace(",", ""))
        assert not made or abs(chips - (best.value - made.value)) <= 0.5


def knock_agrees(best, made):
    if best.action["kind"] == "nuclear":
        return
    own, other = (chances(best.reason) * 2)[:2]
    if made:
        (other,) = chances(made.reason)
    assert own <= other or re.search("more often costs two lives|too little in it", best.reason)
    assert re.search(r"(If you|no safer to) choose “\w", best.reason)
    if made:
        assert made.label in best.reason
        assert chances(best.reason)[-1] == other
        assert "too little in it" not in best.reason or made.value - best.value < 0.03
        assert "two lives" not in best.reason or best.value >= made.value


def pishti_agrees(best, made):
    own = chances(best.reason)
    other = chances(made.reason) if made else own[1:]
    looks_worse = own and ((made and not other) or (other and other[0] < own[0]))
    lead = re.search(r"about ([\d.]+) points ahead", best.reason)
    if looks_worse:
        assert lead
        assert re.search(", but |Even so, ", best.reason)
    assert re.search(r"\[..\]|No other card", best.reason)
    assert not lead or float(lead[1]) >= 0.2
    if made:
        assert f"[{made.action['card']}]" in best.reason
        assert not lead or abs(float(lead[1]) - (best.value - made.value)) < 0.051


AGREES = {"holdem": holdem_agrees, "knock": knock_agrees, "pishti": pishti_agrees}


def advice_at(play, rng):
    """The hint, and then a review's two moves if a random one would be found wanting."""
    yield play.appraisal().options[0], None
    action = random_action(play.legal, rng)
    best, *rest = play.appraisal(action).options
    yield from ((best, each) for each in rest if each.action == action and each.value < best.value)


@pytest.mark.parametrize(("game", "seeds"), [("holdem", 12), ("knock", 4), ("pishti", 8)])
def test_advice_figures_and_reason_agree(game, seeds):
    rng = random.Random(0)
    found = [pair for play in positions(GAMES[game], range(seeds)) for pair in advice_at(play, rng)]
    assert len(found) > 5 * seeds
    for best, made in found:
        AGREES[game](best, made)


def test_the_price_counts_the_chips_of_those_whose_cards_count():
    hand = holdem.Hand([1500] * 6, ["?? ??"] * 6).bets("call call")
    call = next(each for each in hand.appraisal().options if each.label == "Call 20")
    pot = re.match(r"Calling 20 to win about (\d+), counting likely callers, needs", call.reason)
    assert 70 < int(pot[1]) < 120


def test_a_leavers_bet_is_in_the_pot_and_is_not_put_down_to_callers():
    hand = holdem.Hand([1500, 100, 1500], ["?? ??"] * 3).bets("500 call")
    hand.apply(Move(Kind.FORFEIT, 0))
    call = next(each for each in hand.appraisal().options if each.label == "Call 480")
    assert call.reason.startswith("Calling 480 to win 620 needs 44%")


def test_folding_for_nothing_is_never_advised():
    hand = holdem.Hand([1500] * 4, ["4d 3c", "4h 3d", "4s 3h", "4c 3s"], "7s Jd Ks")
    hand.bets("call call call check")
    assert hand.appraisal({"kind": "fold"}).options[0].label == "Check"


def test_a_pot_of_80_reads_properly():
    hand = holdem.Hand([1500, 1500], ["?? ??"] * 2).bets("40 call")
    said = {each.label: each.reason for each in hand.appraisal({"kind": "fold"}).options}
    assert "of a pot of 80, and can" in said["Check"]
    assert "of a pot of 80 for nothing" in said["Fold"]


def test_reasons_that_only_stored_reviews_have_still_read():
    odds = {"to_call": 20, "pot": 60, "needed": 0.25, "equity": phrase("chance.roughly", chance=1)}
    said = worded(phrase("holdem.reason.price", **odds))
    assert said == "Calling 20 to win 60 needs 25%; you have over 99%."
    said = worded(phrase("pishti.reason.pishti_ahead", points=10, lead=9.04, rival="2c"))
    assert said == "It is a pishti, worth 10 points. It comes out about 9.0 points ahead of [2c]."
