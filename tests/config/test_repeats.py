"""What counts as a repeat, and what becomes of one when things go wrong."""

import asyncio
from dataclasses import replace

import pytest
from django.core.cache import caches
from django.core.cache.backends.locmem import LocMemCache
from django.http import JsonResponse
from redis import RedisError

from accounts.models import Report, User
from config.repeats import middleware, receipts
from games.models import Table
from tests.support.changes import lobby, logins, profile, scenes, staff
from tests.support.senders import Request, jar

pytestmark = pytest.mark.usefixtures("guarded")


def test_a_program_that_asks_again_gets_another_table(parlour):
    request, made = lobby.another_table(parlour)
    assert request.send().answer.json() != request.send().answer.json()
    assert made() == 2


def test_a_program_may_undo_and_redo(parlour):
    mute, mutes = lobby.mute(parlour)
    unmute = replace(mute, fields=mute.fields | {"regard": None})
    assert [each.send() and mutes() for each in (mute, unmute, mute)] == [1, 0, 1]
    enter = Request(mute.player, "/api/queue", {"game": "pishti"})
    steps = enter, replace(enter, method="DELETE"), enter
    assert [each.send().ticket["status"] for each in steps] == ["waiting", "idle", "waiting"]


def test_a_key_makes_a_retry_safe_for_five_minutes(parlour, clock):
    request = replace(lobby.report(parlour)[0], key="a")
    request.send()
    clock.shift(299)
    assert request.send().answer.json() == {"id": Report.objects.get().pk}
    replace(request, key="b").send()
    clock.shift(2)
    request.send()
    assert Report.objects.count() == 3


def test_a_visitor_who_missed_the_answer_is_the_same_guest(parlour):
    request, _ = lobby.first_table(parlour)
    assert request.send().user == request.send().user == User.objects.get()
    request.send(jar(request.send()))
    assert Table.objects.count() == 2


def test_an_equal_adjustment_from_a_fresh_page_is_made(parlour):
    request, made = staff.adjust(parlour)
    request.send()
    replace(request).send()
    assert made() == 2


def test_the_same_wrong_password_counts_each_time(parlour):
    right, _ = logins.log_in(parlour)
    wrong = replace(right, fields=right.fields | {"password": "wrong"})
    for _ in range(5):
        wrong.send()
    assert "Too many" in right.send().answer.text


@pytest.mark.parametrize("cookie", ["sessionid", "csrftoken"])
def test_an_answer_goes_to_nobody_with_other_cookies(parlour, cookie):
    request = replace(lobby.device_link(parlour)[0], key="a")
    link = request.send().answer.json()["url"]
    assert link not in request.send(request.cookies | {cookie: 32 * "x"}).answer.text


def test_nothing_is_kept_in_the_clear(parlour):
    caches["repeats"].clear()
    request, _ = logins.sign_up(parlour)
    secrets = [*jar(request.send()).values(), *request.cookies.values(), *scenes.NEW.values()]
    kept = caches["repeats"]._cache
    assert len(kept) == 2
    assert [secret for secret in secrets if secret in str(kept)] == []


def test_answers_share_their_places_and_are_not_mistaken(parlour, monkeypatch):
    monkeypatch.setattr(receipts, "PLACES", 1)
    request, made = lobby.another_table(parlour)
    caches["repeats"].clear()
    for key in "abc":
        replace(request, key=key).send()
    assert (made(), len(caches["repeats"]._cache)) == (3, 1)


def test_a_form_works_while_redis_is_down(parlour, monkeypatch):
    def down(*arguments):
        tries.append(arguments)
        raise RedisError

    (request, bought), tries = profile.buy(parlour), []
    for method in ("get", "add", "set", "delete"):
        monkeypatch.setattr(LocMemCache, method, down)
    assert (request.send().answer.status_code, bought(), len(tries)) == (302, 1, 1)


class Slow:
    """The guard around a view that answers once it may, with each of `statuses` in turn."""

    def __init__(self, factory):
        self.factory, self.statuses, self.runs = factory, [201, 201], 0
        self.begun, self.may_answer = asyncio.Event(), asyncio.Event()
        self.guard = middleware.RepeatsMiddleware(self.view)

    async def view(self, request):
        self.runs += 1
        self.begun.set()
        await self.may_answer.wait()
        return JsonResponse({}, status=self.statuses.pop(0))

    def request(self):
        return self.factory.post("/api/slow", headers={"Cookie": "csrftoken=a"})

    def send(self):
        return asyncio.create_task(self.guard(self.request()))

    async def two_in_hand(self):
        first = self.send()
        await self.begun.wait()
        second = self.send()
        async with asyncio.timeout(20):
            while not self.guard.waiting:  # noqa: ASYNC110
                await asyncio.sleep(0)
        return first, second


@pytest.fixture
def slow(rf):
    caches["repeats"].clear()
    return Slow(rf)


async def test_the_first_is_finished_though_its_sender_hangs_up(slow):
    first, second = await slow.two_in_hand()
    first.cancel()
    await asyncio.sleep(0)
    slow.may_answer.set()
    assert ((await second).status_code, slow.runs) == (201, 1)


async def test_if_the_first_fails_the_second_runs(slow):
    slow.statuses[0] = 500
    both = await slow.two_in_hand()
    slow.may_answer.set()
    assert [each.status_code for each in await asyncio.gather(*both)] == [500, 201]


async def test_the_claim_of_a_dead_process_lapses(slow, clock):
    request = slow.request()
    await slow.guard._receipt(request, request.COOKIES).claim()
    slow.may_answer.set()
    clock.shift(receipts.CLAIM_SECONDS)
    assert (await slow.send()).status_code == 201


async def test_a_slow_request_keeps_its_claim_and_its_repeat_gives_up(slow, clock, monkeypatch):
    renewed, renew = asyncio.Event(), receipts.Receipt.renew

    async def renew_and_tell(receipt):
        await renew(receipt)
        renewed.set()

    monkeypatch.setattr(receipts.Receipt, "renew", renew_and_tell)
    monkeypatch.setattr(receipts, "CLAIM_SECONDS", 0.1)
    monkeypatch.setattr(middleware, "WAIT_SECONDS", 0.05)
    first = slow.send()
    await slow.begun.wait()
    for _ in range(4):
        clock.shift(0.04)
        renewed.clear()
        await renewed.wait()
    assert b"in_progress" in (await slow.send()).content
    slow.may_answer.set()
    assert ((await first).status_code, slow.runs) == (201, 1)


async def test_only_so_many_repeats_wait(slow, monkeypatch):
    monkeypatch.setattr(middleware, "WAITING", 1)
    both = await slow.two_in_hand()
    assert (await slow.send()).status_code == 409
    slow.may_answer.set()
    assert [each.status_code for each in await asyncio.gather(*both)] == [201, 201]
