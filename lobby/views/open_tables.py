"""A stranger's way to an open table, and their way to report a name that they saw there."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_http_methods, require_safe

from accounts.errors import Code
from accounts.identity import player_of
from accounts.models import Complaint, Report, User
from games.engine.refusal import Refusal
from lobby import open_tables, reporting
from lobby.asking import named_player
from lobby.views.tables import invite_to, notice
from wording import _


@require_safe
@never_cache
@ensure_csrf_cookie
def invitation(request: HttpRequest, table_id: str) -> HttpResponse:
    """It holds no code, so it is of no use once the table is unlisted."""
    player = player_of(request)
    try:
        live = open_tables.find(table_id, player)
    except Refusal as refusal:
        return notice(request, refusal)
    if player and (member := live.find(player)) and member.belongs:
        return redirect(live.table)
    return invite_to(request, live, join_route=reverse("join_open_table", args=[table_id]))


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def report_name(request: HttpRequest, table_id: str) -> HttpResponse:
    """Nobody should have to sit down with someone in order to report them."""
    player, error = player_of(request), ""
    try:
        live = open_tables.find(table_id, player)
    except Refusal as refusal:
        return notice(request, refusal)
    others = {str(each.id): each.user for each in live.people if each.user != player}
    if request.method == "POST":
        try:
            _report(request, others.get(request.POST.get("member", "")))
        except Refusal as refusal:
            error = refusal.message
        else:
            messages.success(request, _("Your report is sent. You will be told whether staff act."))
            return redirect("home")
    context = {"others": others, "error": error, "table_id": table_id}
    return render(request, "lobby/report_name.html", context)


def _report(request: HttpRequest, subject: User | None) -> None:
    if subject is None:
        raise Refusal(Code.NOT_FOUND, _("That player is no longer at this table."))
    reporter = named_player(request)
    reporting.check_allowance(reporter)
    Report.objects.create(
        reporter=reporter, subject=subject, subject_name=subject.username, complaint=Complaint.NAME
    )
