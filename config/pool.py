from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from celery.concurrency.base import apply_target
from celery.concurrency.thread import ApplyResult, TaskPool  # type: ignore[attr-defined]

from games.nudges import REVIEW_TASK, THINK_TASK


class SplitPool(TaskPool):
    """Celery's thread pool, with threads apart for bots and for reviews, so that none waits."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # Thinking holds the interpreter's lock, so more threads would think no faster.
        self.apart = {task: ThreadPoolExecutor(1, task) for task in (THINK_TASK, REVIEW_TASK)}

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

    def on_stop(self) -> None:
        for thread in self.apart.values():
            thread.shutdown(cancel_futures=True)
        super().on_stop()
