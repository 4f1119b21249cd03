"""Putting balances, tables and ratings right."""

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import CharField, QuerySet, Value
from django.db.models.functions import Concat

from accounts import ledger, notices, ratings
from accounts.models import Entry, RankedGame, Reason, User, Wallet
from games.figures import totals
from games.models import OPEN, EndReason, Table
from games.tables.moving import finishing
from games.tables.moving.commit import locked, republish
from staff import audit
from wording import Phrase, _, phrase

_LARGEST_BALANCE = 1_000_000_000
#: An entry that undoes another has that one's key, after this.
_UNDOES = "undoes."


def amounts(coins: int, gems: int) -> Phrase:
    return phrase("staff.amounts", coins=coins, gems=gems)


@transaction.atomic
def adjust(staff: User, player: User, coins: int, gems: int, reason: str) -> Wallet:
    wallet = ledger.lock([player.pk])[player.pk]
    if not coins and not gems:
        raise ValidationError(_("Give an amount of coins or gems."))
    change = amounts(coins, gems)
    entry = audit.record(staff, phrase("audit.adjusted", amounts=change), player, reason)
    _post(wallet, str(entry.pk), coins, gems, reason)
    notices.tell(player, phrase("staff.adjusted", amounts=change, reason=reason))
    return wallet


def standing_adjustments(player: User) -> QuerySet[Entry]:
    """Those that have not been undone, newest first."""
    made = player.entries.filter(reason=Reason.ADJUSTMENT)
    return (
        made.exclude(key__startswith=_UNDOES)
        .alias(undoing=Concat(Value(_UNDOES), "key", output_field=CharField()))
        .exclude(undoing__in=made.values("key"))
        .order_by("-id")
    )


@transaction.atomic
def undo_adjustment(staff: User, entry: Entry, reason: str) -> Wallet:
    player, coins, gems = entry.user, -entry.coins, -entry.gems
    wallet = ledger.lock([player.pk])[player.pk]
    if not standing_adjustments(player).contains(entry):
        raise ValidationError(_("That has already been undone."))
    change = amounts(coins, gems)
    audit.record(staff, phrase("audit.adjustment_undone", amounts=change), player, reason)
    _post(wallet, _UNDOES + entry.key, coins, gems, reason)
    notices.tell(player, phrase("staff.adjustment_undone", amounts=change, reason=reason))
    return wallet


def _post(wallet: Wallet, key: str, coins: int, gems: int, reason: str) -> None:
    if not all(
        0 <= each <= _LARGEST_BALANCE for each in (wallet.coins + coins, wallet.gems + gems)
    ):
        raise ValidationError(
            _("That would put the balance out of range. They have {wallet}.", wallet=wallet)
        )
    note = phrase("ledger.adjustment", reason=reason)
    ledger.post(wallet, Reason.ADJUSTMENT, key, note, coins=coins, gems=gems)


def close_table(staff: User, table: Table, reason: str) -> None:
    with locked(table.id) as live:
        if live.table.status not in OPEN:
            raise ValidationError(_("That table is already over."))
        finishing.close(live.table, EndReason.STAFF)
        live.table.notice = reason
        audit.record(staff, phrase("audit.table_closed"), table, reason)
        game = phrase("staff.game_name", game=live.table.game)
        # The table itself tells those who are at it.
        for member in live.people:
            if member.user and not member.present:
                notices.tell(member.user, phrase("staff.table_closed", game=game, reason=reason))


@transaction.atomic
def set_void(staff: User, game: RankedGame, reason: str, *, void: bool) -> None:
    """Take a ranked game out of its players' ratings, or put it back."""
    if not RankedGame.objects.filter(pk=game.pk, voided=not void).update(voided=void):
        raise ValidationError(_("Someone else has just done that."))
    results = [(result, result.user) for result in game.results.all() if result.user]
    ledger.lock([player.pk for _result, player in results])
    which = phrase("staff.game", game=game.game, day=game.at.date().isoformat())
    for result, player in results:
        rating = ratings.take_back(result) if void else ratings.put_back(result)
        key = "staff.voided" if void else "staff.reinstated"
        notices.tell(player, phrase(key, game=which, rating=str(rating.rating), reason=reason))
    totals.add_up_again([player.pk for _result, player in results], game.game)
    audit.record(staff, phrase("audit.voided" if void else "audit.reinstated"), game, reason)
    transaction.on_commit(lambda: republish([game.table_id]))
