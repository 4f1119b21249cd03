import logging

from allauth.account.adapter import get_adapter
from django.conf import settings
from django.db import connection
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache

from games.tables.telling import broadcast

logger = logging.getLogger(__name__)


@never_cache
def healthz(request: HttpRequest) -> JsonResponse:
    checks = {
        "database": _database_answers(),
        "channel_layer": broadcast.send("health", {"type": "probe"}),
    }
    visit = {"visit": _visit(request)} if "visit" in request.GET else {}
    return JsonResponse(checks | visit, status=200 if all(checks.values()) else 503)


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
