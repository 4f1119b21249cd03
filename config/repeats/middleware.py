import asyncio
import time
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress

from asgiref.sync import markcoroutinefunction
from django.conf import settings
from django.core.cache import caches
from django.http import HttpRequest, HttpResponse

from config import errors
from config.repeats import receipts
from config.repeats.receipts import Answer, Receipt

#: How long an answer is kept for a request that has a key, and for one that has none.
KEYED_SECONDS, UNKEYED_SECONDS = 300, 10
#: How many repeats may wait in one process, and for how long.
WAITING, WAIT_SECONDS = 100, 30
_LOOK_EVERY = 0.025
#: Well over what the form there allows, so that it is the one to say what is wrong.
_TAKES_UPLOADS, _LARGEST_UPLOAD = "/admin/venue/venue/", 20 * 2**20


class RepeatsMiddleware:
    """Gives a repeat the first request's answer, cookies and all.

    It stands outside sessions and the CSRF check, since the first may have replaced both, and so
    that a repeat waits without a database connection.
    """

    sync_capable, async_capable = False, True

    def __init__(self, get_response: Callable[[HttpRequest], Awaitable[HttpResponse]]) -> None:
        self.get_response, self.cache, self.waiting = get_response, caches["repeats"], 0
        markcoroutinefunction(self)

    async def __call__(self, request: HttpRequest) -> HttpResponse:
        safe = request.method in ("GET", "HEAD", "OPTIONS", "TRACE")
        # Without the cookie nothing tells senders apart, and the CSRF check will refuse it.
        if safe or not request.COOKIES.get(settings.CSRF_COOKIE_NAME):
            return await self.get_response(request)
        # A second tap hangs up on the first. Django would cancel that one with its view done, but
        # its session unsaved and its answer lost.
        work = asyncio.create_task(self._once(request))
        try:
            return await asyncio.shield(work)
        finally:
            while not work.done():
                with suppress(asyncio.CancelledError):
                    await asyncio.wait([work])

    async def _once(self, request: HttpRequest) -> HttpResponse:
        receipt = self._receipt(request, request.COOKIES)
        on_arrival = await receipt.sealed()
        if not (await receipt.claim() or await self._wait_for(receipt)):
            return errors.in_progress(request)
        try:
            sealed = await receipt.sealed()
            answer = receipt.unseal(sealed)
            if answer and (answer.stands or sealed != on_arrival):
                return answer.response
            view = asyncio.ensure_future(self.get_response(request))
            while not (await asyncio.wait([view], timeout=receipts.CLAIM_SECONDS / 5))[0]:
                await receipt.renew()
            await self._keep(request, receipt, view.result())
            return view.result()
        finally:
            await receipt.release()

    async def _wait_for(self, receipt: Receipt) -> bool:
        """Whether the claim came free in time."""
        if self.waiting >= WAITING:
            return False
        self.waiting += 1
        deadline = time.monotonic() + WAIT_SECONDS
        try:
            while time.monotonic() < deadline:
                await asyncio.sleep(_LOOK_EVERY)
                if await receipt.claim():
                    return True
            return False
        finally:
            self.waiting -= 1

    async def _keep(self, request: HttpRequest, receipt: Receipt, response: HttpResponse) -> None:
        before = request.COOKIES
        after = before | {name: cookie.value for name, cookie in response.cookies.items()}
        session = settings.SESSION_COOKIE_NAME
        new_session = after.get(session, "") not in ("", before.get(session))
        # A join that finds the table full has still made a guest.
        if not (_succeeded(request, response) or new_session):
            return
        keyed = _has_key(request)
        # Whoever repeats a request without the session that it gave cannot have had its answer.
        answer = Answer(response, stands=keyed or new_session)
        seconds = KEYED_SECONDS if keyed else UNKEYED_SECONDS
        await receipt.keep(answer, seconds)
        if keyed and _sender(after) != _sender(before):
            # A browser takes the new cookies while the old page is still there to be tapped.
            await self._receipt(request, after).keep(answer, seconds)

    def _receipt(self, request: HttpRequest, cookies: Mapping[str, str]) -> Receipt:
        # Reading the body refuses one that is too large.
        content: object = None if _may_be_an_upload(request) else request.body
        if request.content_type == "multipart/form-data":
            # It gets a new boundary each time that it is sent.
            files = [(file.name, file.size) for file in request.FILES.values()]  # type: ignore[union-attr]
            content = [*request.POST.lists(), *files]
        key = request.headers.get("Idempotency-Key")
        whole = [_sender(cookies), request.method, request.get_full_path(), key, content]
        return Receipt(self.cache, ascii(whole))


def _may_be_an_upload(request: HttpRequest) -> bool:
    multipart = request.content_type == "multipart/form-data"
    length = int(request.headers.get("Content-Length") or 0)
    return multipart and request.path == _TAKES_UPLOADS and length <= _LARGEST_UPLOAD


def _sender(cookies: Mapping[str, str]) -> list[str]:
    names = settings.SESSION_COOKIE_NAME, settings.CSRF_COOKIE_NAME
    return [cookies.get(name, "") for name in names]


def _has_key(request: HttpRequest) -> bool:
    """A form's key is its CSRF token, which Django masks afresh each time that it draws a page."""
    token = request.POST.get("csrfmiddlewaretoken", "")
    masked = token not in ("", request.COOKIES[settings.CSRF_COOKIE_NAME])
    return masked or bool(request.headers.get("Idempotency-Key"))


def _succeeded(request: HttpRequest, response: HttpResponse) -> bool:
    """A form that is refused comes back with 200, and one that is taken redirects."""
    if request.path.startswith("/api/"):
        return response.status_code < 300
    return response.status_code in (302, 303)
