"""Muting, blocking and reporting another player."""

from typing import NamedTuple

import msgspec
from django.http import HttpRequest, JsonResponse

from accounts import conduct, limits
from accounts.errors import Code
from accounts.identity import player_of
from accounts.models import Complaint, Regard, Report, User
from accounts.text import plain
from games.decoding import from_query
from games.engine.refusal import Refusal
from games.models import ChatLine, Member, Mode
from games.tables.live import LiveTable
from games.tables.telling import chat, evidence
from lobby import reporting
from lobby.api.http import api, read_body
from wording import _


class Whom(msgspec.Struct, kw_only=True):
    """A name; or a member or chat line at the asker's tables, which no renaming shakes off."""

    player: str = ""
    member: int | None = None
    line: int | None = None


class Found(NamedTuple):
    other: User
    #: The asker's own place at the table in question, or at the last one shared.
    place: Member | None
    line: ChatLine | None


class NewRegard(Whom, kw_only=True):
    regard: Regard | None


class NewReport(Whom, kw_only=True):
    complaint: Complaint
    details: str = ""


@api("GET", "POST")
def regard(request: HttpRequest) -> JsonResponse:
    player = _asker(request)
    if request.method == "POST":
        body = read_body(request, NewRegard)
        other = _find(player, body).other
        conduct.set_regard(player, other, body.regard)
    else:
        other = _find(player, from_query(request.GET.dict(), Whom, Code.BAD_REQUEST)).other
    return JsonResponse({"regard": conduct.regard(player, other)})


@api("POST")
def report(request: HttpRequest) -> JsonResponse:
    player, body = _asker(request), read_body(request, NewReport)
    subject, place, line = _find(player, body)
    details = plain(body.details)
    if len(details) > limits.NOTE_LENGTH:
        said = _("Keep the details to {most} characters.", most=limits.NOTE_LENGTH)
        raise Refusal(Code.BAD_REQUEST, said)
    reporting.check_allowance(player)
    seen = evidence.gather(LiveTable.read(place.table_id), place, subject, line) if place else {}
    made = Report.objects.create(
        reporter=player,
        subject=subject,
        subject_name=subject.username,
        complaint=body.complaint,
        details=details,
        evidence=seen,
    )
    return JsonResponse({"id": made.pk}, status=201)


def _asker(request: HttpRequest) -> User:
    player = player_of(request)
    if player is None:
        raise Refusal(Code.ACCOUNT_NEEDED, _("Log in or play a game first."))
    return player


def _find(asker: User, whom: Whom) -> Found:
    # Ranked opponents are not named before the deal.
    places = asker.memberships.exclude(table__mode=Mode.RANKED, table__turn=0)
    # Chat follows a group, so its earlier tables count too.
    met = Member.objects.filter(table__group__in=places.values("table__group"))
    line = None
    if whom.line is not None:
        line = ChatLine.objects.filter(pk=whom.line, member__in=met).first()
        theirs = line.member if line else None
        other = theirs.user if theirs else None
    elif whom.member is not None:
        theirs = met.filter(pk=whom.member).first()
        other = theirs.user if theirs else None
    else:
        other = User.objects.named(whom.player).first()
        theirs = met.filter(user=other).order_by("-table__played_at").first() if other else None
    place = None
    if theirs:
        in_group = places.filter(table__group=theirs.table.group).order_by("-table__created_at")
        place = in_group.filter(table=theirs.table).first() or in_group.first()
    if whom.line is not None and not (line and place and _heard(place, line)):
        raise Refusal(Code.NOT_FOUND, _("That line is no longer kept, or was not said to you."))
    if other is None or other == asker:
        raise Refusal(Code.NOT_FOUND, _("There is no such other player."))
    return Found(other, place, line)


def _heard(place: Member, line: ChatLine) -> bool:
    return chat.open_to(LiveTable.read(place.table_id), place).contains(line)
