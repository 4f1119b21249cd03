"""Gzip for pages and static files, done as they are served so that a site needs no build step."""

from collections.abc import Awaitable, Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.middleware.gzip import GZipMiddleware
from django.utils.decorators import async_only_middleware

Handler = Callable[[HttpRequest], Awaitable[HttpResponseBase]]

_WORTH_IT = ("text/", "image/svg+xml")


@async_only_middleware
def compress(get_response: Handler) -> Handler:
    # Django's, because it pads each answer against BREACH.
    gzip = GZipMiddleware(get_response)

    async def middleware(request: HttpRequest) -> HttpResponseBase:
        response = await get_response(request)
        if (request.method, response.status_code) != ("GET", 200):
            return response
        if not response.get("Content-Type", "").startswith(_WORTH_IT):
            return response
        if isinstance(response, StreamingHttpResponse):
            if not request.path.startswith(settings.STATIC_URL):
                return response
            # Whole, as Django would zip each chunk of a stream apart and browsers read only one.
            body = b"".join([chunk async for chunk in response])
            response = HttpResponse(body, headers=dict(response.items()))
        return gzip.process_response(request, response)

    return middleware
