"""Errors as pages for people, and as {"code", "message"} under /api/."""

import logging
import sys

from django.conf import settings
from django.contrib.sessions.exceptions import SessionInterrupted
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import REASON_BAD_ORIGIN, REASON_NO_CSRF_COOKIE
from django.shortcuts import render
from django.template.loader import render_to_string

from accounts import address
from accounts.errors import Code
from games import full_disk
from venue import current
from venue.models import Venue
from wording import N_, _

logger = logging.getLogger(__name__)

_NO_HOST = N_("The request named no proper host. If you run this site, see PARLOUR_URL.")


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    # Django takes a session that could not be saved for one that was deleted.
    if isinstance(exception, SessionInterrupted) or full_disk.caused(exception):
        return _error(request, Code.UNAVAILABLE, full_disk.why_unsaved(exception))
    if not isinstance(exception, DisallowedHost):
        return _error(request, Code.BAD_REQUEST, _("The request was malformed or too large."))
    scheme = "https" if request.headers.get("X-Forwarded-Proto") == "https" else request.scheme
    used = f"{scheme}://{request.headers.get('Host', '')}"
    if address.is_origin(used):
        message = address.refuse(used)
    else:
        logger.warning("Refused a request for %.100r. %s", used, _NO_HOST)
        message = _(_NO_HOST)
    return _wrong_address(request, Code.BAD_REQUEST, message)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _error(request, Code.FORBIDDEN, _("You may not open this page."))


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    used = request.headers.get("Origin", "")
    unknown = reason == REASON_BAD_ORIGIN % used
    # Over plain HTTP a browser keeps no secure cookie.
    insecure = used.startswith("http:") and settings.PUBLIC_URL.startswith("https:")
    if address.is_origin(used) and (unknown or (insecure and reason == REASON_NO_CSRF_COOKIE)):
        return _wrong_address(request, Code.CSRF, address.refuse(used))
    message = _("The page was out of date, or cookies are off. Reload it and try again.")
    return _error(request, Code.CSRF, message)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _error(request, Code.NOT_FOUND, _("There is nothing at this address."))


def in_progress(request: HttpRequest) -> HttpResponse:
    message = _("You have sent this already, and it is taking a while. Look again in a moment.")
    return _error(request, Code.IN_PROGRESS, message)


def too_many_tries(request: HttpRequest) -> HttpResponse:
    return _error(request, Code.THROTTLED, _("Wait a few minutes, and then try again."))


def server_error(request: HttpRequest) -> HttpResponse:
    if full_disk.caused(sys.exception()):
        return _error(request, Code.UNAVAILABLE, _(full_disk.MESSAGE))
    message = _("Something went wrong on our side. Your games are safe; try again in a moment.")
    return _error(request, Code.SERVER_ERROR, message)


def _wrong_address(request: HttpRequest, code: Code, message: str) -> HttpResponse:
    if request.path.startswith("/api/"):
        return code.answer(message)
    title = _(Code.WRONG_ADDRESS.heading)
    context = {"title": title, "message": message, "home": settings.PUBLIC_URL}
    # Its logo and accent would be refused by this address too, as only static files are not.
    plain = {"venue": Venue(name=current.last_known().name)}
    return HttpResponse(render_to_string("wrong_address.html", context | plain), status=code.status)


def _error(request: HttpRequest, code: Code, message: str) -> HttpResponse:
    if request.path.startswith("/api/"):
        return code.answer(message)
    context = {"title": _(code.heading), "message": message}
    if code in (Code.BAD_REQUEST, Code.IN_PROGRESS, Code.SERVER_ERROR, Code.UNAVAILABLE):
        # Without the request, whose session and database may be what failed, or not yet at hand.
        return HttpResponse(render_to_string("notice.html", context), status=code.status)
    return render(request, "notice.html", context, status=code.status)
