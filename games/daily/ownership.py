"""A player's attempts as a whole: moving them to an account, and listing them."""

from typing import Any

from django.db.models import F

from accounts.models import User


def hand_over(guest: User, account: User) -> None:
    """Where both have tried a deal, the account's own attempt stands."""
    guest.attempts.exclude(deal__in=account.attempts.values("deal")).update(user=account)


def export(user: User) -> dict[str, Any]:
    attempts = user.attempts.order_by("id")
    listed = attempts.values("score", "finished_at", game=F("deal__game"), day=F("deal__day"))
    return {"daily_deals": list(listed)}
