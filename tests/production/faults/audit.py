"""What must hold afterwards. Run inside the site, through `parlour shell`."""

import json
from collections import defaultdict
from pathlib import Path

import msgspec
from django.db.models import Sum

from accounts import ledger
from accounts.models import Lapse, RankedGame, User
from games.engine import storage
from games.engine.registry import GAMES
from games.models import LoggedMove, Member, Table
from tests.support import replaying


def audit(path):
    shown = defaultdict(list)
    for table_id, *rest in json.loads(Path(path).read_text()):
        shown[table_id].append(rest)
    tables = Table.objects.filter(turn__gt=0)
    assert {table.id for table in tables} == set(shown), "a game that was shown is gone"
    for table in tables:
        _audit_table(table, shown[table.id])

    assert not LoggedMove.objects.filter(by="clock").exists(), "somebody lost a turn on time"
    assert not Lapse.objects.exists(), "somebody was blamed for a ranked game"
    assert RankedGame.objects.count() == tables.filter(mode="ranked").count()
    for user in User.objects.all():
        _audit_player(user)
    print(
        json.dumps(
            {
                "games": len(tables),
                "steps": LoggedMove.objects.count(),
                "views": sum(map(len, shown.values())),
            }
        )
    )


def _audit_table(table, shown):
    assert table.status == "finished", f"{table} is {table.status}"
    turns = list(table.moves.order_by("turn").values_list("turn", flat=True))
    assert turns == list(range(1, table.turn + 1)), f"{table} has a gap or a repeat in its log"
    states = replaying.states(table)
    assert storage.dump(states[-1]) == table.state, f"{table} does not replay to its stored state"
    for seat, turn, view in shown:
        logged = msgspec.json.encode(GAMES[table.game].view(states[turn - 1], seat))
        assert json.loads(logged) == view, (
            f"{table} showed a turn {turn} that is not the logged one"
        )


def _audit_player(user):
    seats = Member.objects.filter(user=user, table__status="finished")
    paid = user.entries.filter(reason__in=["game", "ranked_game"])
    assert {entry.key: entry.coins for entry in paid} == {
        seat.table_id: seat.reward["coins"] for seat in seats if seat.reward["coins"]
    }
    assert user.records.aggregate(n=Sum("played", default=0))["n"] == len(seats)
    wallet = ledger.wallet_of(user)
    sums = user.entries.aggregate(coins=Sum("coins", default=0), gems=Sum("gems", default=0))
    assert sums == {"coins": wallet.coins, "gems": wallet.gems}
