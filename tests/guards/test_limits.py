from dataclasses import replace

import pytest
from django.core.cache import cache

from accounts import limits
from games.engine.refusal import Refusal


def practice(player):
    return player.post("/api/tables", game="knock", mode="practice")


def test_nine_friends_behind_one_router_meet_no_limit_in_an_evening(parlour, clock):
    group = parlour.friends(9, "knock", lives=1)
    for player in group:
        for _ in range(3):
            assert player.post("/api/join", code="AAAA").status_code == 404
        for _ in range(5):
            assert practice(player).status_code == 201
            player.send("chat", text="Good luck")
        assert player.sign_up(player.name).join(group[0]).connect().last["status"] == "playing"


@pytest.mark.parametrize(("limit", "fresh"), [("NEW_GUESTS", True), ("NEW_TABLES", False)])
def test_an_address_makes_only_so_many_in_an_hour(parlour, clock, monkeypatch, limit, fresh):
    monkeypatch.setattr(limits, limit, replace(getattr(limits, limit), times=3))
    ann = parlour.visitor()
    made = [practice(parlour.visitor() if fresh else ann).status_code for _ in range(4)]
    assert made == [201, 201, 201, 429]
    elsewhere = parlour.visitor()
    elsewhere.client.defaults["REMOTE_ADDR"] = "127.0.0.2"
    assert practice(elsewhere).status_code == 201
    clock.shift(3600)
    assert practice(parlour.visitor()).status_code == 201


def test_an_address_puts_up_only_so_many_screens(parlour, monkeypatch):
    monkeypatch.setattr(limits, "NEW_SCREENS", limits.AddressLimit("screens", 1, seconds=3600))
    code = parlour.visitor().open("knock", "friends").table["code"]
    assert [parlour.visitor().get("/tv/", code=code).status_code for _ in range(2)] == [302, 429]


def test_playing_again_counts_as_a_new_table(parlour, monkeypatch):
    monkeypatch.setattr(limits, "NEW_TABLES", limits.AddressLimit("tables", times=1, seconds=3600))
    ann = parlour.practice()
    ann.send("leave")
    assert ann.post(f"/api/tables/{ann.table['id']}/again").status_code == 429


def test_a_busy_site_does_not_crowd_a_count_out_of_the_cache(parlour, monkeypatch):
    monkeypatch.setattr(limits, "NEW_TABLES", limits.AddressLimit("tables", times=1, seconds=3600))
    ann = parlour.practice()
    cache.set_many({f"hint:{number}": {} for number in range(5000)})
    assert practice(ann).status_code == 429


def test_open_tables_until_one_is_left(parlour, settings):
    ann = parlour.visitor()
    tables = [practice(ann).json() for _ in range(limits.OPEN_TABLES)]
    assert "Leave some" in practice(ann).json()["message"]
    ann.post(f"/api/tables/{tables[0]['id']}/leave")
    assert [practice(ann).status_code for _ in range(2)] == [201, 429]
    settings.THROTTLE = False
    assert practice(ann).status_code == 201


def test_sockets_a_player(parlour):
    ann = parlour.practice()
    for _ in range(limits.SOCKETS - 1):
        ann.connect()
    with pytest.raises(Refusal, match="Close some tabs"):
        ann.connect()


def test_chat_lines_in_a_while(parlour, clock):
    ann, ben = parlour.friends()
    for _ in range(limits.CHAT_LINES):
        ann.send("chat", text="Hurry up")
    assert ann.refusal("chat", text="Hurry up") == "throttled"
    clock.shift(limits.CHAT_SECONDS)
    ann.send("chat", text="Sorry")
    assert ben.heard[-1] == "Sorry"


def test_reports_in_a_day(parlour):
    ann, _ = parlour.friends()
    sent = [ann.post("/api/reports", complaint="chat", player="Ben") for _ in range(21)]
    assert [each.status_code for each in sent] == [201] * limits.REPORTS_A_DAY + [429]
