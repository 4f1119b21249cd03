"""Celery waits up to half a minute between tries at its broker, and has no setting for that."""

from typing import Any

import kombu
from celery.app import amqp

_EVERY_SECOND: dict[str, Any] = {"interval_start": 1, "interval_step": 1, "interval_max": 1}


class EagerConnection(kombu.Connection):
    def ensure_connection(self, *args: Any, **kwargs: Any) -> Any:
        return super().ensure_connection(*args, **_EVERY_SECOND | kwargs)


class Messaging(amqp.AMQP):
    Connection = EagerConnection
