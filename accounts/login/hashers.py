import threading
from typing import Any

from django.contrib.auth.hashers import PBKDF2PasswordHasher
from django.db import connection

_turn = threading.Lock()


class OneAtATime(PBKDF2PasswordHasher):
    """Django's own hashes. Each takes a core for a while, so a crowd's would leave games none."""

    def encode(self, *args: Any, **kwargs: Any) -> str:
        if _turn.locked() and not connection.in_atomic_block:
            # Or those who wait would empty the pool.
            connection.close()
        with _turn:
            return super().encode(*args, **kwargs)
