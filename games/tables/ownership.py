"""A user's tables as a whole: moving them to an account, listing them, and letting go of them."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from django.db import transaction

from accounts.models import User
from games.engine.refusal import Refusal
from games.models import OPEN, ChatLine, Mode, Standing, Status, Table
from games.tables import history, seating
from games.tables.commit import Unchanged, locked, republish


def hand_over(guest: User, account: User) -> None:
    """Move a guest's seats to an account, except at tables where it has its own."""
    for table_id in _table_ids(guest):
        # The table may have been forgotten in the meantime.
        with suppress(Refusal), locked(table_id) as live:
            member = live.find(guest)
            if member is None or live.find(account):
                raise Unchanged
            member.user = account
            member.save(update_fields=["user"])


def export(user: User) -> Iterator[dict[str, Any]]:
    for member in user.memberships.select_related("table").defer("table__state"):
        table = member.table
        yield {
            "game": table.game,
            "mode": table.mode,
            "options": table.options,
            "opened": table.created_at,
            "status": table.status,
            "seat": member.seat,
            "reward": member.reward,
            "chat": list(member.lines.values("at", "text")),
            "steps": history.recent_events(table, member.playing_seat, limit=None),
        }


def abandon(user: User) -> None:
    """For a user about to be deleted. Shared tables keep the seat, without the name."""
    with transaction.atomic():
        practice = Table.objects.filter(mode=Mode.PRACTICE, members__user=user)
        # Locked first, or a bot could log a move at a table that is half deleted.
        list(practice.select_for_update(of=["self"]).order_by("pk").values_list("pk"))
        practice.delete()
    ChatLine.objects.filter(member__user=user).delete()
    # A friends' game that is over may yet be played again, and must not save them a seat.
    among_friends = _table_ids(user, table__mode=Mode.FRIENDS)
    for table_id in among_friends + _table_ids(
        user, table__mode=Mode.RANKED, table__status__in=OPEN
    ):
        with suppress(Refusal):
            seating.leave(table_id, user)


def play_on_without(user: User) -> None:
    """For a suspended user: a bot stands in among friends, and a ranked game is forfeited."""
    for table_id in _table_ids(user, table__status__in=OPEN):
        with suppress(Refusal), locked(table_id) as live:
            member = live.member(user)
            if live.table.mode == Mode.FRIENDS:
                member.idle = True
                member.save(update_fields=["idle"])
            elif live.ranked and member.standing == Standing.HERE:
                seating.dismiss(live, member, Standing.LEFT)


def show_afresh(user: User) -> None:
    """Once a change to the user is committed, send everyone at their tables the view again."""
    # Listed now, as a user who is being deleted will have no tables by then.
    table_ids = _table_ids(user, table__status__in=[Status.WAITING, Status.PLAYING])
    transaction.on_commit(lambda: republish(table_ids))


def _table_ids(user: User, **filters: Any) -> list[str]:
    return list(user.memberships.filter(**filters).values_list("table_id", flat=True))
