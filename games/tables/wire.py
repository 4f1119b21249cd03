"""The `table` message: all that one member may know. docs/protocol.md describes it."""

from typing import Any

import msgspec
from django.utils import timezone

from accounts import avatars
from games.engine import moves
from games.engine.game import Action, Stage
from games.models import Member, Standing, Status
from games.tables import chat, clock, teaching
from games.tables.history import seen_by
from games.tables.live import LiveTable


def encode(message: dict[str, Any]) -> str:
    return msgspec.json.encode(message).decode()


def messages(live: LiveTable) -> dict[str, str]:
    """The text for each connected member, by user id."""
    # What all share is encoded once, and each one's own fields are spliced in.
    shared = encode(_shared(live))[:-1]
    return {
        str(member.user_id): f"{shared},{encode(_own(live, member))[1:]}"
        for member in live.audience
    }


def message(live: LiveTable, member: Member) -> dict[str, Any]:
    """For someone who has just connected or fallen behind, so it has the chat they missed."""
    return _shared(live) | _own(live, member) | {"chat": chat.recent(live, member)}


def legal(live: LiveTable, member: Member) -> list[Action]:
    if live.table.status != Status.PLAYING:
        return []
    if live.stage is Stage.BREAK:
        asked = member in live.people_still_in() and member.seat not in live.table.ready
        return [{"kind": "next"}] if asked else []
    return teaching.narrowed(live, moves.legal_for(live.game, live.state, member.playing_seat))


def _shared(live: LiveTable) -> dict[str, Any]:
    table, game, actor, host = live.table, live.game, live.actor, live.host
    places = game.places(live.state) if live.state else None
    finished = table.status == Status.FINISHED
    return {
        "type": "table",
        "version": table.version,
        "turn": table.turn,
        "status": table.status,
        "notice": table.notice,
        "game": table.game,
        "mode": table.mode,
        "options": table.options,
        "members": members(live),
        "sides": game.sides(table.options["seats"]),
        "host": host and host.pk,
        "locked": table.locked,
        "actor": actor and actor.seat,
        "between_hands": live.stage is Stage.BREAK,
        "ready": table.ready,
        "deal": table.deal,
        "ends_in": _ends_in(live),
        "bank": actor.bank if actor else 0,
        "result": {"places": places, "scores": game.scores(live.state)} if finished else None,
        "lesson": teaching.progress(live),
        "next_game": table.successor.game if table.successor else None,
        "next_started": bool(table.successor and table.successor.turn),
    }


def members(live: LiveTable) -> list[dict[str, Any]]:
    places = live.game.places(live.state) if live.state else None
    return [_member(member, places) for member in live.members if live.named and _listed(member)]


def _listed(member: Member) -> bool:
    """Everyone with a seat, and anyone else who can see the table."""
    lingers = member.standing == Standing.LEFT and member.present
    return member.seat is not None or member.standing == Standing.HERE or lingers


def _own(live: LiveTable, member: Member) -> dict[str, Any]:
    return {
        "you": member.pk,
        "seat": member.seat,
        "legal": legal(live, member),
        "view": live.game.view(live.state, member.playing_seat) if live.state else None,
        "events": seen_by(member.playing_seat, live.events),
        "reward": member.reward,
    }


def _member(member: Member, places: list[int | None] | None) -> dict[str, Any]:
    user = member.user
    outfit = user.outfit if user else {}
    return {
        "id": member.pk,
        "seat": member.seat,
        "name": member.name,
        "avatar": user.avatar_url if user else avatars.url("bot", member.bot_name.lower() or "x"),
        **{slot: outfit.get(slot) for slot in ("frame", "title", "back")},
        "profile": user.get_absolute_url() if user and not user.is_guest else None,
        "rating": member.rating,
        "bot": member.is_bot,
        "away": not member.is_bot and not member.present,
        "idle": member.idle,
        "left": member.forfeited or member.standing != Standing.HERE,
        "place": places[member.seat] if places and member.seat is not None else None,
    }


def _ends_in(live: LiveTable) -> float | None:
    """Seconds left to a person's turn or to the break. Relative, since browsers' clocks differ."""
    actor, due_at = live.actor, live.table.due_at
    timed = not clock.played_by_computer(actor) if actor else live.stage is Stage.BREAK
    if not timed or due_at is None:
        return None
    return max(0.0, round((due_at - timezone.now()).total_seconds(), 1))
