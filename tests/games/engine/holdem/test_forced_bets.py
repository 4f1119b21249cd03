"""Antes, straddles and posted blinds, in one hand at 10/20. The last seat has the button."""

import pytest

from games.engine.holdem import betting, dealing, pots
from games.engine.holdem.dealing import Forced
from games.engine.step import Step
from tests.support.holdem import deck_for

#: The earlier the seat, the better the hand.
HOLES = ["As Ah", "Ks Kh", "Qs Qh", "Js Jh", "Ts Th"]


class Deal:
    def __init__(self, stacks, **forced):
        button = len(stacks) - 1
        holes = [hole if stack else None for hole, stack in zip(HOLES, stacks, strict=False)]
        self.step = Step(lambda: deck_for(holes, "2c 7d 9h 3s 4d", button))
        self.hand = dealing.deal_hand(stacks, button, (10, 20), self.step, Forced(**forced))

    def bets(self, line):
        for word in line.split():
            action = {"kind": "raise", "amount": int(word)} if word.isdigit() else {"kind": word}
            assert action["kind"] in [each["kind"] for each in self.legal]
            betting.act(self.hand, self.hand.actor, action, self.step)
        return self

    def settled(self):
        while self.hand.undealt:
            dealing.deal_street(self.hand, self.step)
            while self.hand.actor is not None:
                self.bets("check")
        pots.award(self.hand, self.step)
        assert not any(player.committed for player in self.hand.players)
        return self.stacks

    def told(self, kind, *details):
        bodies = [event.body for event in self.step.events if event.body["kind"] == kind]
        return [tuple(body[detail] for detail in details) for body in bodies]

    @property
    def legal(self):
        return betting.legal(self.hand, self.hand.actor)

    @property
    def turn(self):
        """Who is to act, what they must add to call, and the least that they may raise to."""
        return self.hand.actor, betting.to_call(self.hand, self.hand.actor), self.legal[-1]["min"]

    @property
    def stacks(self):
        return [player.stack for player in self.hand.players]


def test_antes_come_from_those_dealt_in_and_do_not_count_towards_a_call():
    deal = Deal([500, 0, 500, 500], antes=[5] * 4)
    assert deal.told("antes", "amounts", "for_table") == [([5, 0, 5, 5], False)]
    assert deal.turn == (3, 20, 40)
    assert deal.bets("100 fold fold").told("uncalled", "seat", "amount") == [(3, 80)]
    assert deal.settled() == [485, 0, 475, 540]


def test_all_in_for_part_of_the_ante_wins_that_much_from_each():
    assert Deal([3, 500, 500], antes=[5] * 3).bets("call check").settled() == [9, 519, 475]


def test_antes_alone_can_put_everyone_all_in():
    deal = Deal([2, 3, 5], antes=[5] * 3)
    assert deal.hand.betting_over
    assert deal.settled() == [6, 2, 2]


def test_the_big_blinds_ante_all_goes_to_the_main_pot_though_they_fold():
    deal = Deal([4, 500, 500], antes=[0, 20, 0], for_table=True)
    assert pots.pots(deal.hand) == [(20, [0, 1, 2])]
    assert deal.bets("60 fold").settled() == [32, 460, 512]


@pytest.mark.parametrize(("stack", "blind", "antes"), [(25, 20, [([0, 5, 0],)]), (15, 15, [])])
def test_a_short_big_blind_posts_the_blind_before_the_tables_ante(stack, blind, antes):
    deal = Deal([500, stack, 500], antes=[0, 20, 0], for_table=True)
    assert deal.told("antes", "amounts") == antes
    assert deal.told("act", "amount", "all_in")[-1] == (blind, True)
    assert deal.bets("call fold").settled() == [490, stack + blind + 10, 500 - blind]


def test_a_straddler_acts_last_and_sets_the_least_raise_for_one_round():
    deal = Deal([500] * 4, straddles=[40])
    assert deal.turn == (3, 40, 80)
    assert deal.bets("call call call").turn == (2, 0, 80)
    dealing.deal_street(deal.bets("check").hand, deal.step)
    assert deal.turn == (0, 0, 20)


def test_a_second_straddle_moves_the_last_word_on():
    assert Deal([500] * 5, straddles=[40, 80]).turn == (4, 80, 160)


@pytest.mark.parametrize(("stack", "turn"), [(30, (3, 30, 50)), (15, (3, 20, 40))])
def test_a_short_straddle_is_a_short_all_in(stack, turn):
    assert Deal([500, 500, stack, 500], straddles=[40]).turn == turn


def test_a_posted_blind_is_live_and_leaves_the_order_alone():
    deal = Deal([500] * 4, posts={3: 20})
    assert deal.turn == (2, 20, 40)
    assert deal.bets("call").turn == (3, 0, 40)


def test_a_blind_or_straddler_who_owes_a_blind_only_tops_up():
    deal = Deal([500] * 4, straddles=[40], posts=dict.fromkeys(range(3), 20))
    assert deal.told("act", "seat", "deed", "amount")[2:] == [(2, "straddle", 40), (0, "post", 20)]
    assert deal.stacks == [480, 480, 460, 500]


@pytest.mark.parametrize("for_table", [False, True])
def test_a_refund_gives_back_antes_and_bets_of_every_round(for_table):
    deal = Deal([500] * 3, antes=[5] * 3, for_table=for_table).bets("call fold check")
    dealing.deal_street(deal.hand, deal.step)
    pots.refund(deal.bets("50").hand)
    assert deal.stacks == [500] * 3
    assert not any(player.committed for player in deal.hand.players)
