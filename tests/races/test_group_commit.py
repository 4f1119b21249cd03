"""Moves that are made from memory and stored together."""

from functools import partial

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import Measure
from games.models import Table
from games.tables.live import LiveTable
from games.tables.moving import group_commit, playing, recent, rows
from games.tables.moving.group_commit import Draft
from tests.support import replaying
from tests.support.racing import race


def tables(parlour, count):
    """At each, the first player is to act, and the table is in memory."""
    pairs = [parlour.friends() for _ in range(count)]
    for ann, _ in pairs:
        recent.keep(LiveTable.read(ann.table["id"]))
    return [ann for ann, _ in pairs]


def draft(player, kind="call"):
    user = player._at_socket()
    move = partial(playing.make_move, user=user, action={"kind": kind}, turn=player.row.turn)
    return Draft(player.table["id"], move, player._pass.still_good)


def stored(player):
    row = player.row
    assert replaying.states(row)[-1] == LiveTable(row).state
    return row.turn, row.moves.count()


def test_a_batch_is_stored_without_a_read_and_only_then_shown(parlour):
    players = tables(parlour, 3)
    drafts = list(map(draft, players))
    with CaptureQueriesContext(connection) as queries:
        assert group_commit.attempt(drafts) == [True] * 3
    verbs = [query["sql"].split()[0] for query in queries]
    assert verbs == ["BEGIN", *["UPDATE", "INSERT"] * 3, "COMMIT"]
    assert [(stored(each), each.last["turn"]) for each in players] == [((2, 2), 2)] * 3


def refused(player):
    return draft(player, "check")


def overtaken(player):
    """By another process, which leaves this one's memory as it was."""
    late, kept = draft(player), LiveTable.read(player.table["id"])
    player.move("fold")
    recent.take(player.table["id"])
    recent.keep(kept)
    return late


def changed_unseen(player):
    Table.objects.filter(pk=player.table["id"]).update(version=99)
    return draft(player)


def logged_out(player):
    late = draft(player)
    player.client.session.delete()
    return late


def suspended(player):
    late = draft(player)
    player.user.sanctions.create(measure=Measure.SUSPENSION)
    return late


def needs_the_database(player):
    return Draft(player.table["id"], lambda live: live.members[0].save())


@pytest.mark.parametrize(
    "spoil", [refused, overtaken, changed_unseen, logged_out, suspended, needs_the_database]
)
def test_one_that_cannot_go_through_changes_nothing_and_spoils_no_other(parlour, spoil):
    odd, other = tables(parlour, 2)
    drafts = [spoil(odd), draft(other)]
    before = list(odd.row.moves.values()), Table.objects.values().get(pk=odd.table["id"]), odd.last
    assert group_commit.attempt(drafts) == [False, True]
    after = list(odd.row.moves.values()), Table.objects.values().get(pk=odd.table["id"]), odd.last
    assert (after, stored(other)) == (before, (2, 2))


def test_a_failure_half_way_stores_and_shows_none(parlour, monkeypatch):
    players, sound = tables(parlour, 2), rows.logging_if_reached
    last = max(each.table["id"] for each in players)

    def logging(move):
        return ("SELECT %s", [object()]) if move.table_id == last else sound(move)

    monkeypatch.setattr(rows, "logging_if_reached", logging)
    assert group_commit.attempt(list(map(draft, players))) == [False, False]
    assert [(stored(each), each.last["turn"]) for each in players] == [((1, 1), 1)] * 2


def test_against_the_same_turn_under_the_lock_only_one_is_stored(parlour, monkeypatch):
    (ann,) = tables(parlour, 1)
    quick, copies = draft(ann), [LiveTable.read(ann.table["id"]) for _ in range(2)]
    # Each has a memory of its own, as two processes would.
    monkeypatch.setattr(recent, "take", lambda table_id: copies.pop())
    slow = partial(playing.play, ann.table["id"], ann.user, {"kind": "fold"}, 1)
    race(partial(group_commit.attempt, [quick]), slow)
    assert stored(ann) == (2, 2)
