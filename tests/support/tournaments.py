"""A tournament whose people play through the real routes and commands, on the test's clock."""

from collections import Counter

from django.utils import timezone

from accounts.models import User
from clubs import tasks
from clubs.models import Tournament
from games.engine.game import Stage
from games.models import OPEN
from games.tables.live import LiveTable
from games.tables.moving import playing
from games.tables.telling import wire
from tests.support import worker
from tests.support.players import NAMES


def crowd(count):
    names = [f"P{number}" for number in range(count)]
    return User.objects.bulk_create(User(username=name, name_key=name.lower()) for name in names)


def folds(live, legal):
    return next(each for each in legal if each["kind"] in ("check", "fold"))


def shoves(live, legal):
    action = legal[-1]
    return {"kind": action["kind"], "amount": action["max"]} if "max" in action else action


class Evening:
    def __init__(self, parlour, people=2, bots=0, *, start=True, terms=None, **options):
        self.parlour, self.maker = parlour, parlour.visitor(NAMES[0])
        made = self.maker.post("/api/tournaments", options=options, name=NAMES[0], **terms or {})
        assert made.status_code == 201, made.json()
        self.id, self.code = made.json()["id"], made.json()["code"]
        self.people = {NAMES[0]: self.maker}
        for name in NAMES[1:people]:
            assert self.enter(name).status_code == 200
        if start:
            self.start(bots=bots)

    def enter(self, name):
        self.people[name] = self.people.get(name) or self.parlour.visitor(name)
        return self.people[name].post("/api/tournaments/join", code=self.code, name=name)

    def start(self, **body):
        assert self.do("start", **body).status_code == 200
        for live in self.tables:
            self.advance(live.table.id)

    def do(self, what, by=None, **body):
        return (by or self.maker).post(f"/api/tournaments/{self.id}/{what}", **body)

    def board(self, reader=None):
        return (reader or self.maker).get(f"/api/tournaments/{self.id}").json()

    def line(self, name):
        return next(each for each in self.board()["players"] if each["name"] == name)

    def sit_down(self, name):
        """Connect them to the table that the lobby says is theirs."""
        player = self.people[name]
        return player.go_to(self.board(player)["table"]).connect()

    @property
    def row(self):
        return Tournament.objects.get(pk=self.id)

    @property
    def tables(self):
        rows = self.row.tables.filter(status__in=OPEN)
        return sorted(map(LiveTable, rows), key=lambda live: live.table.bulletin["table"])

    @property
    def sizes(self):
        return [each["players"] for each in self.board()["tables"]]

    def keep_schedule(self):
        with self.parlour.committing():
            tasks.keep_schedule()

    def advance(self, table_id):
        """Let time pass until the table next moves by itself."""
        due_at = LiveTable.read(table_id).table.due_at
        self.parlour.clock.move_to(max(due_at, timezone.now()))
        with self.parlour.committing():
            worker.advance(table_id)

    def step(self, table_id, choose=folds):
        live = LiveTable.read(table_id)
        actor = live.actor
        if actor is None or actor.is_bot or live.sits_out(actor):
            self.advance(table_id)
            return
        self.parlour.clock.shift(2)
        action = choose(live, wire.legal(live, actor))
        with self.parlour.committing():
            playing.play(table_id, actor.user, action, live.table.turn)

    def end_hand(self, table_id, choose=folds):
        while LiveTable.read(table_id).mid_hand:
            self.step(table_id, choose)

    def play_hand(self, table_id, choose=folds):
        """To its end, and on through whatever the director then does."""
        self.end_hand(table_id, choose)
        self.advance(table_id)

    def finish(self, choose=shoves):
        for _ in range(200):
            if not (tables := self.tables):
                self.keep_schedule()
                return
            for live in tables:
                if LiveTable.read(live.table.id).stage not in (None, Stage.OVER):
                    self.play_hand(live.table.id, choose)
        raise AssertionError("the tournament never ended")


def stacks_at(lives):
    """By name, from the tables alone. Nobody may be at two."""
    stacks = []
    for live in lives:
        players = live.state.hand.players
        for member in live.members:
            if member.claim is not None:
                stacks.append((member.name, member.buying))
            elif live.still_in(member):
                stacks.append(
                    (member.name, players[member.seat].stack + players[member.seat].committed)
                )
    assert max(Counter(name for name, _ in stacks).values(), default=1) == 1
    return dict(stacks)
