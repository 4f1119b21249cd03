"""Fills a site's database for a benchmark. Run inside it, through `parlour shell`."""

import json
import secrets
from pathlib import Path

from django.contrib.sessions.backends.db import SessionStore
from django.db import transaction

from accounts.identity import GUEST_KEY
from accounts.models import User
from clubs.tournaments import entering, locks, making
from games.engine.registry import GAMES
from games.models import LoggedMove, Member, Mode, Status, Table
from games.tables.moving.commit import locked
from games.tables.policies.friends import Friends
from games.tables.seats import door, opening, seating
from games.tables.telling import broadcast


@transaction.atomic
def deal_tables(count, seats, path):
    """Friends' tables of hold'em with a turn clock, and a session for every seat."""
    broadcast.to_table = lambda *args: None
    tables = []
    for _ in range(count):
        guests = [new_guest() for _ in range(seats)]
        options = {"seats": seats, "blinds": "slow", "turn_seconds": 600}
        table = opening.open_table(guests[0], GAMES["holdem"], Friends, options)
        with locked(table.id) as live:
            for guest in guests[1:]:
                door.admit(live, guest)
            seating.start(live)
        tables.append({"id": table.id, "sessions": [session_of(guest) for guest in guests]})
    Path(path).write_text(json.dumps(tables))


@transaction.atomic
def gather_watchers(count, path):
    """At the first of the tables that `deal_tables` wrote there."""
    tables = json.loads(Path(path).read_text())
    guests = [new_guest() for _ in range(count)]
    with locked(tables[0]["id"]) as live:
        for guest in guests:
            door.admit(live, guest, wants_seat=False)
    tables[0]["watchers"] = list(map(session_of, guests))
    Path(path).write_text(json.dumps(tables))


@transaction.atomic
def enter_tournament(entrants, path):
    """Ready to start, at nine to a table with 25 big blinds each. The maker's session is first."""
    guests = [new_guest() for _ in range(entrants)]
    with locks.locked(making.make(guests[0], GAMES["holdem"], None).id) as tournament:
        making.set_options(tournament, {"stack": 500, "blinds": "fast"})
    for guest in guests:
        entering.enter(tournament.id, guest)
    sessions = list(map(session_of, guests))
    Path(path).write_text(json.dumps({"id": tournament.id, "sessions": sessions}))


def new_guest():
    return User.objects.create(username=secrets.token_hex(6), is_guest=True)


def session_of(guest):
    session = SessionStore()
    session[GUEST_KEY] = guest.pk
    session.create()
    return session.session_key


@transaction.atomic
def pile_up_history(count):
    """Finished tables, each with two members and five logged moves."""
    sample = Table.objects.first()
    fields = {"game": sample.game, "options": sample.options, "state": sample.state}
    for _ in range(count // 1000):
        tables = Table.objects.bulk_create(
            Table(mode=Mode.PRACTICE, status=Status.FINISHED, **fields) for _ in range(1000)
        )
        Member.objects.bulk_create(
            Member(table=table, seat=seat, bot_name="Ada") for table in tables for seat in range(2)
        )
        LoggedMove.objects.bulk_create(
            LoggedMove(table=table, turn=turn, by="bot", decks=[], events=[])
            for table in tables
            for turn in range(5)
        )


@transaction.atomic
def lengthen(moves):
    """Makes every live game look as if it had already run for so many moves."""
    for table in Table.objects.filter(status=Status.PLAYING):
        last = table.moves.get()
        LoggedMove.objects.bulk_create(
            LoggedMove(table=table, turn=turn, by="person", decks=[], events=last.events)
            for turn in range(2, moves + 1)
        )
        Table.objects.filter(pk=table.pk).update(turn=moves, version=table.version + moves)
