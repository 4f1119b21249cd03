"""Seats that change hands. tests/study/test_seat_changes.py holds that no card goes with them."""

import tomllib

import pytest
from django.utils import timezone

from games import tasks
from games.engine import storage
from games.models import Member, ResultLine, Review
from tests.support import replaying
from tests.support.knock import NOTHING, PAIR, TRIPS, decks_for

GAMES = {"holdem": {"seats": 4}, "knock": {"seats": 4}, "pishti": {"seats": 4, "target": 51}}


def meekest(message):
    return next((each for each in message["legal"] if each["kind"] == "call"), message["legal"][0])


def next_deal(parlour, *group):
    hand_no = group[0].last["view"]["hand_no"]
    parlour.play_until(lambda message: message["view"]["hand_no"] > hand_no, *group, choose=meekest)


def bots(player):
    return [member for member in player.last["members"] if member["bot"]]


def late(parlour, game="holdem", **options):
    ann, ben = parlour.friends(2, game, **GAMES[game], bots="easy", **options)
    return ann, ben, parlour.visitor("Cem").join(ann).connect()


@pytest.mark.parametrize("game", GAMES)
def test_a_latecomer_has_a_bots_seat_and_score_from_the_next_deal(parlour, game, monkeypatch):
    group = ann, _, cem = late(parlour, game)
    bot = bots(cem)[0]
    assert (cem.table["seat"], "take_seat" in cem.last["can"]) == (None, True)
    cem.send("take_seat", seat=bot["seat"])
    parlour.play_until(lambda message: message["between_hands"], *group, choose=meekest)
    assert (cem.last["seat"], cem.last["view"]["hand"]) == (None, [])
    assert ann.member("Cem")["claim"] == bot["seat"]
    score = ann.member(bot["name"])["score"]

    next_deal(parlour, *group)
    dealt = cem.last
    assert (dealt["seat"], bool(dealt["view"]["hand"])) == (bot["seat"], True)
    assert dealt["events"][0] == {"kind": "take_seat", "seat": bot["seat"]}
    # Less, at most, a blind.
    assert 0 <= score - ann.member("Cem")["score"] <= 20 * (game == "holdem")
    assert bot["id"] not in [member["id"] for member in dealt["members"]]
    assert [(each["id"], each["until"]) for each in dealt["former"]] == [(bot["id"], dealt["turn"])]

    parlour.finish(*group)
    assert storage.dump(replaying.states(ann.row)[-1]) == ann.row.state
    assert cem.user.result_lines.get().place == cem.last["result"]["places"][bot["seat"]]

    due = []
    monkeypatch.setattr("games.nudges.review", due.append)
    cem.post(f"/api/tables/{cem.table['id']}/review")
    while due:
        with parlour.committing():
            tasks.review(due.pop())
    own = ann.row.moves.filter(by="person", move__kind="act", move__seat=bot["seat"])
    assert Review.objects.get().done == own.count() > 0


def test_only_an_unclaimed_bots_seat_can_be_had_and_only_by_a_watcher(parlour):
    ann, ben, cem = late(parlour)
    dot = parlour.visitor("Dot").join(ann).connect()
    cem.send("take_seat", seat=2)
    cem.send("take_seat", seat=2)
    assert [dot.refusal("take_seat", seat=seat) for seat in (0, 2, 4, -1)] == ["illegal"] * 4
    assert ben.refusal("take_seat", seat=3) == "illegal"
    ben.send("leave")
    assert ben.join(ann).connect().refusal("take_seat", seat=3) == "illegal"


def test_seats_change_hands_among_friends_only(parlour):
    for player in (parlour.ranked()[0], parlour.practice()):
        assert player.refusal("take_seat", seat=1) == "illegal"
        assert player.refusal("watch", watching=True) == "illegal"


@pytest.mark.parametrize("withdraw", [("watch", {"watching": True}), ("leave", {})])
def test_a_claim_can_be_given_up(parlour, withdraw):
    ann, ben, cem = late(parlour)
    cem.send("take_seat", seat=2)
    cem.send(withdraw[0], **withdraw[1])
    next_deal(parlour, ann, ben)
    assert (len(bots(ann)), ann.last["former"]) == (2, [])


def test_a_claim_lapses_if_the_bot_goes_out_first(parlour, decks):
    decks += decks_for([TRIPS, PAIR, NOTHING])
    ann, ben = parlour.friends(2, "knock", seats=3, lives=1)
    cem = parlour.visitor("Cem").join(ann).connect()
    cem.send("take_seat", seat=2)
    ben.move("knock")
    parlour.advance(ann)
    ann.move(**next(each for each in ann.last["legal"] if each["kind"] in ("pass", "stand")))
    assert (bots(ann)[0]["place"], ann.member("Cem")["claim"]) == (3, None)
    assert cem.refusal("take_seat", seat=2) == "illegal"


def test_a_latecomer_is_paid_for_their_own_decisions_alone(parlour):
    ann, ben, cem = late(parlour, "pishti")
    next_deal(parlour, ann, ben)
    cem.send("take_seat", seat=2)
    next_deal(parlour, ann, ben)
    ben.send("leave")
    parlour.finish(ann, cem)
    early, latecomer = (each.user.records.get().seconds for each in (ann, cem))
    deals = ann.last["view"]["hand_no"]
    assert latecomer == pytest.approx(early * (deals - 2) / deals, rel=0.15)


