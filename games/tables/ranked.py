"""Opening a ranked table, and starting it with whoever comes."""

from collections.abc import Sequence

from accounts import ratings
from accounts.models import User
from games.engine.game import AnyGame
from games.models import Member, Mode, Standing, Status, Table
from games.tables import seating
from games.tables.commit import locked
from games.tables.live import LiveTable
from games.tables.options import checked_options

TURN_SECONDS = 20
#: Seconds over the turn clock, for the whole game.
TIME_BANK = 20


def open_for(game: AnyGame, players: Sequence[User]) -> Table:
    """A table for these people, or for one of them against the house."""
    standing = [ratings.rating_of(user, game.key).rating for user in players]
    house = game.minds.ratings
    level = min(house, key=lambda level: abs(house[level] - standing[0]))
    fixed = {**game.ranked_options, "turn_seconds": TURN_SECONDS, "bots": level.value}
    if len(players) > 1:
        fixed["seats"] = len(players)
    options = checked_options(game, Mode.RANKED, fixed)
    table = Table.objects.create(game=game.key, mode=Mode.RANKED, options=options)
    with locked(table.id) as live:
        # Idle until they connect.
        live.members = [
            Member.objects.create(
                table=table, user=user, seat=seat, idle=True, rating=rating, bank=TIME_BANK
            )
            for seat, (user, rating) in enumerate(zip(players, standing, strict=True))
        ]
        if len(players) == 1:
            seating.seat_bots(live, rating=house[level])
    return table


def start_or_close(live: LiveTable) -> None:
    """Everyone has come, or the time for it is up."""
    for member in live.people:
        if member.idle:
            seating.dismiss(live, member, Standing.LEFT)
    count = len(live.members)
    if not live.people or count not in live.game.seat_counts:
        live.table.status = Status.CLOSED
        return
    live.table.options["seats"] = count
    seating.reseat({member: seat for seat, member in enumerate(live.members)})
    seating.start(live)
