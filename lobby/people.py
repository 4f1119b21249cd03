"""Who is about: open tables, the ranked queues, and how many are playing."""

from dataclasses import dataclass

from django.core.cache import cache
from django.db.models import Count

from accounts import conduct
from accounts.models import User
from games.engine.game import AnyGame
from games.engine.registry import GAMES
from games.models import OPEN, Connection
from lobby import open_tables
from lobby.models import Ticket

_COUNTED_EVERY = 10


@dataclass(frozen=True)
class People:
    #: People with an unfinished table open, of any kind. Never split up, so it points to none.
    playing: int
    tables: list[open_tables.Listing]
    #: Only how many, since nobody may pick or duck a rated opponent.
    queues: list[tuple[AnyGame, int]]


def seen_by(reader: User | None) -> People:
    """Without the tables and queuers that a block keeps from the reader."""
    apart = conduct.kept_apart_from(reader.pk) if reader else set()
    return People(
        playing=cache.get_or_set("playing", _count_playing, _COUNTED_EVERY) or 0,
        tables=open_tables.shown_to(reader, apart),
        queues=_queues({reader.pk, *apart} if reader else apart),
    )


def _count_playing() -> int:
    connected = Connection.objects.filter(member__table__status__in=OPEN)
    return connected.values("member__user").distinct().count()


def _queues(left_out: set[int]) -> list[tuple[AnyGame, int]]:
    tickets = Ticket.objects.waiting(*GAMES).exclude(pk__in=left_out)
    counts = dict(tickets.values_list("game").annotate(Count("pk")))
    return [(game, counts[key]) for key, game in GAMES.items() if key in counts]
