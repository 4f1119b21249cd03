import logging
import threading

from allauth.account.adapter import get_adapter
from django.conf import settings
from django.db import connection
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache

from games.tables.telling import broadcast

logger = logging.getLogger(__name__)

_checking = threading.Lock()
_latest = {"database": True, "channel_layer": True}


@never_cache
def healthz(request: HttpRequest) -> JsonResponse:
    """Every page that has lost its socket asks, so while one check waits the rest get the last."""
    if _checking.acquire(blocking=False):
        try:
            _latest.update(
                database=_database_answers(),
                channel_layer=broadcast.send("health", {"type": "probe"}),
            )
        finally:
            _checking.release()
    checks = dict(_latest)
    # By which a page knows that the site has been upgraded.
    headers = {"Parlour-Static": str(settings.STATIC_URL)}
    visit = {"visit": _visit(request)} if "visit" in request.GET else {}
    status = 200 if all(checks.values()) else 503
    return JsonResponse(checks | visit, status=status, headers=headers)


def _visit(request: HttpRequest) -> dict[str, object]:
    """The request as it looks from behind the proxy, for `check --deploy`."""
    visitor = get_adapter().get_client_ip(request)
    return {"url": settings.PUBLIC_URL, "secure": request.is_secure(), "visitor": visitor}


def _database_answers() -> bool:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except Exception as error:
        logger.warning("The database does not answer: %s", error)
        return False
    return True
