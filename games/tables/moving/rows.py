"""The statements that every move runs, in plain SQL.

Through the ORM, building them takes several times as long as the rest of the move.
"""

from functools import cache
from operator import attrgetter

import msgspec
from django.db import DEFAULT_DB_ALIAS, connections, models

from games.models import LoggedMove, Table

#: Encoded, so that a change inside a list or a dict shows too.
Snapshot = list[bytes]

_COLUMNS = tuple(field.attname for field in Table._meta.concrete_fields)
_values_of = attrgetter(*_COLUMNS)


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
    """Write whichever columns have changed."""
    columns = zip(_COLUMNS, before, snapshot(table), strict=True)
    changed = [name for name, old, new in columns if old != new]
    assignments = ", ".join(f'"{name}" = %s' for name in changed)
    _execute(f"UPDATE games_table SET {assignments} WHERE id = %s", table, (*changed, "id"))


def insert(move: LoggedMove) -> None:
    _execute(
        'INSERT INTO games_loggedmove (table_id, turn, "by", move, decks, secrets, events, at) '
        "VALUES (%s, %s, %s, %s, %s, %s, %s, %s)",
        move,
        ("table_id", "turn", "by", "move", "decks", "secrets", "events", "at"),
    )


def events(table_id: str, first: int, last: int) -> list[str]:
    """Of each of these turns, as JSON."""
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(
            "SELECT CAST(events AS TEXT) FROM games_loggedmove "
            "WHERE table_id = %s AND turn BETWEEN %s AND %s ORDER BY turn",
            [table_id, first, last],
        )
        return [text for (text,) in cursor.fetchall()]


def _execute(sql: str, row: models.Model, names: tuple[str, ...]) -> None:
    database = connections[DEFAULT_DB_ALIAS]
    values = [
        field.get_db_prep_save(getattr(row, field.attname), database)
        for field in _fields(type(row), names)
    ]
    with database.cursor() as cursor:
        cursor.execute(sql, values)


@cache
def _fields(
    model: type[models.Model], names: tuple[str, ...]
) -> list["models.Field[object, object]"]:
    by_name = {field.attname: field for field in model._meta.fields}
    return [by_name[name] for name in names]
