"""The site's settings as they reach sockets that are open."""

from channels.db import database_sync_to_async as in_thread

from games.sockets import crier
from tests.support.sockets import PATIENCE, Socket
from venue import current
from venue.models import RESTARTING


async def change(**values):
    await in_thread(current.change)(**values)
    await crier.go_round()


async def test_an_announcement_reaches_tables_and_screens_whenever_they_came(ann):
    async with Socket(ann) as early:
        await early.next(type="table")
        await change(announcement="Tea at five", restarting=True)
        async with Socket(ann, f"{ann.table['socket']}screen/") as late:
            for socket in (early, late):
                await socket.next(type="announcement", messages=["Tea at five", RESTARTING])
            await change(announcement="", restarting=False)
            for socket in (early, late):
                assert (await socket.next(type="announcement"))["messages"] == []


async def test_a_friend_stays_while_table_links_work_and_is_then_shut_out(ann, ben):
    await change(door="invitation")
    async with Socket(ben) as friend, Socket(ann) as host:
        await friend.next(type="table")
        await host.next(type="table")
        await change(table_links=False)
        await friend.next(code="private_site")
        assert (await friend.receive_output(PATIENCE))["code"] == 4403
        await host.next(type="pong")
    for path in (ben.table["socket"], f"{ben.table['socket']}screen/"):
        async with Socket(ben, path) as socket:
            assert (await socket.next())["code"] == "private_site"


async def test_a_friends_move_reads_no_settings(ann, ben, monkeypatch):
    await change(door="accounts")
    await in_thread(lambda: (ben.connect(), ann.connect().send("start")))()
    await in_thread(ann.send)("move", turn=1, action={"kind": "call"})
    async with Socket(ben) as friend:
        turn = (await friend.next(type="table"))["turn"]
        monkeypatch.delattr("venue.current.get")
        monkeypatch.delattr("games.admission.check")
        # One that is refused takes the slow way, and the other the quick.
        await friend.send_json_to({"type": "move", "turn": turn, "action": {"kind": "dance"}})
        await friend.next(code="illegal")
        await friend.send_json_to({"type": "move", "turn": turn, "action": {"kind": "check"}})
        assert (await friend.next(type="table"))["turn"] > turn
