"""Putting balances, tables and ratings right."""

from django.core.exceptions import ValidationError
from django.db import transaction

from accounts import ledger, ratings
from accounts.models import RankedGame, Reason, User
from games.models import OPEN, EndReason, Table
from games.tables.moving import finishing
from games.tables.moving.commit import locked
from staff import audit
from wording import counted, phrase

_LARGEST_BALANCE = 1_000_000_000


@transaction.atomic
def adjust(staff: User, player: User, coins: int, gems: int, reason: str) -> None:
    wallet = ledger.lock([player.pk])[player.pk]
    if not coins and not gems:
        raise ValidationError("Give an amount of coins or gems.")
    if not all(
        0 <= each <= _LARGEST_BALANCE for each in (wallet.coins + coins, wallet.gems + gems)
    ):
        raise ValidationError(f"That would put the balance out of range. They have {wallet}.")
    amounts = f"{counted(coins, 'coin', '+')}, {counted(gems, 'gem', '+')}"
    entry = audit.record(staff, f"Adjusted by {amounts}", player, reason)
    note = phrase("ledger.adjustment", reason=reason)
    ledger.post(wallet, Reason.ADJUSTMENT, str(entry.pk), note, coins=coins, gems=gems)


def close_table(staff: User, table: Table, reason: str) -> None:
    with locked(table.id) as live:
        if live.table.status not in OPEN:
            raise ValidationError("That table is already over.")
        finishing.close(live.table, EndReason.STAFF)
        live.table.notice = reason
        audit.record(staff, "Closed a table", table, reason)


@transaction.atomic
def void(staff: User, game: RankedGame, reason: str) -> None:
    if not RankedGame.objects.filter(pk=game.pk, voided=False).update(voided=True):
        raise ValidationError("That result is already void.")
    results = [result for result in game.results.all() if result.user_id]
    ledger.lock([result.user_id for result in results if result.user_id])
    for result in results:
        ratings.take_back(result)
    audit.record(staff, "Voided a result", game, reason)
