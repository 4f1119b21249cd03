"""What keeps a crowd of requests from holding up the tables."""

import asyncio
import hashlib

import pytest
from django.db import connection, transaction

from accounts.login.hashers import OneAtATime
from accounts.models import User
from config.middleware import pacing
from tests.support.racing import race


async def test_requests_take_turns_and_a_slow_one_lets_the_next_in(monkeypatch):
    running, most, slow = set(), [], asyncio.Event()

    async def app(scope, receive, send):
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


@pytest.mark.parametrize("mishap", [lambda: 1 / 0, lambda: connection.close() or 1 / 0])
def test_a_transaction_that_fails_lets_the_next_writer_in(parlour, mishap):
    with pytest.raises(ZeroDivisionError), transaction.atomic():
        mishap()
    race(transaction.atomic(lambda: User.objects.create(username="Ann")))
    assert User.objects.filter(username="Ann").exists()
