import asyncio

from channels.db import database_sync_to_async as in_thread

from games.sockets.turnstile import turnstile
from tests.support.sockets import PATIENCE, Socket


def away(message):
    return "".join(each["name"][0] for each in message["members"] if each["away"])


async def gathered(gate, count):
    async with asyncio.timeout(PATIENCE):
        while not gate._party or len(gate._party.coming + gate._party.going) < count:  # noqa: ASYNC110
            await asyncio.sleep(0.005)


async def test_watchers_come_and_go_as_one_change_and_no_player_waits_for_them(parlour, ann, ben):
    watchers = [await in_thread(parlour.visitor(name).join)(ann, watch=True) for name in "XYZ"]
    sockets, gate = [Socket(each) for each in watchers], turnstile(ann.table["id"])

    async with Socket(ann) as anns:
        assert away(await anns.next()) == "BXYZ"
        # As it is held while the table rests from the last party.
        async with gate._passing:
            await asyncio.gather(*(each.__aenter__() for each in sockets))
            await gathered(gate, 3)
            async with Socket(ben):
                assert away(await anns.next()) == "XYZ"
            assert away(await anns.next()) == "BXYZ"
        together = await anns.next()
        assert away(together) == "B"
        assert [(await each.next())["version"] for each in sockets] == [together["version"]] * 3

        async with gate._passing:
            leaving = asyncio.gather(*(each.__aexit__() for each in sockets))
            await gathered(gate, 3)
        await leaving
        assert away(await anns.next()) == "BXYZ"
