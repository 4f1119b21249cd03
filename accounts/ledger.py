"""The only way that a balance changes."""

from collections.abc import Collection
from datetime import datetime

from django.db.models import Sum
from django.utils import timezone

from accounts.models import Entry, Reason, User, Wallet
from wording import Phrase

#: Coins a UTC day from games other than ranked ones between people.
DAILY_CAP = 2000


def wallet_of(user: User) -> Wallet:
    """To read. To change one, `lock` it."""
    return Wallet.objects.filter(user=user).first() or Wallet(user=user)


def lock(user_ids: Collection[int]) -> dict[int, Wallet]:
    """Lock wallets until the transaction ends. This also guards their owners' ratings and items.

    Always after any table's lock, and in order of id, so that no two lockers wait for each other.
    """
    ids = sorted(user_ids)
    Wallet.objects.bulk_create([Wallet(user_id=each) for each in ids], ignore_conflicts=True)
    wallets = Wallet.objects.select_for_update().filter(pk__in=ids).order_by("pk")
    return {wallet.pk: wallet for wallet in wallets}


def post(
    wallet: Wallet, reason: Reason, key: str, note: Phrase, *, coins: int = 0, gems: int = 0
) -> None:
    """Add an entry to a locked wallet. The database refuses a repeat or an overdraft."""
    Entry.objects.create(
        user_id=wallet.pk, reason=reason, key=key, phrase=note, coins=coins, gems=gems
    )
    wallet.coins += coins
    wallet.gems += gems
    wallet.save()


def left_under_cap(wallet: Wallet) -> int:
    today = Entry.objects.filter(user_id=wallet.pk, reason=Reason.GAME, at__gte=_midnight())
    earned: int = today.aggregate(coins=Sum("coins", default=0))["coins"]
    return max(0, DAILY_CAP - earned)


def _midnight() -> datetime:
    return timezone.now().replace(hour=0, minute=0, second=0, microsecond=0)
