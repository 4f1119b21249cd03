"""What the parts shared by many pages need."""

from typing import Any

from django.conf import settings
from django.db import connection
from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from accounts import admission, ledger, notices
from accounts.identity import player_of
from accounts.models import Complaint
from venue import current


def template_context(request: HttpRequest) -> dict[str, Any]:
    player = player_of(request) if hasattr(request, "user") else None
    wallet = SimpleLazyObject(lambda: ledger.wallet_of(player)) if player else None
    return {
        "practice_days": settings.PRACTICE_DAYS,
        "daily_backups": settings.BACKUPS if connection.vendor == "sqlite" else 0,
        "mail_is_printed": settings.EMAIL_BACKEND.endswith("console.EmailBackend"),
        "player": player,
        "wallet": wallet,
        "shut_out": not admission.is_let_in(player, current.get()),
        "may_sign_up": lambda: admission.may_sign_up(request),
        # Called by the template that shows them, so a redirect or a table uses none up.
        "take_notices": lambda: notices.take(player) if player else [],
        "complaints": Complaint.choices,
    }
