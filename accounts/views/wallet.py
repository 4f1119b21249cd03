from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from accounts import daily, ledger
from accounts.models import User
from accounts.views.access import for_players
from wording import _, n_


@require_safe
@for_players
def entries(request: HttpRequest, player: User) -> HttpResponse:
    wallet = ledger.wallet_of(player)
    context = {
        "page": Paginator(player.entries.order_by("-id"), 50).get_page(request.GET.get("page")),
        "bonus": daily.on_offer(wallet),
        "cap": ledger.DAILY_CAP,
        "left": ledger.left_under_cap(wallet),
    }
    return render(request, "accounts/ledger.html", context)


@require_POST
@for_players
def claim_bonus(request: HttpRequest, player: User) -> HttpResponse:
    if bonus := daily.claim(player):
        told = n_(
            "{count} coin added. Come back tomorrow for more.",
            "{count} coins added. Come back tomorrow for more.",
            bonus.coins,
        )
        messages.success(request, told)
    else:
        messages.info(request, _("You have had today’s bonus. The next comes at midnight UTC."))
    return redirect("home")
