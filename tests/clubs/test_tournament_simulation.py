"""Whole tournaments at random, with what must hold checked at every deal."""

import random
from datetime import timedelta

import pytest
from django.utils import timezone

from clubs.models import Entry
from clubs.tournaments import entering
from games.engine.game import Stage
from games.models import OPEN
from games.tables.live import LiveTable
from games.tables.moving import commit, history, playing
from games.tables.seats import stakes, transfers
from games.tables.telling import wire
from tests.support import worker
from tests.support.tournaments import Evening, crowd, folds, shoves, stacks_at


class Simulation:
    def __init__(self, parlour, seed, entrants, latecomers=0, **options):
        self.rng, self.clock, self.committing = (
            random.Random(seed),
            parlour.clock,
            parlour.committing,
        )
        self.evening = Evening(parlour, people=1, start=False, **options)
        people = crowd(entrants - 1 + latecomers)
        self.late, early = people[:latecomers], people[latecomers:]
        Entry.objects.bulk_create(Entry(tournament_id=self.evening.id, user=each) for each in early)
        self.evening.start()
        self.seats = options["seats"]
        self.lives = {live.table.id: live for live in self.evening.tables}

    def run(self):
        """Tables take turns at random, a few steps each, so that their hands overlap."""
        while self.lives:
            table_id = self.rng.choice(list(self.lives))
            if self.lives[table_id].stage is Stage.BREAK:
                self._between_hands(table_id)
            else:
                self._play(table_id, self.rng.randint(1, 12))
        return self.evening.board()

    def _play(self, table_id, steps):
        for _ in range(steps):
            with commit.glancing(table_id) as live:
                actor, turn, in_hand = live.actor, live.table.turn, live.mid_hand
                legal = actor and wire.legal(live, actor)
            if not in_hand:
                break
            if actor:
                choose = shoves if self.rng.random() < 0.5 else folds
                with self.committing():
                    playing.play(table_id, actor.user, choose(live, legal), turn)
            else:
                self._advance(live)
        self.clock.shift(timedelta(milliseconds=1))
        self.lives[table_id] = LiveTable.read(table_id)

    def _advance(self, live):
        self.clock.move_to(max(live.table.due_at, timezone.now()))
        with self.committing():
            worker.advance(live.table.id)

    def _between_hands(self, table_id):
        live = self.lives[table_id]
        for member in filter(live.broke, live.members):
            if not member.buying and self.rng.random() < 0.6:
                stakes.buy(table_id, member.user, None)
        if self.late and self.evening.row.entry_open:
            entering.enter(self.evening.id, self.late.pop())
        self._advance(LiveTable.read(table_id))
        self._reread()
        if table_id in self.lives and self.lives[table_id].mid_hand:
            self._check_deal(table_id)

    def _reread(self):
        versions = self.evening.row.tables.filter(status__in=OPEN).order_by(
            "created_at", "bulletin__table"
        )
        known = {each: (live.table.version, live) for each, live in self.lives.items()}
        self.lives = {
            each: known[each][1] if known.get(each, [None])[0] == version else LiveTable.read(each)
            for each, version in versions.values_list("id", "version")
        }

    def _check_deal(self, table_id):
        sizes = {each: len(transfers.remaining(live)) for each, live in self.lives.items()}
        others = [size for each, size in sizes.items() if size and each != table_id]
        # It was between hands, so it could have given up a player, or all of them.
        assert all(sizes[table_id] - size <= 1 for size in others)
        assert sum(sizes.values()) > len(others) * self.seats
        assert max(sizes.values()) <= self.seats
        entries = Entry.objects.filter(tournament=self.evening.id)
        assert sum(stacks_at(self.lives.values()).values()) == sum(
            entries.values_list("bought", flat=True)
        )


def check_result(board, entered, stack):
    players = board["players"]
    assert (board["status"], len(players)) == ("finished", entered)
    # Each place is one more than the number ahead of it.
    places = [each["place"] for each in players]
    assert places == [places.index(place) + 1 for place in places]
    assert places[:2] == [1, 2]
    assert [each["chips"] for each in players if each["chips"]] == [
        stack * sum(1 + each["rebuys"] for each in players)
    ]


def test_two_hundred_play_down_to_one(parlour):
    simulation = Simulation(parlour, 1, 200, seats=9, stack=200)
    assert sorted(simulation.evening.sizes) == [8] * 7 + [9] * 16
    check_result(simulation.run(), 200, 200)


@pytest.mark.parametrize(("seed", "seats"), [(1, 2), (2, 3)])
def test_with_rebuys_latecomers_and_breaks_every_table_replays_from_its_log(parlour, seed, seats):
    terms = {"blinds": "fast", "entry_levels": 1, "break_levels": 1, "ante": "each"}
    simulation = Simulation(parlour, seed, 8, 3, seats=seats, stack=100, **terms)
    board = simulation.run()
    check_result(board, 11 - len(simulation.late), 100)
    assert any(each["rebuys"] for each in board["players"])
    for live in map(LiveTable, simulation.evening.row.tables):
        state = None
        for row in live.table.moves.order_by("turn"):
            state = history.replayed(live.table, state, row)
        assert state == live.state
