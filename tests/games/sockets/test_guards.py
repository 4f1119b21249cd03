import json

import pytest
from asgiref.sync import async_to_sync
from channels.db import database_sync_to_async as in_thread
from hypothesis import given
from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st

from accounts import limits
from accounts.models import Measure, Sanction
from games import tasks
from games.models import Table
from staff import sanctions
from tests.support import junk
from tests.support.sockets import PATIENCE, Socket

#: None of these is open to a guest of the table whose turn it is not.
SOUND = [
    {"type": "move", "turn": 1, "action": {"kind": "raise", "amount": 40}},
    {"type": "options", "options": {"seats": 3}},
    {"type": "chat", "text": "Hello"},
    *({"type": kind} for kind in ("start", "sit", "lock", "remove", "pause", "log", "sync")),
]


def test_no_frame_crashes_the_consumer_or_changes_the_table(ann, ben, settings):
    settings.THROTTLE = False
    ann.connect().send("start")
    stored = in_thread(lambda: Table.objects.values().get())

    async def send(frames):
        async with Socket(ben) as socket:
            await socket.next()
            before = await stored()
            for frame in frames:
                kind = "text" if isinstance(frame, str) else "bytes"
                await socket.send_input({"type": "websocket.receive", kind: frame})
            await socket.send_json_to({"type": "ping"})
            await socket.next(type="pong")
            assert await stored() == before

    @hypothesis_settings(max_examples=25)
    @given(st.lists(junk.near(SOUND) | junk.TEXT | st.binary(), min_size=10, max_size=20))
    def check(frames):
        async_to_sync(send)(frames)

    check()


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (json.dumps({"type": "ping", "pad": "x" * limits.MESSAGE_BYTES}), "bytes"),
        ('{"type": "move", "turn": 1, "action": ' + "[" * 8 + "]" * 8 + "}", "nested"),
    ],
)
async def test_a_large_or_deep_message_is_told_its_limit(ann, text, why):
    async with Socket(ann) as socket:
        await socket.send_to(text_data=text)
        assert why in (await socket.next(code="bad_message"))["message"]


async def test_brackets_inside_a_string_are_not_nesting(ann):
    async with Socket(ann) as socket:
        await socket.send_json_to({"type": "chat", "text": '"' + "[{" * 20})
        assert (await socket.next(type="chat"))["text"] == '"' + "[{" * 20


async def test_a_flood_is_refused_and_then_cut_off(ann, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGES_A_SECOND", 0)
    async with Socket(ann) as socket:
        await socket.next()
        for _ in range(2 * limits.MESSAGE_BURST + 1):
            await socket.send_json_to({"type": "ping"})
        replies = [(await socket.next()).get("code") for _ in range(2 * limits.MESSAGE_BURST + 1)]
        assert replies == [
            *[None] * limits.MESSAGE_BURST,
            *["throttled"] * limits.MESSAGE_BURST,
            "too_many",
        ]
        assert (await socket.receive_output(PATIENCE))["code"] == 4429


async def test_a_suspension_closes_an_open_socket_with_the_notice_and_keeps_it_shut(ann, ben):
    async with Socket(ben) as socket:
        await socket.next()
        await in_thread(lambda: sanctions.impose(None, ben.user, Measure.SUSPENSION, "Abuse"))()
        assert "Abuse" in (await socket.next(code="suspended"))["message"]
        assert (await socket.receive_output(PATIENCE))["code"] == 4403
    async with Socket(ben) as socket:
        assert (await socket.next())["code"] == "suspended"


@pytest.mark.parametrize("prompt", ["sweep", "move"])
async def test_a_suspension_whose_word_was_lost_still_bites(ann, prompt):
    async with Socket(ann) as socket:
        await socket.next()
        await in_thread(lambda: Sanction.objects.create(user=ann.user, measure="suspension"))()
        if prompt == "sweep":
            await in_thread(tasks.sweep)()
        else:
            await socket.send_json_to({"type": "start"})
        assert (await socket.next())["code"] == "suspended"


async def test_a_warning_reaches_an_open_table_and_leaves_it_open(ann):
    async with Socket(ann) as socket:
        await socket.next()
        await in_thread(lambda: sanctions.impose(None, ann.user, Measure.WARNING, "Be kind"))()
        assert "Be kind" in (await socket.next(type="notice"))["message"]
        await socket.send_json_to({"type": "ping"})
        assert (await socket.next())["type"] == "pong"
    assert "Be kind" not in (await in_thread(ann.get)("/")).text


async def test_a_notice_that_was_waiting_follows_the_first_view(ann):
    await in_thread(lambda: sanctions.impose(None, ann.user, Measure.WARNING, "Be kind"))()
    async with Socket(ann) as socket:
        assert (await socket.next())["type"] == "table"
        assert "Be kind" in (await socket.next(type="notice"))["message"]


async def test_a_moderator_has_no_way_into_a_table(parlour, ann):
    async with Socket(await in_thread(parlour.superuser)(), ann.table["socket"]) as socket:
        assert (await socket.next())["code"] == "gone"


async def test_a_notice_is_not_spent_on_a_table_that_has_closed(ann):
    await in_thread(lambda: Table.objects.update(status="closed", end_reason="abandoned"))()
    await in_thread(lambda: sanctions.impose(None, ann.user, Measure.WARNING, "Be kind"))()
    async with Socket(ann) as socket:
        await socket.next()
        await socket.send_json_to({"type": "ping"})
        assert (await socket.next())["type"] == "pong"
    assert "Be kind" in (await in_thread(ann.get)("/")).text
