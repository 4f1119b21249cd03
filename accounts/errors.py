"""Every error code of docs/protocol.md, with all that follows from it."""

from enum import StrEnum
from typing import Self

from django.http import JsonResponse

from wording import N_


class Code(StrEnum):
    #: Of an HTTP answer.
    status: int
    #: Set if a socket is of no more use after this error.
    close_code: int | None
    #: Of the page or panel that tells a player. It is English, for `_` to translate.
    heading: str

    def __new__(
        cls,
        code: str,
        status: int,
        close_code: int | None = None,
        heading: str = N_("That did not work"),
    ) -> Self:
        member = str.__new__(cls, code)
        member._value_ = code
        member.status, member.close_code, member.heading = status, close_code, heading
        return member

    def answer(self, message: str, **more: str) -> JsonResponse:
        return JsonResponse({"code": self, "message": message, **more}, status=self.status)

    BAD_CODE = "bad_code", 400, None, N_("Which table?")
    BAD_MESSAGE = "bad_message", 400
    BAD_NAME = "bad_name", 400
    BAD_OPTIONS = "bad_options", 400
    BAD_REQUEST = "bad_request", 400, None, N_("That didn’t come through")
    ILLEGAL = "illegal", 400
    UNKNOWN_GAME = "unknown_game", 400
    UNKNOWN_SERVICE = "unknown_service", 400
    SIGNED_OUT = "signed_out", 401, 4401, N_("You are logged out")
    ACCOUNT_NEEDED = "account_needed", 403
    ADDRESS_NEEDED = "address_needed", 403
    BLOCKED = "blocked", 403, 4403, N_("Not this table")
    CSRF = "csrf", 403, None, N_("Please try again")
    FORBIDDEN = "forbidden", 403, None, N_("Members only")
    GUESTS_ONLY = "guests_only", 403
    LOCKED = "locked", 403, 4403, N_("This table is locked")
    MUTED = "muted", 403
    NO_HINTS = "no_hints", 403
    NO_REVIEW = "no_review", 403
    NOT_HOST = "not_host", 403
    NOT_OFFERED = "not_offered", 403, None, N_("Not played here")
    PRIVATE_SITE = "private_site", 403, 4403, N_("This site is private")
    REMOVED = "removed", 403, 4403, N_("You were removed")
    SUSPENDED = "suspended", 403, 4403, N_("Account suspended")
    WRONG_ADDRESS = "wrong_address", 403, 4403, N_("Not at this address")
    GONE = "gone", 404, 4404, N_("No table here")
    NOT_FOUND = "not_found", 404, None, N_("Not in this deck")
    BAD_METHOD = "bad_method", 405
    BUSY = "busy", 409
    CROWDED = "crowded", 409, 4409, N_("No room to watch")
    FULL = "full", 409
    IN_GAME = "in_game", 409
    IN_PROGRESS = "in_progress", 409, None, N_("Still working on it")
    NAME_TAKEN = "name_taken", 409
    NO_HOUSE = "no_house", 409
    PAUSED = "paused", 409
    RESTARTING = "restarting", 409, None, N_("Back in a moment")
    STALE = "stale", 409
    UNFINISHED = "unfinished", 409, None, N_("Nothing to look back at yet")
    CLUB_CLOSED = "club_closed", 410, None, N_("This club is closed")
    EXPIRED = "expired", 410, 4404, N_("This table has expired")
    COOLING_OFF = "cooling_off", 429
    THROTTLED = "throttled", 429, None, N_("Too many tries")
    TOO_MANY = "too_many", 429, 4429, N_("Too much at once")
    SERVER_ERROR = "server_error", 500, None, N_("A misdeal")
    UNAVAILABLE = "unavailable", 503


def code_named(code: str) -> Code:
    """A game from elsewhere may refuse a move with a code of its own."""
    return Code.__members__.get(code.upper(), Code.ILLEGAL)
