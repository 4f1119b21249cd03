"""Fills a site's database with people who play alone. Run inside it, through `parlour shell`."""

import random
from itertools import islice

from django.conf import settings
from django.db import connection, transaction
from django.test import Client

from accounts.models import User
from games.engine.game import Stage
from games.engine.moves import Kind, Move
from games.engine.registry import GAMES
from games.models import Mover, Table
from games.tables.live import LiveTable
from games.tables.moving import steps
from games.tables.moving.commit import locked
from games.tables.policies.practice import Practice
from games.tables.seats import opening, seating
from games.tables.timing import thinking
from tests.benchmarks.stock import new_guest, session_of

#: As solo.js plays.
_QUIET = ("check", "call", "pass", "stand", "play")
_STEPS_APART = 5


@transaction.atomic
def games_under_way(game, how_many):
    """Practice against Hard bots, caught at every stage of a game, so that the logs are real."""
    moments = (live for live in _moments(game) if live.in_progress)
    tables = [_copy(live) for live in islice(moments, 0, how_many * _STEPS_APART, _STEPS_APART)]
    random.Random(0).shuffle(tables)
    return tables


@transaction.atomic
def games_finished(game, how_many):
    live = next(live for live in _moments(game) if not live.in_progress)
    return [_copy(live) for _ in range(how_many)]


@transaction.atomic
def accounts(how_many):
    """Their sessions."""
    sessions = []
    for number in range(how_many):
        client = Client()
        client.force_login(User.objects.create(username=f"Ranker{number}"))
        sessions.append(client.session.session_key)
    return sessions


def _moments(game):
    """One game after another, after each step. Its bots are Normal, which is quicker."""
    settings.THINKERS, rng = 0, random.Random(0)
    while True:
        table = opening.open_table(new_guest(), GAMES[game], Practice, {})
        with locked(table.id) as live:
            seating.start(live)
        while live.in_progress:
            with locked(table.id) as live:
                steps.take(live, *_next_step(live, rng))
            yield live


def _next_step(live, rng):
    if live.stage is not Stage.TURN:
        return Move(Kind.PROCEED), Mover.DEALER
    if live.actor.is_bot:
        return Move(Kind.ACT, live.actor.seat, thinking.choose(live, rng)), Mover.BOT
    action = next(each for each in live.game.legal(live.state) if each["kind"] in _QUIET)
    return Move(Kind.ACT, live.actor.seat, action), Mover.PERSON


def _copy(original):
    """The same game for a new guest."""
    live, guest = LiveTable.read(original.table.id), new_guest()
    table, seats = live.table, list(live.table.occupancies.all())
    table.id = table.group = Table().id
    table.options["bots"], table.due_at = "hard", None
    table.save(force_insert=True)
    members = {member.id: member for member in live.members}
    for member in live.members:
        member.id, member.table, member.user = None, table, member.user and guest
        member.save()
    for seat in seats:
        seat.id, seat.table, seat.member = None, table, members[seat.member_id]
        seat.save()
    columns = 'turn, "by", move, decks, secrets, events, at'
    connection.cursor().execute(
        f"INSERT INTO games_loggedmove (table_id, {columns}) "
        f"SELECT %s, {columns} FROM games_loggedmove WHERE table_id = %s",
        [table.id, original.table.id],
    )
    return {"id": table.id, "game": table.game, "session": session_of(guest)}
