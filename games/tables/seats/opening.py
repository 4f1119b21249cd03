"""Opening a table."""

from collections.abc import Mapping, Sequence

from django.db import transaction

from accounts import ratings
from accounts.models import User
from games.engine.game import AnyGame
from games.engine.options import Options
from games.models import OPEN, EndReason, Member, MemberState, Table
from games.tables.live import LiveTable
from games.tables.moving import finishing
from games.tables.moving.commit import locked
from games.tables.policies import policy_of
from games.tables.policies.base import Policy
from games.tables.policies.ranked import TIME_BANK, TURN_SECONDS, Ranked
from games.tables.seats import door, seating
from games.tables.timing import clock
from wording import phrase


@transaction.atomic
def open_table(
    host: User, game: AnyGame, policy: type[Policy], options: Mapping[str, object]
) -> Table:
    if policy.replaces_earlier:
        _give_up_earlier(host, game, policy)
    door.check_room_for(host)
    checked = policy.checked_options(game, options)
    return lay_table(host, game, policy, checked, policy.opponents(game))


def lay_table(
    host: User, game: AnyGame, policy: type[Policy], options: Options, opponents: Sequence[str]
) -> Table:
    table = Table.objects.create(game=game.key, mode=policy.mode, options=options)
    Member.objects.create(table=table, user=host, seat=0)
    for seat, name in enumerate(opponents, start=1):
        Member.objects.create(table=table, seat=seat, bot_name=name)
    return table


def _give_up_earlier(player: User, game: AnyGame, policy: type[Policy]) -> None:
    """Or each fresh start would leave one more game to go back to."""
    unfinished = Table.objects.filter(members__user=player, game=game.key, status__in=OPEN)
    for table in unfinished.defer("state"):
        if isinstance(policy_of(table), policy):
            door.leave(table.id, player)


def open_match(game: AnyGame, players: Sequence[User]) -> Table:
    """A ranked table for these people, or for one of them against the house."""
    rated = [ratings.rating_of(user, game.key).rating for user in players]
    level = game.minds.level_for(rated[0])
    fixed = {**game.ranked_options, "turn_seconds": TURN_SECONDS, "bots": level.value}
    if len(players) > 1:
        fixed["seats"] = len(players)
    options = Ranked.checked_options(game, fixed)
    table = Table.objects.create(game=game.key, mode=Ranked.mode, options=options)
    with locked(table.id) as live:
        expected = {"table": table, "state": MemberState.EXPECTED, "bank": TIME_BANK}
        live.members = [
            Member.objects.create(**expected, user=user, seat=seat, rating=rating)
            for seat, (user, rating) in enumerate(zip(players, rated, strict=True))
        ]
        if len(players) == 1:
            seating.seat_bots(live, rating=game.minds.ratings[level])
    return table


def start_match(live: LiveTable) -> None:
    """Everyone has come, or the time for it is up. Too few, and the table closes."""
    game = phrase(f"game.{live.game.key}")
    missed = phrase("lapse.missed", game=game, seconds=clock.ARRIVAL_GRACE.seconds)
    for member in live.people:
        if member.state == MemberState.EXPECTED:
            door.dismiss(live, member, why=missed)
    count = len(live.members)
    if not live.people or count not in live.game.seat_counts:
        finishing.close(live.table, EndReason.NO_SHOW)
        return
    live.table.options["seats"] = count
    seating.reseat({member: seat for seat, member in enumerate(live.members)})
    seating.start(live)
