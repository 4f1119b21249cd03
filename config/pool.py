from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from celery.concurrency.base import apply_target
from celery.concurrency.thread import ApplyResult, TaskPool  # type: ignore[attr-defined]

from games.nudges import REVIEW_TASK
from games.tables.timing.agenda import agenda

#: Tasks that have threads of their own, and how many.
_APART = {
    REVIEW_TASK: 1,
    "games.tasks.catch_up": 1,
    "accounts.tasks.send_mail": 1,
    "alerts.tasks.watch": 1,
    # A run begins every second, so the next goes round a push service that is slow.
    "alerts.tasks.send": 4,
}


class SplitPool(TaskPool):
    """Celery's thread pool, with threads apart for whatever is slow, so that no clock waits."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.apart = {task: ThreadPoolExecutor(count, task) for task, count in _APART.items()}

    def on_start(self) -> None:
        agenda.start()

    def on_apply(
        self,
        target: Callable[..., Any],
        args: Any = None,
        kwargs: Any = None,
        callback: Any = None,
        accept_callback: Any = None,
        **options: Any,
    ) -> Any:
        if (thread := self.apart.get(args[0])) is None:
            return super().on_apply(target, args, kwargs, callback, accept_callback, **options)
        future = thread.submit(apply_target, target, args, kwargs, callback, accept_callback)
        return ApplyResult(future)

    def drop_waiting(self) -> None:
        """Python would run them all before it exits, each letter with its timeout."""
        agenda.stop()
        for thread in self.apart.values():
            thread.shutdown(wait=False, cancel_futures=True)

    def on_stop(self) -> None:
        self.drop_waiting()
        super().on_stop()
