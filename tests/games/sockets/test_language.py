"""One table, and a language for each socket."""

from channels.db import database_sync_to_async as in_thread

from tests.support import knock
from tests.support.sockets import Socket

TURKISH = {"accept-language": "tr-TR,tr;q=0.9,en;q=0.5"}


async def move(socket, turn, kind, **details):
    await socket.send_json_to({"type": "move", "turn": turn, "action": {"kind": kind, **details}})


async def test_each_reads_a_hand_in_their_own_language_though_the_turk_moved(parlour, decks):
    decks.extend(knock.decks_for([knock.PAIR, knock.ROYAL]))
    ann, ben = await in_thread(parlour.friends)(2, "knock")
    async with Socket(ann) as english, Socket(ben, **TURKISH) as turkish:
        await english.next(type="table")
        turn = (await turkish.next(type="table"))["turn"]
        await move(turkish, turn, "nuclear")
        for socket, name, foreign in (
            (english, "Royal flush", "Floş royal"),
            (turkish, "Floş royal", "Royal flush"),
        ):
            published = await socket.next(turn=turn + 1)
            await socket.send_json_to({"type": "log"})
            await socket.send_json_to({"type": "sync"})
            log, fresh = await socket.next(type="log"), await socket.next(type="table")
            for part in (published["view"], published["events"], log, fresh["view"]):
                assert name in str(part)
                assert foreign not in str(part)


async def test_a_refusal_keeps_its_code_and_changes_its_words(ann, ben):
    ann.client.cookies["django_language"] = "en-gb"
    async with Socket(ann, **TURKISH) as chose_english, Socket(ben, **TURKISH) as turkish:
        for socket, said in (
            (chose_english, "The game has not started."),
            (turkish, "Oyun henüz başlamadı."),
        ):
            await move(socket, 0, "fold")
            assert (await socket.next(code="illegal"))["message"] == said
