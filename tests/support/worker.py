"""A worker's part, done at once in the test's own thread."""

from games.tables.timing import advancing


def advance(table_id):
    advancing.advance(table_id, advancing.think(table_id))


def advance_or_back_off(table_id):
    with advancing.backing_off(table_id):
        advance(table_id)
