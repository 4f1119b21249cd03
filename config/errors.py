"""Errors as pages for people, and as {"code", "message"} under /api/."""

import logging

from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string

logger = logging.getLogger(__name__)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        host = request.headers.get("Host", "")[:100]
        logger.warning("Refused a request for %r. If it is yours, see PARLOUR_ALLOWED_HOSTS.", host)
    message = "The request was malformed or too large, or this site does not go by that address."
    return _error(request, 400, "bad_request", "That didn’t come through", message)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _error(request, 403, "forbidden", "Members only", "You may not open this page.")


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    message = "The page was out of date, or cookies are off. Reload it and try again."
    return _error(request, 403, "csrf", "Please try again", message)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _error(
        request, 404, "not_found", "Not in this deck", "There is nothing at this address."
    )


def server_error(request: HttpRequest) -> HttpResponse:
    message = "Something went wrong on our side. Your games are safe; try again in a moment."
    return _error(request, 500, "server_error", "A misdeal", message)


def _error(request: HttpRequest, status: int, code: str, title: str, message: str) -> HttpResponse:
    if request.path.startswith("/api/"):
        return JsonResponse({"code": code, "message": message}, status=status)
    context = {"title": title, "message": message}
    if status in (400, 500):
        # Without the request, whose session and database may be what failed.
        return HttpResponse(render_to_string("notice.html", context), status=status)
    return render(request, "notice.html", context, status=status)
