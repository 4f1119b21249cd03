"""What lasts from one game to the next: the people, their talk and their lock."""

import pytest

from games import tasks
from games.models import ChatLine, Table

HOUR = 3600


def said(player):
    return [line["text"] for line in player.send("sync")["chat"]]


def seats(player):
    return {member["name"]: member["seat"] for member in player.last["members"]}


def finished(parlour, count=2, **options):
    group = parlour.friends(count, "knock", lives=1, **options)
    parlour.finish(*group)
    return group


def test_the_host_changes_the_game_that_the_first_to_ask_chose(parlour):
    ann, ben, cem = finished(parlour, 3, absent="wait", pace="fast")
    ben.again().connect()
    ann.again().connect()
    assert ben.refusal("game", game="pishti") == "not_host"
    assert ann.refusal("game", game="snap") == "unknown_game"
    assert ann.refusal("game", game="pishti", options={"lives": 2}) == "bad_options"
    ann.send("game", game="pishti", options={"target": 51})
    kept = {"bots": "normal", "pace": "fast", "turn_seconds": 0, "absent": "wait"}
    assert ben.last["options"] == {"seats": 4, "target": 51, **kept}
    assert cem.last["next_game"] == ben.last["game"] == "pishti"
    ann.send("start")
    assert (len(ben.last["view"]["hand"]), ann.refusal("game", game="knock")) == (4, "illegal")


def test_a_smaller_game_keeps_the_last_to_come_waiting_and_a_larger_one_seats_them(parlour):
    ann, *_ = parlour.friends(5, start=False)
    ann.send("game", game="pishti")
    assert seats(ann) == {"Ann": 0, "Ben": 1, "Cem": 2, "Dot": 3, "Eve": None}
    ann.send("game", game="knock")
    assert seats(ann)["Eve"] == 4


def test_a_television_stays_watching_and_the_winner_plays_on(parlour):
    group = ann, *_ = parlour.friends(4, "knock", lives=1)
    parlour.visitor("Telly").join(ann, watch=True).connect()
    parlour.visitor("Eve").join(ann).connect()
    parlour.finish(*group)
    places = {each.name: each.member(each.name)["place"] for each in group}
    now = seats(ann.again(game="pishti").connect())
    assert {name for name, seat in now.items() if seat is None} == {
        "Telly",
        max(places, key=places.get),
    }


@pytest.mark.parametrize("how", ["stood in for", "left"])
def test_the_lock_keeps_out_newcomers_only(parlour, how):
    ann, ben, cem = parlour.friends(3, "knock", lives=1)
    ann.send("lock", locked=True)
    cem.send("leave") if how == "left" else None
    cem.disconnect()
    parlour.finish(ann, ben)
    ann.again().connect()
    assert (ann.last["locked"], "Cem" in seats(ann)) == (True, False)
    assert cem.get(ann.table["invite_url"]).status_code == 200
    assert cem.join(ann).table["seat"] is not None
    assert parlour.visitor().post("/api/join", code=ann.table["code"]).json()["code"] == "locked"


def test_one_conversation_follows_the_group(parlour):
    ann, ben = finished(parlour)
    ben.send("chat", text="Again?")
    ann.again().connect().send("chat", text="Come over")
    ben.send("chat", text="Coming")
    talk = ["Again?", "Come over", "Coming"]
    assert ann.heard == ben.heard == said(ann) == said(ben) == talk
    for reader in (ann, ben):
        speakers = [line["member"] for line in reader.send("sync")["chat"]]
        assert speakers == [reader.member(name)["id"] for name in ("Ben", "Ann", "Ben")]
    assert [line["turn"] for line in ann.send("sync")["chat"]] == [0, 0, 0]


def test_whoever_is_shut_out_of_the_next_game_is_out_of_its_talk(parlour):
    ann, ben = finished(parlour)
    ann.send("chat", text="Before")
    ann.again().connect().send("remove", member=ann.member("Ben")["id"])
    ann.send("chat", text="After")
    assert ben.heard == said(ben) == ["Before"]
    assert ben.refusal("chat", text="Let me in") == "illegal"
    ben.post("/api/reports", member=ben.member("Ann")["id"], complaint="chat")
    assert [line["text"] for line in ben.user.reports.get().evidence["chat"]] == ["Before"]


def test_a_line_sent_again_is_said_once_even_after_play_again(parlour):
    ann, ben = finished(parlour)
    assert ben.send("chat", text="Hello", key="k-1") is None
    ann.again().connect()
    assert ben.send("chat", text="Hello", key="k-1")["key"] == "k-1"
    ann.send("chat", text="Hello", key="k-1")
    assert (ann.heard, ChatLine.objects.count()) == (["Hello", "Hello"], 2)
    assert ann.refusal("chat", text="Hello", key="k" * 41) == "bad_message"


@pytest.mark.parametrize(
    ("command", "fields"),
    [
        ("chat", {"text": "Still here"}),
        ("options", {"options": {"pace": "fast"}}),
        ("game", {"game": "knock"}),
        ("lock", {"locked": True}),
        ("sit", {"seat": 1}),
        ("join", {}),
    ],
)
def test_any_act_in_a_waiting_room_puts_off_its_expiry(parlour, clock, command, fields):
    ann, _ = parlour.friends(seats=3, start=False)
    clock.shift(23 * HOUR)
    parlour.visitor().join(ann) if command == "join" else ann.send(command, **fields)
    clock.shift(23 * HOUR)
    ann.disconnect().connect()
    tasks.sweep()
    assert Table.objects.exists()
    clock.shift(HOUR)
    tasks.sweep()
    assert not Table.objects.exists()


def test_someone_who_watches_because_the_table_was_full_plays_in_the_next_game(parlour):
    ann, ben = parlour.friends(2, "knock", lives=1, start=False)
    cem = parlour.visitor("Cem")
    assert cem.post("/api/join", code=ann.table["code"]).json()["code"] == "full"
    assert cem.join(ann, watch=True).table["seat"] is None
    ann.send("start")
    parlour.finish(ann, ben)
    assert cem.again().table["seat"] == 2


def test_a_television_hosts_only_if_no_player_can(parlour):
    (ann,) = parlour.friends(1, seats=3, start=False)
    telly = parlour.visitor("Telly").join(ann, watch=True).connect()
    ben = parlour.visitor("Ben").join(ann).connect()
    ann.send("leave")
    assert ben.last["host"] == ben.last["you"]
    ben.send("leave")
    assert telly.last["host"] == telly.last["you"]


def test_once_the_group_has_moved_on_the_host_locks_and_removes_at_the_next_table(parlour):
    ann, ben = finished(parlour)
    ben.again()
    assert ann.refusal("lock", locked=True) == "illegal"
    assert ann.refusal("remove", member=ben.last["you"]) == "illegal"
