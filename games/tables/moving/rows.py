"""The statements that every move runs, in plain SQL.

Through the ORM, building them takes several times as long as the rest of the move.
"""

from collections.abc import Sequence
from functools import cache
from operator import attrgetter
from typing import Any

import msgspec
from django.db import DEFAULT_DB_ALIAS, connections, models

from games.models import LoggedMove, Table

#: Encoded, so that a change inside a list or a dict shows too.
Snapshot = list[bytes]
#: A statement or a condition, and its parameters.
Sql = tuple[str, Sequence[Any]]

_COLUMNS = tuple(field.attname for field in Table._meta.concrete_fields)
_values_of = attrgetter(*_COLUMNS)
_LOGGED = ("table_id", "turn", "by", "move", "decks", "secrets", "events", "at")
_INSERT = 'INSERT INTO games_loggedmove (table_id, turn, "by", move, decks, secrets, events, at)'


def lock(table_id: str) -> tuple[int, int] | None:
    """Lock a table's row, and return its stamp."""
    # SQLite has no row locks; its transactions begin by locking the whole file.
    has_locks = connections[DEFAULT_DB_ALIAS].features.has_select_for_update
    return stamp(table_id, "FOR UPDATE" if has_locks else "")


def stamp(table_id: str, clause: str = "") -> tuple[int, int] | None:
    """A table's `version` and `failures`. While they stay the same, so does the table."""
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(
            f"SELECT version, failures FROM games_table WHERE id = %s {clause}", [table_id]
        )
        row: tuple[int, int] | None = cursor.fetchone()
    return row


def snapshot(table: Table) -> Snapshot:
    return list(map(msgspec.msgpack.encode, _values_of(table)))


def update(table: Table, before: Snapshot) -> None:
    run(updating(table, before))


def updating(table: Table, before: Snapshot, *conditions: Sql) -> Sql:
    """It writes whichever columns have changed."""
    columns = zip(_COLUMNS, before, snapshot(table), strict=True)
    changed = tuple(name for name, old, new in columns if old != new)
    assignments = ", ".join(f'"{name}" = %s' for name in changed)
    where = " AND ".join(["id = %s", *(sql for sql, _ in conditions)])
    given = [value for _, values in conditions for value in values]
    return (
        f"UPDATE games_table SET {assignments} WHERE {where}",
        [*_values(table, changed), table.id, *given],
    )


def log(unlogged: list[LoggedMove]) -> None:
    """Write these steps of a locked table, and empty the list."""
    while unlogged:
        values = _values(unlogged.pop(0), _LOGGED)
        run((f"{_INSERT} VALUES (%s, %s, %s, %s, %s, %s, %s, %s)", values))


def logging_if_reached(move: LoggedMove) -> Sql:
    """For after an update that may have missed.

    A table has a row in the log for each turn that it has reached. So one is lacking only if that
    update took it there.
    """
    return (
        f"{_INSERT} SELECT %s, %s, %s, %s, %s, %s, %s, %s FROM games_table "
        "WHERE id = %s AND turn >= %s ON CONFLICT DO NOTHING",
        [*_values(move, _LOGGED), move.table_id, move.turn],
    )


def events(table_id: str, first: int, last: int) -> str:
    """A JSON list of each of these turns with its events, in any order.

    The database joins them, as Python's lock would change hands at every row that it fetched.
    """
    database = connections[DEFAULT_DB_ALIAS]
    join = "group_concat" if database.vendor == "sqlite" else "string_agg"
    with database.cursor() as cursor:
        cursor.execute(
            f"SELECT {join}('[' || turn || ',' || CAST(events AS TEXT) || ']', ',') "
            "FROM games_loggedmove WHERE table_id = %s AND turn BETWEEN %s AND %s",
            [table_id, first, last],
        )
        return f"[{cursor.fetchone()[0] or ''}]"


def run(statement: Sql) -> None:
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(*statement)


def _values(row: models.Model, names: tuple[str, ...]) -> list[Any]:
    database = connections[DEFAULT_DB_ALIAS]
    return [
        field.get_db_prep_save(getattr(row, field.attname), database)
        for field in _fields(type(row), names)
    ]


@cache
def _fields(
    model: type[models.Model], names: tuple[str, ...]
) -> list["models.Field[object, object]"]:
    by_name = {field.attname: field for field in model._meta.fields}
    return [by_name[name] for name in names]
