from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from accounts import avatars, ledger
from accounts.errors import Code
from accounts.identity import player_of
from wording import _


@never_cache
@ensure_csrf_cookie
def me(request: HttpRequest) -> JsonResponse:
    if request.method not in ("GET", "HEAD"):
        return Code.BAD_METHOD.answer(_("This route takes GET."))
    player = player_of(request)
    if player is None:
        return JsonResponse({"name": None, "guest": True, "coins": 0, "gems": 0})
    wallet = ledger.wallet_of(player)
    return JsonResponse(
        {
            "name": player.username,
            "guest": player.is_guest,
            "coins": wallet.coins,
            "gems": wallet.gems,
        }
    )


@require_safe
@cache_control(public=True, max_age=30 * 24 * 3600)
def avatar(request: HttpRequest, kind: str, seed: str) -> HttpResponse:
    if kind not in avatars.KINDS:
        raise Http404
    return HttpResponse(avatars.draw(kind, seed), content_type="image/svg+xml")
