"""Handing work to the thinkers: bots' turns first, then hints, then reviews."""

import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from enum import IntEnum, auto
from functools import cache
from itertools import count
from queue import PriorityQueue
from typing import Any, TypeVar, TypeVarTuple

from django.conf import settings

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class Rank(IntEnum):
    BOT = auto()
    HINT = auto()
    REVIEW = auto()


_waiting: PriorityQueue[tuple[Rank, int, bytes, Future[Any]]] = PriorityQueue()
_order = count()
_starting = threading.Lock()
#: There it is the parent that lowers a thinker's priority, and keeps Ctrl+C from it.
_ON_WINDOWS = 0
if sys.platform == "win32":
    _ON_WINDOWS = subprocess.BELOW_NORMAL_PRIORITY_CLASS | subprocess.CREATE_NEW_PROCESS_GROUP


def call(
    rank: Rank,
    function: Callable[[*Arguments], T],
    *arguments: *Arguments,
    patience: float | None = None,
) -> T:
    """The function must be one that imports no Django. Past its `patience`, a TimeoutError."""
    if not settings.THINKERS:
        return function(*arguments)
    start()
    future: Future[T] = Future()
    _waiting.put((rank, next(_order), pickle.dumps((function, arguments)), future))
    try:
        return future.result(patience)
    finally:
        future.cancel()


def start() -> None:
    with _starting:
        _start_once()


@cache
def _start_once() -> None:
    for _ in range(settings.THINKERS):
        threading.Thread(target=_serve, name="thinker", daemon=True).start()


def _serve() -> None:
    thinker = Thinker()
    while True:
        *_, request, future = _waiting.get()
        if future.set_running_or_notify_cancel():
            try:
                future.set_result(thinker.answer(request))
            except Exception as error:
                future.set_exception(error)


class Thinker:
    def __init__(self) -> None:
        self._process = _spawn()

    def answer(self, request: bytes) -> Any:
        if self._process.poll() is not None:
            self.close()
            self._process = _spawn()
        assert self._process.stdin
        assert self._process.stdout
        try:
            self._process.stdin.write(request)
            self._process.stdin.flush()
            return pickle.load(self._process.stdout)
        except (EOFError, OSError, pickle.UnpicklingError):
            self._process.kill()
            self._process.wait()
            raise ChildProcessError("A thinker stopped before it answered") from None

    def close(self) -> None:
        # Leaving the block closes its pipes, and waits for it to end.
        with suppress(OSError), self._process:
            pass


def _spawn() -> subprocess.Popen[bytes]:
    """Not by multiprocessing, whose children import the whole site again, and outlive a kill."""
    return subprocess.Popen(
        [sys.executable, "-P", "-m", "games.thinkers"],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        creationflags=_ON_WINDOWS,
    )
