"""JSON requests in, and refusals out with the right status."""

import re
from collections.abc import Callable
from functools import wraps
from typing import TypeVar

import msgspec
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache

from accounts.guests import NameTakenError
from games.decoding import decode
from games.engine.refusal import Refusal

View = Callable[..., HttpResponse]
T = TypeVar("T")

_STATUS = {
    "account_needed": 403,
    "blocked": 403,
    "guests_only": 403,
    "locked": 403,
    "no_hints": 403,
    "no_review": 403,
    "removed": 403,
    "gone": 404,
    "not_found": 404,
    "bad_method": 405,
    "busy": 409,
    "full": 409,
    "in_game": 409,
    "no_house": 409,
    "unfinished": 409,
    "expired": 410,
    "cooling_off": 429,
    "throttled": 429,
}


def status_of(refusal: Refusal) -> int:
    return _STATUS.get(refusal.code, 400)


def api(*methods: str) -> Callable[[View], View]:
    def decorate(view: View) -> View:
        @wraps(view)
        def answer(request: HttpRequest, **kwargs: str) -> HttpResponse:
            try:
                if request.method not in methods:
                    raise Refusal("bad_method", f"This route takes {' or '.join(methods)}.")
                return view(request, **kwargs)
            except ValidationError as error:
                return JsonResponse({"code": error.code, "message": error.message}, status=400)
            except NameTakenError as taken:
                body = {"code": "name_taken", "message": str(taken), "suggestion": taken.suggestion}
                return JsonResponse(body, status=409)
            except Refusal as refusal:
                body = {"code": refusal.code, "message": refusal.message}
                return JsonResponse(body, status=status_of(refusal))

        return never_cache(answer)

    return decorate


def page_number(request: HttpRequest) -> int:
    asked = request.GET.get("page", "")
    return int(asked) if re.fullmatch("[1-9][0-9]{0,5}", asked) else 1


def read_body(request: HttpRequest, shape: type[T]) -> T:
    return decode(request.body or b"{}", msgspec.json.Decoder(shape), "bad_request")
