from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts import ledger, shop
from accounts.identity import player_of
from accounts.models import Item, Slot, User, Wallet
from accounts.tiers import Tier
from accounts.views.access import for_players
from wording import _


@require_safe
@never_cache
def window(request: HttpRequest) -> HttpResponse:
    player = player_of(request)
    wallet = ledger.wallet_of(player) if player else Wallet()
    tier = shop.best_tier(player) if player else Tier.BRONZE
    owned = set(player.unlocks.values_list("item_id", flat=True)) if player else set()
    offers = [
        {
            "item": item,
            "owned": item.pk in owned,
            "equipped": player and player.outfit.get(item.slot) == item.look,
            "obstacle": shop.obstacle(item, wallet, tier),
        }
        for item in Item.objects.all()
        if item.on_sale or item.pk in owned
    ]
    return render(request, "accounts/shop.html", {"slots": list(Slot), "offers": offers})


@require_POST
@for_players
def act(request: HttpRequest, player: User, item_id: int, action: str) -> HttpResponse:
    item = get_object_or_404(Item, pk=item_id)
    try:
        if action == "buy":
            shop.buy(player, item)
            messages.success(request, _("{item} is yours.", item=item.label))
        else:
            shop.equip(player, item, on=action == "equip")
    except ValidationError as error:
        messages.error(request, error.message)
    return redirect(f"{reverse('shop')}#item-{item.pk}")
