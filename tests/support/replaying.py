from games.tables.moving import history


def states(table):
    """The state after each step, rebuilt from the recorded decks and moves alone."""
    rebuilt = [None]
    for row in table.moves.order_by("turn"):
        rebuilt.append(history.replayed(table, rebuilt[-1], row))
    return rebuilt[1:]
