"""The engine against recorded hands, and against PokerKit on fresh random ones."""

import json
import random
import tomllib

import pytest
from pokerkit import Automation, NoLimitTexasHoldem

from games.engine.cards import shuffled
from games.engine.holdem import betting, dealing, pots
from games.engine.holdem.phh import reading
from games.engine.holdem.phh.playing import Replay, finishing_stacks
from games.engine.step import Step
from tests.reference import sources

HANDS_IN = {
    "histories.phhs": 120,
    "holdem-real.phhs": 5000,
    "antes.phhs": 60,
    "holdem-antes.phhs": 700,
    "decisions.jsonl": 120,
    "holdem-generated.jsonl": 3000,
}


def each_file(*pairs):
    paths = [path for pair in pairs for path in sources(*pair)]
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.name)


def raise_bounds(hand):
    last = betting.legal(hand, hand.actor)[-1]
    return last.get("min"), last.get("max")


@each_file(("histories.phhs", "holdem-real.phhs"), ("antes.phhs", "holdem-antes.phhs"))
def test_recorded_hands_settle_to_the_chip(path):
    hands = tomllib.loads(path.read_text())
    assert len(hands) == HANDS_IN[path.name]
    for name, fields in hands.items():
        assert finishing_stacks(reading.record(fields)) == fields["finishing_stacks"], name


@each_file(("decisions.jsonl", "holdem-generated.jsonl"))
def test_generated_hands_have_the_listed_actor_and_bounds_at_every_decision(path):
    lines = path.read_text().splitlines()
    assert len(lines) == HANDS_IN[path.name]
    for fields in map(json.loads, lines):
        replay = Replay(reading.Record(fields["stacks"], fields["blinds"], fields["actions"]))
        hand, decisions = replay.hand, {each["i"]: each for each in fields["decisions"]}
        for index, line in enumerate(replay.lines):
            if listed := decisions.pop(index, None):
                assert hand.actor + 1 == listed["actor"]
                assert betting.to_call(hand, hand.actor) == listed["call"]
                assert raise_bounds(hand) == (listed["min_raise_to"], listed["max_raise_to"])
            replay.play(line)
        assert not decisions
        assert replay.finish() == fields["finishing_stacks"]


@pytest.mark.parametrize("players", range(2, 7))
def test_random_hands_agree_with_pokerkit(players):
    rng = random.Random(players)
    for _ in range(60):
        # In multiples of 60 every pot splits evenly: PokerKit shares odd chips differently.
        stacks = [60 * rng.randint(3, 60) for _ in range(players)]
        step = Step(lambda: shuffled(rng))
        hand = dealing.deal_hand(stacks, players - 1, (60, 120), step)
        referee = _pokerkit(stacks, hand)
        while len(hand.live_seats()) > 1 and (hand.actor is not None or hand.undealt):
            if hand.actor is not None:
                _bet_in_both(hand, referee, step, rng)
                continue
            _check_alone(referee)
            referee.burn_card("??")
            referee.deal_board("".join(dealing.next_street(hand)))
            dealing.deal_street(hand, step)
        _check_alone(referee)
        pots.award(hand, step)
        assert [player.stack for player in hand.players] == referee.stacks


def _pokerkit(stacks, hand):
    by_hand = (Automation.HOLE_DEALING, Automation.BOARD_DEALING, Automation.CARD_BURNING)
    automations = tuple(each for each in Automation if each not in by_hand)
    state = NoLimitTexasHoldem.create_state(
        automations, True, 0, (60, 120), 120, stacks, len(stacks)
    )
    for player in hand.players:
        state.deal_hole("".join(player.hole))
    return state


def _check_alone(referee):
    """PokerKit sometimes asks the only player with chips to check."""
    if referee.actor_index is not None:
        assert referee.checking_or_calling_amount == 0
        referee.check_or_call()


def _bet_in_both(hand, referee, step, rng):
    to_call, (least, most) = betting.to_call(hand, hand.actor), raise_bounds(hand)
    assert (hand.actor, to_call) == (referee.actor_index, referee.checking_or_calling_amount)
    roll = rng.random()
    if least and roll < 0.3:
        assert referee.can_complete_bet_or_raise_to(least)
        assert most == referee.max_completion_betting_or_raising_to_amount
        amount = rng.choice([least, most, rng.randrange(least, most + 1, 60)])
        action = {"kind": "raise", "amount": amount}
        referee.complete_bet_or_raise_to(amount)
    elif to_call and roll > 0.75:
        action = {"kind": "fold"}
        referee.fold()
    else:
        action = {"kind": "call" if to_call else "check"}
        referee.check_or_call()
    betting.act(hand, hand.actor, action, step)
