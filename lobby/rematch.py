"""Play again: one next table for the whole group, however many ask at once."""

from collections.abc import Mapping

from accounts import conduct
from accounts.models import User
from games.engine.game import AnyGame
from games.engine.refusal import Refusal
from games.models import Member, Mode, Standing, Status, Table
from games.tables import seating
from games.tables.commit import locked
from games.tables.live import LiveTable
from games.tables.options import checked_options
from lobby import invites
from lobby.models import Invite


def play_again(
    table_id: str, user: User, game: AnyGame | None, changes: Mapping[str, object]
) -> Member:
    """The first to ask chooses the game and options; those who follow join that table."""
    with locked(table_id) as live:
        table, asker = live.table, live.member(user)
        if live.ranked:
            raise Refusal("illegal", "The next ranked game is found through the queue.")
        if table.status != Status.FINISHED:
            raise Refusal("unfinished", "This game is not over yet.")
        if table.successor is None:
            table.successor = _next_table(live, asker, game or live.game, changes)
        successor_id = table.successor.id
    return invites.join(successor_id, user, watch=True, invited=asker.standing == Standing.HERE)


def _next_table(
    live: LiveTable, asker: Member, game: AnyGame, changes: Mapping[str, object]
) -> Table:
    old = live.table
    kept = old.options if game is live.game and live.lesson is None else {}
    options = checked_options(game, old.mode, {**kept, **changes})
    group = _group(live, asker)
    if asker.standing != Standing.HERE:
        seating.check_welcome(live, asker.user)
    wanted = max(int(options["seats"]), len(group))
    options["seats"] = min(
        (n for n in game.seat_counts if n >= wanted), default=game.seat_counts[-1]
    )
    table = Table.objects.create(game=game.key, mode=old.mode, options=options, locked=old.locked)

    seats = _seats(group, int(options["seats"]))
    for member in group:
        Member.objects.create(
            table=table,
            user=member.user,
            seat=seats.get(member),
            # Until they follow, so that nobody waits for a friend who has gone to bed.
            idle=member is not asker,
        )
    for member in live.members:
        if member.standing == Standing.REMOVED:
            Member.objects.create(table=table, user=member.user, standing=Standing.REMOVED)
    if old.mode == Mode.FRIENDS:
        Invite.objects.filter(table=old).update(table=table)
    return table


def _group(live: LiveTable, asker: Member) -> list[Member]:
    """Who goes on to the next table, in order of arrival."""
    # Someone whom a bot was playing for has gone. They can still follow later.
    staying = [member for member in live.people if member.present or not member.idle]
    group = [member for member in live.members if member is asker or member in staying]
    blocks = conduct.blocks_among([member.user_id for member in group if member.user_id])
    if (group[0].user_id, asker.user_id) in blocks:
        raise seating.blocked()
    # The first hosts, and the asker does until the first has followed.
    hosts = (group[0], asker)
    barred = {whom for by, whom in blocks if by in (host.user_id for host in hosts)}
    return [member for member in group if member in hosts or member.user_id not in barred]


def _seats(group: list[Member], count: int) -> dict[Member, int]:
    """Old seats are kept where they still exist, so that partners stay partners."""
    # With too few seats, those who are here come first, and of them those who only watched.
    players = sorted(group, key=lambda each: (not each.present, each.seat is not None))[:count]
    kept = {each: each.seat for each in players if each.seat is not None and each.seat < count}
    free = (seat for seat in range(count) if seat not in kept.values())
    return kept | {each: next(free) for each in players if each not in kept}
