"""A knockout among friends, under house rules."""

from datetime import timedelta

from games.models import ResultLine
from games.tables.timing import outages
from tests.support.holdem import deck_for


def ann_wins(seats):
    return deck_for(["As Ah", "2c 7d", "3c 8d"][:seats], "Ks Kh 5s Jh Qd")


def bust_ben(parlour, ann, ben, *others):
    ann.move("raise", amount=1500)
    ben.move("call")
    for other in others:
        other.move("fold")
    parlour.play_until(lambda message: message["between_hands"], ann)


def test_with_one_stack_left_the_table_waits_thirty_seconds_for_a_rebuy(parlour, decks):
    decks.append(ann_wins(2))
    ann, ben = parlour.friends(entry_levels=1, pace="instant")
    bust_ben(parlour, ann, ben)
    assert (ann.last["short_handed"], ann.last["legal"], ann.last["ends_in"]) == (True, [], 30)
    assert {"buy", "decline", "forfeit"} & set(ben.last["can"]) == {"buy", "decline"}
    assert ben.refusal("buy", chips=1499) == ann.refusal("buy", chips=1500) == "illegal"
    parlour.advance(ann)
    assert (ann.last["end_reason"], ann.last["result"]["places"]) == ("played_out", [1, 2])


def test_a_rebuy_tapped_twice_is_one_stack_at_the_next_deal(parlour, decks):
    decks.append(ann_wins(2))
    ann, ben = parlour.friends(entry_levels=1)
    bust_ben(parlour, ann, ben)
    ben.send("buy", chips=1500)
    ben.send("buy")
    assert (ann.member("Ben")["buying"], ann.last["view"]["stacks"]) == (1500, [3000, 0])
    parlour.advance(ann)
    assert ann.last["events"][:2] == [
        {"kind": "buy", "seat": 1, "chips": 1500},
        ann.last["events"][1] | {"kind": "hand", "stacks": [3000, 1500]},
    ]
    assert ann.member("Ben")["buying"] == 0


def test_a_latecomer_takes_the_seat_of_someone_who_declined_and_all_are_placed(parlour, decks):
    decks.append(ann_wins(3))
    ann, ben, cem = parlour.friends(3, entry_levels=1)
    dot = parlour.visitor("Dot").join(ann).connect()
    assert dot.refusal("take_seat", seat=1) == "illegal"
    bust_ben(parlour, ann, ben, cem)
    ben.send("decline")
    ben.send("decline")
    assert (dot.last["open_seats"], ann.member("Ben")["place"]) == ([1], 3)
    dot.send("take_seat", seat=1)
    parlour.advance(ann)
    assert (dot.last["seat"], dot.member("Dot")["score"] >= 1480) == (1, True)
    assert (ben.last["seat"], ben.member("Ben")["place"], ben.last["view"]["hand"]) == (None, 4, [])
    assert "take_seat" not in ben.last["can"]
    cem.send("leave")
    dot.send("leave")
    parlour.finish(ann)
    lines = ResultLine.objects.order_by("place")
    assert list(lines.values_list("user__username", "seats", "forfeited")) == [
        ("Ann", 4, False),
        ("Dot", 4, True),
        ("Cem", 4, True),
        ("Ben", 4, False),
    ]


def test_a_game_goes_on_for_a_latecomer_when_the_last_opponent_declines(parlour, decks):
    decks.append(ann_wins(2))
    ann, ben = parlour.friends(seats=3, entry_levels=1, empty_seats="free")
    parlour.visitor("Cem").join(ann).connect().send("take_seat", seat=2)
    bust_ben(parlour, ann, ben)
    ben.send("decline")
    parlour.advance(ann)
    assert [each["place"] for each in ann.last["members"]] == [None, 3, None]
    assert ann.last["view"]["hand_no"] == 2


