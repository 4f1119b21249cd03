import time

from django.conf import settings

from accounts import limits


class Allowance:
    """A bucket of messages for one socket, refilled at a steady rate."""

    def __init__(self) -> None:
        self._left = float(limits.MESSAGE_BURST)
        self._at = time.monotonic()

    def spend(self) -> bool:
        """Whether the message may be read. A refused one is charged too."""
        now = time.monotonic()
        refill = (now - self._at) * limits.MESSAGES_A_SECOND
        self._left, self._at = min(self._left + refill, limits.MESSAGE_BURST) - 1, now
        return self._left >= 0 or not settings.THROTTLE

    def refund(self) -> None:
        self._left += 1

    @property
    def flooded(self) -> bool:
        """Whether the sender has gone on regardless of refusals."""
        return self._left < -limits.MESSAGE_BURST
