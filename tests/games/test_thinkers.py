"""The child processes in which bots and the coach think."""

import os
import pickle
import random
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from queue import PriorityQueue

import pytest

from games.engine.game import Level
from games.engine.recall import appraise, decide
from games.study import verdicts
from games.tables.live import LiveTable
from games.tables.timing import thinking
from games.thinkers import pool
from games.thinkers.pool import Rank


@pytest.fixture(scope="module")
def thinker():
    thinker = pool.Thinker()
    yield thinker
    thinker.close()


def ask(thinker, function, *arguments):
    return thinker.answer(pickle.dumps((function, arguments)))


@pytest.mark.parametrize("game", ["holdem", "knock", "pishti"])
def test_a_thinker_answers_as_this_process_would_without_loading_django(parlour, thinker, game):
    live = LiveTable.read(parlour.practice(game).table["id"])

    def recall():
        return thinking.recall(live, live.state, live.table.turn, random.Random(1))

    action = decide(recall(), Level.HARD)
    assert ask(thinker, decide, recall(), Level.HARD) == action
    assert ask(thinker, appraise, recall()) == appraise(recall())
    judged = ask(thinker, verdicts.judge_recalled, recall(), 1, action)
    assert judged == verdicts.judge_recalled(recall(), 1, action)
    assert not ask(thinker, eval, "'django' in __import__('sys').modules")


def test_one_that_dies_is_replaced(thinker):
    first = ask(thinker, os.getpid)
    with pytest.raises(ChildProcessError):
        ask(thinker, sys.exit)
    assert ask(thinker, os.getpid) not in (first, os.getpid())


def test_bots_go_before_hints_and_hints_before_reviews(settings, monkeypatch):
    settings.THINKERS, waiting, queued = 1, PriorityQueue(), threading.Semaphore(0)
    put = waiting.put
    monkeypatch.setattr(waiting, "put", lambda job: put(job) or queued.release())
    monkeypatch.setattr(pool, "_waiting", waiting)
    monkeypatch.setattr(pool, "start", lambda: None)
    with ThreadPoolExecutor(3) as callers:
        calls = {}
        for rank in reversed(Rank):
            calls[rank] = callers.submit(pool.call, rank, os.getpid, patience=30)
            assert queued.acquire(timeout=30)
        for turn in range(3):
            waiting.get()[-1].set_result(turn)
    assert [calls[rank].result() for rank in Rank] == [0, 1, 2]
    with pytest.raises(TimeoutError):
        pool.call(Rank.HINT, os.getpid, patience=0)
    assert waiting.get()[-1].cancelled()
