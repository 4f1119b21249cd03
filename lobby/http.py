"""JSON requests in, and refusals out with the right status."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

import msgspec
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse, JsonResponse

from games.engine.refusal import Refusal

P = ParamSpec("P")
T = TypeVar("T")

_STATUS = {
    "locked": 403,
    "removed": 403,
    "gone": 404,
    "not_found": 404,
    "bad_method": 405,
    "busy": 409,
    "full": 409,
    "unfinished": 409,
    "expired": 410,
    "throttled": 429,
}


def status_of(refusal: Refusal) -> int:
    return _STATUS.get(refusal.code, 400)


def api_post(
    view: Callable[Concatenate[HttpRequest, P], HttpResponse],
) -> Callable[Concatenate[HttpRequest, P], HttpResponse]:
    @wraps(view)
    def answer(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        try:
            if request.method != "POST":
                raise Refusal("bad_method", "This route takes a POST.")
            return view(request, *args, **kwargs)
        except ValidationError as error:
            return JsonResponse({"code": error.code, "message": error.message}, status=400)
        except Refusal as refusal:
            body = {"code": refusal.code, "message": refusal.message}
            return JsonResponse(body, status=status_of(refusal))

    return answer


def read_body(request: HttpRequest, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(request.body or b"{}", type=shape)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Refusal("bad_request", f"The request cannot be read: {error}"[:200]) from None
