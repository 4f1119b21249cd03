"""Bluffing: claims, their answers, and what bots and the coach make of them."""

import msgspec
import pytest

from games.engine.feats import Story
from games.engine.game import Stage
from games.engine.pishti.state import Record
from games.engine.refusal import Refusal
from tests.support.pishti import Deal


def on_a_lone(lone, hand, other="8s 3d Kd"):
    """Seat 0 has taken the first pile, and seat 1 has laid this card on the empty table."""
    deal = Deal("6d 6c 6h 5h", [f"5s {hand}", f"{lone} {other}"], bluffing=True)
    return deal.cards(f"5s {lone}")


def running(deal):
    return [side.running for side in deal.view().sides]


def kinds(deal):
    return {entry["kind"] for entry in deal.legal}


@pytest.mark.parametrize(
    ("lone", "card", "answer", "points", "pile"),
    [
        ("7s", "7h", "believe", [10, 0], []),
        ("7s", "Td", "believe", [10, 0], []),
        ("7s", "7h", "challenge", [20, 0], []),
        ("7s", "Td", "challenge", [0, 20], ["7s", "Td"]),
        ("7s", "Jh", "challenge", [0, 20], ["7s", "Jh"]),
        ("Js", "Td", "believe", [21, 0], []),
        ("Js", "Jh", "challenge", [42, 0], []),
        ("Js", "7h", "challenge", [0, 40], ["Js", "7h"]),
    ],
)
def test_what_each_answer_comes_to(lone, card, answer, points, pile):
    deal = on_a_lone(lone, "7h Td Jh").act("claim", card=card)
    assert (deal.actor, kinds(deal)) == (1, {"believe", "challenge"})
    deal.act(answer)
    assert (running(deal), deal.view().pile, deal.actor) == (points, pile, 1)
    assert deal.view().sides[0].cards == (5 if pile else 7)
    assert kinds(deal) == {"play"}


def test_a_claim_needs_the_house_rule_and_a_lone_card():
    plain = Deal("6d 6c 6h 5h", ["5s 7h Td Jh", "7s 8s 3d Kd"]).cards("5s 7s")
    with pytest.raises(Refusal, match="must be play"):
        plain.act("claim", card="7h")
    deal = on_a_lone("7s", "7h Td Jh")
    # On cards that lie face down, on nothing, on one card and on two.
    turns = [deal.back_at(0), deal.back_at(1), deal.back_at(2), deal.cards("Td")]
    assert ["claim" in kinds(each) for each in turns] == [False, False, True, False]


def test_the_deals_last_card_cannot_be_claimed_but_the_one_before_it_can():
    deal = on_a_lone("7s", "7h Td Jh")
    cards = deal.state.deal
    cards.stock, cards.hands = [], [["Td"], ["8s"]]
    assert "claim" in kinds(deal)
    cards.hands[1] = []
    assert kinds(deal) == {"play"}


def test_a_claim_with_a_rounds_last_card_is_answered_before_the_next_are_dealt():
    deal = Deal("6d 6c 6h 5h", ["2s 3s 4s 7s", "2h 3h 4h 9h"], bluffing=True)
    deal.cards("2s 2h 3s 3h 4s 4h 7s").act("claim", card="9h")
    assert (deal.actor, deal.view().hand_sizes) == (0, [0, 0])
    assert (deal.act("challenge").actor, deal.view().hand_sizes) == (0, [4, 4])


def test_out_of_time_a_claim_is_believed_and_none_is_made():
    deal = on_a_lone("7s", "7h Td Jh")
    assert deal.game.timeout_action(deal.state) == {"kind": "play", "card": "7h"}
    assert deal.game.timeout_action(deal.act("claim", card="Td").state) == {"kind": "believe"}


@pytest.mark.parametrize("seat", [1, None])
def test_nothing_tells_a_true_claim_from_a_false_one_until_the_tally(seat):
    def told(card):
        deal = on_a_lone("7s", "7h Td Jh").act("claim", card=card).act("believe")
        return msgspec.json.encode(
            [
                [deal.game.view(state, seat), step.linger]
                + [event.body for event in step.events if event.reaches(seat)]
                for _, step, state in deal.history
            ]
        )

    assert told("7h") == told("Td") == told("Jh")


