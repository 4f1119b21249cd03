"""The shared screen: what it is sent, what it may send, and who may have one."""

import pytest
from channels.db import database_sync_to_async as in_thread

from accounts import limits
from accounts.models import Measure
from games.models import Connection, Member, Table
from games.tables.timing import expiry
from staff import sanctions
from tests.support.sockets import PATIENCE, Socket


def screen(player, host=None):
    return Socket(player, f"{(host or player).table['socket']}screen/")


def tune_in(television, host):
    return television.get("/tv/", code=host.table["code"])


async def first_word(player, host):
    async with screen(player, host) as socket:
        message = await socket.next()
    return message.get("code", message["type"])


async def test_a_players_own_screen_is_sent_no_card_of_theirs_and_no_chat(ann, ben):
    async with screen(ann) as socket:
        heard = [await socket.next()]
        await in_thread(lambda: (ben.connect(), ann.connect().send("start")))()
        while heard[-1]["turn"] < 1:
            heard.append(await socket.next())
        assert "hand" in [event["kind"] for event in heard[-1]["events"]]
        await in_thread(ann.send)("chat", text="Aces again")
        await in_thread(ann.send)("move", turn=1, action={"kind": "call"})
        heard.append(await socket.next())
        assert [event["deed"] for event in heard[-1]["events"]] == ["call"]
        for asked in ("log", "sync"):
            await socket.send_json_to({"type": asked})
            heard.append(await socket.next())
    assert [step["turn"] for step in heard[-2]["steps"]] == [1, 2]
    assert [heard[-1][field] for field in ("seat", "legal", "can")] == [None, [], []]
    hidden = [(await in_thread(each.send)("sync"))["view"].hand for each in (ann, ben)]
    secrets = [*(f"'{card}'" for hand in hidden for card in hand), "Aces again"]
    assert len(secrets) == 5
    assert [secret for secret in secrets if secret in str(heard)] == []


async def test_a_screen_is_nobodys_presence_and_changes_nothing(ann):
    stored = in_thread(lambda: [[*each.objects.values()] for each in (Table, Member, Connection)])
    before = await stored()
    async with screen(ann) as socket:
        assert (await socket.next())["members"][0]["away"]
        move = {"type": "move", "turn": 0, "action": {"kind": "fold"}}
        for command in (move, {"type": "start"}, {"type": "leave"}, {"type": "chat", "text": "Hi"}):
            await socket.send_json_to(command)
            assert (await socket.next())["code"] == "illegal"
        assert await stored() == before


async def test_a_screen_leaves_a_notice_for_its_owner_and_goes_dark_on_a_suspension(ann):
    impose = in_thread(lambda measure: sanctions.impose(None, ann.user, measure, "Be kind"))
    async with screen(ann) as socket:
        await socket.next()
        await impose(Measure.WARNING)
        assert (await socket.next())["type"] == "pong"
        for page in (f"{ann.table['url']}screen/", "/tv/"):
            assert "Be kind" not in (await in_thread(ann.get)(page)).text
        assert "Be kind" in (await in_thread(ann.get)("/")).text
        await impose(Measure.SUSPENSION)
        assert "Be kind" not in (await socket.next(code="suspended"))["message"]
        assert (await socket.receive_output(PATIENCE))["code"] == 4403


async def test_a_television_needs_the_code_and_follows_the_group_past_a_later_lock(parlour, ann):
    television, latecomer = parlour.visitor(), parlour.visitor()
    assert await first_word(television, ann) == "signed_out"
    assert (await in_thread(tune_in)(television, ann)).url == f"{ann.table['url']}screen/"
    await in_thread(ann.send)("lock", locked=True)
    assert (await in_thread(tune_in)(latecomer, ann)).status_code == 403
    assert await first_word(latecomer, ann) == "signed_out"

    async with screen(television, ann) as socket:
        await socket.next()
        await in_thread(lambda: (ann.connect().send("start"), ann.send("leave"), ann.again()))()
        await socket.next(next_table=ann.table["id"])
    async with screen(television, ann) as socket:
        assert [each["name"] for each in (await socket.next())["members"]] == ["Ann"]
        await in_thread(expiry.forget)(ann.table["id"])
        assert (await socket.next())["code"] == "gone"
    assert (await in_thread(television.get)("/api/me")).json()["name"] is None


async def test_whoever_may_not_come_in_has_no_screen(parlour, ann, ben):
    sam = await in_thread(lambda: parlour.account("Sam").open("knock", "practice"))()
    assert [await first_word(sam, table) for table in (ann, sam)] == ["gone", "gone"]
    for player in (sam, ben):
        await in_thread(tune_in)(player, ann)
    async with screen(sam, ann) as sams, screen(ben) as bens, screen(ann) as anns:
        await sams.next()
        await in_thread(ann.post)("/api/regard", player="Sam", regard="blocked")
        await in_thread(ann.send)("remove", member=(await bens.next())["members"][1]["id"])
        await in_thread(ann.submit)("/accounts/logout/")
        for socket, code in [(sams, "blocked"), (bens, "removed"), (anns, "signed_out")]:
            assert (await socket.next(type="error"))["code"] == code
            assert (await socket.receive_output(PATIENCE))["type"] == "websocket.close"
    for player in (sam, ben):
        assert (await in_thread(tune_in)(player, ann)).status_code == 403


@pytest.mark.parametrize("player", [True, False])
async def test_screens_count_against_the_limit_on_sockets(parlour, ann, player, monkeypatch):
    monkeypatch.setattr(limits, "SOCKETS", 2 if player else 1)
    owner = await in_thread(ann.connect)() if player else parlour.visitor()
    await in_thread(tune_in)(owner, ann)
    async with screen(owner, ann) as socket:
        await socket.next(type="table")
        assert await first_word(owner, ann) == "too_many"
    assert await first_word(owner, ann) == "table"
