"""Each way in which house rules could be made to pay, and does not."""

import math

import pytest

from games.rewards import coins
from games.rewards.settlement import FEWEST_DECISIONS
from tests.support.holdem import deck_for

QUADS = deck_for(["As Ah", "7d 2c"], "Ad Ac Kd 8h 9s")


def earned(player):
    return set(player.user.achievements.values_list("key", flat=True))


def seconds(player):
    return player.user.records.get().seconds


def calling(message):
    return next(each for each in message["legal"] if each["kind"] in ("check", "call", "next"))


def play_hands(parlour, count, *group, **how):
    last = group[0].last["view"]["hand_no"] + count - (not group[0].last["between_hands"])
    parlour.play_until(
        lambda message: message["between_hands"] and message["view"]["hand_no"] == last,
        *group,
        **how,
    )


def test_a_hit_and_run_is_no_win_earns_no_achievement_and_pays_as_a_middling_place(parlour, decks):
    decks.append(QUADS)
    ann, ben = parlour.friends(format="ring")
    play_hands(parlour, 1, ann, ben, thinking=5)
    ann.send("end")
    assert (ann.last["ledger"][0]["net"], ann.last["reward"]["house_rules"]) == (1500, True)
    assert (ann.purse, ann.user.records.get().won) == ((math.ceil(5 * 0.55), 0), 0)


def test_sitting_out_a_ring_game_that_is_ended_at_once_earns_nothing(parlour):
    ann = parlour.practice(seats=2, format="ring", bots="hard")
    ann.send("end")
    ann.send("sit_out", out=True)
    parlour.advance(ann)
    assert (ann.row.status, ann.purse) == ("finished", (0, 0))


def test_a_stack_that_lasts_one_hand_beats_nobody(parlour, decks):
    decks.append(QUADS)
    ann = parlour.practice(seats=2, stack=20, bots="hard")
    parlour.finish(ann)
    assert (ann.member("Ann")["place"], earned(ann)) == (1, set())


def test_a_ring_game_that_was_really_played_counts_as_finished_but_not_for_its_hands(
    parlour, decks
):
    decks.append(QUADS)
    ann, ben = parlour.friends(format="ring")
    play_hands(parlour, math.ceil(FEWEST_DECISIONS / 4), ann, ben, choose=calling)
    ann.send("end")
    assert earned(ann) == {"first_game", "friends"}


def test_a_win_that_a_friends_rebuys_could_feed_pays_as_a_middling_place(parlour, decks):
    decks += [QUADS, deck_for(["7d 2c", "As Ah"], "Ad Ac Kd 8h 9s")]
    ann, ben = parlour.friends(entry_levels=20)
    play_hands(parlour, 1, ann, ben, thinking=5)
    ben.send("buy")
    play_hands(parlour, 1, ann, ben, thinking=5)
    ben.send("decline")
    assert (ann.member("Ann")["place"], ann.user.records.get().won) == (1, 1)
    assert ann.purse == (math.ceil(seconds(ann) * 0.55), 0)


def test_hard_bots_that_are_seated_and_sent_away_do_not_raise_the_pay(parlour):
    ann, ben = parlour.friends(seats=10, format="ring", bots="hard")
    play_hands(parlour, 2, ann, ben, choose=calling, thinking=5)
    for seat in ann.last["open_seats"]:
        ann.send("seat_bot", seat=seat)
    parlour.play_until(lambda message: not message["between_hands"], ann, ben)
    for bot in [each for each in ann.last["members"] if each["bot"]]:
        ann.send("remove", member=bot["id"])
    ann.send("end")
    parlour.finish(ann, ben, choose=calling)
    assert 0 < ann.purse[0] <= math.ceil(seconds(ann) * 0.55)


@pytest.mark.parametrize("act", ["pause", "clock", "hand_over"])
def test_the_hosts_acts_do_not_stretch_the_time_played(parlour, clock, act):
    ann, ben = parlour.friends()
    if act == "pause":
        ann.send("pause")
    clock.shift(60)
    if act == "pause":
        ann.send("resume")
    elif act == "clock":
        ann.send("options", options={"turn_seconds": 600})
    else:
        ann.send("hand_over", member=ben.last["you"])
    clock.shift(2)
    ann.move("fold")
    ben.send("leave")
    assert seconds(ann) == (2 if act == "pause" else coins.LONGEST_THOUGHT)