def test_a_believed_bluff_is_turned_up_at_the_tally_and_keeps_its_points():
    deal = on_a_lone("7s", "7h Td Jh").act("claim", card="Td").act("believe")
    assert (deal.view(0).laid, deal.view(1).laid) == (["Td"], [])
    assert deal.view().records[0] == Record()
    while deal.stage is Stage.TURN:
        deal.act(**deal.game.timeout_action(deal.state))
    shown = [each.body for each in deal.proceed().step.events if each.body["kind"] == "turn_up"]
    assert shown == [{"kind": "turn_up", "seat": 0, "card": "Td", "on": "7s", "true": False}]
    tally, record = deal.view().tally[0], deal.view().records[0]
    assert (tally.ten_of_diamonds, record.shown, record.bluffs) == (3, 1, 1)
    assert tally.pishtis >= 10


def feats(deal, seat):
    steps = [step for _, step, _ in deal.history]
    events = [each.body for step in steps for each in step.events if each.reaches(seat)]
    return {feat.key for feat in deal.game.feats if feat.done(Story(seat, 2, False, events))}


@pytest.mark.parametrize(("card", "earned"), [("7h", {"first"}), ("Td", set())])
def test_only_a_true_claim_is_an_achievement(card, earned):
    deal = on_a_lone("7s", "7h Td Jh").act("claim", card=card).act("challenge")
    assert (feats(deal, 0), feats(deal, 1)) == (earned, set())


def test_a_claim_is_no_achievement_until_its_card_is_turned_up():
    deal = on_a_lone("Js", "Jh Td 7h").act("claim", card="Jh")
    assert feats(deal.back_at(3).leave(1), 0) == set()
    assert feats(deal.act("believe").back_at(4).leave(1), 0) == set()
    while deal.stage is Stage.TURN:
        deal.act(**deal.timeout_action)
    assert "jack" not in feats(deal, 0)
    assert "jack" in feats(deal.proceed(), 0)


def share(deal, kind, bot="hard"):
    return sum(deal.choice(bot, seed=seed)["kind"] == kind for seed in range(40)) / 40


@pytest.mark.parametrize("bot", ["easy", "normal", "hard"])
def test_every_level_claims_its_true_pishtis(bot):
    assert on_a_lone("7s", "7h Td Jh").choice(bot) == {"kind": "claim", "card": "7h"}


def test_hard_challenges_by_the_cards_that_it_can_count():
    def challenges(other):
        return share(on_a_lone("7s", "2h Td Jh", other).act("claim", card="Td"), "challenge")

    assert challenges("7h 7d 7c") == 1
    assert challenges("8s 3d Kd") < 0.3 < challenges("7h 7d Kd")


def test_hard_bluffs_someone_who_always_believes_but_not_on_a_rank_that_has_all_gone():
    deal = on_a_lone("7s", "2h Td Jh")
    deal.state.records[1] = Record(answers=20)
    assert share(deal, "claim") > 0.3
    cards = deal.state.deal
    cards.taken[1] = ["7h", "7d", "7c"]
    cards.stock = [card for card in cards.stock if card[0] != "7"]
    assert share(deal, "claim") == 0


def test_hard_challenges_a_known_bluffer_and_believes_the_honest():
    deal = on_a_lone("7s", "2h Td Jh", "7h 3d Kd").act("claim", card="Td")
    deal.state.records[0] = Record(shown=4, bluffs=4)
    assert share(deal, "challenge") == 1
    deal.state.records[0] = Record(passes=40, shown=8)
    assert share(deal, "challenge") < 0.2


def test_the_coach_advises_a_true_claim_and_a_sure_challenge():
    best, *others = on_a_lone("7s", "7h Td Jh").appraisal().options
    assert (best.label, len(others)) == ("Claim with [7h]", 5)
    sure = on_a_lone("7s", "2h Td Jh", "7h 7d 7c").act("claim", card="Td").appraisal()
    assert [each.label for each in sure.options] == ["Challenge", "Believe"]
    assert sure.options[0].reason == (
        "It is a bluff over 99% of the time, and a challenge pays from 24%."
    )


def test_the_coach_says_why_an_only_card_should_not_be_a_bluff():
    deal = Deal("6d 6c 6h 5h", ["2h 3h 4s Kc", "8s 3d Kd 9s"], bluffing=True)
    best = deal.cards("2h 8s 3h 3d Kc").act("play", card="Kd").cards("4s").appraisal().options[0]
    assert best.label == "Play [9s]"
    assert best.reason.startswith("A bluff would be challenged about")


def test_the_coach_sets_its_advice_against_the_bluff_that_was_made():
    deal = on_a_lone("7s", "2h Td 9h")
    assert "bluff" not in deal.appraisal().options[0].reason
    best = deal.appraisal({"kind": "claim", "card": "2h"}).options[0]
    assert best.reason.endswith("which gives away 20 points.")
