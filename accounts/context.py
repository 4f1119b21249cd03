"""What the masthead of every page shows."""

from typing import Any

from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from accounts import ledger
from accounts.identity import player_of


def template_context(request: HttpRequest) -> dict[str, Any]:
    player = player_of(request) if hasattr(request, "user") else None
    wallet = SimpleLazyObject(lambda: ledger.wallet_of(player)) if player else None
    return {"player": player, "wallet": wallet}
