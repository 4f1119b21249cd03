"""A game's last move must stand, whatever happens to its club at that moment."""

import threading
from functools import partial

import pytest
from django.db import connection

from clubs import managing, ownership
from clubs.models import Club, ClubResult
from clubs.seasons import running
from tests.support.racing import race
from tests.support.seasons import club_of, played


def test_a_game_that_ends_as_its_season_does_is_kept_once(parlour):
    ann, ben = parlour.friends()
    club = club_of(ann, ben)
    club.groups.create(group=ann.row.group)
    season = played(club, ann, ben).season
    race(partial(ben.send, "leave"), partial(running.end, season, ann.user, "Next"))
    assert (ClubResult.objects.count(), club.seasons.count()) == (2, 2)


@pytest.mark.parametrize(
    ("kind", "how"), [("table", "deleted"), ("tournament", "deleted"), ("tournament", "emptied")]
)
def test_a_game_ends_as_its_club_goes(parlour, kind, how):
    ann, ben = parlour.friends()
    club = club_of(ann, ben) if how == "deleted" else club_of(ann)
    club.groups.create(group=ann.row.group)
    address = f"/api/tables/{ann.table['id']}/leave"
    if kind == "tournament":
        address = f"/api/tournaments/{ann.post('/api/tournaments', club=club.id).json()['id']}"
        ann.post(f"{address}/start", bots=1)
        address += "/end"
    ending, deleting = threading.Event(), threading.Event()

    def pause_before_the_club(execute, sql, *rest):
        if "accounts_wallet" in sql:
            ending.set()
            assert deleting.wait(20)
        return execute(sql, *rest)

    def go_on_once_held_up(execute, sql, *rest):
        if "clubs_tournament" in sql and "UPDATE" in sql:
            deleting.set()
        return execute(sql, *rest)

    def end():
        with connection.execute_wrapper(pause_before_the_club):
            return ann.post(address).status_code

    def delete(owner=ann.user):
        assert ending.wait(20)
        # SQLite holds up a whole transaction, and PostgreSQL what touches the tournament.
        if connection.vendor == "sqlite":
            deleting.set()
        with connection.execute_wrapper(go_on_once_held_up):
            managing.delete(club.id, owner) if how == "deleted" else ownership.abandon(owner)

    assert race(end, delete)[0] in (200, 204)
    assert not Club.objects.exists()
    assert not ClubResult.objects.exists()
