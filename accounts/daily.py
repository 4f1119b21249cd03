"""The daily bonus, which grows with each UTC day running."""

from datetime import timedelta
from typing import NamedTuple

from django.db import transaction
from django.utils import timezone

from accounts import ledger
from accounts.models import Reason, User, Wallet
from wording import phrase

_FIRST_DAY, _EACH_DAY, FULL_STREAK = 150, 50, 7


class Bonus(NamedTuple):
    day: int
    coins: int


def on_offer(wallet: Wallet) -> Bonus | None:
    today = timezone.now().date()
    if wallet.bonus_day == today:
        return None
    day = wallet.streak + 1 if wallet.bonus_day == today - timedelta(days=1) else 1
    return Bonus(day, _FIRST_DAY + _EACH_DAY * (min(day, FULL_STREAK) - 1))


@transaction.atomic
def claim(user: User) -> Bonus | None:
    wallet = ledger.lock([user.pk])[user.pk]
    if bonus := on_offer(wallet):
        wallet.bonus_day, wallet.streak = timezone.now().date(), bonus.day
        note = phrase("ledger.daily_bonus", day=bonus.day)
        ledger.post(wallet, Reason.DAILY_BONUS, str(wallet.bonus_day), note, coins=bonus.coins)
    return bonus