def test_a_bot_never_rebuys_and_leaving_with_no_chips_is_no_forfeit(parlour, decks, monkeypatch):
    decks.append(ann_wins(3))
    monkeypatch.setattr("games.tables.timing.thinking.choose", lambda *_, **how: {"kind": "call"})
    ann, ben = parlour.friends(seats=3, entry_levels=1)
    bust_ben(parlour, ann, ben)
    assert [each["place"] for each in ann.last["members"]] == [None, None, 3]
    ben.send("leave")
    assert ann.last["result"]["places"] == [1, 2, 2]
    assert not ResultLine.objects.filter(forfeited=True).exists()


def test_empty_seats_may_stay_free_and_the_host_may_put_a_bot_in_one(parlour):
    (ann,) = parlour.friends(1, seats=5, empty_seats="free", entry_levels=1, start=False)
    assert ann.refusal("start") == "illegal"
    ann.send("seat_bot", seat=3)
    ann.send("seat_bot", seat=3)
    ann.send("start")
    assert [each["seat"] for each in ann.last["members"]] == [0, 3]
    assert (ann.last["open_seats"], ann.last["view"]["stacks"][1]) == ([1, 2, 3, 4], 0)
    ann.send("leave")
    assert ann.last["result"]["places"] == [2, None, None, 1, None]


def test_someone_sitting_out_is_folded_at_once_until_they_say_that_they_are_back(parlour):
    ann, ben = parlour.friends(pace="instant", absent="wait")
    ann.send("sit_out", out=True)
    ann.disconnect().connect().disconnect()
    assert (ben.member("Ann")["sitting_out"], ben.last["waiting_for"]) == (True, None)
    parlour.advance(ben)
    assert ben.last["events"][0] | {"seat": 0, "deed": "fold"} == ben.last["events"][0]
    ben.send("sit_out", out=True)
    assert ben.row.due_at is None
    ann.connect().send("sit_out", out=False)
    parlour.play_until(lambda message: message["legal"] and not message["between_hands"], ann)


def test_shown_cards_reach_everyone_and_spoil_nobodys_next(parlour):
    ann, ben = parlour.friends()
    cards = ann.last["view"]["hand"]
    assert ann.refusal("show") == "illegal"
    turn = ann.move("fold").last["turn"]
    ann.move("next").send("show", turn=turn)
    ann.send("show", turn=turn)
    assert ben.last["view"]["seats"][0]["cards"] == cards
    ben.send("move", turn=turn, action={"kind": "next"})
    assert ben.last["view"]["hand_no"] == 2
    ben.move("fold")
    assert ann.refusal("show", turn=turn) == "stale"


def test_ranked_play_has_no_sitting_out_or_showing(parlour):
    ann, ben = parlour.ranked("holdem")
    next(each for each in (ann, ben) if each.last["legal"]).move("fold")
    assert ann.refusal("show") == ann.refusal("sit_out", out=True) == "illegal"


def test_a_timed_level_counts_only_play_and_applies_from_the_next_deal(parlour, clock):
    ann, ben = parlour.friends(blinds="timed", level_minutes=1, absent="wait")
    clock.shift(40)
    ann.send("pause")
    clock.shift(timedelta(hours=1))
    ann.send("resume")
    ann.disconnect()
    assert ben.last["level_clock"] == {"ends_in": 20, "running": False}
    clock.shift(600)
    ann.connect()
    clock.shift(25)
    ann.move("fold")
    assert (ann.last["level_clock"]["ends_in"], ann.last["view"]["blinds"]) == (0, [10, 20])
    parlour.advance(ann)
    assert (ann.last["view"]["blinds"], ann.last["events"][0]["risen"]) == ([15, 30], True)
    assert 50 < ann.last["level_clock"]["ends_in"] < 55


def test_a_level_does_not_run_while_the_site_is_down(parlour, clock):
    ann, _ = parlour.friends(blinds="timed", level_minutes=1)
    clock.shift(600)
    outages.pulse("web", troubled=True)
    assert ann.move("fold").last["level_clock"]["ends_in"] == 60
