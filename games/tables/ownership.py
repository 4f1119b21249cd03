"""A user's tables as a whole: moving them to an account, listing them, and letting go of them."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from django.db import transaction
from django.db.models import Q

from accounts.models import User
from games.engine.refusal import Refusal
from games.models import OPEN, ChatLine, Table
from games.tables.live import LiveTable
from games.tables.moving import history
from games.tables.moving.commit import Unchanged, locked, republish
from games.tables.policies import policy_of
from games.tables.seats import door, states
from games.tables.telling import ledger, wire
from games.tables.timing import expiry


def hand_over(guest: User, account: User) -> None:
    """Move a guest's seats and results to an account, except at tables where it has its own."""
    for table_id in _table_ids(guest):
        # The table may have been forgotten in the meantime.
        with suppress(Refusal), locked(table_id) as live:
            # Only a director knows whether the account is at another of its tables.
            if live.policy.directed or not hand_over_place(live, guest, account):
                raise Unchanged
    guest.result_lines.filter(Q(member=None) | Q(member__user=account)).update(user=account)


def hand_over_place(live: LiveTable, guest: User, account: User) -> bool:
    member = live.find(guest)
    if member is None or live.find(account):
        return False
    member.user = account
    member.save(update_fields=["user"])
    return True


def export(user: User) -> dict[str, Any]:
    fields = ("at", "game", "mode", "bots", "seats", "place", "score", "forfeited", "void")
    in_some_games = ("rival_place", "rival_score", "bought", "tally", "best_hand")
    results = user.result_lines.with_void().order_by("at").values(*fields, *in_some_games)
    return {"tables": list(_export_tables(user)), "results": list(results)}


def _export_tables(user: User) -> Iterator[dict[str, Any]]:
    for member in user.memberships.select_related("table"):
        live = LiveTable(table := member.table)
        own_rows = (row for row in ledger.rows(live) or [] if row["member"] == member.id)
        yield {
            "game": table.game,
            "mode": table.mode,
            "options": table.options,
            "opened": table.created_at,
            "status": table.status,
            "void": live.void,
            "seat": member.seat,
            "ledger": next(own_rows, None),
            "reward": wire.reward(live, member),
            "chat": list(member.lines.values("at", "text")),
            "steps": history.log(live, member),
        }


def abandon(user: User) -> None:
    """For a user about to be deleted. Shared tables keep the seat, without the name."""
    ChatLine.objects.filter(member__user=user).delete()
    for table in Table.objects.filter(members__user=user).defer("state"):
        policy = policy_of(table)
        if policy.solitary:
            expiry.forget(table.id)
        # A game that is over may yet be played again, and must not save them a seat.
        elif table.status in OPEN or policy.again:
            with suppress(Refusal):
                door.leave(table.id, user)


def play_on_without(user: User) -> None:
    """For a suspended user: a rated game is forfeited, and a bot stands in among friends."""
    for table_id in _table_ids(user, table__status__in=OPEN):
        with suppress(Refusal), locked(table_id) as live:
            member = live.member(user)
            if live.policy.rated and member.belongs:
                door.dismiss(live, member)
            elif not live.policy.solitary:
                states.GETS_STAND_IN.apply(member)


def show_afresh(user: User) -> None:
    """Once a change to the user is committed, send everyone at their tables the view again."""
    # Listed now, as a user who is being deleted will have no tables by then.
    table_ids = _table_ids(user, table__status__in=OPEN)
    transaction.on_commit(lambda: republish(table_ids))


def _table_ids(user: User, **filters: Any) -> list[str]:
    return list(user.memberships.filter(**filters).values_list("table_id", flat=True))