def test_hand_histories_name_whoever_had_the_seat_in_each_hand(parlour):
    group = ann, _, cem = late(parlour)
    bot = bots(cem)[0]
    cem.send("take_seat", seat=bot["seat"])
    next_deal(parlour, *group)
    next_deal(parlour, *group)
    hands = tomllib.loads(cem.get(f"/api/tables/{ann.table['id']}/hands.phhs").text)
    names = [hand["players"][hand["seats"].index(bot["seat"] + 1)] for hand in hands.values()]
    assert names == [bot["name"], "Cem"]


def test_the_host_hands_an_absent_guests_seat_to_a_watcher(parlour):
    ann, ben, cem = late(parlour, absent="wait")
    gift = {"seat": 1, "member": cem.last["you"]}
    parlour.play_until(lambda message: message["view"]["board"], ann, ben, choose=meekest)
    assert ann.refusal("give_seat", **gift) == "illegal"
    ben.disconnect()
    assert cem.refusal("give_seat", **gift) == "not_host"
    assert ann.refusal("give_seat", seat=1, member=ann.last["you"]) == "illegal"
    assert ann.refusal("give_seat", seat=2, member=cem.last["you"]) == "illegal"
    ann.send("give_seat", **gift)
    next_deal(parlour, ann, cem)
    assert cem.last["seat"] == 1
    assert (ben.connect().last["seat"], ben.last["view"]["hand"]) == (None, [])

    parlour.finish(ann, cem)
    line = ResultLine.objects.get(user=ben.user)
    assert (line.place, ben.last["reward"]["honours"], ben.purse[0] > 0) == (None, [], True)
    assert "until your seat passed on" in ben.get("/me/ledger/").text
    assert ben.get("/history/").status_code == ben.get("/").status_code == 200


def test_a_guest_who_is_back_before_the_deal_keeps_their_seat(parlour):
    ann, ben, cem = late(parlour, absent="wait")
    ben.disconnect()
    ann.send("give_seat", seat=1, member=cem.last["you"])
    next_deal(parlour, ann, ben.connect())
    assert (ben.last["seat"], cem.last["seat"], ann.member("Cem")["claim"]) == (1, None, None)


def test_an_accounts_seat_cannot_be_handed_on(parlour):
    ann, ben, cem = late(parlour)
    ben.sign_up("Ben").disconnect()
    assert ann.refusal("give_seat", seat=1, member=cem.last["you"]) == "illegal"


def test_in_a_waiting_room_a_watcher_sits_only_if_they_ask_to(parlour):
    ann, _ = parlour.friends(seats=4, start=False)
    cem = parlour.visitor("Cem").join(ann, watch=True).connect()
    ann.send("options", options={"seats": 5})
    assert (cem.last["seat"], cem.refusal("take_seat", seat=1)) == (None, "illegal")
    cem.send("take_seat", seat=3)
    assert cem.last["seat"] == 3
    cem.send("watch", watching=True)
    assert cem.last["seat"] is None


def test_someone_who_will_wait_gets_the_first_seat_to_come_free(parlour):
    ann, ben = parlour.friends(start=False)
    cem = parlour.visitor("Cem").join(ann, wait=True).connect()
    assert cem.last["seat"] is None
    ben.send("watch", watching=True)
    assert (cem.last["seat"], Member.objects.count()) == (1, 3)


def test_a_game_needs_someone_to_play_it(parlour):
    (ann,) = parlour.friends(1, seats=2, start=False)
    ann.send("watch", watching=True)
    assert ann.refusal("start") == "illegal"


@pytest.mark.parametrize("absent", ["wait", "stand_in"])
def test_a_claim_keeps_the_game_going_when_everyone_else_has_gone(parlour, absent):
    ann, ben, cem = late(parlour, absent=absent)
    ben.disconnect()
    ann.disconnect()
    parlour.clock.shift(3600)
    cem.send("take_seat", seat=2)
    assert ann.row.due_at > ann.row.clock_from >= timezone.now()
    ann.send("leave")
    ben.send("leave")
    next_deal(parlour, cem)
    assert (cem.last["status"], cem.last["seat"], cem.last["host"]) == (
        "playing",
        2,
        cem.last["you"],
    )


@pytest.mark.parametrize("withdraw", [("watch", {"watching": True}), ("leave", {})])
def test_and_the_game_ends_if_that_claim_is_given_up(parlour, withdraw):
    ann, ben, cem = late(parlour)
    cem.send("take_seat", seat=2)
    ann.send("leave")
    ben.send("leave")
    cem.send(withdraw[0], **withdraw[1])
    assert cem.last["end_reason"] == "only_bots"


def test_a_game_of_one_deal_has_no_seat_to_offer(parlour):
    ann, _ = parlour.friends(2, "pishti", seats=4, target=0)
    assert "play in the next one" in parlour.visitor().get(ann.table["invite_url"]).text
    assert parlour.visitor().join(ann).connect().refusal("take_seat", seat=2) == "illegal"
