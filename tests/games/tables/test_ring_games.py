import random
from contextlib import suppress

import pytest

from games.engine import storage
from games.engine.refusal import Refusal
from games.models import ResultLine
from tests.support import replaying
from tests.support.engine import random_action
from tests.support.holdem import deck_for


def ledger(player):
    return {row["name"]: (row["bought"], row["chips"], row["net"]) for row in player.last["ledger"]}


def test_people_come_top_up_and_go_and_the_host_ends_it(parlour):
    ann, ben = parlour.friends(format="ring", seats=4)
    cem = parlour.visitor("Cem").join(ann).connect()
    assert (cem.last["open_seats"], cem.last["buy"]["min"]) == ([2, 3], 400)
    assert cem.refusal("take_seat", seat=2, chips=399) == ben.refusal("buy", chips=521) == "illegal"
    cem.send("take_seat", seat=2, chips=700)
    ben.send("buy", chips=500)
    assert ledger(cem) == {"Ann": (1500, 1500, 0), "Ben": (1500, 1500, 0)}
    ann.move("fold")
    parlour.advance(ann)
    assert ledger(cem) == {"Ann": (1500, 1490, -10), "Ben": (1990, 2000, 10), "Cem": (700, 700, 0)}
    ben.send("leave")
    ann.send("end")
    ann.send("end")
    parlour.play_until(
        lambda message: message["result"], ann, cem, choose=lambda _: {"kind": "fold"}
    )
    assert ann.last["end_reason"] == "ended"
    lines = {line.user.username: line for line in ResultLine.objects.all()}
    assert {name: (each.bought, each.score, each.net) for name, each in lines.items()} == ledger(
        ann
    )
    assert not any(line.forfeited for line in lines.values())


def test_a_small_top_up_arrives_though_the_stack_that_it_was_for_is_lost(parlour, decks):
    decks.append(deck_for(["As Ah", "2c 7d"], "Ks Kh 5s Jh Qd"))
    ann, ben = parlour.friends(format="ring")
    ben.send("buy", chips=100)
    ann.move("raise", amount=1500)
    ben.move("call")
    parlour.play_until(lambda message: message["between_hands"], ann)
    assert (ann.last["short_handed"], ben.refusal("buy", chips=200)) == (False, "illegal")
    parlour.advance(ann)
    assert ledger(ann)["Ben"] == (1600, 100, -1500)


def test_a_bot_that_is_taken_away_before_it_sits_leaves_no_trace(parlour):
    ann, _ = parlour.friends(format="ring", seats=3)
    ann.send("seat_bot", seat=2)
    ann.send("remove", member=ann.last["members"][-1]["id"])
    assert (ann.last["open_seats"], ann.row.members.count()) == ([2], 2)


def test_whoever_comes_back_has_their_old_row_and_brings_at_least_its_chips(parlour):
    ann, ben = parlour.friends(format="ring", seats=3)
    ann.move("fold")
    ben.send("leave")
    assert (ann.last["short_handed"], ann.row.due_at, ann.last["status"]) == (True, None, "playing")
    ben.join(ann).connect()
    assert ben.refusal("take_seat", seat=2, chips=1000) == "illegal"
    ben.send("take_seat", seat=2, chips=1600)
    parlour.advance(ann)
    assert ledger(ann) == {"Ann": (1500, 1490, -10), "Ben": (1590, 1600, 10)}
    assert [(each["name"], each["seat"]) for each in ann.last["former"]] == [("Ben", 1)]


def test_no_bot_plays_with_the_chips_of_someone_who_is_away(parlour):
    ann, ben, _ = parlour.friends(3, format="ring")
    ann.disconnect()
    parlour.advance(ben)
    ben.move("fold")
    parlour.advance(ben)
    assert (ben.member("Ann")["sitting_out"], ben.member("Ann")["idle"]) == (True, False)
    assert (ben.last["view"]["seats"][0]["cards"], ledger(ben)["Ann"]) == ([], (1500, 1500, 0))
    assert not ann.connect().member("Ann")["sitting_out"]


def test_a_bot_gives_up_its_seat_with_its_own_chips_and_keeps_its_row(parlour):
    ann, _ = parlour.friends(format="ring", seats=3, empty_seats="computer")
    cem = parlour.visitor("Cem").join(ann).connect()
    cem.send("take_seat", seat=2, chips=400)
    fold = {"choose": lambda message: message["legal"][0]}
    parlour.play_until(lambda message: message["seat"] == 2, cem, *parlour.players[:2], **fold)
    assert [row["bought"] for row in cem.last["ledger"]] == [1500, 1500, 1500, 400]


def test_against_the_computer_bots_buy_in_again_and_the_player_ends_it(parlour):
    ann = parlour.practice(format="ring", seats=3, stack=20, least_buy_in=20, bots="easy")

    def a_bot_has_bought(message):
        if not message["view"]["stacks"][0] and message["between_hands"]:
            ann.send("buy")
        return any(row["bought"] > 20 for row in message["ledger"][1:])

    parlour.play_until(a_bot_has_bought, ann)
    ann.send("end")
    parlour.finish(ann)
    assert (ann.last["end_reason"], sum(row["net"] for row in ann.last["ledger"])) == ("ended", 0)


def whim(player, rng):
    """Anything that a page might send, allowed or not."""
    message, seat = player.last, rng.randrange(5)
    chips, member = message["buy"] or {"min": 1, "max": 1}, rng.choice(message["members"])["id"]
    amount, toss = rng.randint(chips["min"], chips["max"]), rng.random() < 0.5
    asks = [
        *2 * [("take_seat", {"seat": seat, "chips": amount}), ("buy", {"chips": amount})],
        ("sit_out", {"out": rng.random() < 0.3, "wait": toss}),
        ("straddle", {"on": toss}),
        ("watch", {"watching": rng.random() < 0.4}),
        ("seat_bot", {"seat": seat}),
        ("hand_over", {"member": member}),
        ("give_seat", {"seat": seat, "member": member}),
        *((kind, {}) for kind in ("show", "show", "decline", "back")),
    ]
    kind, fields = rng.choice(asks)
    player.send(kind, **fields)


@pytest.mark.parametrize("seed", range(2))
def test_whatever_people_do_the_ledger_adds_up_and_the_table_replays_from_its_log(parlour, seed):
    rng = random.Random(seed)
    rules = {"format": "ring", "straddle": True} if seed % 2 == 0 else {"entry_levels": 9}
    people = parlour.friends(3, seats=5, bots="easy", stack=200, ante="each", **rules)
    people += [parlour.visitor().join(people[0]).connect() for _ in range(2)]
    ann = people[0]
    for _ in range(100):
        player, roll = rng.choice(people), rng.random()
        mover = next((each for each in people if each.channel and each.last["legal"]), None)
        with suppress(Refusal):
            if not player.channel:
                player.connect()
            elif roll < 0.04 and player is not ann:
                player.disconnect().send("leave" if roll < 0.02 else "ping")
            elif roll < 0.5:
                whim(player, rng)
            elif mover:
                mover.move(**random_action(mover.last["legal"], rng))
            elif ann.row.due_at:
                parlour.advance(ann)
        assert sum(row["net"] for row in ann.last["ledger"] or []) == 0
    for player in people:
        player.send("leave")
    table = ann.row
    assert table.status == "finished"
    assert storage.dump(replaying.states(table)[-1]) == table.state
    places = sorted(ResultLine.objects.exclude(place=None).values_list("place", "seats"))
    assert all(1 <= place <= at <= field for at, (place, field) in enumerate(places, start=1))
    assert len(places) == places[0][1]
