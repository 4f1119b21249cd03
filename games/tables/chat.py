"""Talk at a table. It is no part of the game, so it takes no lock and moves no version."""

from datetime import timedelta
from typing import Any

import msgspec
from django.db import transaction
from django.utils import timezone

from accounts import conduct, limits
from accounts.models import Measure, User
from accounts.text import plain
from games.engine.refusal import Refusal
from games.models import ChatLine, Member, Mode, Standing
from games.tables import broadcast
from games.tables.live import LiveTable

#: All that can be said at a ranked table.
PHRASES = ("Hello!", "Good luck", "Well played", "Unlucky", "Thanks", "Oops", "Good game")
EMOTES = {"🙂": "smile", "😂": "laugh", "😮": "wow", "🤔": "think", "😢": "sad", "😎": "cool"}

RECENT_LINES = 50


@transaction.atomic
def say(table_id: str, user: User, typed: str) -> None:
    live = LiveTable.read(table_id)
    member, text = live.member(user), plain(typed)
    _check(live, member, user, text)
    line = ChatLine.objects.create(table=live.table, member=member, text=text, turn=live.table.turn)
    deaf = set(user.snubbed.values_list("by_id", flat=True))
    message = msgspec.json.encode({"type": "chat", **_described(line)}).decode()
    texts = {str(each.user_id): message for each in live.audience if each.user_id not in deaf}
    transaction.on_commit(lambda: broadcast.chat(table_id, texts))


def recent(live: LiveTable, reader: Member) -> list[dict[str, Any]]:
    """Oldest first, without those whom the reader has muted."""
    lines = live.table.chat.exclude(member__user__snubbed__by=reader.user_id)
    latest = lines.select_related("member__user").order_by("-id")[:RECENT_LINES]
    return [_described(line) for line in reversed(latest)]


def _described(line: ChatLine) -> dict[str, Any]:
    return {
        "id": line.pk,
        "member": line.member_id,
        "name": line.member.name,
        "text": line.text,
        "turn": line.turn,
    }


def _check(live: LiveTable, member: Member, user: User, text: str) -> None:
    if live.table.mode == Mode.PRACTICE or member.standing != Standing.HERE or not live.named:
        raise Refusal("illegal", "You cannot chat at this table now.")
    if not 1 <= len(text) <= limits.CHAT_LENGTH:
        raise Refusal("bad_message", f"A chat line has 1 to {limits.CHAT_LENGTH} characters.")
    if live.ranked and text not in PHRASES and text not in EMOTES:
        raise Refusal("illegal", "A ranked table has only the quick phrases and emotes.")
    if mute := conduct.in_force(user, Measure.MUTE):
        raise Refusal("muted", mute.notice)
    since = timezone.now() - timedelta(seconds=limits.CHAT_SECONDS)
    if limits.reached(member.lines.filter(at__gt=since).count(), limits.CHAT_LINES):
        raise Refusal("throttled", "You are chatting too fast. Wait a few seconds.")
