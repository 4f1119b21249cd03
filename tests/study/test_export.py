import io
import json
import tomllib
import warnings
from collections import Counter

import pytest
from django.core.management import call_command
from pokerkit import HandHistory

from games.engine.holdem.rules import Holdem
from tests.support.engine import Play
from tests.support.holdem import Hand, deck_for
from tests.support.night import Night, random_night

NAMES = list("ABCDEFGHIJ")


def exported(play, seat=0):
    steps = [step for _, step, _ in play.history[isinstance(play, Hand) :]]
    seen = [event.body for step in steps for event in step.events if event.reaches(seat)]
    return play.game.hand_histories(seen, NAMES, "t")


def replayed(text, tmp_path):
    (tmp_path / "hands.phhs").write_text(text)
    out = io.StringIO()
    call_command("replay", tmp_path / "hands.phhs", stdout=out)
    return [json.loads(line)["finishing_stacks"] for line in out.getvalue().splitlines()]


def settled_by_pokerkit(history):
    # It warns of a fold where a check was free.
    with warnings.catch_warnings(action="ignore"):
        *_, end = history
    return end.stacks


def odd_chips(hand):
    """How far PokerKit may differ, as it shares them in its own way."""
    return sum(award.amount % len(award.winners) for award in hand.awards)


def test_a_download_has_finished_hands_with_unseen_cards_unknown(parlour, decks, tmp_path):
    decks.append(deck_for(["As Ah", "7d 2c"]))
    ann = parlour.visitor("O’Neil 李").open("holdem", "friends", seats=2).connect()
    ben = parlour.visitor("Ben").join(ann).connect()
    url = f"/api/tables/{ann.table['id']}/hands.phhs"
    assert tomllib.loads(ann.get(url).text) == {}
    ann.send("start"), ann.move("raise", amount=60), ben.move("fold")
    ann.move("next"), ben.move("next")
    response = ben.get(url)
    assert "attachment" in response["Content-Disposition"]
    (hand,) = tomllib.loads(response.text).values()
    assert hand["actions"] == ["d dh p1 7d2c", "d dh p2 ????", "p2 cbr 60", "p1 f"]
    assert hand["players"] == ["Ben", "O’Neil 李"]
    assert replayed(response.text, tmp_path) == [[1480, 1520]]
    other_game = parlour.practice("knock")
    assert other_game.get(f"/api/tables/{other_game.table['id']}/hands.phhs").status_code == 404


def test_a_ring_games_download_names_those_in_each_hand_where_they_then_sat(parlour):
    ann, ben = parlour.friends(format="ring", seats=10, ante="each")
    ann.move("fold"), ben.send("leave")
    ben.join(ann).connect().send("take_seat", seat=9, chips=1600)
    parlour.advance(ann)
    (ann if ann.last["legal"] else ben).move("fold")
    hands = tomllib.loads(ann.get(f"/api/tables/{ann.table['id']}/hands.phhs").text).values()
    assert [dict(zip(hand["players"], hand["seats"], strict=True)) for hand in hands] == [
        {"Ann": 1, "Ben": 2},
        {"Ann": 1, "Ben": 10},
    ]
    assert [hand["antes"] for hand in hands] == [[2, 2], [2, 2]]


@pytest.mark.parametrize("seats", range(2, 7))
def test_every_hand_loads_in_pokerkit_and_replays_to_the_same_stacks(seats, tmp_path):
    for seed in range(6):
        play = Play(Holdem(), seats, seed=seed).play_out()
        ends = [state for _, _, state in play.history if state.hand.awards]
        text = exported(play)
        hands = list(tomllib.loads(text).values())
        stacks = [
            [state.hand.players[seat - 1].stack for seat in hand["seats"]]
            for hand, state in zip(hands, ends, strict=True)
        ]
        assert replayed(text, tmp_path) == stacks
        for history, own, end in zip(HandHistory.loads_all(text), stacks, ends, strict=True):
            assert settled_by_pokerkit(history) == pytest.approx(own, abs=odd_chips(end.hand))


def test_pokerkit_settles_a_night_of_antes_straddles_and_changing_seats():
    seen = Counter()
    for night in map(random_night, range(6)):
        ends = {each.hand_no: each.hand for _, _, each in night.history[::-1] if each.hand.awards}
        text = exported(night)
        for history in HandHistory.loads_all(text):
            hand = ends[history.hand]
            for seat, stack in zip(history.seats, history.finishing_stacks, strict=True):
                # A leaver's chips are off the table by now.
                assert hand.players[seat - 1].stack in (stack, 0)
            own = pytest.approx(history.finishing_stacks, abs=odd_chips(hand))
            assert settled_by_pokerkit(history) == own
            assert history.players == [NAMES[seat - 1] for seat in history.seats]
            seen.update(
                each=all(history.antes),
                for_table=any(history.antes) and not all(history.antes),
                straddle=max(history.blinds_or_straddles) > history.min_bet,
                post=min(history.blinds_or_straddles) < 0,
                gap=len(history.seats) < max(history.seats),
            )
    assert min(seen.values()) > 2, seen


def test_cards_shown_after_a_hand_are_in_its_deal():
    night = Night(2, [deck_for(["7d 2c", "As Ah"])]).fold_round()
    assert "7d2c" not in exported(night, seat=1)
    actions = tomllib.loads(exported(night.ask(0, "show"), seat=1))["1"]["actions"]
    assert actions == ["d dh p1 AsAh", "d dh p2 7d2c # shown after the hand", "p2 f"]


def test_a_leavers_fold_is_written_at_their_turn():
    hand = Hand([1500] * 3).leave(2).bets("call call").to_the_end()
    actions = tomllib.loads(exported(hand))["1"]["actions"]
    assert actions[3:6] == ["p3 cc", "p1 cc", "p2 f"]


def test_hands_are_shown_only_once_a_leaver_has_had_a_turn_to_fold():
    hand = Hand([1500, 1500, 100]).bets("100 call").leave(0).bets("call").to_the_end()
    (history,) = HandHistory.loads_all(exported(hand))
    assert [line.split()[1] for line in history.actions[6:11]] == ["db", "cc", "f", "sm", "sm"]
    assert settled_by_pokerkit(history) == history.finishing_stacks


def test_pokerkit_is_brought_to_call_a_short_big_blind_in_full():
    hand = Hand([1500, 1500, 15]).bets("call call").to_the_end()
    (history,) = HandHistory.loads_all(exported(hand))
    assert history.blinds_or_straddles == [10, 20, -20]
    assert settled_by_pokerkit(history) == [*hand.scores[1:], hand.scores[0]]


def test_a_hand_that_a_leaver_ended_out_of_turn_is_left_out_with_a_note():
    text = exported(Hand([1500] * 3).bets("fold").leave(2))
    assert (tomllib.loads(text), "Hand 1 is left out" in text) == ({}, True)
