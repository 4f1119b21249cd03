"""A report's own copy of what the reporter could see at a table."""

from typing import Any

from accounts.models import User
from games.engine import storage
from games.engine.registry import GAMES
from games.models import ChatLine, Member
from games.tables.live import LiveTable
from games.tables.moving import history
from games.tables.telling import chat
from wording import in_english

HANDS = 5
#: Beside the latest lines: how many of the subject's own, and how many each side of a reported one.
OWN_LINES, AROUND = 10, 5


@in_english()
def gather(
    live: LiveTable, reporter: Member, subject: User, line: ChatLine | None = None
) -> dict[str, Any]:
    hands = history.finished_hands(live, reporter, HANDS)
    # The host's acts name members, and not seats.
    named = {each.get(key) for _, events in hands for each in events for key in ("member", "to")}
    return {
        "table": live.table.id,
        "game": live.table.game,
        "mode": live.table.mode,
        "chat": _chat(live, reporter, subject, line),
        "hands": [storage.without_words(events) for _, events in hands],
        "names": [history.names_at(live, turn) for turn, _ in hands],
        "names_now": history.names_at(live, live.table.turn),
        "members": [
            {"id": each.id, "name": each.name} for each in live.members if each.id in named
        ],
    }


def _chat(
    live: LiveTable, reporter: Member, subject: User, reported: ChatLine | None
) -> list[dict[str, Any]]:
    """Chosen so that no amount of later talk pushes out what the report is about."""
    said = chat.open_to(live, reporter)
    speakers = dict(said.reverse().values_list("id", "member__user"))
    ids = list(speakers)
    own = [each for each in ids if speakers[each] == subject.pk]
    kept = {*ids[-chat.RECENT_LINES :], *own[-OWN_LINES:]}
    position = {each: at for at, each in enumerate(ids)}
    if reported and (at := position.get(reported.pk)) is not None:
        kept.update(ids[max(0, at - AROUND) : at + AROUND + 1])
    return [
        {
            "at": f"{line.at:%Y-%m-%d %H:%M:%S}",
            "name": line.member.name,
            "text": line.text,
            "by_subject": line.member.user_id == subject.pk,
            "reported": line == reported,
            "after_gap": position[line.pk] > 0 and ids[position[line.pk] - 1] not in kept,
        }
        for line in said.filter(pk__in=kept).reverse()
    ]


def play_in(evidence: dict[str, Any]) -> dict[str, Any]:
    """The game and its hands, for static/js/pages/evidence.js to tell as the table did.

    The first release kept the game by its name, and one set of names as `seats`.
    """
    keys = {game.name: key for key, game in GAMES.items()}
    names = [dict(enumerate(each)) for each in evidence.get("names", [])]
    # Whoever sits down after a hand is named in the next.
    after = [*names[1:], dict(enumerate(evidence.get("names_now", [])))]
    hands = [
        {
            "names": evidence.get("seats") or names[number],
            "names_after": evidence.get("seats") or after[number],
            "events": storage.for_reader(events),
        }
        for number, events in enumerate(evidence["hands"])
    ]
    game = keys.get(evidence["game"], evidence["game"])
    return {"game": game, "hands": hands, "members": evidence.get("members", [])}
