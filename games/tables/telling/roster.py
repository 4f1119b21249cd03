"""The members of a table, as they are shown to each other."""

from typing import Any, NamedTuple

from accounts import avatars
from games.engine.places import Standing
from games.models import Member, MemberState
from games.tables.live import LiveTable
from games.tables.timing.thinking import character_of

#: How many of those with no part in the game a `table` message lists, beside its reader.
ONLOOKERS_SHOWN = 20
#: Dozens pass through a tournament's table. Its message names only so many of the latest, and
#: none from before the turns that the log and the recent hands tell of.
FORMER_SHOWN, FORMER_TURNS = 20, 500


class Listing(NamedTuple):
    """Whom a `table` message lists, and the ids of those for whom it has no room."""

    shown: list[Member]
    left_out: set[int]


def members(live: LiveTable) -> list[dict[str, Any]]:
    return [entry(live, each) for each in _everyone(live)]


def listing(live: LiveTable, host: Member | None) -> Listing:
    everyone = _everyone(live)
    if len(everyone) <= ONLOOKERS_SHOWN:
        return Listing(everyone, set())
    owner, directed = host and live.owner, live.policy.directed
    onlookers = [
        each
        for each in everyone
        if each.watches and (each.entrant is None or directed)
        if each is not host and each is not owner
    ]
    onlookers.sort(key=lambda each: not each.present)
    left_out = {each.id for each in onlookers[ONLOOKERS_SHOWN:]}
    return Listing([each for each in everyone if each.id not in left_out], left_out)


def entry(live: LiveTable, member: Member) -> dict[str, Any]:
    entrant, standings = member.entrant, live.standings
    standing = standings[entrant] if entrant is not None and entrant < len(standings) else None
    return _described(live, member, standing)


def former(live: LiveTable, *, lately: bool = False) -> list[dict[str, Any]]:
    """Those who have given up or lost a seat, so that the log can name them. Oldest first."""
    ended = [each for each in live.occupancies.all if each.until is not None]
    if not ended:
        return []
    if lately:
        by_end = sorted(ended, key=lambda each: each.until or 0)[-FORMER_SHOWN:]
        recent = {each for each in by_end if (each.until or 0) > live.table.turn - FORMER_TURNS}
        ended = [each for each in ended if each in recent]
    latest = live.occupancies.latest(live.table.turn)
    return [
        _described(live, member, None)
        | {"seat": each.seat, "since": each.since, "until": each.until}
        for each in ended
        if (member := live.by_id(each.member_id))
        and (each is not latest[each.seat] or member.seat != each.seat)
    ]


def _everyone(live: LiveTable) -> list[Member]:
    if not live.named:
        return []
    return list(filter(_in_sight if live.policy.directed else _listed, live.members))


def _listed(member: Member) -> bool:
    """Everyone with a part in the game, and anyone else who can see the table."""
    lingers = member.state == MemberState.LEFT and member.present
    return member.entrant is not None or member.belongs or lingers


def _in_sight(member: Member) -> bool:
    """Dozens pass through a tournament's table, and its lobby has them all."""
    return not member.watches or member.present


def _described(live: LiveTable, member: Member, standing: Standing | None) -> dict[str, Any]:
    user, state = member.user, member.state
    outfit = user.outfit if user else {}
    unawaited = live.waiting and state in (MemberState.EXPECTED, MemberState.MISSING)
    tenures = [] if member.seat is None else live.occupancies.of(member)
    return {
        "id": member.id,
        "seat": member.seat,
        "since": tenures[-1].since if tenures else None,
        "name": member.name,
        "avatar": user.avatar_url if user else avatars.of_bot(member.bot_name),
        "frame": outfit.get("frame"),
        "title": outfit.get("title"),
        "back": outfit.get("back"),
        "profile": user.get_absolute_url() if user and not user.is_guest else None,
        "rating": member.rating,
        "bot": member.is_bot,
        "character": character_of(member.bot_name) if member.is_bot else None,
        "guest": bool(user and user.is_guest),
        "away": not member.is_bot and not member.present,
        "idle": (state == MemberState.STOOD_IN and live.has_stand_ins) or unawaited,
        "sitting_out": live.sits_out(member) and live.still_in(member),
        "waits_for_blind": member.waits_for_blind,
        "left": not member.belongs or member.forfeited,
        "wants_seat": member.wants_seat,
        "claim": member.claim,
        "buying": member.buying if live.in_progress else 0,
        "straddles": member.straddles,
        "moved": bool(member.moved_to),
        "place": member.place or (standing.place if standing else None),
        "score": standing.score if standing else None,
    }
