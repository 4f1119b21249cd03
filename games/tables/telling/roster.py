"""The members of a table, as they are shown to each other."""

from typing import Any

from accounts import avatars
from games.models import Member, MemberState
from games.tables.live import LiveTable


def members(live: LiveTable) -> list[dict[str, Any]]:
    if not live.named:
        return []
    outcomes: dict[int | None, tuple[int | None, int]] = {}
    if state := live.state:
        outcomes = dict(
            enumerate(zip(live.game.places(state), live.game.scores(state), strict=True))
        )
    listed = filter(_listed, live.members)
    return [_described(live, each, *outcomes.get(each.seat, (None, None))) for each in listed]


def former(live: LiveTable) -> list[dict[str, Any]]:
    """Those whose seat has passed on, so that the log can name who did what. Oldest first."""
    tenures = live.occupancies.all
    if len(tenures) <= live.table.options["seats"]:
        return []
    latest = live.occupancies.latest(live.table.turn)
    return [
        _described(live, member, None, None) | {"seat": each.seat, "until": each.until}
        for each in tenures
        if each is not latest[each.seat] and (member := live.by_id(each.member_id))
    ]


def _listed(member: Member) -> bool:
    """Everyone with a seat, and anyone else who can see the table."""
    lingers = member.state == MemberState.LEFT and member.present
    return member.seat is not None or member.belongs or lingers


def _described(
    live: LiveTable, member: Member, place: int | None, score: int | None
) -> dict[str, Any]:
    user, state = member.user, member.state
    outfit = user.outfit if user else {}
    unawaited = live.waiting and state in (MemberState.EXPECTED, MemberState.MISSING)
    return {
        "id": member.id,
        "seat": member.seat,
        "name": member.name,
        "avatar": user.avatar_url if user else avatars.url("bot", member.bot_name.lower() or "x"),
        "frame": outfit.get("frame"),
        "title": outfit.get("title"),
        "back": outfit.get("back"),
        "profile": user.get_absolute_url() if user and not user.is_guest else None,
        "rating": member.rating,
        "bot": member.is_bot,
        "guest": bool(user and user.is_guest),
        "away": not member.is_bot and not member.present,
        "idle": state == MemberState.STOOD_IN or unawaited,
        "left": not member.belongs or live.forfeited(member),
        "wants_seat": member.wants_seat,
        "claim": member.claim,
        "place": place,
        "score": score,
    }
