"""Play again: one next table for the whole group, however many ask at once."""

from collections.abc import Mapping

from accounts.errors import Code
from accounts.models import User
from games import offering
from games.engine.game import AnyGame
from games.engine.refusal import Refusal
from games.models import Member, MemberState, Status, Table
from games.tables.live import LiveTable
from games.tables.moving.commit import locked
from games.tables.policies import POLICIES
from games.tables.policies.base import Policy
from games.tables.seats import blocks, door, seating
from games.tables.timing import backlog
from lobby import invites
from lobby.models import Invite
from wording import _


def play_again(
    table_id: str, user: User, game: AnyGame | None, changes: Mapping[str, object]
) -> Member:
    """The first to ask chooses the game and options; those who follow join that table."""
    with locked(table_id) as live:
        table, asker = live.table, live.member(user)
        if live.policy.directed:
            raise Refusal(Code.ILLEGAL, _("A tournament is not played again. Make a new one."))
        if live.policy.duplicate:
            raise Refusal(
                Code.ILLEGAL, _("A daily deal is played once. There is another tomorrow.")
            )
        if live.policy.again is None:
            raise Refusal(Code.ILLEGAL, _("The next ranked game is found through the queue."))
        if table.status != Status.FINISHED:
            raise Refusal(Code.UNFINISHED, _("This game is not over yet."))
        if table.successor is None:
            policy = POLICIES[live.policy.again]
            table.successor = _next_table(live, asker, policy, game or live.game, changes)
        successor_id = table.successor.id
    return invites.join(successor_id, user, wants_seat=asker.wants_seat, wait=True)


def _next_table(
    live: LiveTable,
    asker: Member,
    policy: type[Policy],
    game: AnyGame,
    changes: Mapping[str, object],
) -> Table:
    offering.check_start(game)
    if policy.solitary:
        backlog.check_room()
    old = live.table
    kept = live.policy.options_for_next if game is live.game else {}
    options = policy.checked_options(game, {**kept, **changes})
    group = _group(live, asker)
    if not asker.belongs:
        door.check_welcome(live, asker.user)
    queue = _queue(live, group)
    count = options["seats"] = seating.seats_for(game, int(options["seats"]), len(queue))
    table = Table.objects.create(
        game=game.key, mode=policy.mode, options=options, locked=old.locked, group=old.group
    )

    seats = seating.share_out(queue, count)
    for member in group:
        new = Member.objects.create(
            table=table,
            user=member.user,
            seat=seats.get(member),
            wants_seat=member.wants_seat,
            state=MemberState.ACTIVE if member is asker else MemberState.EXPECTED,
        )
        if member.id == old.handed_to:
            table.handed_to = new.id
            table.save(update_fields=["handed_to"])
    for member in live.members:
        if member.state == MemberState.REMOVED:
            Member.objects.create(table=table, user=member.user, state=member.state)
    Invite.objects.filter(table=old).update(table=table)
    return table


def _group(live: LiveTable, asker: Member) -> list[Member]:
    """Who goes on to the next table, in order of arrival."""
    # Someone whom the table had stopped counting on has gone. They can still follow later.
    staying = [each for each in live.people if each.present or each.state == MemberState.ACTIVE]
    group = blocks.sift(live.table, [each for each in live.members if each in (asker, *staying)])
    assert asker.user
    blocks.check(live.table, asker.user, group)
    return group


def _queue(live: LiveTable, group: list[Member]) -> list[Member]:
    """Those who want a seat: first who is here, and of them who waited, and then by place."""
    places = [standing.place or 0 for standing in live.game.standings(live.state)]

    def turn(member: Member) -> tuple[bool, int]:
        return not member.present, 0 if member.entrant is None else places[member.entrant]

    return sorted((member for member in group if member.wants_seat), key=turn)
