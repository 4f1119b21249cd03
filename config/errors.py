"""Errors as pages for people, and as {"code", "message"} under /api/."""

import logging
import sys

from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string

from accounts.errors import Code
from games import full_disk

logger = logging.getLogger(__name__)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        host = request.headers.get("Host", "")[:100]
        logger.warning("Refused a request for %r. If it is yours, see PARLOUR_ALLOWED_HOSTS.", host)
    # Django takes a session that could not be saved for one that was deleted.
    if full_disk.caused(exception):
        return _error(request, Code.UNAVAILABLE, full_disk.MESSAGE)
    message = "The request was malformed or too large, or this site does not go by that address."
    return _error(request, Code.BAD_REQUEST, message)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _error(request, Code.FORBIDDEN, "You may not open this page.")


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    message = "The page was out of date, or cookies are off. Reload it and try again."
    return _error(request, Code.CSRF, message)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _error(request, Code.NOT_FOUND, "There is nothing at this address.")


def in_progress(request: HttpRequest) -> HttpResponse:
    message = "You have sent this already, and it is taking a while. Look again in a moment."
    return _error(request, Code.IN_PROGRESS, message)


def server_error(request: HttpRequest) -> HttpResponse:
    if full_disk.caused(sys.exception()):
        return _error(request, Code.UNAVAILABLE, full_disk.MESSAGE)
    message = "Something went wrong on our side. Your games are safe; try again in a moment."
    return _error(request, Code.SERVER_ERROR, message)


def _error(request: HttpRequest, code: Code, message: str) -> HttpResponse:
    if request.path.startswith("/api/"):
        return code.answer(message)
    context = {"title": code.heading, "message": message}
    if code in (Code.BAD_REQUEST, Code.IN_PROGRESS, Code.SERVER_ERROR, Code.UNAVAILABLE):
        # Without the request, whose session and database may be what failed, or not yet at hand.
        return HttpResponse(render_to_string("notice.html", context), status=code.status)
    return render(request, "notice.html", context, status=code.status)
