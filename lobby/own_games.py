"""The home page's list of a player's games: what each is waiting for, or how it ended."""

from dataclasses import dataclass, replace
from datetime import timedelta
from enum import IntEnum, auto

from django.db.models import Prefetch, Q
from django.utils import timezone

from accounts import ratings
from accounts.models import User
from games.engine import storage
from games.engine.game import AnyGame
from games.engine.registry import GAMES
from games.models import OPEN, Member, ResultLine, Status, Table
from games.tables.policies import POLICIES, policy_of

_MOST_OPEN, _MOST_FINISHED = 12, 3
_RESULTS_SHOWN_FOR = timedelta(hours=24)


class Urgency(IntEnum):
    """The order of the list."""

    YOUR_TURN = auto()
    #: In a game that only its one player can set going.
    YOUR_TURN_PAUSED = auto()
    OPEN = auto()
    FINISHED = auto()


@dataclass
class OwnGame:
    table: Table
    own: Member
    #: Whose turn it is.
    actor: Member | None
    line: ResultLine | None
    winners: list[Member]
    void: bool = False

    @property
    def game(self) -> AnyGame:
        return GAMES[self.table.game]

    @property
    def label(self) -> str:
        return policy_of(self.table).label

    @property
    def daily(self) -> bool:
        return policy_of(self.table).duplicate

    @property
    def ring(self) -> bool:
        return self.game.floor.is_ring(self.table.options)

    @property
    def your_turn(self) -> bool:
        # Friends may be paused by their host, and then nobody can move.
        held_up = self.table.status == Status.PAUSED and not policy_of(self.table).solitary
        return (
            self.actor == self.own
            and not held_up
            and self.own.occupancies.filter(until=None).exists()
        )

    @property
    def urgency(self) -> Urgency:
        if self.table.status not in OPEN:
            return Urgency.FINISHED
        if not self.your_turn:
            return Urgency.OPEN
        paused = self.table.status == Status.PAUSED
        return Urgency.YOUR_TURN_PAUSED if paused else Urgency.YOUR_TURN


def of(player: User) -> list[OwnGame]:
    places = player.memberships.exclude(state__in=Member.GONE)
    lately = Q(table__played_at__gt=timezone.now() - _RESULTS_SHOWN_FOR, line__isnull=False)
    # A daily deal's score has its own place on the page.
    lately &= ~Q(table__mode__in=[each.mode for each in POLICIES.values() if each.duplicate])
    # Of a string of games, only the last that they are in.
    last = ~Q(table__successor__in=places.values("table"))
    tables = Table.objects.select_related("invite").order_by("-played_at")
    members = Prefetch("members", Member.objects.select_related("user", "line"))

    def games(own: Q, limit: int | None = None) -> list[OwnGame]:
        chosen = tables.filter(pk__in=places.filter(own).values("table"))
        return [_game(table, player) for table in chosen.prefetch_related(members)[:limit]]

    unfinished = sorted(games(Q(table__status__in=OPEN)), key=lambda each: each.urgency)
    finished = games(lately & last, _MOST_FINISHED)
    void = ratings.void_among([each.table.id for each in finished])
    return unfinished[:_MOST_OPEN] + [
        replace(each, void=each.table.id in void) for each in finished
    ]


def _game(table: Table, player: User) -> OwnGame:
    game, members = GAMES[table.game], table.members.all()
    seat = None
    if table.state and table.status in OPEN:
        seat = game.actor(storage.load(game, table.state, table.state_format))
    own = next(member for member in members if member.user_id == player.pk)
    lines = {member: member.line for member in members if hasattr(member, "line")}
    return OwnGame(
        table=table,
        own=own,
        actor=next((each for each in members if seat is not None and each.seat == seat), None),
        line=lines.get(own),
        winners=[member for member, line in lines.items() if line.place == 1],
    )
