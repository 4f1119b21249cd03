"""Copying a result for its club, inside the transaction that finishes the game."""

from collections.abc import Sequence

from django.db.models import Exists, IntegerField, OuterRef, Q
from django.db.models.fields.json import KT
from django.db.models.functions import Cast, Coalesce

from accounts import ledger
from clubs import access
from clubs.models import (
    ClubResult,
    ClubTable,
    Contender,
    Entry,
    Footing,
    Format,
    Placing,
    Tournament,
)
from clubs.seasons import points
from games.engine.moves import Kind
from games.models import LoggedMove, Member, Mover, Occupancy
from games.tables.live import LiveTable
from games.tables.moving.finishing import Result

#: A placing, and the id of the user whose it is.
_Line = tuple[Placing, int | None]
#: A turn that no table reaches.
_NO_END = 2**31 - 1


def keep_game(result: Result) -> None:
    live, table = result.live, result.live.table
    club_id = ClubTable.objects.filter(group=table.group).values_list("club", flat=True).first()
    if club_id is None:
        return
    sides = live.sides
    # In a ring game nobody plays for the absent, and what their blinds cost is their own loss.
    absent = set() if live.ring else _never_moved(Q(table=table))
    lines = [
        (
            Placing(
                bot_name=member.bot_name,
                footing=Footing.ABSENT if member.user_id in absent else _footing(live, member),
                place=line.place,
                side=sides[member.entrant or 0] if sides else number,
                forfeited=line.forfeited,
                net=line.net,
            ),
            member.user_id,
        )
        for number, (member, line) in enumerate(result.lines.items())
    ]
    played_as = Format.RING if live.ring else Format.TABLE
    _keep(club_id, ClubResult(source=table.id, game=table.game, format=played_as), lines)


def keep_tournament(tournament: Tournament, entries: Sequence[Entry]) -> None:
    if tournament.club_id is None:
        return
    absent = _never_moved(Q(table__group=tournament.id))
    lines = [
        (
            Placing(
                bot_name=entry.bot_name,
                footing=Footing.ABSENT if entry.user_id in absent else _entered_as(entry),
                place=entry.place,
                side=number,
                forfeited=entry.forfeited,
            ),
            entry.user_id,
        )
        for number, entry in enumerate(entries)
    ]
    result = ClubResult(
        source=tournament.id, game=tournament.game, format=Format.TOURNAMENT, title=tournament.name
    )
    _keep(tournament.club_id, result, lines)


def _entered_as(entry: Entry) -> Footing:
    return Footing.BOT if entry.bot_name else Footing.MEMBER


def _footing(live: LiveTable, member: Member) -> Footing:
    if member.is_bot:
        return Footing.BOT
    if member.entrant is None:
        return Footing.HANDED_ON
    # Or anyone could wait for a bot to get ahead, and then take its seat and its place.
    held = live.occupancies.of(member)[0]
    late = not live.ring and member.entrant == held.seat and held.since > live.table.turn / 2
    return Footing.LATE if late else Footing.MEMBER


def _never_moved(tables: Q) -> set[int]:
    """The ids of those whose every turn was taken for them. Beating them is beating a bot."""
    acts = LoggedMove.objects.alias(seat=Cast(KT("move__seat"), IntegerField())).filter(
        table=OuterRef("table"),
        move__kind=Kind.ACT,
        seat=OuterRef("seat"),
        turn__gte=OuterRef("since"),
        turn__lt=Coalesce(OuterRef("until"), _NO_END),
    )
    held = Occupancy.objects.filter(tables, member__user__isnull=False)
    holders = held.values_list("member__user", flat=True)
    moved = holders.filter(Exists(acts.filter(by=Mover.PERSON)))
    return set(holders.filter(Exists(acts))) - set(moved)


def _keep(club_id: str, result: ClubResult, lines: list[_Line]) -> None:
    user_ids = {user_id for _, user_id in lines if user_id}
    # Wallets come before the club, whichever listener is first. They also hold off a deletion.
    ledger.lock(user_ids)
    club = access.lock(club_id)
    if club is None or club.closed_at:
        return
    members = set(club.memberships.filter(user__in=user_ids).values_list("user", flat=True))
    if not members:
        return
    new = [Contender(club=club, user_id=each) for each in sorted(user_ids)]
    Contender.objects.bulk_create(new, ignore_conflicts=True)
    contenders = {each.user_id: each for each in club.contenders.filter(user__in=user_ids)}

    placings = [placing for placing, _ in lines]
    result.season = club.seasons.get(ended_at=None)
    result.entrants = sum(each.place is not None for each in placings)
    result.save()
    for placing, user_id in lines:
        placing.result, placing.contender = result, contenders.get(user_id)
        if user_id not in members and not placing.bot_name:
            placing.footing = Footing.VISITOR
    points.award(placings)
    Placing.objects.bulk_create(placings)
