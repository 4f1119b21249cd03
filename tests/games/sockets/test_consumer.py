from unittest.mock import AsyncMock

import pytest
from autobahn.exception import Disconnected
from channels.db import database_sync_to_async as in_thread

from accounts.models import User
from games.models import Connection
from games.sockets.consumer import TableConsumer
from games.sockets.roll_call import roll_call
from games.tables.telling import broadcast
from games.tables.telling.texts import Texts
from lobby import looking
from tests.support.sockets import PATIENCE, Socket


async def test_each_seat_gets_its_own_view_of_every_step(ann, ben):
    async with Socket(ann) as anns, Socket(ben) as bens:
        await bens.next(status="waiting")
        await anns.send_json_to({"type": "start"})
        first, second = await anns.next(turn=1), await bens.next(turn=1)
        assert not any(f"'{card}'" in str(second) for card in first["view"]["hand"])
        await anns.send_json_to({"type": "move", "turn": 1, "action": {"kind": "call"}})
        moved = await bens.next(turn=2)
        assert {"kind": "check"} in moved["legal"]
        await bens.send_json_to({"type": "ping"})
        assert await bens.next() == {"type": "pong", "version": moved["version"]}


async def test_a_hidden_page_is_present_but_is_not_looking(ann):
    looks = in_thread(lambda: looking.at_table(ann.user, ann.table["id"]))
    async with Socket(ann, f"{ann.table['socket']}?hidden") as socket:
        assert not (await socket.next())["members"][0]["away"]
        seen = [await looks()]
        for said in ({}, {"hidden": False}, {"hidden": True}):
            await socket.send_json_to({"type": "ping", **said})
            await socket.next(type="pong")
            seen.append(await looks())
    assert seen == [False, False, True, False]


@pytest.mark.parametrize(
    "frame",
    [
        {"text_data": "{"},
        {"text_data": "[]"},
        {"text_data": '{"type": "dance"}'},
        {"text_data": '{"type": "move", "turn": "1"}'},
        {"bytes_data": b"\xff"},
    ],
)
async def test_a_bad_message_is_refused_and_the_socket_stays_open(ann, frame):
    async with Socket(ann) as socket:
        version = (await socket.next())["version"]
        await socket.send_to(**frame)
        assert (await socket.next())["code"] == "bad_message"
        await socket.send_json_to({"type": "ping"})
        assert await socket.next() == {"type": "pong", "version": version}


@pytest.mark.parametrize("origin", ["http://localhost:8001", "null"])
async def test_a_page_from_elsewhere_cannot_open_the_socket(ann, origin):
    async with Socket(ann, origin=origin) as socket:
        assert not socket.accepted


async def test_the_sites_address_opens_the_socket_whatever_host_a_proxy_names(ann, settings):
    settings.PUBLIC_URL = "https://cards.example.org"
    async with Socket(ann, origin="https://cards.example.org") as socket:
        assert (await socket.next())["type"] == "table"
    for other in ("http://cards.example.org", "https://cards.example.org:8443"):
        async with Socket(ann, origin=other) as socket:
            assert not socket.accepted


@pytest.mark.parametrize("sign", ["allowed", "forwarded"])
async def test_a_page_behind_a_proxy_is_told_which_setting_it_lacks(ann, settings, caplog, sign):
    more = {"x-forwarded-host": "cards.example.org"} if sign == "forwarded" else {}
    if sign == "allowed":
        settings.ALLOWED_HOSTS = ["cards.example.org"]
    async with Socket(ann, origin="https://cards.example.org", **more) as socket:
        refusal = await socket.next()
        assert refusal["code"] == "wrong_address"
        assert "PARLOUR_URL=https://cards.example.org" in refusal["message"]
        assert refusal["message"] in caplog.text
        assert (await socket.receive_output(PATIENCE))["code"] == 4403


async def test_a_visitor_or_a_stranger_gets_no_view(parlour, ann):
    stranger = await in_thread(parlour.visitor().open)("holdem", "practice")
    for player, code in [(parlour.visitor(), "signed_out"), (stranger, "gone")]:
        async with Socket(player, ann.table["socket"]) as socket:
            assert (await socket.next())["code"] == code
            assert (await socket.receive_output(PATIENCE))["type"] == "websocket.close"


async def test_logging_out_in_another_tab_closes_the_socket(ann):
    async with Socket(ann) as socket:
        await socket.next()
        await in_thread(ann.submit)("/accounts/logout/")
        assert (await socket.next())["code"] == "signed_out"
        assert (await socket.receive_output(PATIENCE))["code"] == 4401


async def test_someone_removed_is_told_and_cut_off(ann, ben):
    async with Socket(ann) as anns, Socket(ben) as bens:
        await anns.send_json_to({"type": "remove", "member": (await bens.next())["you"]})
        assert (await bens.next(type="error"))["code"] == "removed"
        assert (await bens.receive_output(PATIENCE))["code"] == 4403


async def test_the_roll_call_mends_a_lost_message(ann, ben, monkeypatch):
    async with Socket(ben) as socket:
        await socket.next()
        monkeypatch.setattr(broadcast, "to_table", lambda *args: None)
        await in_thread(ann.send)("start")
        for _ in range(2):
            await roll_call.mend_views()
        assert (await socket.next())["status"] == "playing"


async def test_the_roll_call_squares_stored_connections_with_open_ones(ann, ben):
    await in_thread(ann.connect)()
    async with Socket(ben) as socket:
        await socket.next()
        await in_thread(Connection.objects.exclude(channel=ann.channel).delete)()
        await roll_call.reconcile()
        assert not await in_thread(Connection.objects.exists)()
        while (output := await socket.receive_output(PATIENCE))["type"] != "websocket.close":
            pass
        assert output["code"] == 4000


async def test_a_new_password_ends_the_socket_at_its_next_command(ann):
    async with Socket(ann) as socket:
        for _ in range(2):
            await socket.send_json_to({"type": "ping"})
            await socket.next(type="pong")
        await in_thread(User.objects.update)(password="changed")
        await socket.send_json_to({"type": "ping"})
        assert (await socket.next())["code"] == "signed_out"


async def test_a_view_for_a_browser_that_is_closing_is_dropped_quietly():
    consumer = TableConsumer()
    consumer.base_send = AsyncMock(side_effect=Disconnected)
    consumer.version, consumer.stamp = 1, "7"
    texts = Texts("{", {"1": "}"}, {"7": ("", 1, "1", False)})
    await consumer.table_changed({"version": 2, "texts": vars(texts)})
    consumer.base_send.assert_awaited_once()
