"""What keeps a crowd of requests from holding up the tables."""

import asyncio
import hashlib
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection, transaction

from accounts.login.hashers import OneAtATime
from accounts.models import User
from config.middleware import pacing
from config.sqlite import base
from tests.support.racing import race
from tests.support.site import wait_for


async def test_requests_take_turns_and_a_slow_one_lets_the_next_in(monkeypatch):
    running, most, slow = set(), [], asyncio.Event()

    async def app(scope, receive, send):
        assert pacing.in_request.get()
        running.add(scope)
        most.append(len(running))
        await (slow.wait() if scope < 0 else asyncio.sleep(0))
        running.remove(scope)
        assert scope != 3

    monkeypatch.setattr(pacing, "LONGEST_TURN", 600)
    paced = pacing.paced(app)
    await asyncio.gather(*(paced(n, None, None) for n in range(9)), return_exceptions=True)
    assert (len(most), max(most)) == (9, pacing.AT_ONCE)

    monkeypatch.setattr(pacing, "LONGEST_TURN", 0.001)
    waiting = asyncio.gather(*(paced(-n, None, None) for n in (1, 2, 3)))
    await asyncio.create_task(paced(0, None, None))
    assert running == {-1, -2, -3}
    slow.set()
    await waiting


def test_passwords_are_hashed_one_at_a_time_and_as_django_hashes_them(parlour, monkeypatch):
    hashing, together, pbkdf2 = [], [], hashlib.pbkdf2_hmac

    def watched(*arguments):
        hashing.append(None)
        digest = pbkdf2(*arguments)
        together.append(len(hashing))
        hashing.pop()
        return digest

    monkeypatch.setattr(hashlib, "pbkdf2_hmac", watched)
    hashes = race(*4 * [lambda: OneAtATime().encode("secret", "salt", 20_000)])
    assert together == [1, 1, 1, 1]
    assert set(hashes) == {OneAtATime.__base__().encode("secret", "salt", 20_000)}


class WatchedLock:
    def __init__(self):
        self.lock, self.askers = threading.Lock(), []
        self.release = self.lock.release

    def acquire(self, timeout):
        self.askers.append("request" if pacing.in_request.get() else "move")
        return self.lock.acquire(timeout=timeout)


def test_a_move_waits_to_write_behind_one_request_however_many_there_are(monkeypatch):
    writing, line = WatchedLock(), WatchedLock()
    monkeypatch.setattr(base, "_writing", writing)
    monkeypatch.setattr(base, "_head_of_line", line)

    def write(in_request):
        pacing.in_request.set(in_request)
        assert base._wait_to_write(60)
        writing.release()

    with ThreadPoolExecutor(6) as threads, writing.lock:
        writes = [threads.submit(write, in_request) for in_request in [*5 * [True], False]]
        wait_for(lambda: len(line.askers) == 5 and len(writing.askers) >= 2)
        assert sorted(writing.askers) == ["move", "request"]
    assert [each.exception() for each in writes] == 6 * [None]


@pytest.mark.parametrize("mishap", [lambda: 1 / 0, lambda: connection.close() or 1 / 0])
def test_a_transaction_that_fails_lets_the_next_writer_in(parlour, mishap):
    with pytest.raises(ZeroDivisionError), transaction.atomic():
        mishap()
    race(transaction.atomic(lambda: User.objects.create(username="Ann")))
    assert User.objects.filter(username="Ann").exists()
