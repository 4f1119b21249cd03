"""Every limit on what a player may send or hold. docs/protocol.md lists them."""

import time
from dataclasses import dataclass

from allauth.account.adapter import get_adapter
from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest

MESSAGE_BYTES = 8 * 1024
MESSAGE_DEPTH = 8
CHAT_LENGTH = 200
#: Of a report's details, an appeal or a reason.
NOTE_LENGTH = 1000
#: That get a player's alerts. One more takes the place of the oldest.
ALERTED_BROWSERS = 10

# PARLOUR_THROTTLE=0 turns off all that follow.
MESSAGES_A_SECOND, MESSAGE_BURST = 20, 60
CHAT_LINES, CHAT_SECONDS = 8, 10
SOCKETS = 20
#: At one table, connected or not. A tournament's entrants may watch however many there are.
WATCHERS = 250
OPEN_TABLES = 50
#: Of those that one person has made.
OPEN_TOURNAMENTS = 5
#: A host's pauses and other changes, with no move between them. Each is a row of the log.
ASIDES = 60
REPORTS_A_DAY = 20
DEVICE_LINKS_AN_HOUR = 20
ALERT_LETTERS_A_DAY = 20
CLUBS, CLUB_MEMBERS = 20, 200


def reached(count: int, limit: int) -> bool:
    return bool(settings.THROTTLE) and count >= limit


@dataclass(frozen=True)
class AddressLimit:
    """So many times in each window, for one network address. All web processes share the count."""

    name: str
    times: int
    seconds: int

    def reached(self, request: HttpRequest) -> bool:
        return reached(cache.get(self._key(request), 0), self.times)

    def count(self, request: HttpRequest) -> None:
        key = self._key(request)
        if not cache.add(key, 1, 2 * self.seconds):
            cache.incr(key)

    def _key(self, request: HttpRequest) -> str:
        window = int(time.time()) // self.seconds
        return f"throttle:{self.name}:{get_adapter().get_client_ip(request)}:{window}"


NEW_GUESTS = AddressLimit("guests", times=100, seconds=3600)
NEW_TABLES = AddressLimit("tables", times=300, seconds=3600)
NEW_TOURNAMENTS = AddressLimit("tournaments", times=30, seconds=3600)
TOURNAMENT_PAUSES = AddressLimit("pauses", times=60, seconds=3600)
NEW_SCREENS = AddressLimit("screens", times=100, seconds=3600)
#: Of a review's mistakes, shown or answered. Each replays a game or asks the coach.
RETRIES = AddressLimit("retries", times=600, seconds=3600)
WRONG_CODES = AddressLimit("codes", times=50, seconds=300)
WRONG_CLUB_CODES = AddressLimit("club_codes", times=20, seconds=300)
