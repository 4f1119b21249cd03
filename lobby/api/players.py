"""Muting, blocking and reporting another player."""

from datetime import timedelta

import msgspec
from django.http import HttpRequest, JsonResponse
from django.utils import timezone

from accounts import conduct, limits
from accounts.errors import Code
from accounts.identity import player_of
from accounts.models import Complaint, Regard, Report, User
from accounts.text import plain
from games.decoding import from_query
from games.engine.refusal import Refusal
from games.models import Member, Mode
from games.tables.live import LiveTable
from games.tables.telling import evidence
from lobby.api.http import api, read_body


class Whom(msgspec.Struct, kw_only=True):
    """A name, or a member of one of the asker's tables, who cannot slip away by renaming."""

    player: str = ""
    member: int | None = None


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
        other, _ = _find(player, body)
        conduct.set_regard(player, other, body.regard)
    else:
        other, _ = _find(player, from_query(request.GET.dict(), Whom, Code.BAD_REQUEST))
    return JsonResponse({"regard": conduct.regard(player, other)})


@api("POST")
def report(request: HttpRequest) -> JsonResponse:
    player, body = _asker(request), read_body(request, NewReport)
    subject, seat = _find(player, body)
    details = plain(body.details)
    if len(details) > limits.NOTE_LENGTH:
        raise Refusal(Code.BAD_REQUEST, f"Keep the details to {limits.NOTE_LENGTH:,} characters.")
    today = player.reports.filter(at__gt=timezone.now() - timedelta(days=1))
    if limits.reached(today.count(), limits.REPORTS_A_DAY):
        raise Refusal(Code.THROTTLED, "You have sent many reports today. Staff will get to them.")
    seen = {}
    if seat:
        live = LiveTable.read(seat.table_id)
        if (reporter := live.find(player)) and live.named:
            seen = evidence.gather(live, reporter, seat)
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
        raise Refusal(Code.ACCOUNT_NEEDED, "Log in or play a game first.")
    return player


def _find(asker: User, whom: Whom) -> tuple[User, Member | None]:
    """The other player, and their place at the table in question or the last one shared."""
    shared = Member.objects.filter(table__members__user=asker).select_related("user")
    # Ranked opponents are not named before the deal.
    shared = shared.exclude(table__mode=Mode.RANKED, table__turn=0)
    if whom.member is not None:
        seat = shared.filter(pk=whom.member).first()
        other = seat.user if seat else None
    else:
        other = User.objects.named(whom.player).first()
        seat = shared.filter(user=other).order_by("-table__played_at").first() if other else None
    if other is None or other == asker:
        raise Refusal(Code.NOT_FOUND, "There is no such other player.")
    return other, seat
