"""A group's talk, which follows it from game to game. A tournament's tables each have their own.

It is no part of the game, so it moves no version.
"""

from datetime import timedelta
from functools import partial
from typing import Any

import msgspec
from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from accounts import conduct, limits
from accounts.errors import Code
from accounts.models import Measure, User
from accounts.text import plain
from games.engine.refusal import Refusal
from games.models import ChatLine, Member, Table
from games.tables.live import LiveTable
from games.tables.permissions import Can, Permissions
from games.tables.telling import broadcast
from wording import N_, _

#: All that can be said at a ranked table. They travel in English, and each page translates them.
PHRASES = (
    *(N_("Hello!"), N_("Good luck"), N_("Well played"), N_("Unlucky")),
    *(N_("Thanks"), N_("Oops"), N_("Good game")),
)
EMOTES = {"🙂": "smile", "😂": "laugh", "😮": "wow", "🤔": "think", "😢": "sad", "😎": "cool"}

RECENT_LINES = 50


@transaction.atomic
def say(table_id: str, user: User, typed: str, key: str = "") -> dict[str, Any] | None:
    """A line whose `key` has been said already is only repeated to its sender."""
    here = LiveTable.read(table_id)
    here.member(user)
    later = _later(here.table)
    # It is said at the group's latest table, so that whoever is shut out of that is not heard.
    # Without its lock, PostgreSQL would lock the line's member first, and a deal could deadlock.
    latest = LiveTable.read(later[-1] if later else table_id, lock=True)
    if key and (said := _lines(here).filter(member__user=user, key=key).first()):
        return {"type": "chat", **_described(said, here, later)}
    member, text = latest.find(user), plain(typed)
    if member is None or (later and not member.belongs):
        raise Refusal(Code.ILLEGAL, _("The talk has moved on to the next game. Join it to chat."))
    _check(latest, member, user, text)
    latest.note_act()
    latest.table.save(update_fields=["played_at"])
    line = member.lines.create(table=latest.table, text=text, turn=latest.table.turn, key=key)
    _pass_round(latest, line, deaf=set(user.snubbed.values_list("by_id", flat=True)))
    return None


def recent(live: LiveTable, reader: Member) -> list[dict[str, Any]]:
    """Oldest first, without those whom the reader has muted."""
    if not live.policy.phrases:
        return []
    lines = open_to(live, reader).exclude(member__user__snubbed__by=reader.user_id)
    later = _later(live.table)
    return [_described(line, live, later) for line in reversed(lines[:RECENT_LINES])]


def open_to(live: LiveTable, reader: Member) -> QuerySet[ChatLine]:
    """Newest first. What is said after this game is for those who are in the next."""
    own = Member.objects.filter(table__group=live.table.group, user=reader.user_id)
    lines = _lines(live).exclude(Exists(own.filter(hears_after__gte=OuterRef("id"))))
    if not (later := _later(live.table)):
        return lines
    places = Member.objects.filter(table__in=later[-1:], user=reader.user_id)
    follows = places.exclude(state__in=Member.GONE).exists()
    return lines.exclude(table__in=[] if follows else later)


def last_kept_from(live: LiveTable, newcomer: User) -> int:
    """The id of the last line that they may not read, or 0.

    A stranger can pass the code on, so once one has come, every newcomer is taken for another.
    """
    group = Member.objects.filter(table__group=live.table.group)
    opened = live.table.listed or group.filter(hears_after__gt=0).exists()
    if not opened or group.filter(user=newcomer).exists():
        return 0
    return _lines(live).values_list("id", flat=True).first() or 0


def _lines(live: LiveTable) -> QuerySet[ChatLine]:
    lines = ChatLine.objects.filter(_in_earshot(live))
    return lines.select_related("member__user").order_by("-id")


def _in_earshot(live: LiveTable) -> Q:
    return Q(table=live.table) if live.policy.directed else Q(table__group=live.table.group)


def _later(table: Table) -> list[str]:
    """The ids of the group's tables after this one, in order."""
    return [table.successor.id, *_later(table.successor)] if table.successor else []


def _pass_round(latest: LiveTable, line: ChatLine, deaf: set[int | None]) -> None:
    others = Member.objects.filter(_in_earshot(latest)).exclude(table=latest.table)
    behind = set(others.filter(away_since=None).values_list("table_id", flat=True))
    in_group = {member.user_id for member in latest.people}
    for live in (latest, *map(LiveTable.read, behind)):
        described = _described(line, live, [latest.table.id])
        message = msgspec.json.encode({"type": "chat", **described}).decode()
        listeners = {member.user_id for member in live.audience} - deaf
        texts = dict.fromkeys(
            map(str, listeners if live is latest else listeners & in_group), message
        )
        transaction.on_commit(partial(broadcast.chat, live.table.id, texts))


def _described(line: ChatLine, live: LiveTable, later: list[str]) -> dict[str, Any]:
    """In the terms of the reader's table, which may not be where it was said."""
    speaker, turn = line.member, line.turn
    if line.table_id != live.table.id:
        speaker = (speaker.user and live.find(speaker.user)) or speaker
        turn = live.table.turn if line.table_id in later else 0
    return {
        "id": line.pk,
        "member": speaker.id,
        "name": speaker.name,
        "text": line.text,
        "turn": turn,
        "key": line.key,
    }


def _check(live: LiveTable, member: Member, user: User, text: str) -> None:
    Permissions(live).require(member, Can.PHRASES)
    if not text:
        raise Refusal(Code.BAD_MESSAGE, _("That chat line is empty."))
    if len(text) > limits.CHAT_LENGTH:
        raise Refusal(
            Code.BAD_MESSAGE, _("A chat line has 1 to {most} characters.", most=limits.CHAT_LENGTH)
        )
    if not live.policy.chat and text not in PHRASES and text not in EMOTES:
        raise Refusal(Code.ILLEGAL, _("A ranked table has only the quick phrases and emotes."))
    if mute := conduct.in_force(user, Measure.MUTE):
        raise Refusal(Code.MUTED, mute.notice)
    since = timezone.now() - timedelta(seconds=limits.CHAT_SECONDS)
    if limits.reached(member.lines.filter(at__gt=since).count(), limits.CHAT_LINES):
        raise Refusal(Code.THROTTLED, _("You are chatting too fast. Wait a few seconds."))
