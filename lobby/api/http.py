"""JSON requests in, and refusals out with the right status."""

import re
from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar

import msgspec
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache

from accounts.errors import Code, code_named
from accounts.guests import NameTakenError
from games.decoding import decode
from games.engine.refusal import Refusal
from wording import _

View = Callable[..., HttpResponse]
T = TypeVar("T")


def api(*methods: str) -> Callable[[View], View]:
    def decorate(view: View) -> View:
        @wraps(view)
        def answer(request: HttpRequest, **kwargs: str) -> HttpResponse:
            try:
                if request.method not in methods:
                    raise Refusal(Code.BAD_METHOD, _takes_only(methods))
                return view(request, **kwargs)
            except ValidationError as error:
                return code_named(error.code or "").answer(str(error.message))
            except NameTakenError as taken:
                return Code.NAME_TAKEN.answer(str(taken), suggestion=taken.suggestion)
            except Refusal as refusal:
                return code_named(refusal.code).answer(refusal.message)

        return never_cache(answer)

    return decorate


def _takes_only(methods: tuple[str, ...]) -> str:
    *others, last = methods
    if not others:
        return _("This route takes {method}.", method=last)
    return _("This route takes {others} or {last}.", others=", ".join(others), last=last)


def json_answer(body: dict[str, Any]) -> HttpResponse:
    """Unlike JsonResponse, it takes the engine's structs."""
    return HttpResponse(msgspec.json.encode(body), content_type="application/json")


def page_number(request: HttpRequest) -> int:
    asked = request.GET.get("page", "")
    return int(asked) if re.fullmatch("[1-9][0-9]{0,5}", asked) else 1


def read_body(request: HttpRequest, shape: type[T]) -> T:
    return decode(request.body or b"{}", msgspec.json.Decoder(shape), Code.BAD_REQUEST)
