"""Who may see a tournament, and what each may do to it."""

import re
import secrets
from enum import StrEnum, auto

from accounts.errors import Code
from accounts.models import User
from clubs import access as clubs
from clubs.models import Club, Entry, Membership, Role, Tournament
from games.engine.refusal import Refusal
from games.models import Status
from wording import N_, _

MOST_ENTRANTS = 200

_LOBBY = re.compile("/tournaments/([0-9a-f]{16})")


class Can(StrEnum):
    """docs/tournaments.md says what each allows."""

    CHANGE = auto()
    END = auto()
    ENTER = auto()
    LEAVE = auto()
    PAUSE = auto()
    REMOVE = auto()
    RESUME = auto()
    START = auto()
    WATCH = auto()


_MAKERS = {
    Status.WAITING: [Can.START, Can.CHANGE, Can.REMOVE, Can.END],
    Status.PLAYING: [Can.PAUSE, Can.END],
    Status.PAUSED: [Can.RESUME, Can.END],
}
_WHEN = {
    Status.WAITING: N_("The tournament has not started."),
    Status.PLAYING: N_("The tournament is being played."),
    Status.PAUSED: N_("The tournament is paused."),
    Status.FINISHED: N_("The tournament is over."),
    Status.CLOSED: N_("The tournament was called off."),
}


def gone() -> Refusal:
    return Refusal(Code.NOT_FOUND, _("This tournament has expired, or it is for a club’s members."))


def id_in(typed: str) -> str | None:
    """From the address of its lobby, which people pass on as readily as its link."""
    found = _LOBBY.search(typed)
    return found[1] if found else None


def visible(tournament_id: str, user: User | None, key: str = "") -> Tournament:
    """A club's is for its members, those with a part in it, and a screen given its code."""
    found = Tournament.objects.select_related("club", "invite", "maker").filter(pk=tournament_id)
    tournament = found.first()
    if tournament is None:
        raise gone()
    has_key = secrets.compare_digest(key.encode(errors="replace"), tournament.invite.token.encode())
    if tournament.club_id is None or has_key:
        return tournament
    has_made_it = user and user.pk == tournament.maker_id
    if has_made_it or _membership(tournament, user) or entry_of(tournament, user):
        return tournament
    raise gone()


def club_shown(tournament: Tournament, user: User | None) -> Club | None:
    return tournament.club if _membership(tournament, user) else None


def entry_of(tournament: Tournament, user: User | None) -> Entry | None:
    return tournament.entries.filter(user=user).first() if user else None


def allowed(tournament: Tournament, user: User | None, own: Entry | None) -> list[Can]:
    status, can = Status(tournament.status), []
    if status not in _MAKERS:
        return []
    membership = _membership(tournament, user)
    if user and user.pk == tournament.maker_id:
        can += _MAKERS[status]
    elif membership and membership.role != Role.MEMBER:
        can.append(Can.END)
    if own and not (own.out or own.removed):
        return [*can, Can.LEAVE]
    welcome = membership or tournament.club_id is None
    if welcome and own is None and tournament.entry_open:
        can.append(Can.ENTER)
    if welcome and tournament.in_progress and not (own and own.removed):
        can.append(Can.WATCH)
    return can


def require(tournament: Tournament, user: User, wanted: Can) -> None:
    own = entry_of(tournament, user)
    if wanted in allowed(tournament, user, own):
        return
    if any(wanted in each for each in _MAKERS.values()) and user.pk != tournament.maker_id:
        raise Refusal(Code.NOT_HOST, _("Only whoever made the tournament can do that."))
    if own and own.removed:
        raise Refusal(Code.REMOVED, _("You were removed from this tournament."))
    if wanted in (Can.ENTER, Can.WATCH) and tournament.club_id:
        clubs.membership(tournament.club_id, user)
    if wanted is Can.ENTER and tournament.in_progress:
        raise Refusal(Code.ILLEGAL, _("Entry has closed, but you can watch."))
    if wanted is Can.WATCH and tournament.in_progress:
        raise Refusal(Code.ILLEGAL, _("You can watch once you are out."))
    raise Refusal(Code.ILLEGAL, _(_WHEN[Status(tournament.status)]))


def _membership(tournament: Tournament, user: User | None) -> Membership | None:
    if not (user and tournament.club_id):
        return None
    return user.clubs.filter(club=tournament.club_id, club__closed_at=None).first()
