"""A tournament's tables: opening one, seating an entry, and telling each how the whole stands."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from clubs import names
from clubs.models import Entry, Tournament
from clubs.tournaments import levels
from clubs.tournaments.standings import Field
from games.models import Table
from games.tables.live import LiveTable
from games.tables.moving import steps
from games.tables.moving.commit import locked
from games.tables.policies.tournament import Directed
from games.tables.seats import transfers


@contextmanager
def opening(tournament: Tournament) -> Iterator[LiveTable]:
    """An empty table, locked. Nobody else knows of it yet, so its turn to be locked is any."""
    table = Table.objects.create(
        game=tournament.game,
        mode=Directed.mode,
        options=tournament.options,
        rules=tournament.rules,
        group=tournament.id,
        bulletin={"table": tournament.tables.count() + 1},
    )
    with locked(table.id) as live:
        steps.begin(live)
        live.table.status = tournament.status
        yield live


def seat(tournament: Tournament, entry: Entry, live: LiveTable) -> None:
    """A newcomer, with a starting stack."""
    entry.chips = entry.bought = tournament.structure.stack
    entry.member = transfers.bring_in(live, entry.user, entry.bot_name, entry.chips)
    entry.save()


def brief(
    tournament: Tournament,
    live: LiveTable,
    field: Field,
    holding: Literal["break", "players"] | None = None,
) -> None:
    """The table keeps a copy, so that no move has to read the tournament."""
    table = live.table
    assert table.bulletin
    table.seconds_played, table.playing_since = tournament.seconds_played, tournament.playing_since
    table.bulletin = {
        "id": tournament.id,
        "url": tournament.get_absolute_url(),
        "table": table.bulletin["table"],
        "entered": field.entered,
        "left": field.left,
        "break_after": levels.break_after(tournament),
        "hands_left": levels.hands_left(tournament),
        "holding": holding,
    }
    retitle(table, tournament.name)


def retitle(table: Table, name: str) -> None:
    """An untitled tournament's bulletin has a phrase too, which is worded for each reader."""
    table.bulletin = (table.bulletin or {}) | {"title": name}
    if name == names.UNTITLED:
        table.bulletin["title_phrase"] = names.of_tournament(name)
    else:
        table.bulletin.pop("title_phrase", None)
