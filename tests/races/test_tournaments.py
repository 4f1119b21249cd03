"""The director against itself and against people. The audit checks every player and chip."""

from contextlib import contextmanager, suppress
from functools import partial
from itertools import count

import pytest
from django.db import connection

from accounts.models import User
from clubs.models import Entry
from clubs.tournaments import entering, payout
from games.models import LoggedMove, Member, Table
from games.tables.moving import playing
from games.tables.seats import door, transfers
from games.tables.timing import advancing
from tests.support.racing import race
from tests.support.tournament_audit import audit, audit_payout
from tests.support.tournaments import Evening, crowd


def between_hands(parlour, sizes, seats, **options):
    """Full tables from which people have left until they are of these sizes, each due to deal."""
    evening = Evening(parlour, people=1, start=False, seats=seats, **options)
    enter(evening, crowd(len(sizes) * seats - 1))
    evening.start()
    for live, size in zip(evening.tables, sizes, strict=True):
        evening.end_hand(live.table.id)
        for member in live.members[size:]:
            door.leave(live.table.id, member.user)
    parlour.clock.shift(60)
    assert evening.sizes == sizes
    return evening


def enter(evening, users):
    Entry.objects.bulk_create(Entry(tournament_id=evening.id, user=each) for each in users)


def asking(evening):
    """For each table, what a worker does when its deal is due."""
    return [partial(advancing.advance, live.table.id) for live in evening.tables]


def test_of_two_tables_that_could_each_be_broken_into_the_other_one_is(parlour):
    evening = between_hands(parlour, [2, 2], seats=4)
    race(*2 * asking(evening))
    assert (evening.sizes, audit(evening.row)) == ([4], 2)


def test_of_two_tables_that_would_each_fill_the_same_seat_one_does(parlour):
    evening = between_hands(parlour, [3, 3, 1], seats=3)
    race(*asking(evening)[:2])
    assert (sorted(evening.sizes), audit(evening.row)) == ([2, 2, 3], 1)


def test_a_latecomer_has_a_seat_though_the_emptiest_table_is_being_broken(parlour):
    evening = between_hands(parlour, [1, 2], seats=3, entry_levels=1)
    latecomer = User.objects.create(username="Late")
    race(asking(evening)[0], partial(entering.enter, evening.id, latecomer))
    audit(evening.row)
    assert sum(evening.sizes) == 4
    assert evening.line("Late")["chips"] == 1500


def one_after_the_other(*runners):
    for runner in runners:
        runner()


@pytest.mark.parametrize(
    ("where", "run"), [("lobby", race), ("table", race), ("table", one_after_the_other)]
)
def test_someone_who_leaves_as_they_are_moved_is_out(parlour, where, run):
    evening = between_hands(parlour, [3, 1], seats=3)
    here = evening.tables[0]
    mover = transfers.next_to_move(here).user
    leave, what = (entering.leave, evening.id) if where == "lobby" else (door.leave, here.table.id)
    run(asking(evening)[0], partial(leave, what, mover))
    audit(evening.row)
    assert Entry.objects.get(user=mover).forfeited


def test_start_pressed_twice_draws_the_seats_once(parlour):
    evening = Evening(parlour, people=2, start=False, seats=2)
    # Not the same request twice, which would be answered as a repeat.
    answers = race(*(partial(evening.do, "start", bots=bots) for bots in (1, 2)))
    assert sorted(each.status_code for each in answers) == [200, 400]
    assert (Table.objects.count(), audit(evening.row)) == (2, 0)


def test_of_those_who_enter_together_for_the_last_place_one_has_it(parlour):
    evening, users = Evening(parlour, people=1, start=False), crowd(201)
    enter(evening, users[3:])
    outcomes = race(*(partial(entering.enter, evening.id, each) for each in users[:3]))
    assert (outcomes.count("full"), Entry.objects.count()) == (2, 200)


def test_a_hand_that_ends_as_the_maker_ends_it_all_counts_wholly_or_not_at_all(parlour):
    evening = Evening(parlour, people=4, seats=2)
    live = evening.tables[0]
    fold = partial(playing.play, live.table.id, live.actor.user, {"kind": "fold"}, live.table.turn)
    refusal, ended = race(fold, partial(evening.do, "end"))
    chips = [each["chips"] for each in ended.json()["players"]]
    assert chips == ([1500] * 4 if refusal else [1510, 1500, 1500, 1490])
    race(*2 * [partial(payout.settle, evening.row)])
    audit(evening.row)
    audit_payout(evening.row)


class Killed(BaseException):
    pass


@contextmanager
def crashing_at(write):
    """Hang up on the database before this write, as a killed process does. Yields those tried."""
    tried = []

    def watch(execute, sql, *rest):
        if sql.startswith(("INSERT", "UPDATE")):
            tried.append(sql)
            if len(tried) == write:
                connection.connection.close()
                raise Killed
        return execute(sql, *rest)

    with suppress(Killed), connection.execute_wrapper(watch):
        yield tried
    connection.close()


def stored():
    models = (Table, Member, Entry, LoggedMove)
    return [list(model.objects.order_by("pk").values()) for model in models]


def test_a_crash_at_any_point_in_a_move_between_tables_loses_no_player_and_no_chip(parlour):
    evening = between_hands(parlour, [1, 2], seats=3)
    before, break_up, cut_off = stored(), asking(evening)[0], []
    for write in count(1):
        with crashing_at(write) as tried:
            break_up()
        if len(tried) < write or stored() != before:
            break
        cut_off.append(tried[-1])
    # The second of these came after one table had been written, and before the other.
    assert sum(sql.startswith("UPDATE games_table") for sql in cut_off) == 2
    assert (evening.sizes, audit(evening.row)) == ([3], 1)
